"""A beam search for the expected sentences that best explain a sound, beside a free transcript."""

from dataclasses import dataclass

import numpy as np

from voice_host.hearing.whisper.grammar import Grammar, Sentence, State
from voice_host.hearing.whisper.network import Floats, Tokens, Tree
from voice_host.hearing.whisper.vocabulary import Vocabulary

WIDTH = 16
# A path this far behind (in log-probability) cannot be saved by being a rare phrase.
_HOPELESS = 12.0


@dataclass(frozen=True)
class Path:
    tokens: Tokens
    score: float  # log-probability
    state: State


@dataclass(frozen=True)
class Ending:
    """A whole sentence, scored up to the end of the text."""

    tokens: Tokens
    score: float
    sentences: tuple[Sentence, ...] = ()
    complete: bool = False


class Search:
    def __init__(self, tree: Tree, grammar: Grammar, vocabulary: Vocabulary):
        self._tree, self._grammar, self._vocabulary = tree, grammar, vocabulary
        self.endings: list[Ending] = []
        self.free = Ending((), 0.0)
        self._transcribing = True
        self._best = -np.inf
        self._seen: dict[object, float] = {}

    def run(self, steps: int, steady: bool) -> None:
        """With `steady`, every step is made, at full width, whatever is left to explore."""
        beam = {(): Path((), 0.0, self._grammar.start())}
        for step in range(steps):
            if not beam and not steady:
                break
            following = self._tree.grow(list(beam), WIDTH + 1 if steady and step else 0)
            self._vocabulary.pool_pauses(following)
            rows = list(zip(beam.values(), following, strict=True))
            for path, row in rows:
                self._end(path, row)
            beam = {path.tokens: path for path in self._extend(rows)}
            for path, row in rows:
                if self._transcribing and path.tokens == self.free.tokens:
                    self._transcribe(path, row, beam)
                    break

    def _end(self, path: Path, following: Floats) -> None:
        if not path.state.finished:
            return
        score = path.score + float(following[self._vocabulary.end])
        complete = not any(
            self._grammar.must_go_on(place)
            and self._vocabulary.starts_word[place.trie.next_tokens(place.node)].any()
            for place in path.state.places
            if not place.sentence.unlisted
        )
        self.endings.append(Ending(path.tokens, score, tuple(path.state.finished), complete))
        if any(sentence.said and not sentence.unlisted for sentence in path.state.finished):
            self._best = max(self._best, score)

    def _extend(self, rows: list[tuple[Path, Floats]]) -> list[Path]:
        steps = [
            (path.score + float(row[token]), token, path)
            for path, row in rows
            for token in self._promising(path, row)
        ]
        steps.sort(key=lambda step: -step[0])
        floor = max(self._best, steps[0][0] if steps else self._best) - _HOPELESS
        beam: list[Path] = []
        for score, token, parent in steps:
            if score < floor or len(beam) == WIDTH:
                break
            path = self._step(score, token, parent)
            if self._is_new(path):
                beam.append(path)
        return beam

    def _is_new(self, path: Path) -> bool:
        """False if a likelier path differs from it only by capitals and punctuation."""
        is_pause = self._vocabulary.is_pause
        words = self._vocabulary.decode(tuple(each for each in path.tokens if not is_pause[each]))
        ways_on = sum(place.node.last - place.node.first for place in path.state.places)
        key = words.lower(), bool(is_pause[path.tokens[-1]]), ways_on, bool(path.state.finished)
        if path.score <= self._seen.get(key, -np.inf):
            return False
        self._seen[key] = path.score
        return True

    def _promising(self, path: Path, following: Floats) -> list[int]:
        vocabulary, state = self._vocabulary, path.state
        nodes = {(place.trie, place.node) for place in state.places}
        lists = [trie.next_tokens(node) for trie, node in nodes]
        tokens = np.unique(np.concatenate([np.empty(0, np.int32), *lists]))
        if path.tokens and vocabulary.is_pause[path.tokens[-1]]:
            tokens = tokens[vocabulary.starts_word[tokens]]
        elif path.tokens and (state.finished or vocabulary.starts_word[tokens].any()):
            pause = vocabulary.pauses[following[vocabulary.pauses].argmax()]
            tokens = np.union1d(tokens, [pause])
        if len(tokens) > WIDTH:
            tokens = tokens[np.argpartition(-following[tokens], WIDTH)[:WIDTH]]
        return [int(token) for token in tokens]

    def _step(self, score: float, token: int, path: Path) -> Path:
        tokens = (*path.tokens, token)
        state = self._grammar.advance(path.state, token, len(tokens))
        if self._vocabulary.is_pause[token]:
            state = State(state.places + path.state.places, state.finished + path.state.finished)
        return Path(tokens, score, state)

    def _transcribe(self, path: Path, following: Floats, beam: dict[Tokens, Path]) -> None:
        """Keep the likeliest token in the beam, whether or not it is expected."""
        token = self._vocabulary.likeliest(following)
        score = path.score + float(following[token])
        if token == self._vocabulary.end:
            self.free, self._transcribing = Ending(path.tokens, score), False
            return
        tokens = (*path.tokens, token)
        self.free = Ending(tokens, score)
        if tokens not in beam:
            beam[tokens] = self._step(score, token, path)
        if not self._vocabulary.is_pause[token]:
            beam[tokens].state.places += self._grammar.after_unlisted_answer(len(tokens))
