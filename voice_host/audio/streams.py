"""The two PortAudio streams. Their callbacks only copy: all other work is the reader's."""

import math
import threading
import time
from collections import deque
from collections.abc import Callable
from statistics import median
from typing import Any

import numpy as np
import soxr

from voice_host.audio import portaudio
from voice_host.audio.deadline import within
from voice_host.audio.device import STEP_SECONDS
from voice_host.audio.files import resample
from voice_host.audio.portaudio import Device, Direction, library, open_stream
from voice_host.audio.samples import FRAME, HEARING_RATE, SPEAKING_RATE, Samples, silence
from voice_host.audio.timeline import Timeline
from voice_host.errors import InputError

BACKLOG_SECONDS = 30
STALLED_SECONDS = 3.0
_CLOCK_SLIP_SECONDS = 0.06


class _Stream:
    def __init__(self, device: Device, direction: Direction):
        self._error: Exception | None = None
        self._lock = threading.Condition()
        self._callbacks = self._callbacks_seen = 0
        self._waited = 0.0
        self._checked = time.monotonic()
        self._stream = open_stream(device, direction, self._callback)
        self.device = device
        self.rate: int = round(self._stream.samplerate)
        self.latency = float(self._stream.latency)

    def start(self) -> None:
        try:
            within(portaudio.OPEN_SECONDS, self._stream.start)
        except library().PortAudioError as error:
            raise InputError(f"the sound card does not start: {error}") from error

    def is_alive(self) -> bool:
        """An unplugged device may say nothing at all: its callbacks just stop."""
        if self._error:
            raise self._error
        now = time.monotonic()
        # Time in which the whole process stood still doesn't count against the device.
        self._waited += min(now - self._checked, STALLED_SECONDS / 10)
        self._checked = now
        if self._callbacks != self._callbacks_seen:
            self._callbacks_seen, self._waited = self._callbacks, 0.0
        return bool(self._stream.active) and self._waited < STALLED_SECONDS

    def close(self) -> None:
        within(portaudio.CLOSE_SECONDS, lambda: self._stream.close(ignore_errors=True))

    def _callback(self, block: Samples, *_: Any) -> None:
        # PortAudio would swallow the error and stop calling back.
        try:
            with self._lock:
                self._exchange(block)
                self._callbacks += 1
        except Exception as error:
            self._error = error

    def _exchange(self, block: Samples) -> None:
        raise NotImplementedError


class Microphone(_Stream):
    """Keeps the last BACKLOG_SECONDS that nobody has read."""

    def __init__(self, device: Device, start: float):
        super().__init__(device, "input")
        self._origin = round(start * HEARING_RATE)
        self._blocks: deque[Samples] = deque()
        self._captured = self._waiting = self._dropped = 0
        self._resampler = soxr.ResampleStream(self.rate, HEARING_RATE, 1, quality="LQ")
        self._ready, self._position = silence(0), self._origin

    @property
    def now(self) -> float:
        return self._origin / HEARING_RATE + self._captured / self.rate

    def read(self, timeout: float) -> tuple[float, Samples] | None:
        while len(self._ready) < FRAME:
            with self._lock:
                if not self._lock.wait_for(lambda: self._blocks, timeout):
                    return None
                block = self._blocks.popleft()
                self._waiting -= len(block)
                dropped, self._dropped = self._dropped, 0
            self._position += round(dropped * HEARING_RATE / self.rate)
            mono = np.nan_to_num(block.mean(axis=1), posinf=0, neginf=0)
            self._ready = np.concatenate([self._ready, self._resampler.resample_chunk(mono)])
        frame, self._ready = self._ready[:FRAME], self._ready[FRAME:]
        self._position += FRAME
        return (self._position - FRAME) / HEARING_RATE, frame

    def _exchange(self, block: Samples) -> None:
        self._blocks.append(block.copy())
        self._captured += len(block)
        self._waiting += len(block)
        while self._waiting > BACKLOG_SECONDS * self.rate:
            oldest = len(self._blocks.popleft())
            self._waiting -= oldest
            self._dropped += oldest
        self._lock.notify()


class Loudspeaker(_Stream):
    """Always playing, if only silence: an idle speaker swallows the start of the next sound."""

    def __init__(self, device: Device, clock: Callable[[], float]):
        super().__init__(device, "output")
        self._clock = clock
        self._queued = Timeline()
        self._handed_over = self._end = 0
        # The microphone's time at which this stream began. It is kept as it is until the two
        # have really slipped, as every change makes the echo canceller start again.
        self._origin = clock()
        self._origins = deque([self._origin], maxlen=15)

    @property
    def playing_until(self) -> float:
        with self._lock:
            late = median(self._origins) - _CLOCK_SLIP_SECONDS
            return max(self._origin, late) + self._end / self.rate

    def play(self, samples: Samples, not_before: float) -> float:
        sound = resample(samples, SPEAKING_RATE, self.rate)
        with self._lock:
            origin = median(self._origins)
            if self._end <= self._handed_over and abs(origin - self._origin) > _CLOCK_SLIP_SECONDS:
                self._origin = round(origin * HEARING_RATE) / HEARING_RATE
            earliest = max(max(self._handed_over, self._end) / self.rate, not_before - self._origin)
            start = math.ceil(earliest / STEP_SECONDS) * STEP_SECONDS
            self._queued.add(round(start * self.rate), sound)
            self._end = round(start * self.rate) + len(sound)
            return self._origin + start

    def stop_playing(self) -> None:
        with self._lock:
            self._queued.cut_after(self._handed_over)
            self._end = min(self._end, self._handed_over)

    def _exchange(self, block: Samples) -> None:
        start, self._handed_over = self._handed_over, self._handed_over + len(block)
        block[:] = self._queued.between(start, self._handed_over)[:, None]
        self._queued.forget_before(self._handed_over)
        self._origins.append(self._clock() - self._handed_over / self.rate)
