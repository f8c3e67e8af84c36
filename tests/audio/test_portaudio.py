"""What the virtual card cannot do: fussy USB devices, changing numbers and silent failures."""

import sys
from contextlib import closing
from types import SimpleNamespace

import numpy as np
import pytest

from voice_host.audio import portaudio, sound_card, streams
from voice_host.audio.device import DeviceRestored
from voice_host.audio.samples import FRAME, HEARING_RATE, SPEAKING_RATE
from voice_host.audio.sound_card import SoundCard, has_microphone
from voice_host.errors import InputError


class Refused(Exception):
    pass


def listed(name, inputs=0, outputs=0):
    channels = {"max_input_channels": inputs, "max_output_channels": outputs}
    return {"name": name, "default_samplerate": 44_100.0, **channels}


HDMI = listed("vc4-hdmi: MAI PCM (hw:0,0)", outputs=2)
USB = listed("USB Audio: - (hw:1,0)", inputs=2, outputs=2)


class FussyPortAudio:
    """Takes only stereo at 48 kHz. Each rescan finds the next of `to_come`."""

    PortAudioError = Refused
    _initialized = 1
    formats = ((48_000, 2),)

    def __init__(self):
        self.devices, self.to_come, self.streams = [HDMI, USB], [], []
        self.default = SimpleNamespace(device={"input": -1, "output": 1})

    def _exit_handler(self):
        pass

    def query_devices(self):
        return self.devices

    def _terminate(self):
        assert not any(stream.active for stream in self.streams)

    def _initialize(self):
        self.devices = self.to_come.pop(0)

    def InputStream(self, **options):  # noqa: N802
        if (options["samplerate"], options["channels"]) not in self.formats:
            raise Refused("Invalid sample rate")
        stream = SimpleNamespace(**options, active=False)
        stream.start = lambda: setattr(stream, "active", True)
        stream.close = lambda **_: setattr(stream, "active", False)
        self.streams.append(stream)
        return stream

    OutputStream = InputStream


@pytest.fixture
def system(monkeypatch):
    monkeypatch.setattr(sound_card, "RESCAN_SECONDS", 0)
    monkeypatch.setitem(sys.modules, "sounddevice", fake := FussyPortAudio())
    return fake


def tone(rate, seconds):
    return np.sin(2 * np.pi * 500 * np.arange(round(rate * seconds)) / rate).astype(np.float32) / 2


def pitch(samples, rate):
    return np.argmax(np.abs(np.fft.rfft(samples))) * rate / len(samples)


def test_sound_keeps_its_pitch_through_a_device_that_takes_only_stereo_at_48_khz(system):
    with closing(SoundCard()) as device:
        microphone, speaker = system.streams
        microphone.callback(np.tile(tone(48_000, 0.5)[:, None], 2))
        assert pitch(device.read()[1], HEARING_RATE) == 500
        device.play(tone(SPEAKING_RATE, 0.5))
        speaker.callback(played := np.ones((48_000, 2), np.float32))
    assert [pitch(channel, 48_000) for channel in played.T] == [500, 500]
    assert not played[25_000:].any()
    assert not microphone.active
    assert not speaker.active


@pytest.mark.parametrize("name", ["usb", "USB Audio: - (hw:3,0)", " USB Audio: - "])
def test_a_name_holds_whatever_the_card_number(system, name):
    assert portaudio.find_device(name, "output").index == 1


# Raspberry Pi OS Lite on a Pi 4 with a USB speakerphone, as users report PortAudio's list.
JABRA = listed("Jabra SPEAK 510 USB: Audio (hw:3,0)", 1, 2) | {"default_samplerate": 16_000.0}
PI_4 = [
    listed("bcm2835 Headphones: - (hw:0,0)", outputs=8),
    JABRA,
    *(listed(name, outputs=128) for name in ("sysdefault", "lavrate", "samplerate", "speexrate")),
    listed("dmix", outputs=2),
    listed("default", outputs=128),
]


@pytest.fixture
def pi_4(system):
    system.devices, system.default.device = list(PI_4), {"input": 1, "output": 7}
    system.formats = [(rate, 1) for rate in (16_000, 44_100, 48_000)]
    return system


def test_a_pi_4_speaks_through_its_speakerphone_at_48_khz_and_listens_at_16(pi_4):
    with closing(SoundCard()):
        assert [(it.device, it.samplerate) for it in pi_4.streams] == [(1, 16_000), (1, 48_000)]


def test_a_named_speaker_wins_over_the_microphones_card(pi_4):
    with closing(SoundCard(output_device="headphones")) as card:
        assert card.output_name == "bcm2835 Headphones: -"


def test_a_microphone_with_no_speaker_leaves_the_default(pi_4):
    pi_4.devices[1] = listed("Webcam: USB Audio (hw:3,0)", inputs=1)
    with closing(SoundCard()) as card:
        assert card.output_name == "default"


def test_a_sound_server_chooses_both_devices(pi_4):
    pi_4.devices[7], pi_4.default.device["input"] = listed("default", 64, 64), 7
    with closing(SoundCard()) as card:
        assert (card.input_name, card.output_name) == ("default", "default")


def test_an_alarm_also_goes_to_the_microphones_card(pi_4):
    pi_4.to_come = [PI_4]
    sound_card.play_alone([], None, None)
    assert [stream.device for stream in pi_4.streams] == [1]


def test_a_whole_name_wins_over_a_part(system):
    system.devices = [listed("sysdefault", 1), listed("default", 1)]
    assert portaudio.find_device("default", "input").index == 1


def test_callbacks_that_just_stop_are_healed_with_the_same_devices_under_other_numbers(
    system, monkeypatch
):
    monkeypatch.setattr(streams, "STALLED_SECONDS", 0.05)
    monkeypatch.setattr(sound_card, "_POLL_SECONDS", 0.01)
    webcam = listed("Webcam (hw:1,0)", inputs=2)
    moved = USB | {"name": "USB Audio: - (hw:2,0)"}
    with closing(SoundCard()) as device:
        system.streams[0].callback(np.zeros((100, 2), np.float32))
        before = device.now
        system.to_come = [[webcam, HDMI], [webcam, HDMI, moved]]
        with pytest.raises(DeviceRestored):
            device.read()
        assert [stream.device for stream in system.streams if stream.active] == [2, 2]
        assert device.now == pytest.approx(before, abs=1e-4)


def test_an_error_in_a_callback_reaches_the_reader(system):
    with closing(SoundCard()) as device:
        system.streams[1].callback(np.zeros((10, 2, 2)))
        with pytest.raises(ValueError, match="broadcast"):
            device.read()


def test_sound_that_nobody_reads_is_dropped_oldest_first(system):
    with closing(SoundCard()) as device:
        for _ in range(50):
            system.streams[0].callback(np.zeros((48_000, 2), np.float32))
        start, frame = device.read()
        assert (start, len(frame), device.now) == (50 - streams.BACKLOG_SECONDS, FRAME, 50)


def test_no_microphone(system):
    assert has_microphone("usb")
    assert not has_microphone("hdmi")
    system.devices = [HDMI]
    with pytest.raises(InputError, match="no microphone was found"):
        SoundCard()


def test_no_portaudio(monkeypatch, tmp_path):
    (tmp_path / "sounddevice.py").write_text("raise OSError('PortAudio library not found')")
    monkeypatch.syspath_prepend(tmp_path)
    monkeypatch.delitem(sys.modules, "sounddevice", raising=False)
    assert not has_microphone()
    with pytest.raises(InputError, match="libportaudio2"):
        SoundCard()
