"""A transcript that leans towards what people say at a games table, and the players' names.

Whisper's taste for each token, which its score on silence shows, is partly swapped for the table's.
"""

from collections.abc import Iterable, Mapping
from typing import NamedTuple

import numpy as np

from voice_host.hearing.whisper.decoder import Following, Tokens
from voice_host.hearing.whisper.evidence import Score
from voice_host.hearing.whisper.prior import PAUSE, Prior
from voice_host.hearing.whisper.vocabulary import Vocabulary

WIDTH = 3
_LEANING = 0.6
_CANDIDATES = 40
_HOPELESS = 6.0
_FEWEST_WORDS = 3


class Draft(NamedTuple):
    merit: float
    tokens: Tokens
    score: Score


class Dictation:
    """A small beam search, whose paths are decoded in the same passes as the expected phrases."""

    def __init__(self, prior: Prior, vocabulary: Vocabulary, players: Iterable[str]):
        self._prior, self._vocabulary = prior, vocabulary
        self._names = [vocabulary.encode(gap + name) for name in players for gap in (" ", "")]
        self.drafts = [Draft(0, (), Score())]
        self._finished: list[Draft] = []

    @property
    def best(self) -> Draft | None:
        return max(self._finished or self.drafts, default=None)

    def give_up_beside(self, transcript: Tokens) -> None:
        """A word or two are not worth more passes."""
        if self._vocabulary.starts_word[list(transcript)].sum() < _FEWEST_WORDS:
            self.drafts = []

    def advance(self, following: Mapping[Tokens, Following]) -> None:
        longer = [
            new for draft in self.drafts for new in self._longer(draft, following[draft.tokens])
        ]
        by_words = {self._classed(draft.tokens): draft for draft in sorted(longer)}
        kept = sorted(by_words.values(), reverse=True)[:WIDTH]
        end = self._vocabulary.end
        self._finished += [
            each._replace(tokens=each.tokens[:-1]) for each in kept if end in each.tokens
        ]
        best = max((draft.merit for draft in (*kept, *self._finished)), default=0)
        floor = best - (_HOPELESS / 3 if self._finished else _HOPELESS)
        self.drafts = [each for each in kept if end not in each.tokens and each.merit > floor]

    def _longer(self, draft: Draft, following: Following) -> list[Draft]:
        tokens = self._vocabulary.likeliest_few(following.chances[0], _CANDIDATES)
        sound, silence = following.of(tokens)
        classes = np.where(self._vocabulary.is_pause[tokens], PAUSE, tokens)
        chances = self._prior.following(
            self._classed(draft.tokens), self._names, classes, np.exp(silence)
        )
        merits = sound + _LEANING * (np.log(chances) - silence)
        said = draft.score
        return [
            Draft(
                draft.merit + float(merits[at]),
                (*draft.tokens, int(tokens[at])),
                Score(said.sound + float(sound[at]), said.silence + float(silence[at])),
            )
            for at in np.argsort(-merits)[: WIDTH + len(self._vocabulary.pauses)]
        ]

    def _classed(self, tokens: Tokens) -> Tokens:
        return tuple(PAUSE if self._vocabulary.is_pause[token] else token for token in tokens)
