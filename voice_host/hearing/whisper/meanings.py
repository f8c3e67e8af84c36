"""Ranks what the readings of an utterance mean: aliases and fillers make no rivals."""

import math
from collections.abc import Iterable, Iterator
from dataclasses import dataclass

from voice_host.hearing.expectation import Expectation, Option, Slot
from voice_host.hearing.whisper.evidence import Reading
from voice_host.hearing.whisper.grammar import HESITATION

# Any one entry of a long list is said less often than a command.
_LIST_SIZE_WEIGHT = 0.3


@dataclass(frozen=True)
class Meaning:
    kind: str | None  # None: a hesitation
    slots: dict[str, Slot]
    options: dict[str, Option | None]  # None: on no list
    reading: Reading
    score: float

    @property
    def decoy(self) -> bool:
        return any(option and option.decoy for option in self.options.values())

    def value(self, slot: str) -> str | None:
        option = self.options.get(slot)
        return option.value if option else None

    def agrees_on(self, slot: str, other: "Meaning") -> bool:
        """Doubt between two decoys is none."""
        mine, theirs = self.options.get(slot), other.options.get(slot)
        if mine and theirs and mine.decoy and theirs.decoy:
            return True
        return slot in other.options and self.value(slot) == other.value(slot)


def rank(readings: Iterable[Reading], expectation: Expectation) -> list[Meaning]:
    """Likeliest first, each with the reading that Whisper itself prefers."""
    preferred: dict[object, Meaning] = {}
    for reading in sorted(readings, key=lambda each: each.sentence.cost - each.score.sound):
        for meaning in _meanings(reading, expectation):
            values = frozenset((slot, meaning.value(slot)) for slot in meaning.options)
            preferred.setdefault((meaning.kind, values), meaning)
    return sorted(preferred.values(), key=lambda each: -each.score)


def _meanings(reading: Reading, expectation: Expectation) -> Iterator[Meaning]:
    """More than one when options share a phrase, in which case a decoy gives way."""
    score = reading.score.contrast - reading.sentence.cost
    if reading.sentence.alternative == HESITATION:
        yield Meaning(None, {}, {}, reading, score)
        return
    alternative = expectation.alternatives[reading.sentence.alternative]
    slots, choices = {}, {}
    for said in reading.sentence.said:
        slot = alternative.slots[said.slot]
        options = [slot.options[number] for number in said.options]
        slots[slot.name] = slot
        choices[slot.name] = [option for option in options if not option.decoy] or options[:1]
        score -= _LIST_SIZE_WEIGHT * math.log(max(len(slot.options), 1))
    first = {name: options[0] if options else None for name, options in choices.items()}
    yield Meaning(alternative.kind, slots, first, reading, score)
    for name, options in choices.items():
        for option in options[1:]:
            yield Meaning(alternative.kind, slots, first | {name: option}, reading, score)
