"""The real microphone and speaker."""

import math
import time
from collections.abc import Callable, Sequence
from contextlib import ExitStack, closing, suppress

from voice_host import watchdog
from voice_host.audio import portaudio
from voice_host.audio.deadline import SoundStuck
from voice_host.audio.device import DeviceRestored
from voice_host.audio.samples import Samples
from voice_host.audio.streams import Loudspeaker, Microphone
from voice_host.errors import InputError

_POLL_SECONDS = 0.1
RESCAN_SECONDS = 1.0
LONG_WAIT_SECONDS = 15.0  # more than a card takes to come up at power-on
_BETWEEN_SOUNDS_SECONDS = 0.4


def has_microphone(name: str | None = None) -> bool:
    try:
        Microphone(portaudio.find_device(name, "input"), start=0.0).close()
    except InputError:
        return False
    return True


def play_alone(sounds: Sequence[Samples], name: str | None, beside: str | None) -> None:
    """While no SoundCard is open. Returns once they have been heard.

    `beside` names the microphone, which may well be missing.
    """
    portaudio.rescan()
    microphone = None
    with suppress(InputError):
        microphone = portaudio.find_device(beside, "input")
    speaker = Loudspeaker(portaudio.find_speaker(name, microphone), clock=time.monotonic)
    with closing(speaker):
        speaker.start()
        for sound in sounds:
            speaker.play(sound, speaker.playing_until + _BETWEEN_SOUNDS_SECONDS)
        while speaker.is_alive() and time.monotonic() < speaker.playing_until + speaker.latency:
            watchdog.alive()
            time.sleep(_POLL_SECONDS)


class SoundCard:
    """An AudioDevice. Its streams are separate, as the devices often are, and duplex often fails.

    `on_wait` is told why, whenever the card starts to wait for a device. `on_long_wait` is
    called once if that lasts, with every stream closed. Opening and reading raise `SoundStuck`
    when only a new process can go on.
    """

    def __init__(
        self,
        input_device: str | None = None,
        output_device: str | None = None,
        wait_for_devices: bool = False,
        on_wait: Callable[[str], None] = lambda reason: None,
        on_long_wait: Callable[[], object] = lambda: None,
    ):
        self.input_name, self.output_name = input_device, output_device
        self._on_wait, self._on_long_wait = on_wait, on_long_wait
        self._streams = ExitStack()
        if wait_for_devices:
            self._open_when_there(start=0.0)
        else:
            self._open(start=0.0)

    def close(self) -> None:
        with suppress(SoundStuck):  # whoever is leaving has no more use for the card
            self._streams.close()

    @property
    def now(self) -> float:
        return self._microphone.now

    @property
    def latency(self) -> float:
        return self._microphone.latency + self._speaker.latency

    @property
    def playing_until(self) -> float:
        return self._speaker.playing_until

    def read(self) -> tuple[float, Samples]:
        while self._microphone.is_alive() and self._speaker.is_alive():
            if frame := self._microphone.read(_POLL_SECONDS):
                watchdog.alive()
                return frame
        self._on_wait("the microphone or the speaker is gone")
        self._streams.close()
        self._open_when_there(start=self.now, told=True)
        raise DeviceRestored

    def play(self, samples: Samples, not_before: float = 0.0) -> float:
        return self._speaker.play(samples, not_before)

    def stop_playing(self) -> None:
        self._speaker.stop_playing()

    def _open(self, start: float) -> None:
        with ExitStack() as streams:
            microphone = Microphone(portaudio.find_device(self.input_name, "input"), start)
            streams.callback(microphone.close)
            output = portaudio.find_speaker(self.output_name, microphone.device)
            speaker = Loudspeaker(output, clock=lambda: microphone.now)
            streams.callback(speaker.close)
            microphone.start()
            speaker.start()
            self._microphone, self._speaker, self._streams = microphone, speaker, streams.pop_all()
        # Once a USB speaker is unplugged the default may be HDMI, which nobody would hear.
        self.input_name, self.output_name = microphone.device.name, speaker.device.name

    def _open_when_there(self, start: float, told: bool = False) -> None:
        long_at = time.monotonic() + LONG_WAIT_SECONDS
        while True:
            watchdog.alive()
            try:
                portaudio.rescan()
                return self._open(start)
            except SoundStuck:
                raise
            except InputError as error:
                if not told:
                    self._on_wait(error.cause)
                told = True
            if time.monotonic() > long_at:
                long_at = math.inf
                self._on_long_wait()
            time.sleep(RESCAN_SECONDS)
