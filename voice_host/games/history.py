"""The moves of one game that still stand. Undo and correction both rewrite its end."""

from collections import deque
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, replace
from typing import Generic

from voice_host.games.core import Event, Move, Rules, S

# The move that needs nobody's word in a state (chance, or the only choice), if there is one.
Automatic = Callable[[S], Move | None]


@dataclass(frozen=True)
class Played(Generic[S]):
    move: Move
    before: S
    after: S
    events: tuple[Event, ...]


@dataclass(frozen=True)
class History(Generic[S]):
    rules: Rules[S]
    start: S
    line: tuple[Played[S], ...] = ()

    @property
    def state(self) -> S:
        return self.line[-1].after if self.line else self.start

    def play(self, moves: Iterable[Move]) -> "History[S]":
        state, played = self.state, []
        for move in moves:
            after, events = self.rules.apply(state, move)
            played.append(Played(move, state, after, tuple(events)))
            state = after
        return replace(self, line=(*self.line, *played))

    def settle(self, automatic: Automatic[S]) -> "History[S]":
        history = self
        while move := automatic(history.state):
            history = history.play([replace(move, spoken=False)])
        return history

    def rewind(self, keep: int) -> "History[S]":
        return replace(self, line=self.line[:keep])

    def last(self, wanted: Callable[[Move], object]) -> int | None:
        """Where the latest such move stands in the line."""
        places = reversed(range(len(self.line)))
        return next((place for place in places if wanted(self.line[place].move)), None)

    def rework(
        self, later: Sequence[Move], automatic: Automatic[S]
    ) -> tuple["History[S]", list[Move]]:
        """Play `later` again for as long as it stays legal. Also gives the spoken moves dropped.

        Old consequences are kept where they still fit, so nobody's hand is dealt afresh.
        """
        history, waiting = self, deque(later)
        while waiting:
            if waiting[0].spoken:
                history = history.settle(automatic)
            if self.rules.allows(history.state, waiting[0]):
                history = history.play([waiting[0]])
            elif waiting[0].spoken:
                break
            waiting.popleft()
        return history.settle(automatic), [move for move in waiting if move.spoken]

    def shared_with(self, other: "History[S]") -> int:
        """How many moves the two have in common from the start."""
        pairs = enumerate(zip(self.line, other.line, strict=False))
        shortest = min(len(self.line), len(other.line))
        return next((place for place, (ours, theirs) in pairs if ours is not theirs), shortest)
