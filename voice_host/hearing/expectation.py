"""What the host expects to hear, and what it is told was heard.

Typed play, Whisper and Vosk all answer the same expectation.
"""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field, replace
from enum import Enum, auto
from typing import Protocol, runtime_checkable

from voice_host.audio.samples import Samples
from voice_host.text.rules import TextRules

ANSWER = "answer"  # the kind of an answer, and the name of its slot
TALK = "talk"  # the kind of speech that is plainly not meant for the host


@dataclass(frozen=True)
class Option:
    """One meaning that a slot can take, with every way to say it, the main one first."""

    value: str
    phrases: tuple[str, ...]
    # A decoy is listened for only to be told from the real options: doubt between decoys is none.
    decoy: bool = False
    # The slots and values that go with it, if the player is right: an event's year.
    implies: tuple[tuple[str, str], ...] = ()


class Role(Enum):
    FILLER = auto()  # "I think it's": carries no meaning
    CHOICE = auto()  # a move, a command, a name, a number: said as one of its phrases
    ANSWER = auto()  # may be inflected, misspelt, or on no list at all


@dataclass(frozen=True, eq=False)
class Slot:
    """One part of a sentence. Compared by identity, so that engines can cache work on it."""

    name: str
    options: tuple[Option, ...]
    role: Role = Role.CHOICE
    optional: bool = False
    # Lets part of a phrase stand for the whole (a surname alone), as suits a trivia answer.
    partial: bool = False


@dataclass(frozen=True)
class Alternative:
    """One shape of sentence. Several may share a kind: "Ann is wrong", "against Ann"."""

    kind: str
    slots: tuple[Slot, ...]


@dataclass(frozen=True)
class Chat:
    """What it takes to understand players who use their own words."""

    players: tuple[str, ...] = ()
    meanings: frozenset[str] = frozenset()  # what else they may mean, though it has no phrase
    harmless: frozenset[str] = frozenset()  # meanings that only get a reply
    cheap: frozenset[str] = frozenset()  # those that are confirmed first, or easily put right
    same: tuple[tuple[str, str], ...] = ()  # a meaning, and the one that it comes to just now


@dataclass(frozen=True)
class Expectation:
    """Everything that can be said now. Of two that read the same, the earlier one wins."""

    rules: TextRules
    alternatives: tuple[Alternative, ...]
    # Nothing a listener can notice, timing included, may depend on which answer was given.
    secret: bool = False
    chat: Chat | None = None  # without it, only the phrases are understood

    @property
    def takes_answers(self) -> bool:
        return any(each.kind == ANSWER for each in self.alternatives)


class Certainty(Enum):
    SURE = auto()
    UNSURE = auto()
    OTHER = auto()  # speech, but plainly none of the alternatives
    NOTHING = auto()


@dataclass(frozen=True)
class Fill:
    """What one slot held."""

    value: str | None  # None: an answer slot held something on no list
    sure: bool
    rivals: tuple[str, ...] = ()  # other values that remain plausible, likeliest first
    text: str = ""  # the words that filled it, as far as they are known


class Source(Enum):
    KEYBOARD = auto()
    MICROPHONE = auto()


@dataclass(frozen=True)
class Heard:
    """`kind` and `fills` hold the best guess even when it is unsure or something else."""

    certainty: Certainty
    kind: str | None = None
    fills: Mapping[str, Fill] = field(default_factory=dict)  # by slot name; no fillers
    text: str = ""  # the phrase recognised, else a free transcript
    audio: Samples | None = field(default=None, compare=False, repr=False)
    complete: bool = False  # no longer phrase begins with it, trailing optional slots apart
    hesitation: bool = False  # only fillers so far: "um... the..."
    in_own_words: bool = False  # the words are plain, and the sentence network read them
    may_be_talk: bool = False  # it reads as an answer, but may not have been meant as one
    likely: bool = False  # unsure, but naming the guess costs the table less than asking again
    source: Source = field(default=Source.KEYBOARD, compare=False)
    at: float | None = field(default=None, compare=False)  # when it began, on the audio clock
    # Hears it again with a larger model. That is slow, so it waits until the doubt matters.
    second_opinion: "Callable[[], Heard] | None" = field(default=None, compare=False, repr=False)

    @property
    def typed(self) -> bool:
        return self.source is Source.KEYBOARD

    @property
    def answer_text(self) -> str:
        """Without the rest of the sentence."""
        fill = self.fills.get(ANSWER)
        return (fill and fill.text) or self.text

    def spoken(self, audio: Samples, at: float | None = None) -> "Heard":
        return replace(self, source=Source.MICROPHONE, audio=audio, at=at)

    def reconsidered(self) -> "Heard":
        return replace(self.second_opinion(), at=self.at) if self.second_opinion else self

    def value(self, slot: str) -> str | None:
        fill = self.fills.get(slot)
        return fill.value if fill else None


NOTHING = Heard(Certainty.NOTHING)


class Recogniser(Protocol):
    def prepare(self, expectation: Expectation) -> None:
        """Do all the work that doesn't need the utterance. Cheap the second time."""

    def recognise(self, utterance: Samples, expectation: Expectation) -> Heard:
        """Hear one utterance, at HEARING_RATE."""


class Stream(Protocol):
    """One utterance, decoded while it is spoken."""

    def feed(self, samples: Samples) -> None:
        """Take the next samples, at HEARING_RATE."""

    def result(self) -> Heard:
        """What all the samples so far say. Ask at a pause, and again after more samples."""


@runtime_checkable
class StreamingRecogniser(Recogniser, Protocol):
    def open_stream(self, expectation: Expectation) -> Stream:
        """Start on a new utterance."""
