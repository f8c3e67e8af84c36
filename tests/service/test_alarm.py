"""A box that cannot play says so, on the virtual card."""

import subprocess
import sys
import time
from contextlib import contextmanager

import numpy as np
import pytest

from tests.virtual_card import DEVICE, VirtualCard, needs_virtual_card
from voice_host.audio.samples import HEARING_RATE
from voice_host.storage.database import Database

pytestmark = needs_virtual_card

IMPATIENT = """
from voice_host.audio import sound_card
from voice_host.__main__ import main
sound_card.LONG_WAIT_SECONDS = 1
main()
"""
SERVICE = [sys.executable, "-c", IMPATIENT, "play", "--service", "--lang", "en"]
A_SENTENCE = 2.0  # seconds of sound; a cue alone is far less


@pytest.fixture
def card():
    with VirtualCard() as card:
        yield card


def configure(home, more="", microphone=DEVICE):
    settings = f"whisper_size: tiny\ninput_device: {microphone}\noutput_device: {DEVICE}\n{more}"
    (home / "config.yaml").write_text(settings)


def seconds_of_sound(samples):
    tenths = samples[: len(samples) - len(samples) % 1600].reshape(-1, 1600)
    return np.count_nonzero(np.abs(tenths).max(axis=1, initial=0) > 0.02) * 1600 / HEARING_RATE


def start_and_fail(card):
    with card.recording() as played:
        result = subprocess.run(
            SERVICE, env=card.environment, capture_output=True, text=True, timeout=120
        )
        assert result.returncode == 2
        return result.stderr, seconds_of_sound(played())


@contextmanager
def running(card):
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.STDOUT}
    with subprocess.Popen(SERVICE, env=card.environment, text=True, **pipes) as host:
        try:
            yield host
        finally:
            host.kill()


def test_a_fault_that_stops_the_start_is_told_once_however_often_it_restarts(card, own_home):
    configure(own_home, f"engine: vosk\nvosk_model: {own_home}\n")
    (error, first), (_, second) = start_and_fail(card), start_and_fail(card)
    assert "Vosk" in error and first > A_SENTENCE and second == 0


def test_a_service_keeps_quiet_while_someone_plays_by_hand(card, own_home):
    configure(own_home)
    in_use = Database(own_home)
    error, sound = start_and_fail(card)
    in_use.close()
    assert "another voice-host" in error and sound == 0


def test_a_microphone_that_never_comes_is_told_through_the_speaker(card, own_home):
    configure(own_home, microphone="no such thing")
    with card.recording() as played, running(card) as host:
        deadline = time.monotonic() + 120
        while seconds_of_sound(played()) < A_SENTENCE and time.monotonic() < deadline:
            time.sleep(0.5)
        assert seconds_of_sound(played()) >= A_SENTENCE and host.poll() is None


def test_a_box_whose_own_voice_file_is_gone_plays_with_the_usual_one(card, own_home):
    configure(own_home, "piper_voice: {en: gone.onnx}\n")
    with running(card) as host:
        said = next(line for line in host.stdout if line.startswith("Host:"))
    assert "my settings" in said.lower()
