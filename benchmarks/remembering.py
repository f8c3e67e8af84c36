"""Keeps what Whisper made of each sound, so that another decision repeats no decoding."""

import hashlib
import shelve
from collections.abc import Callable, Iterable
from functools import lru_cache
from pathlib import Path
from typing import TypeVar

import numpy as np

import voice_host.hearing.whisper
from voice_host.hearing.expectation import Expectation, Slot
from voice_host.hearing.whisper.convert import converted
from voice_host.hearing.whisper.evidence import Evidence
from voice_host.hearing.whisper.model import Model
from voice_host.models.downloads import sha256
from voice_host.models.install import install

T = TypeVar("T")
_DECIDING = ("decision", "meanings", "odds", "recogniser", "sentences", "signs", "legibility")


class Memory:
    """Keeps what is slow to work out on disk."""

    def __init__(self, path: Path):
        self._shelf = shelve.open(str(path))  # noqa: SIM115

    def close(self) -> None:
        self._shelf.close()

    def recall(self, key: Iterable[object], work: Callable[[], T]) -> T:
        name = _digest(*key)
        if name not in self._shelf:
            self._shelf[name] = work()
            self._shelf.sync()
        return self._shelf[name]


class RememberingModel(Model):
    """Encodes a clip only when it has to, and searches only for what is new."""

    def __init__(self, size: str, memory: Memory, threads: int = 1):
        folder = install(f"whisper-{size}")
        super().__init__(folder, threads)
        self._memory, encode = memory, super().encode
        files = sorted(Path(voice_host.hearing.whisper.__file__).parent.glob("*.py"))
        code = (each.read_bytes() for each in files if each.stem not in _DECIDING)
        self._version = _digest(sha256(converted(folder) / "encoder.bin"), *code)
        self._encode = lru_cache(1)(lambda raw: encode(np.frombuffer(raw, np.float32)))

    def encode(self, utterance: np.ndarray) -> np.ndarray:
        return utterance

    def listen(
        self, sound, expectation: Expectation, before: str = "", after: str = ""
    ) -> Evidence:
        raw, listen = sound.tobytes(), super().listen
        shapes = [[_slot_digest(slot) for slot in each.slots] for each in expectation.alternatives]
        setting = (
            expectation.rules.code,
            expectation.secret,
            expectation.chat and expectation.chat.players,
        )
        return self._memory.recall(
            (self._version, raw, setting, shapes, before, after),
            lambda: listen(self._encode(raw), expectation, before, after),
        )


@lru_cache(1024)
def _slot_digest(slot: Slot) -> str:
    return _digest(slot)


def _digest(*parts: object) -> str:
    digest = hashlib.sha256()
    for part in parts:
        digest.update(part if isinstance(part, bytes) else repr(part).encode())
    return digest.hexdigest()
