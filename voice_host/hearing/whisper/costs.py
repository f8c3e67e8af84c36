"""How unlikely each part of a sentence is before anything is heard, as a log-probability."""

import math
from weakref import WeakKeyDictionary

from voice_host.hearing.expectation import Alternative, Expectation, Role, Slot
from voice_host.text.rules import TextRules

INNER_PAUSE = 2
ONLY_FILLERS = 3
# Fillers can soak up any sound that an entry fails to explain.
_HESITATION, _WRAPPER = 5, 2
_LIST_SIZE_WEIGHT = 0.5
_DECOY = 1.5
_INSTEAD_OF_AN_ANSWER = 2

_decoys: WeakKeyDictionary[Slot, int] = WeakKeyDictionary()  # how many each slot holds


def of_filler(form: str, rules: TextRules) -> int:
    if form.lower() in rules.hesitations:
        return _HESITATION
    return _WRAPPER if form.lower() in map(str.lower, rules.wrappers) else 0


def of_option(slot: Slot, decoy: bool) -> float:
    """Any one entry of a long list is said less often than one of a few."""
    if slot.role is Role.FILLER:
        return 0
    if slot not in _decoys:
        _decoys[slot] = sum(option.decoy for option in slot.options)
    real = len(slot.options) - _decoys[slot]
    alike = max(_decoys[slot], real) if decoy else real  # a decoy never costs less
    return _LIST_SIZE_WEIGHT * math.log(max(alike, 1)) + _DECOY * decoy


def of_alternatives(expectation: Expectation) -> list[float]:
    """The host lists first what it has asked for, and then the commands, which are seldom given."""
    alternatives = expectation.alternatives
    kinds = list(dict.fromkeys(each.kind for each in alternatives))
    instead = _INSTEAD_OF_AN_ANSWER if any(map(has_answer, alternatives)) else 0
    return [
        0 if has_answer(each) else instead + round(math.log(1 + kinds.index(each.kind)))
        for each in alternatives
    ]


def has_answer(alternative: Alternative) -> bool:
    return any(slot.role is Role.ANSWER for slot in alternative.slots)
