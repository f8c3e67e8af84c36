"""How much the host says: who still needs the long form of a line, and who has had enough."""

from collections import Counter
from enum import IntEnum

_TIMES_TO_LEARN = 2  # how often a newcomer hears each long form


def count_words(text: str) -> int:
    """French sets some of its punctuation apart: that is no word."""
    return sum(any(map(str.isalnum, piece)) for piece in text.split())


class Talk(IntEnum):
    LESS = 0  # short forms from the start; no quips, facts or awards
    USUAL = 1
    MORE = 2  # long forms to the end


class Pace:
    def __init__(self) -> None:
        self.talk = Talk.USUAL
        self.table_knows = False  # each game says when
        self.puzzled = False  # by a miss, or enough to ask again; until the next move
        self._newcomers: dict[str, Counter[str]] = {}  # the lines that each has heard

    def new_game(self) -> None:
        self.table_knows = self.puzzled = False
        self._newcomers.clear()

    def welcome(self, player: str) -> None:
        self._newcomers[player] = Counter()

    def rename(self, old: str, new: str) -> None:
        if old in self._newcomers:
            self._newcomers[new] = self._newcomers.pop(old)

    def is_brief(self, key: str = "", player: object = None) -> bool:
        """Whether the short form of this line will do, for this player or for the table."""
        heard = self._newcomers.get(str(player))
        if self.puzzled or (heard is not None and heard[key] < _TIMES_TO_LEARN):
            return False
        return self.table_knows if self.talk is Talk.USUAL else self.talk is Talk.LESS

    def count(self, key: str, player: object) -> None:
        if str(player) in self._newcomers:
            self._newcomers[str(player)][key] += 1
