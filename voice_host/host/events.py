"""What outside programs are told. docs/interface.md describes each event."""

from collections.abc import Callable, Mapping
from dataclasses import asdict, dataclass
from typing import Any, ClassVar


@dataclass(frozen=True)
class Event:
    name: ClassVar[str]

    def __init_subclass__(cls) -> None:
        """An event goes by its class's name, unless it states or inherits another."""
        cls.name = getattr(cls, "name", cls.__name__.lower())

    def as_json(self) -> dict[str, Any]:
        fields = {key.rstrip("_"): value for key, value in asdict(self).items()}
        return {"event": self.name, **fields}


Sink = Callable[[Event], None]


@dataclass(frozen=True)
class Say(Event):
    text: str


@dataclass(frozen=True)
class Sound(Event):
    text: str


@dataclass(frozen=True)
class Listen(Event):
    for_: str
    player: str | None
    examples: list[str]


@dataclass(frozen=True)
class Heard(Event):
    text: str
    sure: bool | None


@dataclass(frozen=True)
class Question(Event):
    category: str
    question: str


@dataclass(frozen=True)
class Move(Event):
    player: str | None
    kind: str
    value: str | None


@dataclass(frozen=True)
class Verdict(Event):
    player: str | None
    verdict: str
    match: str | None


@dataclass(frozen=True)
class Scores(Event):
    scores: Mapping[str, int]


@dataclass(frozen=True)
class End(Event):
    winner: str


@dataclass(frozen=True)
class GamesWon(Event):
    name = "games"
    won: Mapping[str, int]


@dataclass(frozen=True)
class Fault(Event):
    name = "warning"
    text: str
