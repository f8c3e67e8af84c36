"""The speaking half of the spoken table."""

from collections import deque
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import cache

import numpy as np

from voice_host.audio.device import AudioDevice
from voice_host.audio.files import resample
from voice_host.audio.levels import amplify, dbfs, trim_silence
from voice_host.audio.own_voice import OwnVoice
from voice_host.audio.samples import HEARING_RATE, SPEAKING_RATE, Samples
from voice_host.languages.folder import DEFAULT_LANGUAGE
from voice_host.table.protocol import Cue, Line, Speech
from voice_host.voice.cues import cue
from voice_host.voice.speaker import Voice

_AFTER_LINE_SECONDS, _AFTER_CUE_SECONDS = 0.25, 0.06
_QUEUE_AHEAD_SECONDS = 0.3
_LOST_UNNOTICED_SECONDS = 0.15  # of the end of a line
_GO_BACK_SECONDS = (1.0, 0.3)  # a held line goes on from the quietest moment in this stretch
_QUIET_SAMPLES = SPEAKING_RATE // 25
_RECORDING_PEAK, _MOST_RECORDING_GAIN = 0.6, 30.0


@dataclass(frozen=True)
class Said:
    part: Speech
    start: float
    end: float


class Playback:
    """Queues each part just before it is due: the voice renders ahead while the ear listens."""

    def __init__(self, voice_for: Callable[[str], Voice]):
        self.language = DEFAULT_LANGUAGE
        self.volume = self.speed = 1.0
        self.said: deque[Said] = deque(maxlen=16)
        self._voice_for = cache(voice_for)
        self._waiting: deque[Speech] = deque()
        self._rendering_ahead = False
        self._free_at = 0.0
        self._queued: list[Said] = []  # the parts of this speech so far
        self._started = 0  # how many of them have begun to sound
        self._held_after = 0.0  # seconds of the next part that were said before a hold
        self._starts: deque[tuple[int, float]] = deque()  # of those not yet sounding, by number
        self._on_start: Callable[[int], None] = lambda part: None
        self.unsaid = 0  # parts of the last speech, once it is stopped

    @property
    def has_more(self) -> bool:
        return bool(self._waiting or self._starts)

    def prepare(self, speech: Sequence[Speech]) -> None:
        if texts := [part.spoken for part in speech if isinstance(part, Line)]:
            self._voice_for(self.language).prepare(texts, self.speed)

    def begin(self, speech: Sequence[Speech], on_start: Callable[[int], None]) -> None:
        self._waiting, self._on_start = deque(speech), on_start
        self._rendering_ahead, self._queued, self.unsaid = False, [], 0
        self._started, self._held_after = 0, 0.0

    def go_on(self, device: AudioDevice, own_voice: OwnVoice) -> None:
        while self._waiting and device.playing_until < device.now + _QUEUE_AHEAD_SECONDS:
            part = self._waiting.popleft()
            samples = amplify(trim_silence(self._sound_of(part)), self.volume)
            skipped, self._held_after = _place_to_go_on(samples, self._held_after), 0.0
            samples = samples[skipped:]
            start = max(device.now, self._free_at)
            if len(samples):
                start = device.play(samples, not_before=self._free_at)
                own_voice.plays(start, samples)
            end = start + len(samples) / SPEAKING_RATE
            said = Said(part, start - skipped / SPEAKING_RATE, end)
            if len(samples):
                self.said.append(said)
                pause = _AFTER_CUE_SECONDS if isinstance(part, Cue) else _AFTER_LINE_SECONDS
                self._free_at = end + pause / self.speed
            if len(self._queued) >= self._started:
                self._starts.append((len(self._queued), start))
            self._queued.append(said)
            if not self._rendering_ahead:
                self.prepare(list(self._waiting))
                self._rendering_ahead = True
        while self._starts and self._starts[0][1] <= device.now:
            self._started += 1
            self._on_start(self._starts.popleft()[0])

    def hold(self, device: AudioDevice, own_voice: OwnVoice) -> None:
        """Fall silent until the next `go_on`, which takes up the line a word or two earlier."""
        while self._queued and self._queued[-1].end > device.now + _LOST_UNNOTICED_SECONDS:
            said = self._queued.pop()
            self._waiting.appendleft(said.part)
            self._held_after = max(device.now - said.start, 0.0)
        self._starts.clear()
        self._free_at = 0.0
        device.stop_playing()
        own_voice.stops(device.playing_until)

    def stop(self, device: AudioDevice, own_voice: OwnVoice) -> None:
        self.hold(device, own_voice)
        self.unsaid = len(self._waiting)
        self._waiting.clear()

    def _sound_of(self, part: Speech) -> Samples:
        if isinstance(part, Line):
            return self._voice_for(self.language).render(part.spoken, self.speed)
        if isinstance(part, Cue):
            return cue(part.name)
        # Players reach the microphone far more quietly than the host speaks.
        samples = resample(part.audio, HEARING_RATE, SPEAKING_RATE)
        peak = float(np.abs(samples).max(initial=_RECORDING_PEAK / _MOST_RECORDING_GAIN))
        return samples * np.float32(_RECORDING_PEAK / peak)


def _place_to_go_on(samples: Samples, held_after: float) -> int:
    first, last = (round((held_after - back) * SPEAKING_RATE) for back in _GO_BACK_SECONDS)
    places = range(first, last, _QUIET_SAMPLES // 2) if first > 0 else [0]
    return min(places, key=lambda place: dbfs(samples[place : place + _QUIET_SAMPLES]))
