"""The doctor's check of a card's levels. USB cards often come up muted, or very low."""

import re
import shlex
import subprocess
from collections.abc import Iterator
from dataclasses import dataclass

from voice_host.audio.portaudio import NOUNS, Device, Direction
from voice_host.doctor.findings import Finding

_LOW_PERCENT = 25
# Not "Mic" for playback: that sends the microphone to the speaker, and is rightly off.
_CONTROLS = {
    "output": ("Master", "PCM", "Speaker", "Headphone", "Headset"),
    "input": ("Capture", "Mic", "Microphone", "Headset"),
}
_CONTROL = re.compile(r"^Simple mixer control '(.*)',(\d+)$", re.MULTILINE)


@dataclass(frozen=True)
class Level:
    control: str  # as amixer takes it
    percent: int | None  # of its loudest channel; None for a bare switch
    is_on: bool


def check_mixer(device: Device, direction: Direction) -> Iterator[Finding]:
    """A sound server sets the levels itself."""
    if device.card is None:
        return
    amixer = ["amixer", "-c", str(device.card)]
    try:
        listing = subprocess.check_output(
            [*amixer, "scontents"], text=True, errors="replace", stderr=subprocess.PIPE, timeout=10
        )
    except (OSError, subprocess.SubprocessError):
        text = f"the {NOUNS[direction]}'s level cannot be read"
        yield Finding("note", text, "Run `sudo apt install alsa-utils`, or look in `alsamixer`.")
        return
    found = levels(listing, direction)
    for level in found:
        name = f"the {NOUNS[direction]}'s level ({level.control})"
        volume = [] if level.percent is None else ["80%"]
        switch = ["playback", "unmute"] if direction == "output" else ["capture", "cap"]
        command = shlex.join([*amixer, "sset", level.control, switch[0], *volume, switch[1]])
        mend = f"Run `{command}`, then `sudo alsactl store`."
        if not level.is_on:
            # Where one is on, this may be a socket with nothing in it.
            is_fault = not any(each.is_on for each in found)
            yield Finding("FAULT" if is_fault else "note", f"{name} is muted", mend)
        elif level.percent is not None and level.percent < _LOW_PERCENT:
            yield Finding("note", f"{name} is only {level.percent}%", mend)
        elif level.percent is not None:
            yield Finding("ok", f"{name} is {level.percent}%")


def levels(listing: str, direction: Direction) -> list[Level]:
    """From the output of `amixer scontents`, where one line may give both directions."""
    word = "Playback" if direction == "output" else "Capture"
    reading = re.compile(rf"{word}(?: -?\d+)?((?: \[[^]]*\])+)")
    parts, found = _CONTROL.split(listing), []
    for name, number, body in zip(parts[1::3], parts[2::3], parts[3::3], strict=True):
        if name in _CONTROLS[direction] and (values := "".join(reading.findall(body))):
            percent = max(map(int, re.findall(r"\[(\d+)%\]", values)), default=None)
            control = name if number == "0" else f"{name},{number}"
            found.append(Level(control, percent, "[on]" in values or "[off]" not in values))
    return found
