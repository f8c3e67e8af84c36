"""A speech engine in a child process, where it can hang or crash without harming the game."""

import contextlib
import json
import os
import select
import signal
import struct
import subprocess
import sys
import threading
import time
from collections.abc import Iterator
from dataclasses import asdict, dataclass

import numpy as np

from voice_host import watchdog
from voice_host.audio.files import resample
from voice_host.audio.samples import SPEAKING_RATE, Samples

# Each one's class, in the module of its name under renderers/.
ENGINES = {"piper": "PiperRenderer", "pyttsx3": "Pyttsx3Renderer", "pico": "PicoRenderer"}

# A reply is this header, then float32 samples. With a rate of 0, an error message follows instead.
HEADER = struct.Struct("<II")  # rate, bytes that follow
CANCEL = b"cancel\n"


@dataclass(frozen=True)
class EngineVoice:
    engine: str  # one of ENGINES
    language: str
    name: str = ""  # Piper's model file, Pico's accent, or one of espeak's variants


@dataclass(frozen=True)
class TimeLimit:
    """In seconds: some four times what a Raspberry Pi 4 is reported to need."""

    to_load: float = 30
    per_sentence: float = 6
    per_character: float = 0.2


class EngineFailed(Exception):
    pass


class EngineHung(EngineFailed):
    pass


class Cancelled(Exception):
    pass


# Large blocks go straight back to the system: the gaps between them would add 17 MB to the peak.
_FRUGAL = {
    "OPENBLAS_NUM_THREADS": "1",
    "MALLOC_ARENA_MAX": "1",
    "MALLOC_MMAP_THRESHOLD_": "1500000",
}
_children: set[subprocess.Popen[bytes]] = set()
_paused_since: float | None = None
_seconds_paused = 0.0


@contextlib.contextmanager
def voices_paused() -> Iterator[None]:
    """Leaves every core to a verdict. What was being rendered goes on afterwards."""
    global _paused_since, _seconds_paused
    children, _paused_since = list(_children), (since := time.monotonic())
    try:
        for child in children:
            child.send_signal(signal.SIGSTOP)
        yield
    finally:
        for child in children:
            child.send_signal(signal.SIGCONT)
        _seconds_paused, _paused_since = _seconds_paused + time.monotonic() - since, None


def _working_time() -> float:
    """A clock that stands still during pauses, which count against no engine."""
    return (_paused_since or time.monotonic()) - _seconds_paused


class Engine:
    """Render from one lasting thread only: Linux ends the child with the thread that started it."""

    def __init__(self, name: str, threads: int, limit: TimeLimit):
        self._command = [sys.executable, "-P", "-m", "voice_host.voice.child", name, str(threads)]
        self._limit = limit
        self._process: subprocess.Popen[bytes] | None = None
        self._loaded: EngineVoice | None = None
        self._writing = threading.Lock()
        self._cancelled = False

    def render(self, voice: EngineVoice, sentence: str, speed: float) -> Samples:
        seconds = self._limit.per_sentence + self._limit.per_character * len(sentence) / speed
        if voice != self._loaded:
            seconds += self._limit.to_load
        deadline = _working_time() + seconds
        request = {"voice": asdict(voice), "sentence": sentence, "speed": speed}
        try:
            with self._writing:
                self._cancelled = False
                process = self._process = self._process or self._start()
                _children.add(process)
                _send(process, json.dumps(request).encode() + b"\n")
            with watchdog.excused(seconds):
                rate, size = HEADER.unpack(_receive(process, HEADER.size, deadline))
                body = _receive(process, size, deadline)
        except OSError as error:
            raise EngineFailed(f"its process is gone ({error.strerror})") from error
        if not rate:
            raise Cancelled if self._cancelled else EngineFailed(body.decode(errors="replace"))
        self._loaded = voice
        return resample(np.frombuffer(body, np.float32), rate, SPEAKING_RATE)

    def cancel(self) -> None:
        """From any thread: ask that the sentence under way be dropped. It may still arrive."""
        with self._writing, contextlib.suppress(OSError):
            if self._process:
                self._cancelled = True
                _send(self._process, CANCEL)

    def kill(self) -> None:
        """From any thread: make the sentence under way fail at once."""
        if process := self._process:
            process.kill()

    def stop(self) -> None:
        """End the child. The next sentence starts another."""
        with self._writing:
            process, self._process, self._loaded = self._process, None, None
        if process:
            _children.discard(process)
            with process:
                process.kill()

    def _start(self) -> subprocess.Popen[bytes]:
        return subprocess.Popen(
            self._command,
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=subprocess.DEVNULL,
            bufsize=0,
            start_new_session=True,  # out of reach of the terminal's Ctrl-C
            env=os.environ | _FRUGAL,
        )


def _send(process: subprocess.Popen[bytes], message: bytes) -> None:
    assert process.stdin
    process.stdin.write(message)


def _receive(process: subprocess.Popen[bytes], size: int, deadline: float) -> bytes:
    assert process.stdout
    received = bytearray()
    while len(received) < size:
        while not select.select([process.stdout], [], [], max(0, deadline - _working_time()))[0]:
            if _working_time() >= deadline:
                raise EngineHung("it stopped answering")
        if not (block := process.stdout.read(min(size - len(received), 2**16))):
            raise EngineFailed("its process died")
        received += block
    return bytes(received)
