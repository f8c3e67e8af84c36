"""The doctor's check that there is a microphone and a speaker, and that they are free."""

import re
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path

from voice_host.audio import portaudio
from voice_host.audio.portaudio import Device, Direction
from voice_host.doctor.findings import Finding
from voice_host.doctor.mixer import check_mixer
from voice_host.errors import InputError
from voice_host.settings import Settings

PROC = Path("/proc")
_MEND_DEVICE = (
    "Plug it in, and name it in `{direction}_device` in the settings. If it is plugged in, "
    "run `sudo usermod -aG audio $USER` and log in again. ./play --text needs no sound card."
)


def stop_advice(unit: str) -> str:
    return f"Run `systemctl --user stop {unit}`, and `start` when you have finished."


def check_devices(settings: Settings, service: str | None) -> Iterator[Finding]:
    """`service` is the host's unit, if it is running."""
    microphone = None
    for direction in portaudio.NOUNS:
        try:
            if direction == "input":
                chosen = microphone = portaudio.find_device(settings.input_device, direction)
            else:
                chosen = portaudio.find_speaker(settings.output_device, microphone)
        except InputError as error:
            # PortAudio leaves a busy card out of its list, as if it were not there.
            if busy := _busy_card(service):
                yield busy
                return
            yield Finding("FAULT", str(error), _MEND_DEVICE.format(direction=direction))
        else:
            yield _describe(chosen, direction)
            yield from check_mixer(chosen, direction)


def are_apart(settings: Settings) -> bool:
    """Whether the speaker is known not to be on the microphone's card."""
    microphone = portaudio.find_device(settings.input_device, "input")
    speaker = portaudio.find_speaker(settings.output_device, microphone)
    is_known = speaker.card is not None or not settings.output_device
    return microphone.card is not None and is_known and speaker.card != microphone.card


def _describe(chosen: Device, direction: Direction) -> Finding:
    others = [f'"{each.name}"' for each in portaudio.list_devices(direction) if each != chosen]
    also = f" (or set `{direction}_device` to {', '.join(others)})" if others else ""
    return Finding("ok", f'the {portaudio.NOUNS[direction]} is "{chosen.name}"{also}')


def _busy_card(service: str | None) -> Finding | None:
    holders = _holders()
    # Where the kernel doesn't say who holds what, a running service is by far the likeliest.
    if service and (not (PROC / "asound").is_dir() or any("--service" in it for it in holders)):
        return Finding("FAULT", "the service holds the sound card", stop_advice(service))
    if holders:
        return Finding("FAULT", f"the sound card is held by: {holders[0]}", "Stop that program.")
    return None


def _holders() -> list[str]:
    """The command lines of the programs that have a card open."""
    commands = []
    for status in sorted(PROC.glob("asound/card*/pcm*/sub*/status")):
        with suppress(OSError):
            if owner := re.search(r"owner_pid\s*:\s*(\d+)", status.read_text()):
                command = (PROC / owner[1] / "cmdline").read_text(errors="replace")
                commands.append(command.replace("\0", " ").strip())
    return commands
