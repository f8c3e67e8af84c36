"""Damage to the saved games that shows itself only in mid-evening."""

from collections.abc import Callable
from functools import partial
from typing import Any

from voice_host.host.evening.evening import Evening
from voice_host.host.evening.saves import mender
from voice_host.host.match import Match
from voice_host.storage.mending import NONSENSE
from voice_host.storage.salvage import UNREADABLE_FILE

SYMPTOMS = (*UNREADABLE_FILE, *NONSENSE)


def way_on(evening: Evening) -> Callable[[], None] | None:
    """After one of SYMPTOMS: mends the file, and says how to go on. None if it is not to blame."""
    journal, match = evening.context.journal, evening.match
    database, saves = journal.database, mender(journal)
    if database.is_damaged():
        database.set_aside()
        saves.check()
        return partial(_save_afresh, evening, match) if match else evening.begin
    latest = [] if evening.lobby else journal.records(most=1)
    if not (latest and saves.rests_on_a_snapshot(latest[0])):
        return None
    database.set_aside()
    saves.drop(latest[0].id)
    saves.check()
    evening.context.narrator.drop_news()
    return evening.begin


def _save_afresh(evening: Evening, match: Match[Any]) -> None:
    """The game under way is whole in memory."""
    journal, old, company = evening.context.journal, match.record, evening.context.company
    start = match.history.rewind(0)
    record = journal.new_game(old.evening, old.language, old.options, start)
    journal.store(record, start, match.history)
    if record.id != old.id:
        mender(journal).drop(old.id)
    evening.resume(record)
    evening.change(company)
