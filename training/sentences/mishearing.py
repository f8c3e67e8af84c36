"""Spoils a sentence as a hurried typist or a recogniser would."""

import random
from collections import defaultdict
from functools import cache

from voice_host.hearing.sentences.words import SIGNS, Word
from voice_host.text.rules import TextRules
from voice_host.text.sounds import sound_key

_BADLY_HEARD = 0.3  # the share of sentences
_SPOILT, _SPOILT_IF_BADLY_HEARD = 0.03, 0.2  # shares of their words
_COMMON = 4000  # a word is cut into words of this rank at most


class Mishearing:
    def __init__(self, vocabulary: list[str], rules: TextRules, chance: random.Random):
        self._random, self._vocabulary = chance, vocabulary
        blurred = str.maketrans(dict(rules.blurred))
        self._sound = cache(lambda key: sound_key(key, rules))
        self._blurred = cache(lambda key: self._sound(key).translate(blurred))
        self._same: dict[str, list[str]] = defaultdict(list)
        self._near: dict[str, list[str]] = defaultdict(list)
        for word in vocabulary:
            self._same[self._sound(word)].append(word)
            self._near[self._blurred(word)].append(word)
        self._common = {self._sound(word): word for word in reversed(vocabulary[:_COMMON])}

    def spoilt(self, words: list[Word]) -> list[Word]:
        """Each word keeps the place in the text that it came from."""
        chance = self._random.random
        rate = _SPOILT_IF_BADLY_HEARD if chance() < _BADLY_HEARD else _SPOILT
        kept = chance() > 0.35, *[chance() > 0.25] * 2, True, chance() > 0.35
        heard: list[Word] = []
        for word in words:
            signs = tuple(sign and keep for sign, keep in zip(word.signs, kept, strict=True))
            word = Word(word.key, word.start, word.end, signs)
            if chance() > rate or not word.key.isalpha():
                heard.append(word)
            elif chance() < 0.2 and heard and heard[-1].key.isalpha():
                heard[-1] = self._joined(heard[-1], word)
            elif chance() < 0.25 and (halves := self._halves(word.key)):
                second = word._replace(key=halves[1], signs=(*[False] * (SIGNS - 1), signs[-1]))
                heard += [word._replace(key=halves[0]), second]
            else:
                heard.append(word._replace(key=self._another(word.key)))
        return heard

    def _joined(self, first: Word, second: Word) -> Word:
        alike = self._same.get(self._sound(first.key) + self._sound(second.key))
        return first._replace(key=alike[0] if alike else first.key + second.key, end=second.end)

    def _halves(self, key: str) -> tuple[str, str] | None:
        sound, common = self._sound(key), self._common
        cuts = [at for at in range(1, len(sound)) if sound[:at] in common and sound[at:] in common]
        if not cuts:
            return None
        at = self._random.choice(cuts)
        return common[sound[:at]], common[sound[at:]]

    def _another(self, key: str) -> str:
        roll, at = self._random.random(), self._random.randrange(len(key))
        if roll < 0.6 or len(key) <= 3:
            alike = self._same.get(self._sound(key)) if roll < 0.5 else None
            alike = alike or self._near.get(self._blurred(key)) or [key]
            return alike[int(len(alike) * self._random.random() ** 2)]  # the commoner, the likelier
        if roll < 0.88:
            return key[:at] + self._random.choice(["", *key]) + key[at + 1 :]
        return self._random.choice(self._vocabulary)
