"""Takes the answer out of a sentence, and reads it as if it had been said alone."""

from collections.abc import Callable
from dataclasses import replace

from voice_host.hearing.expectation import ANSWER, Certainty, Expectation, Fill, Heard
from voice_host.hearing.sentences.spans import Span, Spans
from voice_host.hearing.text.reader import match_text

_NEARLY_AS_LIKELY = 5.0  # in log-odds: a listed answer this far behind the likeliest words wins
_DENIED = 1.0

SpansOf = Callable[[str], Spans]  # by the name of a blank


def answer_in(text: str, blanks: SpansOf, expectation: Expectation) -> Heard:
    answers = tuple(each for each in expectation.alternatives if each.kind == ANSWER)
    alone, spans = Expectation(expectation.rules, answers, expectation.secret), blanks(ANSWER)
    slots = [slot for each in answers for slot in each.slots]
    if any(slot.partial for slot in slots):
        heard = _to_a_question(text, blanks, alone)
        # Whatever the transcript says, so that the time taken tells nothing.
        again = spans.heard_again(spans.best, alone) if spans.best.text != text else None
        is_sure = again and again.certainty is Certainty.SURE and is_listed(again, alone)
        return again if again and (is_sure or not is_listed(heard, alone)) else heard
    if any(slot.name == "year" for slot in slots) and (dated := _dated(blanks, alone)):
        return dated
    return _from_a_list(text, spans, alone)


def _dated(blanks: SpansOf, alone: Expectation) -> Heard | None:
    """A date and its event may stand apart, and be taken for each other."""
    dates = blanks("date").runs()

    def apart(spans: list[Span]) -> list[Span]:
        return [span for span in spans if not any(map(span.overlaps, dates))]

    spans = blanks(ANSWER)
    events, clauses = apart(spans.runs() or spans.clear_runs()), apart(spans.clauses())
    both = ", ".join(run.text for run in sorted(dates + events, key=lambda run: run.first))
    date = " ".join(run.text for run in dates)
    texts = [f"{date}, {event.text}" for event in (*reversed(events), *clauses[:3]) if date]
    readings = (match_text(text, alone, exact_only=True) for text in (*texts, both))
    exact = next((heard for heard in readings if heard.kind), None)
    return exact or (match_text(texts[0], alone) if texts else None)


def _from_a_list(text: str, spans: Spans, alone: Expectation) -> Heard:
    best = spans.best
    near = [span for span in spans.likeliest if span.odds > best.odds - _NEARLY_AS_LIKELY]
    # Not the "lion" of "sea lion": more words make another thing.
    whole = [
        span
        for span in near
        if span.first < best.first or span.last > best.last or span.odds > best.odds - 1
    ]
    for span in (*whole, *reversed(spans.clear_runs())):
        if (heard := match_text(span.text, alone, exact_only=True)).kind:
            return heard
    again = spans.heard_again(best, alone) if best.text != text else None
    if again and again.kind and again.certainty is not Certainty.OTHER:
        return again
    return match_text(best.text, alone)


def _to_a_question(text: str, blanks: SpansOf, alone: Expectation) -> Heard:
    """Right only if the words beside it are plainly no part of it; wrong only if it is absent."""
    spans, denied = blanks(ANSWER), blanks(f"~{ANSWER}").best
    whole = match_text(text, alone)
    is_denied = denied.odds > _DENIED and is_listed(match_text(denied.text, alone), alone)
    if whole.certainty is Certainty.SURE and not is_denied:
        return whole
    chosen = max(spans.best, blanks("date").best, key=lambda span: span.odds)
    heard = match_text(chosen.text, alone)
    if is_listed(heard, alone):
        wider = spans.widened(chosen).text
        is_whole = wider == chosen.text or match_text(wider, alone).certainty is Certainty.SURE
        return heard if is_whole else _doubted(heard, wider)
    others = (match_text(span.text, alone, exact_only=True) for span in spans.likeliest[1:])
    right = next((each for each in (whole, *others) if is_listed(each, alone)), None)
    return _doubted(right, text) if right and not is_denied else heard


def is_listed(heard: Heard, expectation: Expectation) -> bool:
    """Whether the best guess is an answer that counts, and no decoy."""
    slots = {
        slot for each in expectation.alternatives for slot in each.slots if slot.name == ANSWER
    }
    options = (option for slot in slots for option in slot.options)
    value = heard.value(ANSWER)
    return bool(value) and any(option.value == value and not option.decoy for option in options)


def _doubted(heard: Heard, text: str) -> Heard:
    fills = {ANSWER: Fill(heard.value(ANSWER), False, text=text)}
    return replace(heard, certainty=Certainty.UNSURE, fills=fills)
