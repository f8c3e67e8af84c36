"""A beam search for the expected sentences that best explain a sound, beside a free transcript."""

from collections import defaultdict
from dataclasses import dataclass
from itertools import pairwise
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from voice_host.hearing.whisper.decoder import Following, Numbers, Tokens, Tree
from voice_host.hearing.whisper.dictation import WIDTH as DICTATION_WIDTH
from voice_host.hearing.whisper.dictation import Dictation
from voice_host.hearing.whisper.evidence import PRIOR_WEIGHT, Score
from voice_host.hearing.whisper.grammar import Grammar, Sentence, State
from voice_host.hearing.whisper.vocabulary import Vocabulary

WIDTH = 12
# A word is mostly lost in its first tokens, and when Whisper can make little of the sound.
_WIDE, _WIDE_STEPS, _POOR = 24, 3, -2.0
_NARROWEST = 3  # until there is a guess to give
_UNLISTED_WIDTH = 2
# This far behind the best, a path is given up. It has less to gain once the transcript has ended.
_HOPELESS, _HOPELESS_LATE = 7.0, 3.0
_OVER = -0.05  # after a whole phrase, an end or a pause this likely leaves no room for a word
# Part of a phrase is judged with less of the discount than a whole one, or the beam would fill
# with rare tokens that are no more heard than the rest.
_BEAM_PRIOR_WEIGHT = 0.8 * PRIOR_WEIGHT
_UNLISTED_HOPELESS = 3.0


@dataclass(frozen=True)
class Path:
    tokens: Tokens
    score: Score
    state: State
    trail: tuple[Score, ...] = (Score(),)  # the score before each token, and after the last

    def by_cost(self, unlisted: bool) -> dict[float, State]:
        """Its sentences with an unlisted answer, or those without."""
        states: dict[float, State] = defaultdict(State)
        for place in self.state.places:
            if place.sentence.unlisted == unlisted:
                states[self._cost(place.sentence)].places.append(place)
        for sentence in self.state.finished:
            if sentence.unlisted == unlisted:
                states[self._cost(sentence)].finished.append(sentence)
        return states

    def _cost(self, sentence: Sentence) -> float:
        """An unlisted answer earns nothing: free words always fit."""
        earned = _promise(self.trail[sentence.said[0].stop]) if sentence.unlisted else 0
        return sentence.cost + earned

    def score_with(self, token: int, following: Following) -> Score:
        sound, silence = following.of(token).tolist()
        return Score(self.score.sound + sound, self.score.silence + silence)


@dataclass(frozen=True)
class Ending:
    """A whole sentence, scored up to the end of the text."""

    tokens: Tokens
    score: Score
    sentences: tuple[Sentence, ...] = ()
    complete: bool = False
    trail: tuple[Score, ...] = ()


Row = tuple[Path, Following]


class Steps(NamedTuple):
    """Ways to lengthen paths by one token."""

    promises: NDArray[np.float64]
    tokens: Numbers
    rows: list[Row]


class Search:
    def __init__(
        self, tree: Tree, grammar: Grammar, vocabulary: Vocabulary, next_word: int | None = None
    ):
        """The token `next_word` ends a sentence, as the end of the text does."""
        self._next_word = next_word
        self._tree, self._grammar, self._vocabulary = tree, grammar, vocabulary
        self.endings: list[Ending] = []
        self.free = Ending((), Score())
        self._best = -np.inf
        self._seen: dict[object, float] = {}

    def run(self, seconds: float, steady: bool, dictation: Dictation | None = None) -> None:
        """With `steady`, every step is made, at full width, whatever is left to explore."""
        beam: dict[Tokens, Path] = {(): Path((), Score(), self._grammar.start())}
        widths = _steady_widths(seconds) if steady else [WIDTH] * _most_tokens(seconds)
        for before, width in pairwise([0, *widths]):
            drafts = [draft.tokens for draft in dictation.drafts] if dictation else []
            asked = {tokens: self._wanted(path) for tokens, path in beam.items()}
            if not (asked or drafts or steady):
                break
            most = before + 1 + (DICTATION_WIDTH if dictation else 0)
            following = self._tree.grow(asked | dict.fromkeys(drafts), most if steady else 0)
            for each in following.values():
                self._vocabulary.pool_pauses(each)
                if self._next_word is not None:
                    self._vocabulary.end_at(self._next_word, each)
            if dictation and drafts:
                dictation.advance(following)
            rows = {tokens: (path, following[tokens]) for tokens, path in beam.items()}
            for row in rows.values():
                self._end(*row)
            free = {} if self.free.complete else self._transcribe(*rows[self.free.tokens])
            beam = self._extend(list(rows.values()), width, steady) | free
            if dictation and self.free.complete and not steady:
                dictation.give_up_beside(self.free.tokens)

    def _wanted(self, path: Path) -> Numbers | None:
        if path.tokens == self.free.tokens:
            return None
        ends = np.array([self._vocabulary.end, self._next_word or 0], np.int32)
        return np.concatenate([path.state.next_tokens(), self._vocabulary.pauses, ends])

    def _end(self, path: Path, following: Following) -> None:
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

    def _extend(self, rows: list[Row], width: int, steady: bool) -> dict[Tokens, Path]:
        steps = self._steps(rows, unlisted=False)
        if steady:
            return self._take(steps, width, -np.inf, 0)
        if self.free.score.sound < _POOR and rows and len(rows[0][0].tokens) < _WIDE_STEPS:
            width = _WIDE
        margin = _HOPELESS_LATE if self.free.complete else _HOPELESS
        floor = steps.promises.max(initial=self._best) - margin
        beam = self._take(steps, width, floor, _NARROWEST if self._best == -np.inf else 0)
        # What follows an unlisted answer rides on the free transcript, and would crowd out all.
        steps = self._steps(rows, unlisted=True)
        return self._take(steps, _UNLISTED_WIDTH, -_UNLISTED_HOPELESS, 0) | beam

    def _take(self, steps: Steps, most: int, floor: float, fewest: int) -> dict[Tokens, Path]:
        """The best steps. Of those that differ only in how they are written, Whisper's choice."""
        taken: dict[object, Path] = {}
        tried = set()
        for index in np.argsort(-steps.promises):
            if len(taken) == most or (steps.promises[index] < floor and len(taken) >= fewest):
                break
            (parent, following), token = steps.rows[index], int(steps.tokens[index])
            if (parent.tokens, token) in tried:
                continue
            tried.add((parent.tokens, token))
            path = self._step(parent.score_with(token, following), token, parent)
            wording = self._wording(path)
            if path.score.sound > self._seen.get(wording, -np.inf):
                self._seen[wording], taken[wording] = path.score.sound, path
        return {path.tokens: path for path in taken.values()}

    def _steps(self, rows: list[Row], unlisted: bool) -> Steps:
        promises, tokens, parents = [np.empty(0)], [np.empty(0, np.int32)], []
        for row in rows:
            path, following = row
            for cost, state in path.by_cost(unlisted).items():
                allowed = self._allowed(path.tokens, state, following)
                sound, silence = following.of(allowed)
                promises.append(sound - _BEAM_PRIOR_WEIGHT * silence + _promise(path.score) - cost)
                tokens.append(allowed)
                parents += [row] * len(allowed)
        return Steps(np.concatenate(promises), np.concatenate(tokens), parents)

    def _allowed(self, said: Tokens, state: State, following: Following) -> Numbers:
        vocabulary, tokens = self._vocabulary, state.next_tokens()
        if any(each.said for each in state.finished):
            stops = following.of([vocabulary.end, vocabulary.pauses[0]])[0]
            tokens = tokens[:0] if np.logaddexp(*stops) > _OVER else tokens
        if said and vocabulary.is_pause[said[-1]]:
            return np.asarray(tokens[vocabulary.starts_word[tokens]])
        if said and (state.finished or vocabulary.starts_word[tokens].any()):
            return np.append(tokens, vocabulary.pauses[following.of(vocabulary.pauses)[0].argmax()])
        return tokens

    def _step(self, score: Score, token: int, path: Path) -> Path:
        tokens = (*path.tokens, token)
        state = self._grammar.advance(path.state, token, len(tokens))
        if self._vocabulary.is_pause[token]:
            paused = self._grammar.pause(path.state)
            state = State(state.places + paused.places, state.finished + paused.finished)
        return Path(tokens, score, state, (*path.trail, score))

    def _wording(self, path: Path) -> object:
        """The same for paths that differ only by capitals, punctuation and the fillers before."""
        is_pause = self._vocabulary.is_pause
        meant = path.tokens[self._grammar.fillers_before(path.state, len(path.tokens)) :]
        words = self._vocabulary.decode(tuple(each for each in meant if not is_pause[each]))
        ways_on = sum(node.last - node.first for node in {it.node for it in path.state.places})
        return words.lower(), bool(is_pause[path.tokens[-1]]), ways_on, bool(path.state.finished)

    def _transcribe(self, path: Path, following: Following) -> dict[Tokens, Path]:
        """The likeliest token stays in the beam, whether or not it is expected."""
        token = self._vocabulary.likeliest(following.chances[0])
        score = path.score_with(token, following)
        if token == self._vocabulary.end:
            self.free = Ending(path.tokens, score, complete=True)
            return {}
        path = self._step(score, token, path)
        self.free = Ending(path.tokens, score)
        if not self._vocabulary.is_pause[token]:
            path.state.places += self._grammar.after_unlisted_answer(len(path.tokens))
        return {path.tokens: path}


def _most_tokens(seconds: float) -> int:
    """More than anyone says in that time; it also stops a transcript that goes round in circles."""
    return min(5 + round(6 * seconds + _sentence_tokens(seconds) / 2), 56)


def _steady_widths(seconds: float) -> list[int]:
    """Narrower, since every step is paid for: few paths are still open towards the end."""
    steps = 4 + round(4.5 * seconds + _sentence_tokens(seconds))
    wide = min(2 + round(1.5 * seconds), 6)
    return [8 if step < wide else 3 for step in range(min(steps, 56))]


def _sentence_tokens(seconds: float) -> float:
    """A whole sentence is said faster than a lone word."""
    return 2.5 * max(seconds - 1.7, 0)


def _promise(score: Score) -> float:
    return score.sound - _BEAM_PRIOR_WEIGHT * score.silence
