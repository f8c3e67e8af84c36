"""One member of the network, in PyTorch. voice_host.hearing.sentences.network is its twin."""

from collections.abc import Sequence
from itertools import accumulate, chain
from typing import NamedTuple

import numpy as np
import torch
from torch import nn

from training.sentences.examples import BLANKS, Case
from voice_host.hearing.sentences.words import BUCKETS, SIGNS, features
from voice_host.text.rules import TextRules

_PIECE_SIZE, _STATE_SIZE, _DROPOUT = 32, 112, 0.3
_VECTOR_SCALE = 1 / 48


class Inputs(NamedTuple):
    """Cases of one length, as every member takes them."""

    pieces: torch.Tensor
    offsets: torch.Tensor
    rows: torch.Tensor
    signs: torch.Tensor  # (case, word, sign)


def inputs_of(cases: Sequence[Case], rows: dict[str, int], rules: TextRules) -> Inputs:
    bags = [bag for case in cases for bag in features(case.words, rules)]
    arrays = (
        np.fromiter(chain.from_iterable(bags), np.int64),
        np.array([0, *accumulate(map(len, bags[:-1]))]),
        np.array([rows.get(word.key, 0) for case in cases for word in case.words]),
        np.array([[word.signs for word in case.words] for case in cases], np.float32),
    )
    return Inputs(*map(torch.from_numpy, arrays))


class Member(nn.Module):
    def __init__(self, vectors: np.ndarray, labels: int):
        super().__init__()
        self._vectors = torch.tensor(vectors) * _VECTOR_SCALE
        self.pieces = nn.EmbeddingBag(BUCKETS, _PIECE_SIZE)
        nn.init.normal_(self.pieces.weight, std=0.3)
        inputs = _PIECE_SIZE + vectors.shape[1] + SIGNS
        self.gru = nn.GRU(inputs, _STATE_SIZE, bidirectional=True, batch_first=True)
        self.attention = nn.Linear(2 * _STATE_SIZE, 1, bias=False)
        self.label = nn.Linear(4 * _STATE_SIZE, labels)
        self.blank = nn.Linear(2 * _STATE_SIZE, len(BLANKS))

    def forward(self, given: Inputs) -> tuple[torch.Tensor, torch.Tensor]:
        pieces, vectors = self.pieces(given.pieces, given.offsets), self._vectors[given.rows]
        if self.training:
            # Without its spelling, a word must be read by its sense, as an unseen one will be.
            pieces = pieces * (torch.rand(len(pieces), 1) > 0.15)
        known = nn.functional.dropout(torch.cat([pieces, vectors], 1), _DROPOUT / 2, self.training)
        states = self.gru(torch.cat([known.unflatten(0, given.signs.shape[:2]), given.signs], 2))[0]
        attended = (self.attention(states).softmax(1) * states).sum(1)
        summary = torch.cat([states.amax(1), attended], 1)
        return self.label(nn.functional.dropout(summary, _DROPOUT, self.training)), self.blank(
            states
        )

    def arrays(self) -> dict[str, np.ndarray]:
        weights = {name: value.numpy() for name, value in self.state_dict().items()}

        def both_ways(name: str) -> np.ndarray:
            return np.stack([weights[f"gru.{name}_l0{way}"].T for way in ("", "_reverse")])

        step = np.abs(weights["pieces.weight"]).max() / 127
        scales = [step] * _PIECE_SIZE + [_VECTOR_SCALE] * self._vectors.shape[1] + [1] * SIGNS
        return {
            "pieces": np.round(weights["pieces.weight"] / step).astype(np.int8),
            "input": both_ways("weight_ih") * np.array(scales)[:, None],
            "input_bias": both_ways("bias_ih"),
            "state": both_ways("weight_hh"),
            "state_bias": both_ways("bias_hh"),
            "attention": weights["attention.weight"].T,
            "label": weights["label.weight"].T,
            "label_bias": weights["label.bias"],
            "blank": weights["blank.weight"].T,
            "blank_bias": weights["blank.bias"],
        }
