"""The doctor's checks of the microphone, the speaker and the room."""

import statistics
from collections.abc import Callable, Iterator

import numpy as np

from voice_host.audio.device import AudioDevice, DeviceRestored
from voice_host.audio.echo import EchoReport
from voice_host.audio.levels import SILENCE_DB, voice_level
from voice_host.audio.samples import FRAME, Samples, frame_count
from voice_host.audio.sound_card import SoundCard
from voice_host.doctor.findings import Finding, Script, measured
from voice_host.errors import InputError
from voice_host.hearing.expectation import Certainty, Heard
from voice_host.settings import Settings
from voice_host.table.protocol import Cue, Line, MicrophoneMuted, SoundRestored
from voice_host.voice.speaker import Voice
from voice_host.wiring import spoken_table

LISTEN_SECONDS = 8.0
_NOISY_DBFS = -35
_FAINT_DBFS = -45
_CLIPPED_SHARE = 0.002

_UNMUTE = "Check its mute button, and raise its gain in `alsamixer` (F6, then F4)."


def open_device(settings: Settings) -> SoundCard:
    def give_up(reason: str) -> None:
        """A game would wait for the device to come back."""
        raise InputError(reason)

    return SoundCard(settings.input_device, settings.output_device, on_wait=give_up)


def check_room(
    device: AudioDevice,
    voice: Voice,
    settings: Settings,
    script: Script,
    on_level: Callable[[float], None],
    apart: bool = False,
) -> Iterator[Finding]:
    """Listens to the quiet room, then to the host, then to a player.

    `apart`: the speaker is not on the microphone's card, so nothing can have cancelled its echo.
    """
    echo = settings.echo_cancellation != "off"
    expectation = script.expectation()
    with spoken_table(device, settings, script.code, on_level, voice) as table:
        table.use_language(script.code)
        table.adjust(settings.volume, settings.speed)
        table.prepare((), expectation)
        try:
            floor = _noise_floor(device, on_level)
            table.say([Cue("hello"), Line(script.line, script.line), Line(script.ask, script.ask)])
            # Only a voice can tell a muted microphone from a speakerphone that gates its own.
            gated = floor <= SILENCE_DB and table.echo_report.delay is None
            if not gated:
                yield _judge_noise(floor)
                yield _judge_echo(table.echo_report, echo, apart)
            heard = table.listen(expectation, LISTEN_SECONDS)
            if gated:
                yield Finding("ok", "the microphone is silent until someone speaks: it has a gate")
                yield _judge_echo(table.echo_report, echo, apart)
            yield from _judge_word(heard, script)
        except MicrophoneMuted:
            yield Finding("FAULT", "the microphone gives only zeros", _UNMUTE)
        except (SoundRestored, DeviceRestored):
            yield Finding("FAULT", "a device dropped out", "Check its cable and the power supply.")


def _noise_floor(device: AudioDevice, on_level: Callable[[float], None]) -> float:
    levels = []
    for _ in range(frame_count(1.0)):
        levels.append(voice_level(device.read()[1]))
        on_level(levels[-1])
    return statistics.median(levels)


def _judge_noise(floor: float) -> Finding:
    level = f"the quiet room is at {floor:.0f} dBFS"
    mend = "Turn off music, or lower the gain."
    return measured(level, floor > _NOISY_DBFS, mend, ", which is loud")


def _judge_echo(report: EchoReport, wanted: bool, apart: bool) -> Finding:
    if report.delay is None:
        mend = "If you heard nothing either, raise the volume or set `output_device`."
        text = "the microphone does not pick up the host"
        if apart:
            return Finding("FAULT", f"{text}, who speaks through another card", mend)
        return Finding("note", f"{text}, as is right for a speakerphone", mend)
    delay = f"the host hears itself after {report.delay * 1000:.0f} ms"
    if not wanted:
        return Finding("ok", f"{delay}; echo cancellation is off in the settings")
    if report.passed:
        return Finding("ok", f"{delay} and removes its echo: players may talk over it")
    text = f"{delay}, and too much echo is left: players must wait until it has spoken"
    mend = "Lower the volume, move the speaker from the microphone, or use a USB speakerphone."
    return Finding("note", text, mend)


def _judge_word(heard: Heard, script: Script) -> Iterator[Finding]:
    if heard.certainty is Certainty.NOTHING:
        yield Finding("FAULT", f'nobody was heard saying "{script.word}"', _UNMUTE)
        return
    if heard.audio is not None:
        yield _judge_speech_level(heard.audio)
    mend = "Put the microphone nearer the players, away from the speaker."
    if heard.value("answer") != script.word or heard.certainty is Certainty.OTHER:
        yield Finding("FAULT", f'"{script.word}" was heard as "{heard.text}"', mend)
    elif heard.certainty is Certainty.UNSURE:
        yield Finding("note", f'"{script.word}" was heard, but with doubt', mend)
    else:
        yield Finding("ok", f'"{script.word}" was heard')


def _judge_speech_level(speech: Samples) -> Finding:
    peak = max(map(voice_level, np.array_split(speech, max(1, len(speech) // FRAME))))
    level = f"your voice reaches {peak:.0f} dBFS"
    if np.mean(np.abs(speech) > 0.98) > _CLIPPED_SHARE:
        return Finding("note", f"{level} and is clipped", "Lower the gain in `alsamixer`.")
    return measured(level, peak < _FAINT_DBFS, _UNMUTE, ", which is faint")
