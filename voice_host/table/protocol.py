"""The players as the host meets them: through a speaker and a microphone, or a keyboard."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from typing import Protocol

from voice_host.audio.samples import Samples
from voice_host.hearing.expectation import Expectation, Heard


@dataclass(frozen=True)
class Line:
    text: str
    spoken: str  # the same, with foreign names respelt for the voice


@dataclass(frozen=True)
class Cue:
    name: str  # one of voice.cues.CUES


@dataclass(frozen=True)
class Recording:
    """A player's own words, played back for the table to judge."""

    audio: Samples = field(compare=False, repr=False)  # at HEARING_RATE


Speech = Line | Cue | Recording
Wanted = Callable[[Heard], bool]


class TableClosed(Exception):
    """No more input will come."""


class SoundRestored(Exception):
    """A device was lost and is back. Whatever was being said or heard is lost with it."""


class MicrophoneMuted(Exception):
    """The microphone gives only zeros. Raised once each time that it falls silent."""


class Table(Protocol):
    @property
    def now(self) -> float:
        """Seconds on the audio clock."""

    @property
    def hears_while_speaking(self) -> bool:
        """False when whatever players say over the host's voice is lost."""

    @property
    def missed_speech_at(self) -> float | None:
        """When a player last spoke over the host's voice without being understood."""

    @property
    def unsaid(self) -> int:
        """How many parts of the last speech an interruption cut short or left out."""

    def use_language(self, code: str) -> None: ...

    def adjust(self, volume: float, speed: float) -> None:
        """Both are factors, 1.0 by default."""

    def prepare(self, lines: Sequence[Line], expectation: Expectation | None = None) -> None:
        """Get ready, in the background, for what is likely to come."""

    def work_ahead(self, chore: Callable[[], object]) -> None:
        """Have this done while nobody is waiting. It may be done late, in a thread, or never."""

    def say(
        self,
        speech: Sequence[Speech],
        interrupts: Expectation | None = None,
        on_start: Callable[[int], None] = lambda part: None,
        yields_to: Wanted | None = None,
    ) -> Heard | None:
        """Speak. Stops early, and returns it, when a player surely says one of `interrupts`.

        `on_start` is given the number of each part as it starts to sound. With `yields_to`, the
        voice is held as soon as anyone speaks, and goes on unless that wants what they said.
        """

    def listen(self, expectation: Expectation, seconds: float) -> Heard:
        """Hear the next utterance that starts within `seconds`, or nothing."""

    def leave_gap(self, expectation: Expectation, seconds: float) -> Heard:
        """Like `listen`, when nobody has been asked anything: a keyboard gives no line for it."""
