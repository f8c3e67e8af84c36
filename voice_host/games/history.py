"""The moves of one game that still stand. Undo and correction both rewrite its end."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, replace
from typing import Generic

from voice_host.games.core import RENAME, SEAT_CHANGES, Event, Move, Rules, S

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
            after, events = self.rules.after(state, move)
            played.append(Played(move, state, after, tuple(events)))
            state = after
        return replace(self, line=(*self.line, *played))

    def settle(self, automatic: Automatic[S], old: Sequence[Move] = ()) -> "History[S]":
        """Play what follows by itself. `old` consequences come first, in order if possible."""
        history, unused = self, list(old)
        while True:
            place = next((i for i, move in enumerate(unused) if history._allows(move)), None)
            if place is not None:
                history = history.play([unused[place]])
                unused = unused[place + 1 :] + unused[:place]
            elif move := automatic(history.state):
                history = history.play([replace(move, spoken=False)])
            else:
                return history

    def rewind(self, keep: int) -> "History[S]":
        return replace(self, line=self.line[:keep])

    def last(self, wanted: Callable[[Move], object]) -> int | None:
        """Where the latest such move stands in the line."""
        places = reversed(range(len(self.line)))
        return next((place for place in places if wanted(self.line[place].move)), None)

    def name_at(self, place: int, player: str) -> str:
        """What a player was called before the move at `place`."""
        for played in reversed(self.line[place:]):
            if played.move.kind == RENAME and played.move.value == player:
                player = str(played.move.player)
        return player

    def name_now(self, place: int, player: str) -> str:
        """What the player of that name at `place` is called today."""
        for played in self.line[place:]:
            if played.move.kind == RENAME and played.move.player == player:
                player = str(played.move.value)
        return player

    def last_of(self, player: str, kinds: Sequence[str]) -> int | None:
        """Where their latest such move stands, under whatever name they made it."""
        for place in reversed(range(len(self.line))):
            move = self.line[place].move
            if move.kind == RENAME and move.value == player:
                player = str(move.player)
            elif move.kind in kinds and move.player == player:
                return place
        return None

    def rework(
        self, later: Sequence[Move], automatic: Automatic[S]
    ) -> tuple["History[S]", list[Move]]:
        """Play `later` again for as long as it stays legal. Also gives the spoken moves dropped.

        Old consequences are kept where they still fit, so nobody's hand is dealt afresh. Whoever
        joined or left has still done so, even when the moves before that are dropped.
        """
        history, stands = self, True
        dropped: list[Move] = []
        following: list[Move] = []  # the consequences of the latest spoken move, if it stands
        for move in later:
            if not move.spoken:
                following += [move] if stands else []
                continue
            history, following = history.settle(automatic, following), []
            in_line = not dropped or move.kind in SEAT_CHANGES
            played = in_line and history._allows(move)
            stands = played or (in_line and move.kind in self.rules.lapsing)
            if played:
                history = history.play([move])
            elif move.kind not in self.rules.lapsing:
                dropped.append(move)
        return history.settle(automatic, following), dropped

    def _allows(self, move: Move) -> bool:
        return self.rules.allows(self.state, move)

    def shared_with(self, other: "History[S]") -> int:
        """How many moves the two have in common from the start."""
        pairs = enumerate(zip(self.line, other.line, strict=False))
        shortest = min(len(self.line), len(other.line))
        return next((place for place, (ours, theirs) in pairs if ours is not theirs), shortest)
