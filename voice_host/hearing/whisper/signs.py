"""The signs that a meaning is what was said, as numbers for the fitted odds to weigh."""

import math
from collections.abc import Sequence

import numpy as np
from rapidfuzz.distance import Indel

from voice_host.hearing.expectation import Certainty, Expectation, Heard, Role
from voice_host.hearing.whisper import costs
from voice_host.hearing.whisper.encoder import Floats
from voice_host.hearing.whisper.evidence import Evidence
from voice_host.hearing.whisper.meanings import Meaning
from voice_host.text.normalise import fold, words
from voice_host.text.sounds import phrase_sound

_WIDEST_LEAD = 8.0  # the search does not follow rivals further behind
_OWN_SIGNS = 18


def signs(
    meanings: Sequence[Meaning], evidence: Evidence, typed: Heard, expectation: Expectation
) -> Floats:
    """A row for each meaning, then one for "something else" and one for "lost by the search".

    `typed` is the transcript as typed play would read it. The last two rows repeat the best
    meaning's signs, since it is what they have to beat.
    """
    own = [_of_meaning(each, meanings, evidence, typed, expectation) for each in meanings]
    listed = (row for row, each in zip(own, meanings, strict=True) if each.is_listed)
    best = next(listed, [0.0] * _OWN_SIGNS)
    moment = _of_moment(evidence, typed, expectation)
    rows = [[*row, *moment, 0, 0] for row in own] + [[*best, *moment, 1, 0], [*best, *moment, 0, 1]]
    return np.array(rows, np.float32)


def _of_meaning(
    meaning: Meaning,
    meanings: Sequence[Meaning],
    evidence: Evidence,
    typed: Heard,
    expectation: Expectation,
) -> list[float]:
    reading, rules = meaning.reading, expectation.rules
    # Whisper cannot spell a made-up call: beside one, only the answer is left free.
    alike = (
        it for it in meanings if it.is_unlisted and it.options.keys() == meaning.options.keys()
    )
    free = next((each.reading.score for each in alike), evidence.free)
    rivals = (it.score for it in meanings if not (it.is_unlisted or meaning.agrees_with(it)))
    lead = meaning.score - max(rivals, default=-_WIDEST_LEAD)
    # A well-heard call or event says nothing for the word beside it.
    weakest = min(
        (
            share - costs.of_option(meaning.slots[name], meaning.is_decoy(name))
            for name, share in meaning.shares.items()
        ),
        default=meaning.score,
    )
    texts = reading.text, evidence.transcript
    ours, theirs = (phrase_sound(text, rules) for text in texts)
    numbers = {"".join(filter(str.isdigit, "".join(words(text, rules)))) for text in texts}
    is_typed = typed.kind == meaning.kind and all(
        typed.value(name) == meaning.value(name) for name in meaning.options
    )
    return [
        _softened(meaning.score),
        _softened(weakest),
        _softened(reading.score.sound),
        _softened(reading.score.silence),
        _softened(free.sound - reading.score.sound),
        float(np.clip(lead, -2 * _WIDEST_LEAD, _WIDEST_LEAD)),
        reading.sentence.cost,
        Indel.normalized_similarity(ours, theirs),
        math.log(1 + len(ours)),
        fold(reading.text) == fold(evidence.transcript),
        is_typed and typed.certainty is Certainty.SURE,
        len(numbers - {""}) > 1,
        meaning.fit,
        len(meaning.options) > 1,
        any(slot.role is Role.ANSWER for slot in meaning.slots.values()),
        meaning.decoy,
        meaning.is_unlisted,
        meaning.kind is None,
    ]


def _of_moment(evidence: Evidence, typed: Heard, expectation: Expectation) -> list[float]:
    alternatives = expectation.alternatives
    return [
        _softened(evidence.free.sound),
        _softened(evidence.free.contrast),
        math.log(1 + len(evidence.transcript)),
        math.log(min(max(evidence.seconds, 0.8), 5)),
        typed.hesitation,
        any(slot.partial for each in alternatives for slot in each.slots),
        any(map(costs.has_answer, alternatives)),
        math.log(1 + len({each.kind for each in alternatives})),
    ]


def _softened(score: float) -> float:
    """The first few points of a log-probability tell the most."""
    return math.asinh(score / 3)
