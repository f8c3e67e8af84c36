"""Dates as players say them, and whether they agree with an event's."""

from collections.abc import Iterable
from dataclasses import astuple, replace

from voice_host.content.model import Date, Entry
from voice_host.hearing.expectation import Alternative, Heard, Slot
from voice_host.hearing.phrasebook import Phrasebook, optional
from voice_host.text.normalise import fold, words
from voice_host.text.numbers import dates_in_words
from voice_host.text.phrase import phrase
from voice_host.text.rules import TextRules
from voice_host.text.tokens import tokenise

DATE_BLANKS = ("day", "month", "year", "until")
_LONGEST_SPAN = 12  # years; beyond it, people name an event by its start or its end


def date_alternatives(book: Phrasebook, event: Slot, needs_event: bool) -> list[Alternative]:
    """A date, an event, or both in either order. Each part is heard for itself."""
    dates = [alternative.slots for alternative in book.alternatives("date")]
    [link] = [alternative.slots for alternative in book.alternatives("date-link")]
    before_event, before_date = link[0], link[-1]
    # A date that awaits its event must not look complete, or the pause after it ends the turn.
    trailing = event if needs_event else optional(event)
    shapes = [
        (book.article, event),
        *((*date, before_event, book.article, trailing) for date in dates),
        *(dates if needs_event else ()),
        *((book.article, event, before_date, *date) for date in dates),
    ]
    return [Alternative("answer", (book.lead, *slots)) for slots in shapes]


def date_said(heard: Heard) -> Date | None:
    day, month, year = (heard.value(blank) for blank in DATE_BLANKS[:3])
    parts = [int(part) if part else None for part in (year, month, day)]
    return Date(*parts) if any(parts) else None


def own_date(entry: Entry) -> tuple[tuple[str, str], ...]:
    """What each blank may hold when a player gives this event its right date."""
    ends = [date for date in (entry.date, entry.until) if date]
    first, last = (abs(date.year or 0) for date in (ends[0], ends[-1]))
    years = {first, last, *range(first, min(last, first + _LONGEST_SPAN))}
    years |= {year % 100 for year in years if year >= 1900}
    parts: dict[str, Iterable[int | None]] = {
        "day": {date.day for date in ends},
        "month": {date.month for date in ends},
        "year": years,
        "until": {last, last % 100},
    }
    return tuple(
        (blank, str(n)) for blank, held in parts.items() for n in sorted(filter(None, held))
    )


def date_text(book: Phrasebook, date: Date) -> str:
    day = {"day": date.day, "month": date.month}
    words = book.example("date", **{blank: str(part) for blank, part in day.items() if part})
    return f"{words} {abs(date.year) if date.year else ''}".strip()


def is_on(said: Date, day: Date) -> bool:
    """No part of what was said contradicts that day, and it says enough to count."""
    said = _in_full(said, day)
    pairs = [pair for pair in zip(astuple(said), astuple(day), strict=True) if None not in pair]
    enough = (said.year and day.year) or (said.day and day.day)
    return bool(enough) and all(given == true for given, true in pairs)


def agrees(said: Date, entry: Entry) -> bool:
    start, end = entry.date, entry.until
    if start is None:
        return False
    if is_on(said, start) or (end is not None and is_on(said, end)):
        return True
    said = _in_full(said, start)
    if end is None or said.year is None:
        return False
    return _earliest(start) <= _latest(said) and _earliest(said) <= _latest(end)


def as_named(event: str, entry: Entry, rules: TextRules) -> Entry:
    """The start of a war is not the whole war."""
    starts = {fold(word) for word in rules.beginnings}
    return entry if starts.isdisjoint(words(event, rules)) else replace(entry, until=None)


def can_tell(said: Date, entry: Entry) -> bool:
    """A year says nothing about Christmas, nor a day about an event known only by its year."""
    known = entry.date or Date()
    return bool((said.year and known.year) or (said.month and known.month and said.day))


def names_its_date(event: str, entry: Entry | None, rules: TextRules) -> bool:
    """Some events carry their date in their name: May 68, the 1929 crash, the 4th of July."""
    date = entry.date if entry else None
    if date is None:
        return False
    # Before they are joined too, as "fourteen eighteen" is not always 1418.
    said = {*words(event, rules), *(token.word for token in tokenise(event, rules))}
    if date.year and not said.isdisjoint({str(date.year), str(date.year)[-2:]}):
        return True
    if date.month is None or str(date.day) not in said:
        return False
    return not said.isdisjoint({fold(rules.months[date.month - 1]), str(date.month)})


def is_named_by_date(date: str, entry: Entry, rules: TextRules) -> bool:
    """Some dates are the name of their event: September 11 2001, 39-45."""
    texts = (date, *dates_in_words(date, rules))
    said = {word for text in texts for word in words(text, rules)}
    forms = (phrase(form, rules) for form in (entry.name, *entry.also))
    return any(said.issuperset(token.word for token in form.content) for form in forms)


def _in_full(said: Date, near: Date) -> Date:
    """People leave out "BC", and the century of a recent year: "May 68"."""
    if said.year is None or near.year is None:
        return said
    year = said.year
    if near.year < 0:
        year = -abs(year)
    elif year < 100 and near.year >= 1900:
        year += near.year // 100 * 100
    return Date(year, said.month, said.day)


def _earliest(date: Date) -> tuple[int, int, int]:
    return date.year or 0, date.month or 1, date.day or 1


def _latest(date: Date) -> tuple[int, int, int]:
    return date.year or 0, date.month or 12, date.day or 31
