"""Chains the slots' tries into an expectation's sentences, without multiplying them out."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from functools import lru_cache
from typing import NamedTuple
from weakref import WeakKeyDictionary

import numpy as np

from voice_host.hearing.expectation import Expectation, Option, Role, Slot
from voice_host.hearing.whisper import costs
from voice_host.hearing.whisper.decoder import Numbers, Tokens
from voice_host.hearing.whisper.spelling import spellings
from voice_host.hearing.whisper.trie import Node, Trie
from voice_host.hearing.whisper.vocabulary import Vocabulary
from voice_host.text.rules import TextRules

HESITATION = -1  # in place of an alternative's number: only fillers were said

Priced = list[tuple[float, Trie]]  # each trie, with the cost of saying one of its phrases


class Said(NamedTuple):
    """What one slot held: several options if they share a phrase, none if it is on no list."""

    slot: int
    options: tuple[int, ...]
    start: int  # its place among the tokens
    stop: int


class Sentence(NamedTuple):
    alternative: int
    said: tuple[Said, ...]  # no fillers
    cost: float = 0

    @property
    def unlisted(self) -> bool:
        return bool(self.said) and not self.said[0].options

    def plus(self, cost: float) -> "Sentence":
        return Sentence(self.alternative, self.said, self.cost + cost)


class Place(NamedTuple):
    """A point within one slot of a sentence."""

    sentence: Sentence
    slot: int
    trie: Trie
    node: Node


@dataclass
class State:
    """Every way to read the tokens so far."""

    places: list[Place] = field(default_factory=list)
    finished: list[Sentence] = field(default_factory=list)

    def next_tokens(self) -> Numbers:
        nodes = dict.fromkeys((place.trie, place.node) for place in self.places)
        return np.concatenate([np.empty(0, np.int32), *(it.next_tokens(at) for it, at in nodes)])


class Tries:
    """Each slot's tries, kept for as long as the slot lives.

    Two threads may build the same one at once: that is harmless, and neither waits for the other.
    """

    def __init__(self, vocabulary: Vocabulary):
        self._vocabulary = vocabulary
        self._kept: WeakKeyDictionary[Slot, dict[tuple[str, bool], Priced]] = WeakKeyDictionary()

    def of(self, slot: Slot, rules: TextRules, glued: bool) -> Priced:
        """The real options and the decoys. `glued` is for a slot that follows an apostrophe."""
        kept = self._kept.setdefault(slot, {})
        if (rules.code, glued) not in kept:
            kept[rules.code, glued] = [
                (costs.of_option(slot, decoy), Trie(self._phrases(slot, rules, glued, decoy)))
                for decoy in sorted({option.decoy for option in slot.options})
            ]
        return kept[rules.code, glued]

    def _phrases(
        self, slot: Slot, rules: TextRules, glued: bool, decoy: bool
    ) -> Iterator[tuple[Tokens, int]]:
        """A phrase's label is its option's number; a filler has no meaning, so it is its cost."""
        for number, option in enumerate(slot.options):
            for form in (
                spellings(option, slot, rules) if option.decoy == decoy and option.phrases else ()
            ):
                label = costs.of_filler(form, rules) if slot.role is Role.FILLER else number
                yield self._vocabulary.encode(form if glued else f" {form}"), label


class Grammar:
    def __init__(
        self, expectation: Expectation, tries: Tries, vocabulary: Vocabulary, glued: bool = False
    ):
        """`glued` is for sentences that follow an apostrophe."""
        self._rules, self._tries, self._glued = expectation.rules, tries, glued
        self._apostrophe = vocabulary.encode("'")[0]
        self._slots = {n: each.slots for n, each in enumerate(expectation.alternatives)}
        priced = enumerate(costs.of_alternatives(expectation))
        self._sentences = [Sentence(number, (), cost) for number, cost in priced]
        self._slots[HESITATION] = (_hesitations(self._rules),)

    def prepare(self) -> None:
        for slots in self._slots.values():
            glued = False
            for slot in slots:
                self._tries.of(slot, self._rules, glued=False)
                if glued:
                    self._tries.of(slot, self._rules, glued=True)
                glued = (glued and slot.optional) or _may_elide(slot)

    def start(self, cost: float = 0) -> State:
        state = State()
        for sentence in (*self._sentences, Sentence(HESITATION, ())):
            self._enter(state, sentence.plus(cost), 0, self._glued and not cost)
        return State(state.places)

    def advance(self, state: State, token: int, length: int) -> State:
        """The state after one more token, which makes `length` in all."""
        after = State()
        for sentence, index, trie, node in state.places:
            child = trie.child(node, token)
            if child is None:
                continue
            options = trie.labels_ending_at(child)
            if len(options) < child.last - child.first:
                after.places.append(Place(sentence, index, trie, child))
            if options:
                said = Said(index, options, length - child.depth, length)
                self._leave(after, sentence, said, glued=token == self._apostrophe)
        return State(list(dict.fromkeys(after.places)), list(dict.fromkeys(after.finished)))

    def pause(self, state: State) -> State:
        """The state after a punctuation mark, which is natural only after a meaningful slot."""
        places = [
            place if place.node.depth == 0 and place.sentence.said else _paused(place)
            for place in state.places
        ]
        return State(places, state.finished)

    def after_unlisted_answer(self, length: int) -> list[Place]:
        """Where a sentence may go on if its first `length` tokens were an answer on no list."""
        state = State()
        for sentence in self._sentences:
            for index, slot in self._reachable(sentence, 0):
                if slot.role is Role.ANSWER:
                    unlisted = Sentence(sentence.alternative, (Said(index, (), 0, length),))
                    self._enter(state, unlisted, index + 1, glued=False)
        return state.places

    def fillers_before(self, state: State, length: int) -> int:
        """How many of `length` tokens are fillers in every reading, if something follows them."""
        starts = [each.said[0].start for each in state.finished if each.said]
        for sentence, index, _, node in state.places:
            is_filler = self._slots[sentence.alternative][index].role is Role.FILLER
            if sentence.said or (node.depth and not is_filler):
                starts.append(sentence.said[0].start if sentence.said else length - node.depth)
        return min(starts, default=0)

    def must_go_on(self, place: Place) -> bool:
        """Is more than trailing optional slots still to come?"""
        rest = self._slots[place.sentence.alternative][place.slot :]
        return place.node.depth > 0 or not all(slot.optional for slot in rest)

    def _leave(self, state: State, sentence: Sentence, said: Said, glued: bool) -> None:
        if self._slots[sentence.alternative][said.slot].role is Role.FILLER:
            sentence = sentence.plus(min(said.options))
        else:
            sentence = sentence._replace(said=(*sentence.said, said))
        lead_in = sentence.alternative == HESITATION
        if lead_in:
            state.places += self.start(sentence.cost).places
        if lead_in or not (self._enter(state, sentence, said.slot + 1, glued) or sentence.said):
            state.finished.append(Sentence(HESITATION, (), sentence.cost + costs.ONLY_FILLERS))

    def _enter(self, state: State, sentence: Sentence, first: int, glued: bool) -> bool:
        """Open the slots that may come next, and say whether the sentence may end instead."""
        for index, slot in self._reachable(sentence, first):
            for cost, trie in self._tries.of(slot, self._rules, glued):
                state.places.append(Place(sentence.plus(cost), index, trie, trie.root))
            if not slot.optional:
                return False
        state.finished.append(sentence)
        return True

    def _reachable(self, sentence: Sentence, first: int) -> Iterator[tuple[int, Slot]]:
        for index, slot in enumerate(self._slots[sentence.alternative][first:], first):
            yield index, slot
            if not slot.optional:
                return


def precedence(sentence: Sentence) -> tuple[bool, bool, int, float]:
    """Of sentences in the same words, the lowest is meant: the earlier alternative, no decoy."""
    return (
        sentence.unlisted,
        sentence.alternative == HESITATION,
        sentence.alternative,
        sentence.cost,
    )


def _paused(place: Place) -> Place:
    return place._replace(sentence=place.sentence.plus(costs.INNER_PAUSE))


def _may_elide(slot: Slot) -> bool:
    return any(phrase.endswith(("'", "’")) for each in slot.options for phrase in each.phrases)


@lru_cache(maxsize=8)
def _hesitations(rules: TextRules) -> Slot:
    return Slot("hesitation", (Option("", rules.hesitations),), Role.FILLER)
