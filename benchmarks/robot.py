"""Plays `voice-host play` in this very process, knowing only its events."""

import io
import json
import os
import random
from collections.abc import Callable
from contextlib import ExitStack, redirect_stdout
from functools import cache
from pathlib import Path
from unittest.mock import patch

from voice_host.audio.files import resample
from voice_host.audio.room import SimulatedRoom
from voice_host.audio.samples import SPEAKING_RATE
from voice_host.cli.main import run
from voice_host.content import library

# Quick, as only the saved game matters here.
SPOKEN_SETTINGS = (
    "{whisper_size: tiny, threads: 1, voice: pyttsx3, speed: 2, echo_cancellation: off}"
)


class Room(SimulatedRoom):
    def close(self) -> None:
        pass


class Robot(io.TextIOBase):
    """It is both the host's standard output and its keyboard, or a voice in its room."""

    def __init__(self, seed: int, replies: float, on_event: Callable[[dict], None], spoken: bool):
        self._chance, self._replies, self._on_event = random.Random(seed), replies, on_event
        self._room = Room() if spoken else None
        self._turn: dict = {}
        self._typed = ""

    def play(self, home: Path, flags: list[str]) -> int:
        """Gives the exit code, once the replies have run out."""
        with ExitStack() as stack:
            stack.enter_context(patch.dict(os.environ, VOICE_HOST_HOME=str(home)))
            stack.enter_context(patch("sys.stdin", self))
            stack.enter_context(redirect_stdout(self))
            if self._room:
                (home / "config.yaml").write_text(SPOKEN_SETTINGS)
                card = patch("voice_host.audio.sound_card.SoundCard", return_value=self._room)
                stack.enter_context(card)
            return run(["play", "--events", "-", *flags, *([] if self._room else ["--text"])])

    def write(self, line: str) -> int:
        self._on_event(event := json.loads(line))
        self._turn = event if event["event"] == "turn" else self._turn
        if event["event"] == "listen":
            if (replies := self._replies) <= 0:
                raise KeyboardInterrupt
            self._replies, self._typed = replies - 1, self._reply(event)
            if self._room and self._room.talking_until <= self._room.now:
                self._room.speak(_voice()(self._typed), 0.2)
        return len(line)

    def readline(self, most: int = -1) -> str:
        return f"{self._typed}\n"

    def _reply(self, listen: dict) -> str:
        chance, prompts = self._chance, self._turn.get("prompts")
        if listen["for"] == "card" and prompts and chance.random() < 0.8:
            answers = _answer_lists().get(chance.choice(prompts))
            if answers and answers.category != "kan":
                return chance.choice(answers.entries[:30]).name
        examples = [text for text in listen["examples"] if text != "no" and "play " not in text]
        return chance.choice(examples or ["pass"])


@cache
def _answer_lists() -> dict:
    return library.answer_lists("en")[0]


@cache
def _voice() -> Callable:
    from voice_host.voice.engine import EngineVoice
    from voice_host.voice.renderers.pico import PicoRenderer

    pico, voice = PicoRenderer(1), EngineVoice("pico", "en", "en-US")
    return lambda text: resample(*pico.render(voice, text, 1.0), SPEAKING_RATE) / 2
