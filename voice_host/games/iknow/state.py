"""Where a game of iKNOW stands."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any

from voice_host.games.categories import OF_QUESTIONS
from voice_host.games.core import RIGHT, full_table

CATEGORIES = OF_QUESTIONS
SQUARES = (3, 3, 2, 2, 1, 1)
STARTING_POINTS = 1
READER_BONUS = 2
CHILD_BONUS = 1


@dataclass(frozen=True)
class Bet:
    on: str
    right: bool


@dataclass(frozen=True)
class Answer:
    verdict: str
    text: str = ""
    copies: str | None = None  # then it shares that player's fate


@dataclass(frozen=True)
class Round:
    question: Mapping[str, Any]  # the whole card, so that a save outlives its deck
    contestants: tuple[str, ...]  # in placing order
    squares: Mapping[str, int] = field(default_factory=dict)  # indexes into SQUARES
    bets: Mapping[str, Bet | None] = field(default_factory=dict)
    answers: Mapping[str, Answer] = field(default_factory=dict)
    rulings: Mapping[str, str] = field(default_factory=dict)  # the table's word
    reopened: str | None = None
    disclosed: bool = False  # the answer has been said: only doubts are left to settle
    reader: str | None = None  # None once they have left the table
    children: tuple[str, ...] = ()  # known once the answer is out

    @property
    def board_order(self) -> list[str]:
        return sorted(self.squares, key=self.squares.__getitem__)

    @property
    def free_squares(self) -> list[int]:
        return [square for square in range(len(SQUARES)) if square not in self.squares.values()]

    @property
    def last_to_answer(self) -> str | None:
        return next((name for name in reversed(self.board_order) if name in self.answers), None)

    @property
    def sitting_out(self) -> str | None:
        """The reader, if they take the bonus instead of playing."""
        return None if self.reader in self.contestants else self.reader

    def points(self, player: str) -> int:
        return SQUARES[self.squares[player]]

    def worth(self, player: str) -> int:
        """What their right answer earns."""
        return self.points(player) + CHILD_BONUS * (player in self.children)

    def free_bets(self, player: str) -> list[Bet]:
        circles = [Bet(on, right) for on in self.board_order for right in (True, False)]
        return [bet for bet in circles if bet.on != player and bet not in self.bets.values()]

    def verdict(self, player: str) -> str:
        answer = self.answers[player]
        own = self.verdict(answer.copies) if answer.copies else answer.verdict
        return self.rulings.get(player, own)

    def was_right(self, player: str) -> bool | None:
        """None for someone who did not play this round."""
        return self.verdict(player) == RIGHT if player in self.answers else None

    def with_verdict(self, verdict: str) -> list[str]:
        return [player for player in self.board_order if self.verdict(player) == verdict]

    def bet_won(self, bet: Bet) -> bool:
        return (self.verdict(bet.on) == RIGHT) == bet.right

    def next_up(self) -> tuple[str, str | None]:
        """The phase, and the player whom it waits for."""
        for phase, order, done in (
            ("placing", self.contestants, self.squares),
            ("betting", self.board_order, self.bets),
            ("answering", self.board_order, self.answers),
        ):
            waiting = [player for player in order if player not in done]
            if waiting or self.reopened:
                return ("answering", self.reopened) if self.reopened else (phase, waiting[0])
        return "revealing" if self.disclosed else "closing", None

    @property
    def clues_read(self) -> int:
        if self.next_up()[0] in ("placing", "betting"):
            return 0
        reached = self.board_order[: len(self.answers) + 1]
        return max((SQUARES[0] + 1 - self.points(player) for player in reached), default=0)


@dataclass(frozen=True)
class State:
    players: tuple[str, ...]
    scores: Mapping[str, int]
    reader: str
    chooser: str | None  # picks the next category; with nobody, it moves one clockwise
    target: int = 20
    reader_sits_out: bool = False
    categories: tuple[str, ...] = CATEGORIES  # those that the deck has questions for
    category: str | None = None
    needs_question: bool = False
    round: Round | None = None
    revealed: Round | None = None  # the latest round whose answer is out
    rounds_played: int = 0
    winner: str | None = None

    @property
    def phase(self) -> str:
        if self.winner:
            return "over"
        if self.round:
            return self.round.next_up()[0]
        return "question" if self.needs_question else "category"

    @property
    def to_play(self) -> str | None:
        if self.round:
            return self.round.next_up()[1]
        return self.chooser if self.phase == "category" else None


def new_game(
    players: Sequence[str],
    target: int = 20,
    reader_sits_out: bool = False,
    categories: Sequence[str] = CATEGORIES,
) -> State:
    return State(
        players=full_table(players),
        scores=dict.fromkeys(players, STARTING_POINTS),
        reader=players[0],
        chooser=players[0],
        target=target,
        reader_sits_out=reader_sits_out,
        categories=tuple(categories),
    )
