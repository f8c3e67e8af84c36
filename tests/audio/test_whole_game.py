"""`voice-host play` on the virtual card, where the host hears its own voice.

Everything is real: sounddevice, the voices and the recogniser. The players know only the events.
"""

import json
import signal
import subprocess
import sys
from contextlib import closing, contextmanager
from functools import cache
from threading import Timer

import pytest

from tests.virtual_card import DEVICE, VirtualCard, needs_virtual_card
from voice_host.languages.language import load_language
from voice_host.wiring import open_player_voices

pytestmark = needs_virtual_card

# The clues hold the very words that the host listens for: were it to hear itself, Bob would be
# right, and Ann would pass or stop the game.
DECK = """
format: 1
language: en
questions:
  - category: earth
    question: Which animal?
    clues: ["Not a zebra, but a giraffe.", "Stop, pause, or pass.", It is tall.]
    answer: giraffe
    not: [elephant, zebra, camel]
  - category: people
    question: Who?
    clues: [He was small., He was French., He lost at Waterloo.]
    answer: Napoleon
"""
SETTINGS = f"input_device: {DEVICE}\noutput_device: {DEVICE}\nanswer_seconds: 10\n"
SCRIPT = {
    ("category", "Ann"): "planet earth",
    ("square", "Bob"): "three points",
    ("square", "Ann"): "two points",
    ("bet", "Bob"): "Ann is right",
    ("bet", "Ann"): "Bob is wrong",
    ("answer", "Bob"): "an elephant",
    ("answer", "Ann"): "a giraffe",
}


@cache
def sounds():
    (voice,) = open_player_voices("en", 1)
    with closing(voice):
        return {text: voice.render(text) / 2 for text in [*SCRIPT.values(), "yes", "no"]}


class Players:
    def __init__(self, card, host):
        self._card, self._host = card, host
        self.events, self.utterances = [], 0

    def play_until(self, **fields):
        """Answers every `listen` before the first event with these fields."""
        for line in self._host.stdout:
            print(line, end="")  # shown when a test fails
            self.events.append(event := json.loads(line))
            if fields.items() <= event.items():
                return event
            if event["event"] == "listen":
                self._card.speak(sounds()[self._reply(event)])
                self.utterances += 1
        pytest.fail(f"the host left before {fields}: {self.events}")

    def _reply(self, listen):
        if listen["for"] != "confirm":
            return SCRIPT[listen["for"], listen["player"]]
        # An honest table: all was said as in the script, and Bob's answer is wrong.
        answered = ("answer", "Ann") in self.all("move", "kind", "player")
        named = [text for (text,) in self.all("say", "text") if "Ann" in text or "Bob" in text]
        return "no" if answered and "Bob" in named[-1] else "yes"

    def all(self, kind, *fields):
        events = [event for event in self.events if event["event"] == kind]
        return [tuple(event[field] for field in fields) for event in events]


@contextmanager
def game_on(card, folder, speed=1.2):
    (folder / "deck.yaml").write_text(DECK)
    (folder / "config.yaml").write_text(f"{SETTINGS}speed: {speed}")
    sounds()
    host = subprocess.Popen(
        [
            *(sys.executable, "-m", "voice_host", "play", "--game", "iknow", "--lang", "en"),
            *("--players", "Ann,Bob", "--seed", "1", "--deck", folder / "deck.yaml"),
            *("--config", folder / "config.yaml", "--events", "-"),
        ],
        env=card.environment | {"VOICE_HOST_HOME": str(folder / "home")},
        stdin=subprocess.DEVNULL,
        stdout=subprocess.PIPE,
        stderr=subprocess.PIPE,
        text=True,
    )
    watchdog = Timer(400, host.kill)
    watchdog.start()
    with host:
        try:
            yield Players(card, host)
            host.send_signal(signal.SIGTERM)
            assert host.wait(30) == 0
            assert "leak" not in host.stderr.read()
        finally:
            watchdog.cancel()
            host.kill()


def test_a_round_scores_the_players_answers_and_none_of_the_hosts_own_words(tmp_path):
    with VirtualCard() as card, game_on(card, tmp_path) as players:
        scores = players.play_until(event="scores")["scores"]
    assert [move for move in players.all("move", "kind", "player") if move in SCRIPT] == [*SCRIPT]
    assert players.all("verdict", "player", "verdict") == [("Bob", "reject"), ("Ann", "accept")]
    assert scores == {"Ann": 1 + 2 + 1, "Bob": 1 + 1}  # to start with, the square, the bet
    assert len(players.all("heard")) <= players.utterances


def test_the_game_goes_on_after_the_sound_server_is_stopped_and_restarted(tmp_path):
    with VirtualCard() as card, game_on(card, tmp_path, speed=2) as players:
        players.play_until(event="listen", player="Ann", **{"for": "square"})
        card.stop()
        card.start()
        announcement = players.play_until(event="say")["text"]
        players.play_until(event="listen", **{"for": "bet"})
    lines = load_language("en").lines
    after_a_hang = [line.format(game="iKNOW") for line in lines["resuming"]]
    assert announcement in (*lines["sound-restored"], *after_a_hang)
    assert players.all("move", "player", "value") == [("Ann", "earth"), ("Bob", "3"), ("Ann", "2")]
