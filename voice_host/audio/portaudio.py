"""Finding sound devices by name, and a format that they accept."""

import ctypes
import os
import re
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass
from functools import cache, partial
from itertools import product
from typing import Any, Literal

from voice_host.audio.deadline import refuse_if_stuck, within
from voice_host.errors import InputError
from voice_host.text.normalise import printable

Direction = Literal["input", "output"]

NOUNS: dict[Direction, str] = {"input": "microphone", "output": "speaker"}
OPEN_SECONDS, CLOSE_SECONDS = 20.0, 3.0  # a call that takes longer will never return
_SPEAKER_RATES = (48_000, 44_100)
_RATES = (*_SPEAKER_RATES, 16_000, 32_000, 22_050, 24_000, 96_000, 8_000)
# Room for a busy machine. A microphone still delivers every quarter of its buffer.
_BUFFER_SECONDS = {"input": 0.128, "output": 0.08}
_CARD_NUMBER = re.compile(r"\s*\((?:plug)?hw:(\d+),\d+\)")


@dataclass(frozen=True)
class Device:
    name: str  # without the card number, which changes from one boot to the next
    index: int
    channels: int
    rate: int
    is_default: bool
    card: int | None  # ALSA's number; None for a sound server or an alias such as "default"


def library() -> Any:
    """sounddevice, imported late so that typed play and the demo need no PortAudio."""
    try:
        import sounddevice
    except OSError as error:
        raise InputError("PortAudio is missing: sudo apt install libportaudio2") from error
    except Exception as error:  # Its own error class is out of reach when the import fails.
        raise InputError(f"the sound system does not answer: {error}") from error
    _silence_c_libraries()
    return sounddevice


@cache
def _silence_c_libraries() -> None:
    """ALSA prints a line at each stutter, and PortAudio thousands a second for a lost card.

    Only C's `stderr` is pointed elsewhere: Python's own messages still come out.
    """
    libc = ctypes.CDLL(None)
    libc.fopen.restype = ctypes.c_void_p
    with suppress(ValueError):  # it has this name on Linux alone
        ctypes.c_void_p.in_dll(libc, "stderr").value = libc.fopen(os.devnull.encode(), b"we")


def rescan() -> None:
    """PortAudio lists devices only as it starts. This ends every open stream."""
    sounddevice = library()
    refuse_if_stuck()
    try:
        if sounddevice._initialized:
            within(OPEN_SECONDS, sounddevice._terminate)
        within(OPEN_SECONDS, sounddevice._initialize)
    except sounddevice.PortAudioError as error:
        raise InputError(f"the sound system does not answer: {error}") from error


def list_devices(direction: Direction) -> list[Device]:
    sounddevice = library()
    default = sounddevice.default.device[direction]
    return [
        Device(
            name=printable(_CARD_NUMBER.sub("", found["name"])),
            index=index,
            channels=found[f"max_{direction}_channels"],
            rate=round(found["default_samplerate"]),
            is_default=index == default,
            card=int(number[1]) if (number := _CARD_NUMBER.search(found["name"])) else None,
        )
        for index, found in enumerate(sounddevice.query_devices())
        if found[f"max_{direction}_channels"] > 0
    ]


def find_device(name: str | None, direction: Direction) -> Device:
    """By its whole name, else by a part of it. With no name, the default, else the first."""
    devices, noun = list_devices(direction), NOUNS[direction]
    if not devices:
        raise InputError(f"no {noun} was found")
    wanted = _CARD_NUMBER.sub("", name or "").strip().casefold()
    if not wanted:
        return max(devices, key=lambda device: device.is_default)
    matches = [device for device in devices if wanted in device.name.casefold()]
    if not matches:
        known = ", ".join(f'"{device.name}"' for device in devices)
        raise InputError(f'no {noun} is called "{printable(name or "")}": there is {known}')
    return max(matches, key=lambda device: device.name.casefold() == wanted)


def find_speaker(name: str | None, microphone: Device | None) -> Device:
    """With no name, on the microphone's own card: a Pi 4's default is its headphone socket."""
    if not (name or "").strip() and microphone and microphone.card is not None:
        beside = [device for device in list_devices("output") if device.card == microphone.card]
        if beside:
            return max(beside, key=lambda device: device.index == microphone.index)
    return find_device(name, "output")


def open_stream(device: Device, direction: Direction, callback: Callable[..., None]) -> Any:
    """Not yet started. USB devices often take only one rate, or only stereo."""
    sounddevice = library()
    kind = sounddevice.InputStream if direction == "input" else sounddevice.OutputStream
    latency = _BUFFER_SECONDS[direction]
    stream = partial(kind, device=device.index, dtype="float32", latency=latency, callback=callback)
    # The rate that a card gives is its microphone's. Some speakerphones accept it for their
    # speaker too, and then play far too fast.
    own_rate = (device.rate,) if direction == "input" else (*_SPEAKER_RATES, device.rate)
    channel_counts = dict.fromkeys((1, min(2, device.channels), device.channels))
    refusals = []
    for rate, channels in product(dict.fromkeys((*own_rate, *_RATES)), channel_counts):
        try:
            return within(OPEN_SECONDS, partial(stream, samplerate=rate, channels=channels))
        except sounddevice.PortAudioError as error:
            refusals.append(error)
    raise InputError(f'the {NOUNS[direction]} "{device.name}" cannot be opened: {refusals[0]}')
