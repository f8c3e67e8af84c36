import tracemalloc

import numpy as np
import pytest

from tests.audio.speech import likeness, said
from voice_host.audio.levels import dbfs
from voice_host.audio.room import SimulatedRoom
from voice_host.audio.samples import HEARING_RATE, SPEAKING_RATE, frame_count


def microphone(room, seconds):
    return np.concatenate([room.read()[1] for _ in range(frame_count(seconds))])


def test_the_host_comes_back_after_the_delay_over_a_repeatable_hiss():
    rooms = [SimulatedRoom(delay=0.3), SimulatedRoom(delay=0.3)]
    for room in rooms:
        room.play(said("daisy"))
    first, second = (microphone(room, 1.5) for room in rooms)
    assert np.array_equal(first, second)
    before, after = np.split(first, [round(0.3 * HEARING_RATE)])
    assert -70 < dbfs(before) < -60
    assert likeness(after, said("daisy", rate=HEARING_RATE)) > 0.99


def test_stopping_silences_the_rest_in_the_microphone_and_the_recording():
    room = SimulatedRoom(record=True)
    room.play(said("a long sentence that nobody wants to hear"))
    room.play(said("and another"))
    microphone(room, 0.5)
    room.stop_playing()
    microphone(room, 0.1)
    assert dbfs(microphone(room, 3)) < -60
    assert np.flatnonzero(room.recording())[-1] / SPEAKING_RATE == pytest.approx(0.5, abs=0.05)


def test_the_recording_holds_host_and_players_in_their_order():
    room = SimulatedRoom(record=True)
    room.play(said("your turn"))
    room.speak(said("daisy"), 2.0)
    host, player = np.split(room.recording(), [2 * SPEAKING_RATE])
    assert likeness(host, said("your turn")) > 0.99
    assert np.array_equal(player, said("daisy"))


def test_memory_stays_flat_without_a_recording():
    room, word = SimulatedRoom(), said("daisy")
    tracemalloc.start()
    for _ in range(60):
        room.play(word.copy())
        room.speak(word.copy(), 0.3)
        microphone(room, 1)
    held, _ = tracemalloc.get_traced_memory()
    tracemalloc.stop()
    assert held < 10 * word.nbytes
