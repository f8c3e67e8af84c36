"""A sentence as the network sees it. A change here needs the networks to be fitted again."""

import re
import zlib
from collections.abc import Iterable, Sequence
from functools import lru_cache
from typing import NamedTuple

from voice_host.text.letters import plain, shape
from voice_host.text.rules import TextRules
from voice_host.text.sounds import sound_key

BUCKETS = 32_768
PLAYER = "<player>"
SIGNS = 5  # the length of Word.signs
_WORD = re.compile("a+|0+")
_PAUSE, _STOP = re.compile(r"[,;:(…]|\.\.| [-–—]|—"), re.compile(r"[.!?]")


class Word(NamedTuple):
    key: str
    start: int
    end: int
    signs: tuple[bool, ...]  # a capital; after a pause, a stop, a joining mark; in a question

    @property
    def after_pause(self) -> bool:
        return self.signs[1] or self.signs[2]


def split(text: str, players: Iterable[str] = ()) -> list[Word]:
    """Any player's name is one and the same word, and so is any large number."""
    words: list[Word] = []
    for found in _WORD.finditer(shape(text)):
        start, end = found.span()
        gap, key = text[words[-1].end : start] if words else "", plain(text[start:end])
        stop = _STOP.search(text, end)
        signs = (
            bool(words) and text[start].isupper(),
            bool(_PAUSE.search(gap)),
            bool(_STOP.search(gap)),
            bool(words) and " " not in gap,
            bool(stop and stop[0] == "?"),
        )
        words.append(
            Word("0000" if found[0][0] == "0" and len(key) > 2 else key, start, end, signs)
        )
    for name in sorted(players, key=len, reverse=True):
        words = _masked(words, [word.key for word in split(name)])
    return words


def features(words: Sequence[Word], rules: TextRules) -> list[tuple[int, ...]]:
    """For each word, numbers for its spelling, its sound, and its pair with the one before."""
    keys = ["", *(word.key for word in words)]
    return [
        (*own_features(key, rules), _number(f"{keys[at]} {key}")) for at, key in enumerate(keys[1:])
    ]


def _masked(words: list[Word], name: list[str]) -> list[Word]:
    for at in reversed(range(len(words))):
        run = words[at : at + len(name)]
        if name and [word.key for word in run] == name:
            words[at : at + len(name)] = [run[0]._replace(key=PLAYER, end=run[-1].end)]
    return words


@lru_cache(maxsize=2048)
def own_features(key: str, rules: TextRules) -> tuple[int, ...]:
    """A recogniser's wrong word has the right sound, or most of it."""
    if key == PLAYER:
        return (_number(key),)
    spelt, said = f"<{key}>", f"[{sound_key(key, rules)}]"
    runs = [marked[at : at + 3] for marked in (spelt, said) for at in range(len(marked) - 2)]
    return tuple(map(_number, (spelt, f"{spelt}2", said, f"{said}2", *runs)))


def _number(text: str) -> int:
    return zlib.crc32(text.encode()) % BUCKETS
