"""An event is heard far better than its date, so it is heard again with its own date alone."""

from collections.abc import Iterable, Mapping
from dataclasses import replace
from functools import cache

from voice_host.hearing.expectation import Alternative, Expectation, Option, Role, Slot
from voice_host.hearing.whisper.meanings import Meaning
from voice_host.hearing.whisper.spelling import long_numbers

_MOST_OPTIONS = 4
_MUTE = {decoy: Option("", (), decoy) for decoy in (False, True)}


def narrowed(expectation: Expectation, meanings: Iterable[Meaning]) -> Expectation | None:
    """The best options that imply others, and what they imply. None when they already agree.

    The rest are struck dumb rather than left out, so that all keep their numbers and costs.
    """
    meanings = [each for each in meanings if each.is_listed]
    found = {
        option: name
        for each in meanings
        for name, option in each.options.items()
        if option and option.implies
    }
    if not found or meanings[0].fit > 0:
        return None
    kept: dict[str, set[str]] = {}
    for option, name in list(found.items())[:_MOST_OPTIONS]:
        for slot, value in ((name, option.value), *option.implies):
            kept.setdefault(slot, set()).add(value)
    only = cache(lambda slot: _only(slot, kept, expectation.rules.code))
    shapes = [
        tuple(map(only, each.slots)) if _may_agree(each, kept) else (Slot("", ()),)
        for each in expectation.alternatives
    ]
    alternatives = map(Alternative, (each.kind for each in expectation.alternatives), shapes)
    return Expectation(expectation.rules, tuple(alternatives))


def _may_agree(alternative: Alternative, kept: Mapping[str, set[str]]) -> bool:
    return sum(slot.name in kept for slot in alternative.slots) > 1


def _only(slot: Slot, kept: Mapping[str, set[str]], language: str) -> Slot:
    if slot.role is Role.FILLER or (slot.name not in kept and len(slot.options) == 1):
        return slot
    options = (
        replace(each, phrases=(*each.phrases, *long_numbers(each.phrases, language)))
        if each.value in kept.get(slot.name, ())
        else _MUTE[each.decoy]
        for each in slot.options
    )
    return replace(slot, options=tuple(options))
