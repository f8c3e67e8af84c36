"""Runs the decoder over a growing tree of tokens."""

import mmap
from collections.abc import Sequence
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from voice_host.hearing.whisper.encoder import Floats, Sound, along_time
from voice_host.hearing.whisper.session import open_session

Tokens = tuple[int, ...]


class Decoder:
    """Holds nothing of an utterance, so threads can share it."""

    def __init__(self, folder: Path, threads: int, silence: Sound):
        self.session = open_session(folder / "decoder.onnx", threads)
        self.silence = silence
        self._embeddings = np.load(folder / "embeddings.npy", mmap_mode="r")

    def embed(self, tokens: NDArray[np.int64]) -> Floats:
        rows: Floats = self._embeddings[tokens].astype(np.float32)
        # Pages stay mapped once read, so an evening's words would bring in the whole table.
        self._embeddings.base.madvise(mmap.MADV_DONTNEED)
        return rows


class Tree:
    """Token sequences decoded against a sound and against silence, sharing their beginnings."""

    def __init__(self, decoder: Decoder, sound: Sound, prompt: Tokens):
        self._decoder, self._prompt = decoder, prompt
        self._sources = _as_inputs("sound", sound) | _as_inputs("silence", decoder.silence)
        self._lineage: dict[Tokens, list[int]] = {(): []}
        self._size = 0
        self._memory = {
            name: np.repeat(along_time(name, each, slice(0)), 2, axis=0)
            for name, each in sound.layers.items()
        }

    def grow(self, paths: Sequence[Tokens], at_least: int = 0) -> Floats:
        """Log-probabilities of the token after each new path: (sound or silence, path, token).

        Parents come before their children. `at_least` pads the pass to that many paths, so that
        it takes the same time whatever it holds.
        """
        opening = [] if self._size else [self._prompt[:n] for n in range(1, len(self._prompt))]
        nodes = opening + [self._prompt + path for path in paths]
        rows = max(len(nodes), len(opening) + at_least)
        tokens, positions = np.zeros(rows, np.int64), np.zeros(rows, np.int64)
        mask = np.full((rows, self._size + rows), -1e9, np.float32)
        for row, node in enumerate(nodes):
            self._lineage[node] = lineage = [*self._lineage[node[:-1]], self._size + row]
            mask[row, lineage] = 0
            tokens[row], positions[row] = node[-1], len(node) - 1
        inputs = {"embeddings": self._decoder.embed(tokens), "positions": positions, "mask": mask}
        *memory, following = self._decoder.session.run(None, inputs | self._sources | self._memory)
        self._memory = dict(zip(self._memory, memory, strict=True))
        self._size += rows
        return np.asarray(following).reshape(2, rows, -1)[:, len(opening) : len(nodes)]


def _as_inputs(source: str, sound: Sound) -> dict[str, Floats]:
    named = sound.layers | {"weights": sound.weights}
    return {f"{source}_{name}": each for name, each in named.items()}
