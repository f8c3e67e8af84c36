"""A slot's phrases as a trie of tokens, held as one sorted table: a node is a range of rows."""

from collections.abc import Iterable
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from voice_host.hearing.whisper.decoder import Tokens

_ENDED = -1


class Node(NamedTuple):
    first: int
    last: int  # exclusive
    depth: int


class Trie:
    def __init__(self, phrases: Iterable[tuple[Tokens, int]]):
        """`phrases` pairs tokens with a label, such as the option that they say."""
        rows = sorted(phrases)
        depth = max((len(tokens) for tokens, _ in rows), default=0) + 1
        self._table = np.full((depth, len(rows)), _ENDED, np.int32)
        for row, (tokens, _) in enumerate(rows):
            self._table[: len(tokens), row] = tokens
        self._labels = np.array([label for _, label in rows], np.int32)
        self.root = Node(0, len(rows), 0)
        self._openings: NDArray[np.int32] = np.unique(self._table[0])
        self._is_opening = frozenset(self._openings.tolist())

    def next_tokens(self, node: Node) -> NDArray[np.int32]:
        if node.depth == 0:
            return self._openings
        tokens: NDArray[np.int32] = self._table[node.depth, node.first : node.last]
        return np.asarray(tokens[tokens != _ENDED])

    def child(self, node: Node, token: int) -> Node | None:
        if node.depth == 0 and token not in self._is_opening:  # by far the commonest case
            return None
        first, last = self._rows_with(node, token)
        return Node(first, last, node.depth + 1) if first < last else None

    def labels_ending_at(self, node: Node) -> tuple[int, ...]:
        first, last = self._rows_with(node, _ENDED)
        return tuple(self._labels[first:last].tolist())

    def _rows_with(self, node: Node, token: int) -> tuple[int, int]:
        tokens = self._table[node.depth, node.first : node.last]
        first, last = tokens.searchsorted(np.array((token, token + 1), np.int32)).tolist()
        return node.first + first, node.first + last
