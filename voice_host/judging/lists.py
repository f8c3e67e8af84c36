"""Judging an answer against the lists of the prompts that can be played."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace

from voice_host.content.model import Date, Entry
from voice_host.hearing.expectation import Alternative, Certainty, Heard, Role, Slot
from voice_host.hearing.phrasebook import optional
from voice_host.hearing.text.reader import match_text
from voice_host.judging import ACCEPT, NOTHING, REJECT, UNSURE
from voice_host.judging.dates import (
    agrees,
    as_named,
    can_tell,
    date_alternatives,
    date_said,
    is_named_by_date,
    is_on,
    names_its_date,
)
from voice_host.judging.knowledge import FIXED, Knowledge, forms
from voice_host.text.normalise import fold

# Why an answer is not simply accepted.
DOUBT = "doubt"  # the host has only a guess
UNKNOWN = "unknown"  # on no list, or only on one that might fit
AMBIGUOUS = "ambiguous"  # the very words name two things: "Williams", "kiwi"
NEEDS_DATE = "needs-date"
NEEDS_EVENT = "needs-event"
OTHER_KIND = "other-kind"
WRONG_DATE = "wrong-date"

_ANYTHING = Slot("answer", (), Role.ANSWER)


@dataclass(frozen=True)
class Finding:
    """The verdict before repeats are considered."""

    verdict: str
    reason: str | None = None
    entry: Entry | None = None  # the best guess
    prompts: tuple[str, ...] = ()  # the lists that hold it
    text: str = ""
    named: bool = False  # a likely guess that would count: a game names it, open to objection

    @property
    def name(self) -> str | None:
        return self.entry.name if self.entry else None

    @property
    def thing(self) -> str | None:
        """What would count as said. Fixed dates never do."""
        thing = self.entry.thing if self.entry else None
        return None if thing and thing.startswith(f"{FIXED}:") else thing


def answer_alternatives(
    known: Knowledge, prompts: Sequence[str], nameable: Sequence[str] = (), call_first: bool = False
) -> list[Alternative]:
    """Any answer to these prompts, with or without the call in the same breath."""
    book, call = known.book, known.book.slot("call")
    dates, things = _split(known, prompts)
    shapes = []
    if things:
        slot, named = known.slot(things), known.prompt_slot(_split(known, nameable)[1] or things)
        shapes += [book.answer(slot).slots, (named, book.article, slot)]
    if dates:
        free = not set(dates) <= set(known.pack.fixed_dates)
        shapes += [each.slots for each in date_alternatives(book, known.slot(dates), free)]
    alternatives = [Alternative("answer", (*slots, optional(call))) for slots in shapes]
    if things and call_first:
        alternatives.append(Alternative("answer", (call, book.article, slot)))
    # Players read their card aloud, and then think.
    return [*alternatives, Alternative("card-read-out", (named,))] if things else alternatives


def find(
    known: Knowledge, heard: Heard, prompts: Sequence[str], whole_dates: bool = True
) -> Finding:
    """Without `whole_dates`, a date or its event is enough, as in the Memory variant."""
    if heard.certainty is Certainty.NOTHING:
        return Finding(NOTHING)
    sure = heard.certainty is Certainty.SURE
    mentioned = heard.value("prompt")
    if mentioned and (named_prompt(heard) or known.worded(heard.answer_text, [mentioned])):
        prompts = [mentioned]
    fill = heard.fills.get("answer") if heard.kind == "answer" else None
    dates, _ = _split(known, prompts)
    date = date_said(heard) if dates and heard.kind == "answer" else None
    if date and not fill and heard.certainty is not Certainty.OTHER:
        finding = _date_alone(known, date, heard.text, dates, whole_dates)
    else:
        finding = _identify(known, heard, prompts)
        ambiguous = finding.reason == AMBIGUOUS
        if ambiguous and date and fill:
            finding = _settled_by_date(known.worded(fill.text, dates), date) or finding
        if finding.verdict == ACCEPT and finding.prompts[0] in dates and fill:
            finding = _dated(known, finding, heard, whole_dates)
        # An answer that names two things is never sure, though its words may have been.
        sure = sure or heard.typed or bool(ambiguous and date and finding.verdict == ACCEPT)
    if not sure and (finding.verdict != UNSURE or finding.reason in (NEEDS_DATE, NEEDS_EVENT)):
        finding = replace(finding, verdict=UNSURE, reason=DOUBT)
    if heard.likely and finding.reason == DOUBT:
        as_if_sure = replace(heard, certainty=Certainty.SURE, likely=False)
        guess = find(known, as_if_sure, prompts, whole_dates)
        if guess.verdict == ACCEPT:
            return replace(guess, verdict=UNSURE, reason=DOUBT, named=True)
    return replace(finding, text=_words_of_answer(known, heard))


def likeliest(known: Knowledge, finding: Finding, is_used: Callable[[str], bool]) -> Finding:
    """Of several cards that an answer fits, the one meant: a tulip is a flower before a tree.

    Two things that both have this very name, as kiwis do, are each good once.
    """
    held = known.holders(finding.entry.thing, finding.prompts) if finding.entry else []
    if finding.reason == AMBIGUOUS:
        held = known.worded(finding.text, finding.prompts)
    if len(finding.prompts) < 2 or len(held) < 2:
        return finding

    def rank(pair: tuple[str, Entry]) -> tuple[bool, bool, float]:
        prompt, entry = pair
        entries = known[prompt].entries  # the commonest first
        is_own = known.is_its_name(finding.text, entry)
        return not is_own, is_own and is_used(entry.thing), entries.index(entry)

    prompt, entry = min(held, key=rank)
    rivals = [other for name, other in held if name == prompt and other is not entry]
    if finding.reason != AMBIGUOUS:
        return replace(finding, entry=entry, prompts=(prompt,))
    if rivals or known[prompt].category != "koi":  # two people who share a surname
        return finding
    return Finding(ACCEPT, None, entry, (prompt,), finding.text)


def _words_of_answer(known: Knowledge, heard: Heard) -> str:
    """Without wrappers; and what was really said, where the best guess is plainly not it."""
    fill = heard.fills.get("answer")
    if heard.certainty is Certainty.OTHER and (fill is None or fill.value is not None):
        book = known.book
        shape = (*book.answer(_ANYTHING).slots, optional(book.slot("call")))
        read = match_text(heard.text, book.expectation([Alternative("answer", shape)]))
        fill = read.fills.get("answer")
    return (fill.text if fill else "") or heard.text


def named_prompt(heard: Heard) -> str | None:
    """The card that the player named before the answer: "a bird: kiwi"."""
    fill = heard.fills.get("prompt")
    return fill.value if fill and fill.sure else None


def _split(known: Knowledge, prompts: Sequence[str]) -> tuple[tuple[str, ...], tuple[str, ...]]:
    dates = tuple(sorted(prompt for prompt in prompts if known[prompt].category == "kan"))
    return dates, tuple(sorted(set(prompts) - set(dates)))


def _identify(known: Knowledge, heard: Heard, prompts: Sequence[str]) -> Finding:
    fill = heard.fills.get("answer")
    text = _words_of_answer(known, heard)
    sure = heard.certainty is Certainty.SURE
    worded = known.worded(text, prompts)
    if len({entry.thing for _, entry in worded}) > 1 and heard.certainty is not Certainty.OTHER:
        return _finding(UNSURE, AMBIGUOUS, worded)
    if heard.typed and (finding := _as_typed(known, heard, text, prompts)):
        return finding
    if sure and fill:
        if held := known.holders(fill.value, prompts) or worded:
            return _finding(ACCEPT, None, held)
        if held := known.holders(fill.value, known.prompts()):
            return _elsewhere(known, held, prompts)
    guesses = (fill.value, *fill.rivals) if fill else ()
    held = next(filter(None, (known.holders(guess, prompts) for guess in guesses)), [])
    plausible = held and heard.certainty is not Certainty.OTHER
    return _finding(UNSURE, DOUBT if plausible else UNKNOWN, held)


def _as_typed(known: Knowledge, heard: Heard, text: str, prompts: Sequence[str]) -> Finding | None:
    """Typed words are certain: "carrot" is a vegetable, however close it comes to "parrot"."""
    if held := known.worded(text, prompts):
        return _finding(ACCEPT, None, held)
    letters = fold(text).replace(" ", "")
    held = known.holders(heard.value("answer"), prompts)
    if any(fold(form).replace(" ", "") == letters for _, entry in held for form in forms(entry)):
        return _finding(ACCEPT, None, held)
    # Rice is someone's surname, but that doesn't make it a footballer.
    held = [pair for pair in known.worded(text, known.prompts()) if known.is_plainly(text, *pair)]
    return _elsewhere(known, held, prompts) if held else None


def _elsewhere(
    known: Knowledge, held: Sequence[tuple[str, Entry]], prompts: Sequence[str]
) -> Finding:
    near = [(prompt, entry) for prompt, entry in held if prompt in known.might_fit(prompts)]
    if near:
        return _finding(UNSURE, UNKNOWN, near)
    # The host says what it is instead, and a card of the printed game is the likeliest sense.
    printed = {prompt for prompts in known.pack.printed.values() for prompt in prompts}
    return _finding(REJECT, OTHER_KIND, sorted(held, key=lambda pair: pair[0] not in printed))


def _finding(verdict: str, reason: str | None, held: Sequence[tuple[str, Entry]]) -> Finding:
    prompts = tuple(dict.fromkeys(prompt for prompt, _ in held))
    return Finding(verdict, reason, held[0][1] if held else None, prompts)


def _dated(known: Knowledge, finding: Finding, heard: Heard, whole_dates: bool) -> Finding:
    date, said = date_said(heard), heard.fills["answer"].text
    if date is None or finding.entry is None:
        enough = not whole_dates or names_its_date(said, finding.entry, known.book.language.rules)
        return finding if enough else replace(finding, verdict=UNSURE, reason=NEEDS_DATE)
    days = known.pack.fixed_dates.get(finding.prompts[0], ())
    event = as_named(said, finding.entry, known.book.language.rules)
    if agrees(date, event) or any(is_on(date, day) for day in days):
        return finding
    if not days and not can_tell(date, finding.entry):
        return replace(finding, verdict=UNSURE, reason=DOUBT)
    return replace(finding, verdict=REJECT, reason=WRONG_DATE)


def _date_alone(
    known: Knowledge, date: Date, said: str, prompts: Sequence[str], whole_dates: bool
) -> Finding:
    fixed = known.pack.fixed_dates
    free = [prompt for prompt in prompts if prompt not in fixed]
    for prompt in prompts:
        # With a free date to play too, "2002" or "1 January" may be the start of another answer.
        days = [day for day in fixed.get(prompt, ()) if is_on(date, day)]
        if days and not free and days[0].year and not date.year:
            return Finding(UNSURE, NEEDS_DATE)
        if days and (not free or (date.day and (date.year or not days[0].year))):
            return _finding(ACCEPT, None, [(prompt, known[prompt].entries[0])])
    if not free:
        return Finding(REJECT, WRONG_DATE)
    held = [(name, entry) for name in free for entry in known[name].entries if agrees(date, entry)]
    if whole_dates:
        rules = known.book.language.rules
        held = [pair for pair in held if is_named_by_date(said, pair[1], rules)]
    return _finding(ACCEPT, None, held) if len(held) == 1 else Finding(UNSURE, NEEDS_EVENT)


def _settled_by_date(held: Sequence[tuple[str, Entry]], date: Date) -> Finding | None:
    """Which World Cup, which armistice: the date tells."""
    fitting = [(prompt, entry) for prompt, entry in held if agrees(date, entry)]
    return _finding(ACCEPT, None, fitting) if len(fitting) == 1 else None
