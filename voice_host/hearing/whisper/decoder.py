"""Runs the decoder over a growing tree of tokens."""

import os
from collections.abc import Iterable, Mapping
from pathlib import Path
from typing import NamedTuple

import numpy as np
from numpy.typing import ArrayLike, NDArray

from voice_host.hearing.whisper.encoder import Floats, Sound, along_time, prefixed
from voice_host.hearing.whisper.session import open_session

Tokens = tuple[int, ...]
Numbers = NDArray[np.int32]

COMMON = 4096  # tokens are numbered from the most frequent
_FEW = 150  # beyond so many, it is quicker to score every token than to fetch these


class Following(NamedTuple):
    """Log-probabilities of the token after a path."""

    tokens: Numbers  # in order: all of them, or at least those that were asked for
    chances: Floats  # (sound or silence, token)

    def of(self, tokens: ArrayLike) -> Floats:
        return self.chances[:, self.tokens.searchsorted(np.asarray(tokens, np.int32))]

    def change(self, tokens: ArrayLike, chances: Floats) -> None:
        self.chances[:, self.tokens.searchsorted(np.asarray(tokens, np.int32))] = chances


class Decoder:
    """Holds nothing of an utterance, so threads can share it."""

    def __init__(self, folder: Path, threads: int, silence: Sound):
        self.session = open_session(folder / "decoder.onnx", threads)
        self.silence = silence
        self._table, self._width = folder / "embeddings.bin", self.session.get_inputs()[0].shape[1]
        self.tokens = np.arange(self._table.stat().st_size // (2 * self._width), dtype=np.int32)

    def embeddings(self, tokens: Iterable[int]) -> NDArray[np.float16]:
        """Read one by one: mapped, each would bring its neighbours into memory."""
        with self._table.open("rb", buffering=0) as file:
            size = 2 * self._width
            rows = b"".join(os.pread(file.fileno(), size, size * token) for token in tokens)
        return np.frombuffer(rows, np.float16).reshape(-1, self._width)


class Tree:
    """Token sequences decoded against a sound and against silence, sharing their beginnings."""

    def __init__(self, decoder: Decoder, sound: Sound, prompt: Tokens):
        self._decoder, self._prompt = decoder, prompt
        self._sources = _as_inputs("sound", sound) | _as_inputs("silence", decoder.silence)
        self._nodes: list[Tokens] = []  # one for each step of the memory
        self._memory = {name: it[[0, 0]] for name, it in along_time(sound.layers, []).items()}

    def grow(
        self, asked: Mapping[Tokens, Numbers | None], at_least: int = 0
    ) -> dict[Tokens, Following]:
        """What follows each new path: the tokens asked for, or all of them for None.

        Each comes after its parent, or follows a path of the last pass: the rest are forgotten.
        `at_least` pads the pass to that many paths, so that its time doesn't tell what it holds.
        """
        decoder, prompt = self._decoder, self._prompt
        opening = [] if self._nodes else [prompt[:n] for n in range(1, len(prompt))]
        nodes = opening + [prompt + path for path in asked]
        nodes += [(0,)] * (at_least - len(asked))
        lineages = [{node[:n] for n in range(len(node) + 1)} for node in nodes]
        living, rows = set().union(*lineages), len(nodes)
        kept = [step for step, node in enumerate(self._nodes) if node in living]
        self._nodes = nodes + [self._nodes[step] for step in kept]
        sees = [[node in lineage for node in self._nodes] for lineage in lineages]
        row_of = {path: row for row, path in enumerate(asked, len(opening))}
        opened = [path for path, wanted in asked.items() if wanted is None or len(wanted) > _FEW]
        wanted = [each for each in asked.values() if each is not None and len(each) <= _FEW]
        rare = sorted({token for each in wanted for token in each[each >= COMMON].tolist()})
        some = np.concatenate([decoder.tokens[:COMMON], np.array(rare, np.int32)])
        inputs = {
            "new": decoder.embeddings(node[-1] for node in nodes),
            "rare": decoder.embeddings(rare),
            "open_rows": np.array([row_of[it] + half for it in opened for half in (0, rows)], int),
            "positions": np.array([len(node) - 1 for node in nodes]),
            "mask": np.where(sees, 0, -1e9).astype(np.float32),
        } | prefixed("more", along_time(self._memory, kept))
        *memory, few, every = decoder.session.run(None, inputs | self._sources)
        self._memory = dict(zip(self._memory, memory, strict=True))
        return {path: Following(some, few[row::rows]) for path, row in row_of.items()} | {
            path: Following(decoder.tokens, every[2 * n : 2 * n + 2])
            for n, path in enumerate(opened)
        }


def _as_inputs(source: str, sound: Sound) -> dict[str, Floats]:
    return prefixed(source, sound.layers | {"weights": sound.weights})
