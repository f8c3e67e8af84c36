"""From the evidence to what was heard, and how sure of it the host may be."""

from dataclasses import replace

from voice_host.hearing.expectation import Certainty, Expectation, Fill, Heard
from voice_host.hearing.typed import match_text
from voice_host.hearing.whisper.evidence import Evidence
from voice_host.hearing.whisper.meanings import Meaning, rank

_SURE_FIT, _OTHER_FIT = -2.0, -6.0
_SURE_MARGIN, _RIVAL_MARGIN = 1.5, 5.0
# A transcript this many words longer than the phrase that it holds is a sentence round it.
_WRAPPING_WORDS = 2


def decide(evidence: Evidence, expectation: Expectation) -> Heard:
    listed = rank((each for each in evidence.readings if not each.sentence.unlisted), expectation)
    heard = _among_listed(listed, evidence)
    if heard.certainty is Certainty.SURE and not expectation.secret:
        return heard
    typed = match_text(evidence.transcript, expectation)
    if heard.certainty is Certainty.SURE or heard.hesitation:
        return heard
    return _beside_unlisted_answer(listed, evidence, expectation) or _with_transcript(heard, typed)


def _fit(best: Meaning, evidence: Evidence) -> float:
    return best.score + 0.5 * (best.reading.score.sound - evidence.free.sound)


def _among_listed(meanings: list[Meaning], evidence: Evidence) -> Heard:
    if not meanings:
        return Heard(Certainty.OTHER, text=evidence.transcript)
    best, fit = meanings[0], _fit(meanings[0], evidence)
    if best.kind is None:
        return Heard(Certainty.OTHER, text=evidence.transcript, hesitation=fit > _SURE_FIT)
    fills = _fills(best, meanings[1:], fits=fit > _SURE_FIT)
    close = [each for each in meanings[1:] if best.score - each.score < _SURE_MARGIN]
    clear = all(each.kind == best.kind and each.options.keys() <= fills.keys() for each in close)
    if fit > _SURE_FIT and clear and all(fill.sure for fill in fills.values()):
        reading = best.reading
        return Heard(Certainty.SURE, best.kind, fills, reading.text, complete=reading.complete)
    certainty = Certainty.UNSURE if fit > _OTHER_FIT else Certainty.OTHER
    return Heard(certainty, best.kind, fills, evidence.transcript)


def _fills(best: Meaning, others: list[Meaning], fits: bool) -> dict[str, Fill]:
    fills = {}
    for name, words in zip(best.options, best.reading.words, strict=False):
        against = [each for each in others if not best.agrees_on(name, each)]
        sure = fits and all(best.score - each.score >= _SURE_MARGIN for each in against)
        values = (each.value(name) for each in against if best.score - each.score < _RIVAL_MARGIN)
        rivals = tuple(dict.fromkeys(value for value in values if value is not None))
        fills[name] = Fill(best.value(name), sure, rivals, words)
    return fills


def _beside_unlisted_answer(
    listed: list[Meaning], evidence: Evidence, expectation: Expectation
) -> Heard | None:
    """ "A quokka, Kikankoi!": the answer is on no list, and the rest is heard all the same."""
    unlisted = rank((each for each in evidence.readings if each.sentence.unlisted), expectation)
    if not unlisted or (listed and listed[0].score > unlisted[0].score - 3):
        return None
    best = unlisted[0]
    if best.reading.score.sound < evidence.free.sound - 8:
        return None
    fills = _fills(best, unlisted[1:], fits=True)
    fills |= {name: replace(fill, sure=False) for name, fill in fills.items() if fill.value is None}
    return Heard(Certainty.UNSURE, best.kind, fills, evidence.transcript)


def _with_transcript(heard: Heard, typed: Heard) -> Heard:
    return heard
