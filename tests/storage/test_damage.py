"""Damage that SQLite itself does not notice, and what is kept of a damaged file."""

import random
import sqlite3
from contextlib import closing

import pytest

from benchmarks.damage import KINDS, damaged
from tests.party import Party
from tests.storage.test_journal import edit, resumed
from voice_host.service.recovery import Recovery
from voice_host.storage import schema
from voice_host.storage.database import FILE_NAME, Database
from voice_host.storage.salvage import salvage

ASIDE = "evenings.damaged-1.sqlite"


@pytest.fixture(scope="module")
def evening(tmp_path_factory):
    """The file, and the state in which it was left."""
    folder = tmp_path_factory.mktemp("saved")
    with closing(Database(folder)) as database:
        state = Party(database=database).play_round(["Ann"]).up_to_answers().state
    return (folder / FILE_NAME).read_bytes(), state


@pytest.fixture(params=["sealed", "of an older release"])
def save(request, evening, own_home):
    (own_home / FILE_NAME).write_bytes(evening[0])
    if request.param != "sealed":
        edit(own_home, "DROP TABLE seals")
    return own_home / FILE_NAME


def reopened(home):
    """The state, and whether the table was told of damage."""
    with closing(Database(home)) as database:
        party = resumed(database)
        return party.state, "save-damaged" in party.keys


@pytest.mark.parametrize(
    "change",
    [
        "UPDATE games SET state = CAST(X'7bc2' || state AS TEXT)",
        """UPDATE games SET state = replace(state, '"reader":"', '"reader":"x')""",
        "UPDATE games SET state = '{}'",
        "UPDATE games SET players = '[1, 2]'",
        "UPDATE games SET options = '[]'",
        "UPDATE games SET start = 'null'",
        "UPDATE games SET winner = 'Nobody'",
        "UPDATE log SET data = '7' WHERE id = 3",
        "UPDATE asked SET key = X'00' WHERE id = 1",
        "ALTER TABLE log RENAME COLUMN spoken TO spokem",
        "DROP TABLE asked",
        "PRAGMA user_version = 1",
        f"PRAGMA user_version = {schema.VERSION + 2**20}",
    ],
)
def test_the_file_is_set_aside_and_the_game_goes_on_as_it_was(save, evening, own_home, change):
    edit(own_home, change)
    found = save.read_bytes()
    assert reopened(own_home) == (evening[1], True)
    assert (own_home / ASIDE).read_bytes() == found
    assert reopened(own_home) == (evening[1], False)


@pytest.mark.parametrize(
    "change",
    [
        "UPDATE games SET state = json_set(state, '$.scores.Bob', 17)",
        "DELETE FROM log WHERE id = (SELECT max(id) FROM log)",
        "UPDATE asked SET key = key || 's'",
    ],
)
def test_checksums_show_a_change_that_still_makes_sense(evening, own_home, change):
    (own_home / FILE_NAME).write_bytes(evening[0])
    edit(own_home, change)
    assert reopened(own_home) == (evening[1], True)


def test_the_tables_are_found_without_the_first_page(save, evening, own_home):
    save.write_bytes(bytes(4096) + save.read_bytes()[4096:])
    assert reopened(own_home) == (evening[1], True)


def test_rows_on_either_side_of_a_lost_page_are_kept(own_home):
    with closing(Database(own_home)) as database:
        rows = [("en", f"question {number} " * 9) for number in range(300)]
        database.write(lambda it: it.executemany("INSERT INTO asked VALUES (NULL, ?, ?)", rows))
    content = (own_home / FILE_NAME).read_bytes()
    pages = [content[at : at + 4096] for at in range(0, len(content), 4096)]
    is_lost = lambda page: page[0] == 13 and b"question 150 " in page  # noqa: E731 (a table's leaf)
    with closing(
        salvage(b"".join(bytes(4096) if is_lost(it) else it for it in pages)).connection
    ) as kept:
        numbers = [number for (number,) in kept.execute("SELECT id FROM asked ORDER BY id")]
    assert (numbers[0], numbers[-1]) == (1, 300) and 250 < len(numbers) < 300


def run_on(party, *replies):
    """As `play` does, with the host's recovery round it."""
    recovery = Recovery(service=False)
    recovery.begin = lambda evening, resume: None
    party.table.script.extend(replies)
    recovery.run(party.evening, resume=False)


def test_a_file_wrecked_in_mid_game_is_written_afresh(own_home):
    with closing(Database(own_home)) as database:
        party = Party(database=database).say("earth", "three points")
        before = party.state
        (own_home / FILE_NAME).write_bytes(b"wrecked" * 9000)
        run_on(party, "two points")
        assert party.state == before and "save-damaged" in party.keys
        run_on(party, "two points")
        state = party.state
    assert state != before and reopened(own_home) == (state, False)


def test_a_snapshot_that_no_log_vouches_for_is_given_up_when_it_fails(evening, own_home):
    (own_home / FILE_NAME).write_bytes(evening[0])
    edit(own_home, "UPDATE games SET state = json_set(state, '$.round.question', json('{}'))")
    edit(own_home, "UPDATE log SET kind = 'retired'")
    edit(own_home, "DROP TABLE seals")
    with closing(Database(own_home)) as database:
        party = Party(None, (), database=database)
        run_on(party, "yes")
        assert "save-damaged" in party.keys and not party.journal.records()


def test_a_fault_of_the_program_is_not_blamed_on_the_file(own_home):
    with closing(Database(own_home)) as database, pytest.raises(KeyError):
        run_on(Party(database=database), KeyError("a bug"))
    assert not (own_home / ASIDE).exists()


def test_random_damage_never_stops_the_next_game(save, own_home):
    whole = save.read_bytes()
    for seed, kind in enumerate(KINDS):
        save.write_bytes(damaged(whole, kind, random.Random(seed)))
        with closing(Database(own_home)) as database:
            assert Party(database=database).say("earth").state.round
        with closing(sqlite3.connect(save)) as connection:
            assert connection.execute("PRAGMA integrity_check").fetchall() == [("ok",)]
