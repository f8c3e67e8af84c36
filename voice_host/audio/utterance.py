"""One stretch of speech, as it grows."""

from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray

from voice_host.audio.detector import Background, Moment
from voice_host.audio.samples import FRAME_SECONDS, Samples, frame_count

PRE_ROLL_FRAMES = frame_count(0.5)
# Silero speaks up a little after a word starts, and in noise often gives up before it ends.
_VOICE_REACH = frame_count(0.2)
_VOICE_LINGERS = frame_count(1.0)
_ONSET_FRAMES = 2

# Sound this far under the talker's peak is the room: always at the first figure, and from the
# second on when other talk was as loud before the talker began.
_ALWAYS_ROOM_DB, _NEVER_ROOM_DB = 22.0, 14.0
_ABOVE_CHATTER_DB = 2.0
_OTHER_TALKER_FRAMES = frame_count(1.0)
_FAINT_DB, _NEGLIGIBLE_DB = 11.0, 3.5


def speech_begins(moments: Sequence[Moment]) -> bool:
    """Two frames are enough: waiting for more loses "oui"."""
    if not moments[-1].voice:
        return False
    return sum(moment.loud for moment in list(moments)[-_VOICE_REACH:]) >= _ONSET_FRAMES


def _widened(marks: NDArray[np.bool_], before: int, after: int) -> NDArray[np.bool_]:
    return np.convolve(marks, np.ones(before + 1 + after))[before:-after] > 0


class Utterance:
    """Follows the nearest talker: when a louder one comes in, its start and end move to them."""

    def __init__(self, pre_roll: Sequence[Moment], background: Background) -> None:
        self._moments = list(pre_roll)
        self._floor = background.floor
        self._chatter = background.chatter(before=pre_roll[-1].start - _VOICE_REACH * FRAME_SECONDS)
        self._locate()
        self.began = self.start  # whoever takes over later

    def add(self, *moments: Moment) -> None:
        self._moments += moments
        self._locate()

    def _locate(self) -> None:
        levels = np.array([moment.level for moment in self._moments])
        voice = np.array([moment.voice for moment in self._moments])
        loud = np.array([moment.loud for moment in self._moments])
        spoken = loud & _widened(voice, _VOICE_REACH, _VOICE_LINGERS)
        # Not the very highest, which may be a knock on the table.
        self.peak = float(np.sort(levels[spoken])[-3:][0])
        lowest, highest = self.peak - _ALWAYS_ROOM_DB, self.peak - _NEVER_ROOM_DB
        nearest = _widened(spoken & (levels > highest), _VOICE_REACH, _VOICE_REACH)
        farther = levels[spoken & ~nearest]
        chatter = self._chatter
        if len(farther) > _OTHER_TALKER_FRAMES:
            chatter = max(chatter, float(np.quantile(farther, 0.9)))
        gate = min(max(chatter + _ABOVE_CHATTER_DB, lowest), highest)
        kept = np.flatnonzero(spoken & (levels > gate))
        self._first, self._last = int(kept[0]), int(kept[-1])

    @property
    def start(self) -> float:
        return self._moments[self._first].start

    @property
    def end(self) -> float:
        """Of the last word so far."""
        return self._moments[self._last].start + FRAME_SECONDS

    @property
    def pause(self) -> float:
        return (len(self._moments) - 1 - self._last) * FRAME_SECONDS

    @property
    def age(self) -> float:
        return len(self._moments) * FRAME_SECONDS

    @property
    def faint(self) -> bool:
        """Perhaps only a swell of the background: it counts only if it is understood."""
        return self.peak < self._floor + _FAINT_DB

    @property
    def negligible(self) -> bool:
        """Not worth the recogniser's time: the background gets as loud all by itself."""
        return self.faint and self.peak < self._chatter + _NEGLIGIBLE_DB

    @property
    def overlaps_host(self) -> bool:
        words = self._moments[self._first : self._last + 1]
        return any(moment.sound.overlaps_host for moment in words)

    @property
    def after(self) -> list[Moment]:
        return self._moments[self._last + 1 :]

    def moments(self, tail: float) -> list[Moment]:
        """From the pre-roll to `tail` seconds past the last word."""
        first = max(self._first - PRE_ROLL_FRAMES, 0)
        return self._moments[first : self._last + 1 + frame_count(tail)]

    def samples(self, tail: float) -> Samples:
        return np.concatenate([moment.sound.samples for moment in self.moments(tail)])
