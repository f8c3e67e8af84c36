import numpy as np
import pytest
import soundfile

from voice_host.audio import files
from voice_host.audio.files import read_audio, write_wav
from voice_host.audio.samples import HEARING_RATE
from voice_host.errors import InputError


def tone(rate, seconds=0.5):
    return 0.5 * np.sin(2 * np.pi * 440 * np.arange(round(rate * seconds)) / rate)


@pytest.mark.parametrize(
    ("name", "rate", "channels"),
    [("a.wav", 8_000, 1), ("b.WAV", 44_100, 2), ("é.flac", 96_000, 6), ("d.ogg", 48_000, 2)],
)
def test_any_format_rate_and_channel_count_gives_the_same_sound(tmp_path, name, rate, channels):
    soundfile.write(tmp_path / name, np.tile(tone(rate)[:, None], channels), rate)
    samples = read_audio(tmp_path / name)
    assert samples.dtype == np.float32
    assert samples[500:-500] == pytest.approx(tone(HEARING_RATE)[500:-500], abs=0.03)


def test_a_recording_that_was_cut_off_gives_what_it_has(tmp_path):
    write_wav(path := tmp_path / "cut.wav", tone(HEARING_RATE), HEARING_RATE)
    path.write_bytes(path.read_bytes()[:4044])
    assert len(read_audio(path)) == 2000


def test_a_float_file_is_brought_within_full_scale(tmp_path):
    soundfile.write(tmp_path / "f.wav", [0, np.nan, 4, -2, np.inf], HEARING_RATE, "FLOAT")
    assert read_audio(tmp_path / "f.wav").tolist() == [0, 0, 1, -0.5, 0]


@pytest.mark.parametrize(
    ("name", "cause"),
    [("none.wav", "No such file"), ("text.wav", "not a readable"), (".", "not a file")],
)
def test_a_bad_file_is_named_with_its_fault(tmp_path, name, cause):
    (tmp_path / "text.wav").write_text("daisy")
    with pytest.raises(InputError, match=cause) as refusal:
        read_audio(tmp_path / name)
    assert refusal.value.path == tmp_path / name


def test_too_long_a_file_is_refused(tmp_path):
    soundfile.write(tmp_path / "long.wav", np.zeros(1000 * files.LONGEST_FILE_SECONDS + 1), 1000)
    with pytest.raises(InputError, match="limit of 10 minutes"):
        read_audio(tmp_path / "long.wav")


def test_writing_clips_rather_than_wraps_and_reports_a_bad_place(tmp_path):
    write_wav(tmp_path / "loud", np.array([2.0, -2.0]), HEARING_RATE)
    assert read_audio(tmp_path / "loud") == pytest.approx([1, -1], abs=0.001)
    for place in (tmp_path / "no" / "such.wav", tmp_path):
        with pytest.raises(InputError):
            write_wav(place, tone(HEARING_RATE), HEARING_RATE)
