"""A player's try at an answer, and the move that records its verdict."""

from collections.abc import Mapping
from dataclasses import astuple, dataclass, replace
from typing import Any

from voice_host.content.model import Date
from voice_host.games.core import ACCEPT
from voice_host.games.kikankoi.state import State
from voice_host.hearing.expectation import ANSWER, Certainty, Heard
from voice_host.host.kikankoi.prompts import playable
from voice_host.judging.dates import DATE_BLANKS, date_said, date_text
from voice_host.judging.knowledge import Knowledge
from voice_host.judging.lists import Finding, find, likeliest


@dataclass(frozen=True)
class Attempt:
    heard: Heard
    finding: Finding

    @property
    def would_count(self) -> bool:
        """Unless it is a repeat."""
        return self.finding.verdict == ACCEPT or self.finding.named

    @property
    def is_plain(self) -> bool:
        """The host knows which words were said: they were typed, or are surely on some list."""
        is_sure = self.heard.certainty is Certainty.SURE
        return self.heard.typed or (is_sure and self.finding.entry is not None)

    def without_guess(self) -> "Attempt":
        """A mere guess must not be named, nor count as said."""
        return replace(self, finding=replace(self.finding, entry=None, prompts=(), named=False))

    def record(self, known: Knowledge) -> dict[str, Any]:
        finding, date = self.finding, date_said(self.heard)
        data: dict[str, Any] = {"thing": finding.thing, "name": finding.name}
        if self.heard.typed:  # a transcript may be garbled: it is never kept, learned or said
            data["text"] = finding.text
        if finding.entry and finding.entry.sounds:
            data["sounds"] = finding.entry.sounds[0]
        if finding.entry and date and not finding.thing:
            data["fixed_date"] = date_text(known.book, date)
        return {**data, "date": [*astuple(date)] if date else None}


def attempt_at(known: Knowledge, state: State, heard: Heard) -> Attempt:
    """As an answer of the player in turn."""
    prompts = list(playable(known, state))
    is_childs = not known.needs_whole_dates(prompts)
    if is_childs and heard.value(ANSWER):  # the day's name counts, whatever date comes with it
        fills = {name: fill for name, fill in heard.fills.items() if name not in DATE_BLANKS}
        heard = replace(heard, fills=fills)
    finding = find(known, heard, prompts, whole_dates=not (state.memory or is_childs))
    return Attempt(heard, likeliest(known, finding, lambda it: bool(state.said_before(it))))


def as_learned(known: Knowledge, prompt: str, data: Mapping[str, Any]) -> dict[str, Any]:
    """What a move's data gains when the table accepts something that this list lacks."""
    name, date = data.get("name") or data.get("text"), data.get("date")
    if not name or prompt in known.pack.fixed_dates:
        return {"thing": None, "name": None}
    entry = known.new_entry(prompt, name, Date(*date) if date else None)
    return {"thing": entry.thing, "name": name, "learned": prompt}
