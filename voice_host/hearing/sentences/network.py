"""Runs a language's fitted network: a few small two-way GRUs, whose opinions are averaged."""

from collections.abc import Sequence
from functools import lru_cache
from pathlib import Path
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from voice_host.hearing.sentences.words import Word, features
from voice_host.languages.folder import folder_of
from voice_host.text.rules import TextRules

FILE_NAME = "sentences.npz"
Floats = NDArray[np.float32]


class Opinion(NamedTuple):
    labels: dict[str, float]  # the probability of each label that was allowed
    likeliest: str  # of all labels, allowed or not
    blanks: dict[str, Floats]  # for each blank, the log-odds that each word is part of it


class Network:
    """Every array but `vectors` has a first axis for the members; the GRUs' then has the ways."""

    def __init__(self, path: Path):
        with np.load(path) as file:
            arrays = dict(file)
        self.labels: list[str] = arrays.pop("labels").tolist()
        filled = zip(self.labels, arrays.pop("filled").tolist(), strict=True)
        self.blanks_of = {label: names.split() for label, names in filled}
        self._blanks: list[str] = arrays.pop("blanks").tolist()
        self._rows = {
            word: row for row, word in enumerate(arrays.pop("words").tobytes().decode().split(), 1)
        }
        # The two large tables stay in 8 bits; their scales are folded into the next layer.
        self._vectors, self._pieces = arrays.pop("vectors"), arrays.pop("pieces")
        self._weights = {name: array.astype(np.float32) for name, array in arrays.items()}

    def knows(self, word: Word) -> bool:
        return word.key in self._rows

    def read(self, words: Sequence[Word], allowed: Sequence[str], rules: TextRules) -> Opinion:
        weights, states = self._weights, self._states(self._inputs(words, rules))
        attention = _softmax((states @ weights["attention"])[..., 0])
        summary = np.concatenate([states.max(axis=1), (attention[:, None] @ states)[:, 0]], axis=1)
        scores = (summary[:, None] @ weights["label"])[:, 0] + weights["label_bias"]
        chances = _softmax(scores[:, [self.labels.index(each) for each in allowed]]).mean(axis=0)
        odds = (states @ weights["blank"] + weights["blank_bias"][:, None]).mean(axis=0)
        return Opinion(
            dict(zip(allowed, chances.tolist(), strict=True)),
            self.labels[scores.sum(axis=0).argmax()],
            dict(zip(self._blanks, odds.T, strict=True)),
        )

    def _inputs(self, words: Sequence[Word], rules: TextRules) -> Floats:
        """(member, word, feature)"""
        bags = features(words, rules)
        pieces = np.stack([self._pieces[:, each].mean(axis=1) for each in bags], axis=1)
        vectors = self._vectors[[self._rows.get(word.key, 0) for word in words]]
        shared = np.concatenate([vectors, [word.signs for word in words]], axis=1)
        shared = np.broadcast_to(shared, (len(pieces), *shared.shape))
        return np.concatenate([pieces, shared], axis=2, dtype=np.float32)

    def _states(self, inputs: Floats) -> Floats:
        weights = self._weights
        both_ways = np.stack([inputs, inputs[:, ::-1]], axis=1)
        fed = both_ways @ weights["input"] + weights["input_bias"][:, :, None]
        size = fed.shape[-1] // 3
        state, states = np.zeros((*fed.shape[:2], 1, size), np.float32), []
        for at in range(fed.shape[2]):
            new = fed[:, :, at : at + 1]
            old = state @ weights["state"] + weights["state_bias"][:, :, None]
            gates = 0.5 + 0.5 * np.tanh(0.5 * (new + old)[..., : 2 * size])
            candidate = np.tanh(new[..., 2 * size :] + gates[..., :size] * old[..., 2 * size :])
            state = candidate + gates[..., size:] * (state - candidate)
            states.append(state)
        joined = np.concatenate(states, axis=2)
        return np.concatenate([joined[:, 0], joined[:, 1, ::-1]], axis=2)


@lru_cache(maxsize=1)
def network(language: str) -> Network | None:
    """A language without one is played by its phrases alone."""
    path = folder_of(language) / FILE_NAME
    return Network(path) if path.exists() else None


def _softmax(scores: Floats) -> Floats:
    powers = np.exp(scores - scores.max(axis=-1, keepdims=True))
    return np.asarray(powers / powers.sum(axis=-1, keepdims=True))
