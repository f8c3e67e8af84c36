"""Questions and answer lists, once loaded."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from pathlib import Path

CLUES = 3  # the most that a question has, and what a game of clues needs
LEVELS = ("child", "easy", "medium", "hard")


@dataclass(frozen=True)
class Question:
    # The same across runs, file moves, file forms and reordering. A built-in question is known by
    # language, category and answer, so its key survives rewording too. A user's questions may
    # share an answer, so each is known by all its words, case, accents and punctuation apart.
    key: str
    category: str
    question: str
    clues: tuple[str, ...]  # worth 3, 2 and 1; there may be fewer
    answer: str
    also: tuple[str, ...] = ()
    wrong: tuple[str, ...] = ()  # `not` in the file
    spoken: Mapping[str, str] = field(default_factory=dict)  # written word → respelling
    level: str = ""  # one of LEVELS, if it is given
    fact: str = ""  # for after the reveal
    path: Path | None = field(default=None, compare=False)
    line: int | None = field(default=None, compare=False)
    # Where its parts stand in a YAML file: by key, and "clue 1" to "clue 3".
    lines: Mapping[str, int] = field(default_factory=dict, compare=False, repr=False)

    @property
    def is_built_in(self) -> bool:
        return ":" in self.key

    def as_written(self) -> dict[str, object]:
        """Under the names that a deck file uses."""
        return {
            "category": self.category,
            "question": self.question,
            "clues": list(self.clues),
            "answer": self.answer,
            "also": list(self.also),
            "not": list(self.wrong),
            "spoken": dict(self.spoken),
            "level": self.level,
            "fact": self.fact,
        }


@dataclass(frozen=True)
class Deck:
    name: str  # what players call it: `name` in the file, else the file's own name
    language: str
    questions: tuple[Question, ...]


@dataclass(frozen=True)
class Date:
    """Any part may be missing: Christmas has no year. Years BC are negative."""

    year: int | None = None
    month: int | None = None
    day: int | None = None


@dataclass(frozen=True)
class Entry:
    name: str
    thing: str  # "<kind>:<folded name>": the same in every list that holds the same thing
    also: tuple[str, ...] = ()
    plurals: tuple[str, ...] = ()  # as given, else by the language's rule; none for names
    sounds: tuple[str, ...] = ()  # respellings; the voice says the first
    date: Date | None = None
    until: Date | None = None
    line: int | None = field(default=None, compare=False)


@dataclass(frozen=True)
class AnswerList:
    prompt: str
    category: str  # ki, kan or koi
    ask: str  # "a flower"
    kind: str
    overlaps: tuple[str, ...]  # prompts whose entries might be right here too
    entries: tuple[Entry, ...]
    path: Path | None = field(default=None, compare=False)


@dataclass(frozen=True)
class Pack:
    """The cards that the answer lists are played with."""

    counts: Mapping[str, int]  # ki, kan, koi and each special card → how many
    printed: Mapping[str, tuple[str, ...]]  # category → the prompts of the printed game
    fixed_dates: Mapping[str, tuple[Date, ...]]  # prompt → the days that count, usual one first
    children: Mapping[str, tuple[str, ...]] = field(default_factory=dict)  # as `printed`
    without_date: tuple[str, ...] = ()  # children's date prompts, where the day's name is enough
