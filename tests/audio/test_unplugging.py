"""The real PortAudio, on a mock ALSA card that is pulled out."""

import json
import subprocess
import sys
from contextlib import contextmanager
from threading import Timer

import pytest

from tests.mock_card import MockCard

IMPATIENT = """
from voice_host.audio import portaudio, sound_card, streams
portaudio.CLOSE_SECONDS, sound_card.RESCAN_SECONDS = {close}, 0.05
"""
READ_UNTIL_A_FAULT = """
import time
card = sound_card.SoundCard(on_wait=lambda reason: print("waiting", flush=True))
card.read()
print("open", flush=True)
input()  # once it is unplugged, as a busy machine can stall a good card for a moment
time.sleep(1)  # both streams must have met the fault before the card comes back
streams.STALLED_SECONDS = 0.2
try:
    while True:
        card.read()
except Exception as fault:
    print(type(fault).__name__)
card.close()
"""
PLAY = "from voice_host.__main__ import main; main()"


@contextmanager
def running(card, script, *arguments, hangs=True):
    command = [sys.executable, "-c", IMPATIENT.format(close=0.2 if hangs else 30) + script]
    pipes = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.PIPE)
    with subprocess.Popen(
        [*command, *arguments], env=card.environment, text=True, **pipes
    ) as child:
        limit = Timer(180, child.kill)
        limit.start()
        try:
            yield child
        finally:
            limit.cancel()
            child.kill()


@pytest.mark.parametrize(
    ("how", "endings"),
    [
        ("error", {"DeviceRestored"}),
        ("silent", {"DeviceRestored"}),
        # Whether PortAudio loops for ever depends on which of its threads meets the fault first.
        ("xrun", {"DeviceRestored", "SoundStuck"}),
        ("blocked", {"SoundStuck"}),
    ],
)
def test_a_lost_card_is_restored_or_given_up_and_the_process_can_leave(tmp_path, how, endings):
    card = MockCard(tmp_path)
    with running(card, READ_UNTIL_A_FAULT, hangs="SoundStuck" in endings) as child:
        assert child.stdout.readline() == "open\n"
        card.unplug(how)
        print(file=child.stdin, flush=True)
        assert child.stdout.readline() == "waiting\n"
        card.plug_in()
        assert child.stdout.read().strip() in endings
        assert (child.stderr.read(), child.wait()) == ("", 0)


def test_a_game_whose_card_hangs_goes_on_in_a_new_process(tmp_path, own_home):
    (own_home / "config.yaml").write_text("voice: pyttsx3\nwhisper_size: tiny\nspeed: 2")
    card, flags = MockCard(tmp_path), ["--game", "iknow", "--players", "Ann,Bob", "--lang", "en"]
    with running(card, PLAY, *flags, "--events", "-") as host:
        events = map(json.loads, host.stdout)
        next(event for event in events if event["event"] == "say")
        card.unplug("blocked")
        for said in ("is gone", "starting again", "no microphone was found"):
            assert said in host.stderr.readline()
        card.plug_in()
        assert next(event for event in events if event["event"] == "scores")["scores"]
        host.terminate()
        assert host.wait() == 0
    games = subprocess.check_output([sys.executable, "-m", "voice_host", "replay", "--list"])
    assert len(games.splitlines()) == 1
    assert "stopped answering" in (own_home / "last-fault.txt").read_text()
