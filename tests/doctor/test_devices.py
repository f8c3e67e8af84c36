"""The doctor's view of a Pi 4's devices, with stand-ins for PortAudio, amixer and /proc."""

import sys

import pytest

from tests.audio.test_portaudio import PI_4, FussyPortAudio, listed
from voice_host.doctor import devices
from voice_host.settings import Settings

MIXER = """\
Simple mixer control 'PCM',0
  Capabilities: pvolume pvolume-joined pswitch pswitch-joined
  Playback channels: Mono
  Limits: Playback 0 - 11
  Mono: Playback {speaker}
Simple mixer control 'Mic',0
  Capabilities: pvolume pvolume-joined cvolume cvolume-joined pswitch cswitch
  Playback channels: Mono
  Capture channels: Mono
  Limits: Playback 0 - 31 Capture 0 - 7
  Mono: Playback 0 [0%] [-23.00dB] [off] Capture {microphone}
Simple mixer control 'Auto Gain Control',0
  Capabilities: pswitch pswitch-joined
  Playback channels: Mono
  Mono: Playback [off]
"""
LOUD, LOW, MUTED = "9 [82%] [0.00dB] [on]", "1 [9%] [-32.00dB] [on]", "7 [100%] [9.00dB] [off]"


@pytest.fixture
def pi(monkeypatch, tmp_path):
    monkeypatch.setitem(sys.modules, "sounddevice", system := FussyPortAudio())
    system.devices, system.default.device = list(PI_4), {"input": 1, "output": 7}
    monkeypatch.setattr(devices, "PROC", tmp_path)
    monkeypatch.setenv("PATH", str(tmp_path))
    return system


def report(service=None):
    found = devices.check_devices(Settings(), service)
    return "\n".join(f"{each.grade} {each.text} {each.mend}" for each in found)


@pytest.mark.parametrize(
    ("speaker", "microphone", "expected"),
    [
        (LOUD, LOUD, []),
        (LOW, LOUD, ["note the speaker's level (PCM) is only 9% Run `amixer -c 3 sset PCM"]),
        (MUTED, LOUD, ["FAULT the speaker's level (PCM) is muted"]),
        (LOUD, MUTED, ["FAULT the microphone's level (Mic) is muted Run `amixer -c 3 sset Mic c"]),
    ],
)
def test_the_mixers_levels(pi, write, speaker, microphone, expected):
    listing = MIXER.format(speaker=speaker, microphone=microphone)
    write("amixer", f'#!/bin/sh\n[ "$*" = "-c 3 scontents" ] && echo "{listing}"').chmod(0o755)
    lines = report().splitlines()
    remarks = [line for line in lines if not line.startswith("ok")]
    assert len(lines) == 4 and lines[2].startswith('ok the speaker is "Jabra')
    assert all(line.startswith(start) for line, start in zip(remarks, expected, strict=True))


def test_without_amixer_the_levels_are_only_a_note(pi):
    assert "alsa-utils" in report() and "FAULT" not in report()


@pytest.mark.parametrize(
    ("holder", "expected"),
    [
        ("python\0-m\0voice_host\0play\0--service\0", "FAULT the service holds the sound card"),
        ("arecord\0", "FAULT the sound card is held by: arecord"),
        (None, "FAULT no microphone was found"),
    ],
)
def test_a_busy_card_is_not_taken_for_a_missing_one(pi, write, holder, expected):
    del pi.devices[1]
    status = "state: RUNNING\nowner_pid   : 812\n" if holder else "closed\n"
    write("asound/card3/pcm0c/sub0/status", status)
    write("812/cmdline", holder or "")
    assert report("voice-host.service").startswith(expected)


def test_whether_the_speaker_is_apart_from_the_microphone(pi):
    assert not devices.are_apart(Settings())
    assert devices.are_apart(Settings(output_device="headphones"))
    pi.devices[1] = listed("Webcam (hw:3,0)", inputs=1)
    assert devices.are_apart(Settings())
