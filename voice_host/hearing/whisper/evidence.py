"""What listening to an utterance gives, before any decision is taken."""

from dataclasses import dataclass

from voice_host.hearing.whisper.grammar import Sentence


@dataclass(frozen=True)
class Reading:
    """A sentence that may have been said."""

    sentence: Sentence
    text: str
    words: tuple[str, ...]  # what filled each of its slots
    sound: float  # its log-probability given the utterance
    silence: float  # and given silence
    complete: bool = False


@dataclass(frozen=True)
class Evidence:
    readings: tuple[Reading, ...]
    transcript: str
    free_sound: float  # the transcript's log-probability given the utterance
