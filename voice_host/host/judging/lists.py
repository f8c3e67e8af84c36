"""Judging a KIKANKOI answer against the prompts that can be played."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from voice_host.content.model import Date, Entry
from voice_host.hearing.expectation import Alternative, Certainty, Heard
from voice_host.host.judging import ACCEPT, NOTHING, REJECT, UNSURE
from voice_host.host.judging.dates import agrees, date_alternatives, date_said, is_on
from voice_host.host.judging.knowledge import FIXED, Knowledge
from voice_host.host.phrasebook import optional

# Why an answer is not simply accepted.
DOUBT = "doubt"  # the host has only a guess
UNKNOWN = "unknown"  # on no list, or only on one that might fit
AMBIGUOUS = "ambiguous"  # the very words name two things: "Williams", "kiwi"
NEEDS_DATE = "needs-date"
NEEDS_EVENT = "needs-event"
OTHER_KIND = "other-kind"
WRONG_DATE = "wrong-date"


@dataclass(frozen=True)
class Finding:
    """The verdict before repeats are considered."""

    verdict: str
    reason: str | None = None
    entry: Entry | None = None  # the best guess
    prompts: tuple[str, ...] = ()  # the lists that hold it
    text: str = ""

    @property
    def name(self) -> str | None:
        return self.entry.name if self.entry else None

    @property
    def thing(self) -> str | None:
        """What would count as said. Fixed dates never do."""
        thing = self.entry.thing if self.entry else None
        return None if thing and thing.startswith(f"{FIXED}:") else thing


def answer_alternatives(known: Knowledge, prompts: Sequence[str]) -> list[Alternative]:
    """Any answer to these prompts, with or without the call in the same breath."""
    book = known.book
    dates, things = _split(known, prompts)
    alternatives = []
    if things:
        slot, named = known.slot(things), known.prompt_slot(things)
        alternatives += [book.answer(slot), Alternative("answer", (named, book.article, slot))]
    if dates:
        alternatives += date_alternatives(book, known.slot(dates))
    call = optional(book.slot("call"))
    return [replace(each, slots=(*each.slots, call)) for each in alternatives]


def find(
    known: Knowledge, heard: Heard, prompts: Sequence[str], whole_dates: bool = True
) -> Finding:
    """Without `whole_dates`, a date or its event is enough, as in the Memory variant."""
    if heard.certainty is Certainty.NOTHING:
        return Finding(NOTHING)
    sure = heard.certainty is Certainty.SURE
    if sure and (named := heard.value("prompt")):
        prompts = [named]
    fill = heard.fills.get("answer") if heard.kind == "answer" else None
    dates, _ = _split(known, prompts)
    date = date_said(heard) if dates and heard.kind == "answer" else None
    if date and not fill and heard.certainty is not Certainty.OTHER:
        finding = _date_alone(known, date, dates, whole_dates)
    else:
        finding = _identify(known, heard, prompts)
        if finding.verdict == ACCEPT and finding.prompts[0] in dates:
            finding = _dated(known, finding, date, whole_dates)
        sure = sure or heard.audio is None
    if not sure and (finding.verdict != UNSURE or finding.reason in (NEEDS_DATE, NEEDS_EVENT)):
        finding = replace(finding, verdict=UNSURE, reason=DOUBT)
    return replace(finding, text=(fill.text if fill else "") or heard.text)


def _split(known: Knowledge, prompts: Sequence[str]) -> tuple[tuple[str, ...], tuple[str, ...]]:
    dates = tuple(sorted(prompt for prompt in prompts if known[prompt].category == "kan"))
    return dates, tuple(sorted(set(prompts) - set(dates)))


def _identify(known: Knowledge, heard: Heard, prompts: Sequence[str]) -> Finding:
    fill = heard.fills.get("answer")
    text = (fill.text if fill else "") or heard.text
    sure = heard.certainty is Certainty.SURE
    worded = known.worded(text, prompts)
    if len({entry.thing for _, entry in worded}) > 1 and heard.certainty is not Certainty.OTHER:
        return _finding(UNSURE, AMBIGUOUS, worded)
    # Typed words are certain: "carrot" is a vegetable, however close it comes to "parrot".
    if heard.audio is None and not worded and (held := known.worded(text, known.prompts())):
        return _elsewhere(known, held, prompts)
    if sure and fill:
        if held := known.holders(fill.value, prompts) or worded:
            return _finding(ACCEPT, None, held)
        if held := known.holders(fill.value, known.prompts()):
            return _elsewhere(known, held, prompts)
    guesses = (fill.value, *fill.rivals) if fill else ()
    held = next(filter(None, (known.holders(guess, prompts) for guess in guesses)), [])
    plausible = held and heard.certainty is not Certainty.OTHER
    return _finding(UNSURE, DOUBT if plausible else UNKNOWN, held)


def _elsewhere(
    known: Knowledge, held: Sequence[tuple[str, Entry]], prompts: Sequence[str]
) -> Finding:
    near = [(prompt, entry) for prompt, entry in held if prompt in known.might_fit(prompts)]
    return _finding(UNSURE, UNKNOWN, near) if near else _finding(REJECT, OTHER_KIND, held)


def _finding(verdict: str, reason: str | None, held: Sequence[tuple[str, Entry]]) -> Finding:
    prompts = tuple(dict.fromkeys(prompt for prompt, _ in held))
    return Finding(verdict, reason, held[0][1] if held else None, prompts)


def _dated(known: Knowledge, finding: Finding, date: Date | None, whole_dates: bool) -> Finding:
    if date is None or finding.entry is None:
        return replace(finding, verdict=UNSURE, reason=NEEDS_DATE) if whole_dates else finding
    days = known.pack.fixed_dates.get(finding.prompts[0], ())
    if agrees(date, finding.entry) or any(is_on(date, day) for day in days):
        return finding
    if not days and finding.entry.date is None:
        return replace(finding, verdict=UNSURE, reason=DOUBT)
    return replace(finding, verdict=REJECT, reason=WRONG_DATE)


def _date_alone(known: Knowledge, date: Date, prompts: Sequence[str], whole_dates: bool) -> Finding:
    fixed = known.pack.fixed_dates
    free = [prompt for prompt in prompts if prompt not in fixed]
    for prompt in prompts:
        # With a free date to play too, "2002" or "1 January" may be the start of another answer.
        days = [day for day in fixed.get(prompt, ()) if is_on(date, day)]
        if days and (not free or (date.day and (date.year or not days[0].year))):
            return _finding(ACCEPT, None, [(prompt, known[prompt].entries[0])])
    if not free:
        return Finding(REJECT, WRONG_DATE)
    if whole_dates:
        return Finding(UNSURE, NEEDS_EVENT)
    held = [(name, entry) for name in free for entry in known[name].entries if agrees(date, entry)]
    return _finding(ACCEPT, None, held) if len(held) == 1 else Finding(UNSURE, NEEDS_EVENT)
