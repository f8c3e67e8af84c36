"""A beam search for the expected sentences that best explain a sound, beside a free transcript."""

from dataclasses import dataclass
from itertools import pairwise
from typing import NamedTuple

import numpy as np

from voice_host.hearing.whisper.decoder import Tokens, Tree
from voice_host.hearing.whisper.encoder import Floats
from voice_host.hearing.whisper.evidence import PRIOR_WEIGHT, Score
from voice_host.hearing.whisper.grammar import Grammar, Sentence, State
from voice_host.hearing.whisper.vocabulary import Vocabulary

WIDTH = 12
_NARROWEST = 3  # until there is a guess to give
_UNLISTED_WIDTH = 2
_HOPELESS = 7.0  # this far behind the best, a path is given up
# Part of a phrase is judged with less of the discount than a whole one, or the beam would fill
# with rare tokens that are no more heard than the rest.
_BEAM_PRIOR_WEIGHT = 0.8 * PRIOR_WEIGHT
_UNLISTED_HOPELESS = 3.0


@dataclass(frozen=True)
class Path:
    tokens: Tokens
    score: Score
    state: State
    trail: tuple[float, ...] = (0.0,)  # the contrast so far, before each token and after the last

    def score_with(self, token: int, following: Floats) -> Score:
        sound, silence = following[:, token].tolist()
        return Score(self.score.sound + sound, self.score.silence + silence)


@dataclass(frozen=True)
class Ending:
    """A whole sentence, scored up to the end of the text."""

    tokens: Tokens
    score: Score
    sentences: tuple[Sentence, ...] = ()
    complete: bool = False
    trail: tuple[float, ...] = ()


class Step(NamedTuple):
    promise: float
    score: Score
    token: int
    parent: Path


Row = tuple[Path, Floats]  # a path, and the log-probabilities of what follows it


class Search:
    def __init__(self, tree: Tree, grammar: Grammar, vocabulary: Vocabulary):
        self._tree, self._grammar, self._vocabulary = tree, grammar, vocabulary
        self.endings: list[Ending] = []
        self.free = Ending((), Score())
        self._best = -np.inf
        self._seen: dict[object, float] = {}

    def run(self, seconds: float, steady: bool) -> None:
        """With `steady`, every step is made, at full width, whatever is left to explore."""
        beam = {(): Path((), Score(), self._grammar.start())}
        widths = _steady_widths(seconds) if steady else [WIDTH] * _most_tokens(seconds)
        for before, width in pairwise([0, *widths]):
            if not beam and not steady:
                break
            following = self._tree.grow(list(beam), before + 1 if steady else 0)
            self._vocabulary.pool_pauses(following)
            rows = {path.tokens: (path, following[:, n]) for n, path in enumerate(beam.values())}
            for row in rows.values():
                self._end(*row)
            beam = self._extend(list(rows.values()), width)
            if self.free.tokens in rows:
                self._transcribe(*rows[self.free.tokens], beam)

    def _end(self, path: Path, following: Floats) -> None:
        if not path.state.finished:
            return
        score = path.score_with(self._vocabulary.end, following)
        complete = not any(
            self._grammar.must_go_on(place)
            and self._vocabulary.starts_word[place.trie.next_tokens(place.node)].any()
            for place in path.state.places
            if not place.sentence.unlisted
        )
        sentences = tuple(path.state.finished)
        self.endings.append(Ending(path.tokens, score, sentences, complete, path.trail))
        for sentence in path.state.finished:
            if sentence.said and not sentence.unlisted:
                self._best = max(self._best, _promise(score) - sentence.cost)

    def _extend(self, rows: list[Row], width: int) -> dict[Tokens, Path]:
        # What follows an unlisted answer rides on the free transcript, and would crowd out all.
        steps = self._steps(rows, unlisted=False)
        floor = max(self._best, steps[0].promise if steps else -np.inf) - _HOPELESS
        beam = self._take(steps, width, floor, _NARROWEST if self._best == -np.inf else 0)
        floor = _promise(self.free.score) - _UNLISTED_HOPELESS
        return self._take(self._steps(rows, unlisted=True), _UNLISTED_WIDTH, floor, 0) | beam

    def _take(self, steps: list[Step], most: int, floor: float, fewest: int) -> dict[Tokens, Path]:
        """The best steps. Of those that differ only in how they are written, Whisper's choice."""
        taken: dict[object, Path] = {}
        for promise, score, token, parent in steps:
            if len(taken) == most or (promise < floor and len(taken) >= fewest):
                break
            path = self._step(score, token, parent)
            wording = self._wording(path)
            if score.sound > self._seen.get(wording, -np.inf):
                self._seen[wording], taken[wording] = score.sound, path
        return {path.tokens: path for path in taken.values()}

    def _steps(self, rows: list[Row], unlisted: bool) -> list[Step]:
        steps = []
        for path, following in rows:
            for cost, state in path.state.by_cost(unlisted).items():
                for token in self._promising(path.tokens, state, following):
                    score = path.score_with(token, following)
                    steps.append(Step(_promise(score) - cost, score, token, path))
        return sorted(steps, key=lambda step: -step.promise)

    def _promising(self, said: Tokens, state: State, following: Floats) -> list[int]:
        vocabulary = self._vocabulary
        nodes = {(place.trie, place.node) for place in state.places}
        lists = [trie.next_tokens(node) for trie, node in nodes]
        tokens = np.unique(np.concatenate([np.empty(0, np.int32), *lists]))
        if said and vocabulary.is_pause[said[-1]]:
            tokens = tokens[vocabulary.starts_word[tokens]]
        elif said and (state.finished or vocabulary.starts_word[tokens].any()):
            pause = vocabulary.pauses[following[0, vocabulary.pauses].argmax()]
            tokens = np.append(tokens, pause)
        promise = following[0, tokens] - _BEAM_PRIOR_WEIGHT * following[1, tokens]
        return [int(token) for token in tokens[np.argsort(-promise)[: 2 * WIDTH]]]

    def _step(self, score: Score, token: int, path: Path) -> Path:
        tokens = (*path.tokens, token)
        state = self._grammar.advance(path.state, token, len(tokens))
        if self._vocabulary.is_pause[token]:
            paused = self._grammar.pause(path.state)
            state = State(state.places + paused.places, state.finished + paused.finished)
        return Path(tokens, score, state, (*path.trail, score.contrast))

    def _wording(self, path: Path) -> object:
        """The same for paths that differ only by capitals and punctuation."""
        is_pause = self._vocabulary.is_pause
        words = self._vocabulary.decode(tuple(each for each in path.tokens if not is_pause[each]))
        ways_on = sum(place.node.last - place.node.first for place in path.state.places)
        return words.lower(), bool(is_pause[path.tokens[-1]]), ways_on, bool(path.state.finished)

    def _transcribe(self, path: Path, following: Floats, beam: dict[Tokens, Path]) -> None:
        """Keep the likeliest token in the beam, whether or not it is expected."""
        token = self._vocabulary.likeliest(following[0])
        score = path.score_with(token, following)
        if token == self._vocabulary.end:
            self.free = Ending(path.tokens, score, complete=True)
            return
        tokens = (*path.tokens, token)
        self.free = Ending(tokens, score)
        if tokens not in beam:
            beam[tokens] = self._step(score, token, path)
        if not self._vocabulary.is_pause[token]:
            beam[tokens].state.places += self._grammar.after_unlisted_answer(len(tokens))


def _most_tokens(seconds: float) -> int:
    """More than anyone says in that time; it also stops a transcript that goes round in circles."""
    return min(5 + round(6 * seconds), 48)


def _steady_widths(seconds: float) -> list[int]:
    """Narrower, since every step is paid for: few paths are still open towards the end."""
    wide = 2 + round(1.5 * seconds)
    return [8 if step < wide else 3 for step in range(min(4 + round(4.5 * seconds), 40))]


def _promise(score: Score) -> float:
    return score.sound - _BEAM_PRIOR_WEIGHT * score.silence
