"""Where a game of Quickfire stands. The scores follow from the answers, so corrections are easy."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Any

from voice_host.games.core import DOUBT, RIGHT, full_table

MOST_PLAYERS = 12
GOAL = 10
CHILD_BONUS = 1


@dataclass(frozen=True)
class Answer:
    player: str
    verdict: str
    points: int  # if it is right
    clue: int
    text: str = ""  # none for a pass


@dataclass(frozen=True)
class Round:
    question: Mapping[str, Any]  # the whole card, so that a save outlives its deck
    clue: int = 0  # the one being read
    buzzer: str | None = None
    answers: tuple[Answer, ...] = ()

    @property
    def value(self) -> int:
        return max(1, len(self.question["clues"]) - self.clue)

    @property
    def is_last_clue(self) -> bool:
        return self.value == 1

    @property
    def taken_by(self) -> Answer | None:
        """Two may be right after a correction: the earlier one scores."""
        return self.first(RIGHT)

    def first(self, verdict: str) -> Answer | None:
        return next((each for each in self.answers if each.verdict == verdict), None)

    def answer_of(self, player: str) -> Answer | None:
        return next((each for each in self.answers if each.player == player), None)


@dataclass(frozen=True)
class State:
    players: tuple[str, ...]
    goal: int = GOAL
    past: tuple[Round, ...] = ()  # those whose answer is out
    round: Round | None = None

    @cached_property
    def takes(self) -> list[Answer]:
        """The answers that scored, in order."""
        return [take for each in self.past if (take := each.taken_by)]

    @property
    def scores(self) -> dict[str, int]:
        scores = dict.fromkeys(self.players, 0)
        for take in self.takes:
            scores[take.player] += take.points
        return scores

    @cached_property
    def winner(self) -> str | None:
        """The first to have reached the goal."""
        scores = dict.fromkeys(self.players, 0)
        for take in self.takes:
            scores[take.player] += take.points
            if scores[take.player] >= self.goal:
                return take.player
        return None

    @property
    def phase(self) -> str:
        if self.winner:
            return "over"
        if self.round is None:
            return "question"
        if self.round.first(DOUBT):
            return "doubt"
        return "answering" if self.round.buzzer else "reading"

    @property
    def may_buzz(self) -> tuple[str, ...]:
        current = self.round
        return tuple(name for name in self.players if current and not current.answer_of(name))

    @property
    def rounds(self) -> tuple[Round, ...]:
        return (*self.past, self.round) if self.round else self.past

    def last_round_of(self, player: str) -> Round | None:
        return next((each for each in reversed(self.rounds) if each.answer_of(player)), None)


def new_game(players: Sequence[str], goal: int = GOAL) -> State:
    return State(full_table(players, most=MOST_PLAYERS), goal)
