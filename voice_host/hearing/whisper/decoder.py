"""Runs the decoder over a growing tree of tokens."""

import mmap
from collections.abc import Mapping
from pathlib import Path
from typing import NamedTuple

import numpy as np
from numpy.typing import ArrayLike, NDArray

from voice_host.hearing.whisper.encoder import Floats, Sound, along_time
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
        self.embeddings = np.load(folder / "embeddings.npy", mmap_mode="r")
        self.tokens = np.arange(len(self.embeddings), dtype=np.int32)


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
        # Pages stay mapped once read, so an evening's words would bring in the whole table.
        decoder.embeddings.base.madvise(mmap.MADV_DONTNEED)

    def grow(
        self, asked: Mapping[Tokens, Numbers | None], at_least: int = 0
    ) -> dict[Tokens, Following]:
        """What follows each new path: the tokens asked for, or all of them for None.

        Parents come before their children. `at_least` pads the pass to that many paths, so that
        it takes the same time whatever it holds.
        """
        decoder = self._decoder
        opening = [] if self._size else [self._prompt[:n] for n in range(1, len(self._prompt))]
        nodes = opening + [self._prompt + path for path in asked]
        rows = max(len(nodes), len(opening) + at_least)
        tokens, positions = np.zeros(rows, np.int64), np.zeros(rows, np.int64)
        mask = np.full((rows, self._size + rows), -1e9, np.float32)
        for row, node in enumerate(nodes):
            self._lineage[node] = lineage = [*self._lineage[node[:-1]], self._size + row]
            mask[row, lineage] = 0
            tokens[row], positions[row] = node[-1], len(node) - 1
        row_of = {path: row for row, path in enumerate(asked, len(opening))}
        opened = [path for path, wanted in asked.items() if wanted is None or len(wanted) > _FEW]
        wanted = [each for each in asked.values() if each is not None and len(each) <= _FEW]
        rare = sorted({token for each in wanted for token in each[each >= COMMON].tolist()})
        some = np.concatenate([decoder.tokens[:COMMON], np.array(rare, np.int32)])
        inputs = {
            "embeddings": decoder.embeddings[tokens].astype(np.float32),
            "rare_embeddings": decoder.embeddings[rare].T.astype(np.float32, "C"),
            "open_rows": np.array([row_of[it] + half for it in opened for half in (0, rows)], int),
            "positions": positions,
            "mask": mask,
        }
        *memory, few, every = decoder.session.run(None, inputs | self._sources | self._memory)
        self._memory = dict(zip(self._memory, memory, strict=True))
        self._size += rows
        return {path: Following(some, few[row::rows]) for path, row in row_of.items()} | {
            path: Following(decoder.tokens, every[2 * n : 2 * n + 2])
            for n, path in enumerate(opened)
        }


def _as_inputs(source: str, sound: Sound) -> dict[str, Floats]:
    named = sound.layers | {"weights": sound.weights}
    return {f"{source}_{name}": each for name, each in named.items()}
