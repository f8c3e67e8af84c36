"""Ranks what the readings of an utterance mean: aliases and fillers make no rivals."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from functools import cached_property

from voice_host.hearing.expectation import Expectation, Option, Slot
from voice_host.hearing.whisper.evidence import Reading
from voice_host.hearing.whisper.grammar import HESITATION, precedence
from voice_host.text.normalise import fold


@dataclass(frozen=True)
class Meaning:
    kind: str | None  # None: a hesitation
    slots: dict[str, Slot]
    options: dict[str, Option | None]  # None: on no list
    reading: Reading
    score: float

    @property
    def decoy(self) -> bool:
        return any(map(self.is_decoy, self.options))

    @property
    def is_unlisted(self) -> bool:
        """An answer on no list, beside something expected."""
        return self.reading.sentence.unlisted

    @property
    def is_listed(self) -> bool:
        return self.kind is not None and not self.is_unlisted

    @cached_property
    def key(self) -> object:
        return self.kind, frozenset((slot, self.value(slot)) for slot in self.options)

    @cached_property
    def fit(self) -> int:
        """1 when the date said is the event's own, -1 when it is another, 0 without both."""
        implied = [pair for option in self.options.values() if option for pair in option.implies]
        said = {slot: self.value(slot) for slot, _ in implied if slot in self.options}
        return (1 if set(said.items()) <= set(implied) else -1) if said else 0

    @property
    def shares(self) -> dict[str, float]:
        return dict(zip(self.options, self.reading.shares, strict=False))

    def is_decoy(self, slot: str) -> bool:
        option = self.options.get(slot)
        return option is not None and option.decoy

    def value(self, slot: str) -> str | None:
        option = self.options.get(slot)
        return option.value if option else None

    def agrees_on(self, slot: str, other: "Meaning") -> bool:
        """Doubt between two decoys is none."""
        if self.is_decoy(slot) and other.is_decoy(slot):
            return True
        return slot in other.options and self.value(slot) == other.value(slot)

    def agrees_with(self, other: "Meaning") -> bool:
        slots = self.options.keys() | other.options.keys()
        if self.fit == other.fit != 0:  # all that counts of a date is whether it is the event's
            slots -= {slot for it in self.options.values() if it for slot, _ in it.implies}
        return self.kind == other.kind and all(
            slot in self.options and self.agrees_on(slot, other) for slot in slots
        )


def rank(readings: Iterable[Reading], expectation: Expectation) -> list[Meaning]:
    """Likeliest first, each with the reading that Whisper itself prefers."""
    ordered = sorted(readings, key=lambda each: each.sentence.cost - each.score.sound)
    # "Rose" and "rose" are the same words, though they may be spellings of different options.
    meant: dict[str, Reading] = {}
    for reading in sorted(ordered, key=lambda each: precedence(each.sentence)):
        meant.setdefault(fold(reading.text), reading)
    preferred: dict[object, Meaning] = {}
    for reading in ordered:
        owner = next(_meanings(meant[fold(reading.text)], expectation))
        for meaning in _meanings(reading, expectation):
            is_same_kind = (meaning.kind, meaning.is_listed) == (owner.kind, owner.is_listed)
            if not is_same_kind or meaning.decoy > owner.decoy:
                continue
            preferred.setdefault(meaning.key, meaning)
    return sorted(preferred.values(), key=lambda each: -each.score)


def _meanings(reading: Reading, expectation: Expectation) -> Iterator[Meaning]:
    """More than one when options share a phrase."""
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
        choices[slot.name] = options
    first = {name: options[0] if options else None for name, options in choices.items()}
    yield Meaning(alternative.kind, slots, first, reading, score)
    for name, options in choices.items():
        for option in options[1:]:
            yield Meaning(alternative.kind, slots, first | {name: option}, reading, score)
