import numpy as np
import pytest
from pywebrtc_audio import EchoCanceller

from tests.audio.speech import HOST, hiss, reverberation, said
from voice_host.audio.delay import LONGEST_DELAY, measure_delay
from voice_host.audio.echo import LAG, Canceller
from voice_host.audio.levels import dbfs
from voice_host.audio.samples import FRAME, HEARING_RATE, into_frames

SECOND = 31 * FRAME
TEXT = "Its males sit on the eggs for eight weeks, hardly eating, and it faces the kangaroo"


def host(seconds):
    return np.resize(said(TEXT, HOST, -20.0, HEARING_RATE), seconds * SECOND)


def echo_of(played):
    return np.convolve(played, reverberation(0.2, gain=1))[: len(played)]


def cleaned(heard, played):
    """After subtraction, and after WebRTC, both moved back into step with `heard`."""
    canceller = Canceller(heard[:SECOND], played[:SECOND])
    frames = zip(into_frames(heard[SECOND:]), into_frames(played[SECOND:]), strict=True)
    outputs = zip(*(canceller.clean(*pair) for pair in frames), strict=True)
    return [np.pad(np.concatenate(output), (SECOND - LAG, LAG))[: len(heard)] for output in outputs]


@pytest.mark.parametrize("delay", [0, 1807, 12_000])
def test_the_delay_is_found_under_a_louder_player(delay):
    played = host(2)
    heard = np.pad(echo_of(played), (delay, 0))[: len(played)] / 2
    heard += np.resize(said("pass the crisps please", level=-20.0, rate=HEARING_RATE), len(heard))
    assert measure_delay(heard, np.pad(played, (LONGEST_DELAY, 0))) == delay


def test_no_delay_is_made_up_without_an_echo():
    played = np.pad(host(2), (LONGEST_DELAY, 0))
    for heard in (hiss(2, -30), said("pass the crisps", rate=HEARING_RATE), np.zeros(SECOND)):
        assert measure_delay(heard, played) is None


def test_a_player_under_the_echo_comes_through_undamaged():
    played, word = host(10), said("Kikankoi", level=-30.0, rate=HEARING_RATE)
    heard, during = echo_of(played), slice(8 * SECOND, 8 * SECOND + len(word))
    heard[during] += word
    subtracted, _ = cleaned(heard, played)
    assert dbfs(subtracted[during] - word) < dbfs(word) - 25


def test_the_echo_is_gone_again_soon_after_the_volume_is_turned_up():
    played = host(12)
    heard = echo_of(played)
    heard[6 * SECOND :] *= 2
    subtracted, suppressed = (dbfs(output[10 * SECOND :]) for output in cleaned(heard, played))
    assert suppressed < subtracted < dbfs(heard[10 * SECOND :]) - 20


def test_frames_give_what_webrtc_gives_on_whole_blocks():
    heard, played = host(5), np.zeros(5 * SECOND, np.float32)
    in_one_go = EchoCanceller(HEARING_RATE).process(heard, played)[LAG // 2 :]
    _, suppressed = cleaned(heard, played)
    assert suppressed[SECOND : 4 * SECOND] == pytest.approx(
        in_one_go[SECOND : 4 * SECOND], abs=1e-4
    )
