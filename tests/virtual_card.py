"""A private PulseAudio whose speaker comes back into its microphone, as in a room.

PortAudio lists its devices once in a process, so whatever uses this card runs in a child.
"""

import os
import shutil
import subprocess
import tempfile
import time
from contextlib import contextmanager
from pathlib import Path

import numpy as np
import pytest

from voice_host.audio.samples import HEARING_RATE, SPEAKING_RATE

DEVICE = "pulse"

needs_virtual_card = pytest.mark.skipif(
    not (shutil.which("pulseaudio") and shutil.which("pacat")),
    reason="needs pulseaudio, pulseaudio-utils and libasound2-plugins",
)


class VirtualCard:
    """As a context manager it starts the server, unless it is to come `late`, and cleans up."""

    def __init__(self, late=False):
        self._late = late
        self._server = None
        # Not pytest's folder, whose path may be too long for a socket.
        self._folder = Path(tempfile.mkdtemp(prefix="card"))

    def __enter__(self):
        if not self._late:
            self.start()
        return self

    def __exit__(self, *_):
        self.stop()
        shutil.rmtree(self._folder)

    @property
    def environment(self):
        """For a child process, which then reaches no other sound server."""
        return os.environ | {
            "XDG_RUNTIME_DIR": str(self._folder),
            "PULSE_RUNTIME_PATH": str(self._folder / "pulse"),
            "PULSE_STATE_PATH": str(self._folder / "state"),
            "PULSE_COOKIE": str(self._folder / "cookie"),
            "PULSE_SERVER": f"unix:{self._folder}/pulse/native",
            "PULSE_SINK": "room",
            "PULSE_SOURCE": "room.monitor",
        }

    def start(self):
        self._server = subprocess.Popen(
            [
                *("pulseaudio", "-n", "--exit-idle-time=-1", "--use-pid-file=no"),
                *("-L", "module-native-protocol-unix auth-anonymous=1 auth-cookie-enabled=0"),
                *("-L", "module-null-sink sink_name=room norewinds=1"),
            ],
            env=self.environment | {"HOME": str(self._folder)},
            stdout=subprocess.DEVNULL,
            stderr=subprocess.DEVNULL,
        )
        deadline = time.monotonic() + 30
        while self._run("pactl", "get-sink-mute", "room", check=False).returncode:
            if self._server.poll() is not None or time.monotonic() > deadline:
                self.stop()
                raise RuntimeError("pulseaudio did not start")
            time.sleep(0.05)

    def stop(self):
        """As when the card is unplugged."""
        if self._server:
            self._server.kill()
            self._server.wait()
            self._server = None

    def mute_microphone(self, muted=True):
        self._run("pactl", "set-source-mute", "room.monitor", str(int(muted)))

    def speak(self, samples, rate=SPEAKING_RATE):
        """A player says this. Returns when it has been played."""
        self._run(
            *("pacat", "--raw", "--format=float32le", "--channels=1", f"--rate={rate}"),
            "--latency-msec=200",
            sound=samples.astype("<f4").tobytes(),
        )

    @contextmanager
    def recording(self):
        """Gives a function that returns all that has been played so far, at HEARING_RATE."""
        path = self._folder / "room.raw"
        form = ("--raw", "--format=float32le", "--channels=1", f"--rate={HEARING_RATE}")
        with path.open("wb") as file:
            command = ("parec", *form, "--latency-msec=100")
            recorder = subprocess.Popen(command, env=self.environment, stdout=file)
        try:
            yield lambda: np.fromfile(path, "<f4")
        finally:
            recorder.kill()
            recorder.wait()

    def _run(self, *command, sound=b"", check=True):
        return subprocess.run(
            command, env=self.environment, input=sound, capture_output=True, timeout=60, check=check
        )
