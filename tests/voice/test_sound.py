"""The parts of a voice that need no engine."""

import itertools

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from voice_host.audio.samples import SPEAKING_RATE
from voice_host.voice.cache import SoundCache
from voice_host.voice.cues import CUES, cue
from voice_host.voice.engine import EngineFailed
from voice_host.voice.finish import LOUDNESS, finish
from voice_host.voice.sentences import LONGEST, sentences

TONE = np.sin(np.arange(SPEAKING_RATE) * 0.1, dtype=np.float32)


@pytest.mark.parametrize(
    ("line", "expected"),
    [
        ("Right! Ann, your turn.  Ready?", ["Right!", "Ann, your turn.", "Ready?"]),
        ("It was J. K. Rowling. 3.5 points", ["It was J. K. Rowling.", "3.5 points"]),
        ("[[h@loU]] <break/>", ["h@loU break/"]),
        ("Ann\x0150S\x00 wins\udc80", ["Ann 50S wins"]),
        (" ... ! ", []),
    ],
)
def test_sentences(line, expected):
    assert sentences(line) == expected


def test_a_long_sentence_is_cut_at_a_comma():
    first, second = "word " * 20 + "end,", "more " * 20 + "done."
    assert sentences(f"{first} {second}") == [first, second]


@settings(derandomize=True, max_examples=100, deadline=None)
@given(st.lists(st.text("ab é,.[<\x01", max_size=9) | st.just("x" * 200), max_size=80))
def test_pieces_are_short_and_plain_and_lose_no_letter(parts):
    line = "".join(parts)
    pieces = sentences(line)
    assert all(len(piece) <= LONGEST and not set(piece) & set("[<\x01") for piece in pieces)
    assert list(filter(str.isalpha, "".join(pieces))) == list(filter(str.isalpha, line))


@pytest.mark.parametrize("gain", [0.02, 1.0])
def test_silence_is_trimmed_and_loudness_evened(gain):
    result = finish(np.pad(TONE * gain, SPEAKING_RATE))
    assert 1 <= len(result) / SPEAKING_RATE < 1.06
    assert result.std() == pytest.approx(LOUDNESS, rel=0.05)


def test_evening_the_loudness_never_clips():
    spiky = TONE * 0.02
    spiky[5000] = 1
    assert np.abs(finish(spiky)).max() < 1


@pytest.mark.parametrize("samples", [TONE[:0], TONE * 0, TONE * np.nan], ids=["empty", "0", "nan"])
def test_what_is_not_speech_is_a_failure(samples):
    with pytest.raises(EngineFailed):
        finish(samples)


def test_the_cache_forgets_what_was_used_longest_ago():
    cache = SoundCache(max_bytes=2 * 2 * len(TONE))
    cache.put("a", TONE)
    cache.put("b", TONE)
    np.testing.assert_allclose(cache.get("a"), TONE, atol=1e-4)
    cache.put("c", TONE)
    assert [cache.touch(key) for key in "abc"] == [True, False, True]


@pytest.mark.parametrize("name", CUES)
def test_a_cue_is_short_and_soft_and_does_not_click(name):
    sound = cue(name)
    assert sound.dtype == np.float32
    assert 0.1 < len(sound) / SPEAKING_RATE < (1.5 if name == "win" else 0.8)
    assert 0.2 < np.abs(sound).max() < 0.5
    assert abs(sound[0]) < 1e-3 and abs(sound[-1]) < 1e-3


def test_no_two_cues_sound_alike():
    for pair in itertools.combinations(CUES, 2):
        one, other = (np.abs(np.fft.rfft(cue(name), 2 * SPEAKING_RATE)) for name in pair)
        assert np.corrcoef(one, other)[0, 1] < 0.85, pair
