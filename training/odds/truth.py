"""What a trial really meant is what typed play makes of its text."""

from collections.abc import Sequence

import numpy as np

from training.odds.trials import Trial
from voice_host.hearing.expectation import Certainty, Heard
from voice_host.hearing.text.reader import match_text
from voice_host.hearing.whisper.meanings import Meaning
from voice_host.text.sounds import phrase_sound


def true_rows(trial: Trial, meanings: Sequence[Meaning]) -> np.ndarray:
    """Which meanings are right; then "something else", and "lost by the search"."""
    meant, rules = match_text(trial.text, trial.expectation), trial.expectation.rules
    found = [each for each in meanings if _is_meant(each, meant)]
    sound = phrase_sound(trial.text, rules)
    listed = (each for each in meanings if each.is_listed)
    found += [each for each in listed if phrase_sound(each.reading.text, rules) == sound]
    rows = [each in found or any(map(each.agrees_with, found)) for each in meanings]
    decoys = {
        option.value
        for each in trial.expectation.alternatives
        for slot in each.slots
        for option in slot.options
        if option.decoy
    }
    is_expected = meant.certainty is Certainty.SURE and meant.value("answer") not in decoys
    return np.array([*rows, not found and not is_expected, not found and is_expected])


def _is_meant(meaning: Meaning, meant: Heard) -> bool:
    if meaning.kind is None:
        return meant.hesitation
    slots = meaning.options.keys() | meant.fills.keys()
    return (
        meaning.kind == meant.kind
        and meaning.is_listed == (meant.certainty is Certainty.SURE)
        and all(meaning.value(slot) == meant.value(slot) for slot in slots)
    )
