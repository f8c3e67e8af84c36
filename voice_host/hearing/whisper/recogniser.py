"""Hears an utterance by asking Whisper how well each expected sentence explains it."""

from dataclasses import replace
from pathlib import Path

import numpy as np

from voice_host.audio.samples import HEARING_RATE, Samples
from voice_host.errors import InputError
from voice_host.hearing.expectation import NOTHING, Expectation, Heard
from voice_host.hearing.typed import prepare_text
from voice_host.hearing.whisper.convert import is_converted
from voice_host.hearing.whisper.decision import decide
from voice_host.hearing.whisper.evidence import Evidence, Reading
from voice_host.hearing.whisper.grammar import Grammar, Tries
from voice_host.hearing.whisper.network import Network, Tree
from voice_host.hearing.whisper.prior import Prior
from voice_host.hearing.whisper.search import Ending, Search
from voice_host.hearing.whisper.transcript import tidy
from voice_host.hearing.whisper.vocabulary import Vocabulary

DEFAULT_SIZE = "base"

_FINALISTS = 16
_STEADY_PRIOR_ROWS = 64


class WhisperRecogniser:
    def __init__(self, folder: Path, threads: int):
        if not is_converted(folder):
            raise InputError("no converted Whisper model here: run `voice-host setup`", folder)
        self._network = Network(folder, threads)
        self._vocabulary = Vocabulary(folder)
        self._tries = Tries(self._vocabulary)
        self._prior = Prior(self._network, self._vocabulary)

    def prepare(self, expectation: Expectation) -> None:
        Grammar(expectation, self._tries, self._vocabulary).prepare()
        prepare_text(expectation)

    def recognise(self, utterance: Samples, expectation: Expectation) -> Heard:
        if not utterance.any():
            return NOTHING
        return replace(decide(self.listen(utterance, expectation), expectation), audio=utterance)

    def listen(self, utterance: Samples, expectation: Expectation) -> Evidence:
        prompt = self._vocabulary.prompt(expectation.rules.code)
        tree = Tree(self._network, self._network.encode(np.nan_to_num(utterance)), prompt)
        search = Search(tree, Grammar(expectation, self._tries, self._vocabulary), self._vocabulary)
        search.run(min(6 + 6 * len(utterance) // HEARING_RATE, 48), expectation.secret)
        finalists = sorted(search.endings, key=lambda ending: -ending.score)[:_FINALISTS]
        phrases = [ending.tokens for ending in finalists]
        if expectation.secret:
            priors = self._prior.steady_scores(prompt, phrases, _STEADY_PRIOR_ROWS)
        else:
            priors = self._prior.scores(prompt, phrases)
        readings = tuple(map(self._reading, finalists, priors))
        return Evidence(readings, self._text(search.free.tokens), search.free.score)

    def _reading(self, ending: Ending, prior: float) -> Reading:
        sentence = min(
            ending.sentences, key=lambda each: (each.unlisted, not each.said, each.alternative)
        )
        words = tuple(self._text(ending.tokens[said.start : said.stop]) for said in sentence.said)
        text = self._text(ending.tokens)
        return Reading(sentence, text, words, ending.score, prior, ending.complete)

    def _text(self, tokens: tuple[int, ...]) -> str:
        return tidy(self._vocabulary.decode(tokens))
