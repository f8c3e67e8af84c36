"""Checks the saved games against the games that are installed."""

from typing import Any

from voice_host.host.company import saved_company
from voice_host.host.registry import games
from voice_host.languages.folder import CODES
from voice_host.storage.journal import Journal, Record
from voice_host.storage.mending import Mender


def mender(journal: Journal) -> Mender:
    return Mender(journal, {name: game.rules for name, game in games().items()}, _vet)


def _vet(record: Record, state: Any) -> None:
    if record.language not in CODES:
        raise ValueError(f"no such language: {record.language}")
    games()[record.game].options_of(record, state)
    saved_company(record.options)
