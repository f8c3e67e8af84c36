"""End of turn: deciding that a player has finished, and what they said."""

import numpy as np

from voice_host.audio.utterance import Utterance
from voice_host.hearing.expectation import (
    NOTHING,
    Certainty,
    Expectation,
    Heard,
    Recogniser,
    Stream,
    StreamingRecogniser,
)
from voice_host.voice.engine import voices_paused

# Seconds of pause after the last word.
SHORT_PAUSE = 0.19
SECRET_PAUSE = 0.38
OPEN_PAUSE = 0.5  # understood, but a longer phrase begins the same way
DOUBTFUL_PAUSE = 0.7
WARY_PAUSE = 1.2  # after a hesitation: what followed may be another, misheard
HESITANT_PAUSE = 1.6

LONGEST_UTTERANCE = 7.5
_LONGEST_WAIT = 12.0  # even if ever louder talkers keep taking the utterance over
_LONGEST_FAINT = 2.5


def pause_needed(heard: Heard, secret: bool, has_hesitated: bool) -> float:
    if heard.hesitation:
        return HESITANT_PAUSE
    if secret:
        return WARY_PAUSE if has_hesitated else SECRET_PAUSE
    if heard.certainty is Certainty.SURE:
        return SHORT_PAUSE if heard.complete else OPEN_PAUSE
    return WARY_PAUSE if has_hesitated else DOUBTFUL_PAUSE


class EndOfTurn:
    """Decodes at each short pause, and lets the result say how much longer to wait."""

    def __init__(self, utterance: Utterance, expectation: Expectation, recogniser: Recogniser):
        self.utterance, self.expectation, self._recogniser = utterance, expectation, recogniser
        self._decoded: tuple[float, Heard] | None = None
        self._has_hesitated = False
        self._stream: Stream | None = None
        self._stream_start = self._fed_until = 0.0

    def outcome(self, read_until: float, now: float) -> Heard | None:
        """None while the player may go on. Ask after every frame."""
        utterance = self.utterance
        longest = _LONGEST_FAINT if utterance.faint else LONGEST_UTTERANCE
        too_long = utterance.end - utterance.start > longest or utterance.age > _LONGEST_WAIT
        if utterance.negligible:
            return NOTHING if too_long or utterance.pause >= SECRET_PAUSE else None
        if isinstance(self._recogniser, StreamingRecogniser):
            self._feed(self._recogniser)
        if too_long:
            return self._decode()
        if utterance.pause < SHORT_PAUSE:
            return None
        # Behind the microphone, the frames that are waiting may show that the player went on.
        if now - read_until > SHORT_PAUSE and utterance.pause < SECRET_PAUSE:
            return None
        heard = self._decode()
        self._has_hesitated |= heard.hesitation
        needed = pause_needed(heard, self.expectation.secret, self._has_hesitated)
        return heard if utterance.pause >= needed else None

    def _decode(self) -> Heard:
        if self._decoded is None or self._decoded[0] != self.utterance.end:
            samples = self.utterance.samples(tail=SECRET_PAUSE)
            if self._stream:
                heard = self._stream.result()
            else:
                with voices_paused():
                    heard = self._recogniser.recognise(samples, self.expectation)
            self._decoded = (self.utterance.end, heard.spoken(samples, self.utterance.start))
        return self._decoded[1]

    def _feed(self, recogniser: StreamingRecogniser) -> None:
        moments = self.utterance.moments(tail=SECRET_PAUSE)
        if self._stream is None or moments[0].start > self._stream_start + SHORT_PAUSE:
            self._stream = recogniser.open_stream(self.expectation)
            self._stream_start, self._fed_until = moments[0].start, -1.0
        if fresh := [moment.sound.samples for moment in moments if moment.start > self._fed_until]:
            self._stream.feed(np.concatenate(fresh))
            self._fed_until = moments[-1].start
