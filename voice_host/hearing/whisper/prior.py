"""How likely Whisper finds a phrase when there is nothing to hear: its taste, to be discounted."""

import threading
from collections import OrderedDict
from collections.abc import Sequence

import numpy as np

from voice_host.hearing.whisper.network import Network, Tokens, Tree
from voice_host.hearing.whisper.vocabulary import Vocabulary

_KEPT = 20_000
_ROWS_PER_PASS = 32  # each row is as long as the vocabulary


class Prior:
    def __init__(self, network: Network, vocabulary: Vocabulary):
        self._network, self._vocabulary = network, vocabulary
        self._silence = network.encode(np.zeros(0, np.float32))
        self._known: OrderedDict[tuple[Tokens, Tokens], float] = OrderedDict()
        self._lock = threading.Lock()

    def scores(self, prompt: Tokens, phrases: Sequence[Tokens]) -> list[float]:
        with self._lock:
            known = {each: self._known.get((prompt, each)) for each in phrases}
        scores = {each: score for each, score in known.items() if score is not None}
        scores |= self._measure(prompt, [each for each in known if each not in scores])
        with self._lock:
            for phrase, score in scores.items():
                self._known[prompt, phrase] = score
                self._known.move_to_end((prompt, phrase))
            while len(self._known) > _KEPT:
                self._known.popitem(last=False)
        return [scores[phrase] for phrase in phrases]

    def steady_scores(self, prompt: Tokens, phrases: Sequence[Tokens], rows: int) -> list[float]:
        """The same scores, for the same work whatever the phrases, if they fit in `rows`."""
        scores = self._measure(prompt, phrases, rows)
        return [scores[phrase] for phrase in phrases]

    def _measure(
        self, prompt: Tokens, phrases: Sequence[Tokens], rows: int = 0
    ) -> dict[Tokens, float]:
        next_tokens: dict[Tokens, set[int]] = {}
        for phrase in phrases:
            for length, token in enumerate((*phrase, self._vocabulary.end)):
                next_tokens.setdefault(phrase[:length], set()).add(token)
        tree, paths = Tree(self._network, self._silence, prompt), list(next_tokens)
        totals: dict[Tokens, float] = {(): 0.0}
        for first in range(0, max(len(paths), rows), _ROWS_PER_PASS):
            batch = paths[first : first + _ROWS_PER_PASS]
            following = tree.grow(batch, min(rows - first, _ROWS_PER_PASS))
            self._vocabulary.pool_pauses(following)
            for path, row in zip(batch, following, strict=True):
                for token in next_tokens[path]:
                    totals[*path, token] = totals[path] + float(row[token])
        return {phrase: totals[*phrase, self._vocabulary.end] for phrase in phrases}
