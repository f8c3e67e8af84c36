"""Whatever a table says, in whatever order, the host keeps going and its log keeps up."""

import random

import pytest

from tests.party import Party, aloud, mumbled
from voice_host.host.iknow.match import COMMANDS as IKNOW
from voice_host.host.kikankoi.match import COMMANDS as KIKANKOI
from voice_host.host.kikankoi.match import REFEREE_COMMANDS
from voice_host.host.kikankoi.prompts import playable

PLAYERS = ("Ann", "Bob", "Cy", "Dee")
MEANINGS = sorted({*IKNOW, *KIKANKOI, *REFEREE_COMMANDS} - {"stop"})


def something_to_say(party, chance):
    book, match, roll = party.context.book, party.evening.match, chance.random()
    if roll < 0.2:
        values = {"player": chance.choice(PLAYERS), "count": "2", "family": "koi", "call": "call"}
        values |= {"owner": values["player"], "topic": "kiff", "game": "kikankoi"}
        return book.example(chance.choice([*MEANINGS, "call", "catch"]), **values)
    if roll < 0.3:
        return chance.choice(["", "zorblax", "1515", "kiwi", "Williams", "Eve", "{0} [[x]]"])
    if match and match.record.game == "iknow" and party.listen["for"] == "answer":
        return party.card["answer"]
    if match and party.listen["for"] == "card" and match.state.answer_cards and roll < 0.8:
        entries = match.known[chance.choice(list(playable(match.known, match.state)))].entries
        entry = chance.choice(entries[:15]) if entries else None
        if entry:
            return f"{entry.date.year if entry.date else ''} {entry.name}"
    return chance.choice(party.listen["examples"] or ["Adele", "rose", "Waterloo", ""])


@pytest.mark.parametrize(("language", "seed"), [("en", 1), ("fr", 2), ("en", 3), ("fr", 4)])
@pytest.mark.parametrize(
    ("game", "options"),
    [
        ("iknow", {}),
        ("iknow", {"settings": {"reader_sits_out": True, "target_score": 8}}),
        ("kikankoi", {}),
        ("kikankoi", {"referee": True}),
        ("kikankoi", {"memory": True}),
    ],
)
def test_a_random_evening(game, options, language, seed):
    chance = random.Random(f"{game}{options}{language}{seed}")
    party = Party(game, PLAYERS, language, service=True, seed=seed, **options)
    for _ in range(150):
        party.say(chance.choice([str, str, aloud, mumbled])(something_to_say(party, chance)))
        assert party.events[-1]["event"] == "listen"
        if match := party.evening.match:
            assert party.journal.state(match.record, match.history.rules) == match.state
    assert len(party.all("move")) > 10
    if match := party.evening.match:
        assert party.journal.history(match.record, match.history.rules) == match.history


def test_a_random_evening_of_quickfire():
    test_a_random_evening("quickfire", {}, "fr", 4)
