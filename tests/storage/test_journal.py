import fcntl
import sqlite3
from contextlib import closing

import pytest

from tests.party import Party
from voice_host.errors import InputError
from voice_host.storage import schema
from voice_host.storage.database import FILE_NAME, Database


def played(folder):
    with closing(Database(folder)) as database:
        return Party(database=database).say("earth", "three points").state


def edit(folder, statement):
    with closing(sqlite3.connect(folder / FILE_NAME)) as connection, connection:
        connection.execute(statement)


def resumed(database):
    return Party(None, (), database=database, resume=True)


def test_each_move_is_on_the_disk_before_it_is_announced(own_home):
    party = Party(database=Database(own_home))
    stored = []

    def look(event):
        if event["event"] == "move":
            with closing(Database(own_home, reader=True)) as reader:
                stored.append((event["kind"],) in reader.run("SELECT kind FROM log"))

    party.narrator._sink = lambda event: (
        look(event.as_json()),
        party.events.append(event.as_json()),
    )
    party.play_round()
    assert len(stored) == 10 and all(stored)


def test_the_log_only_grows(own_home):
    party = Party(database=Database(own_home)).say("earth", "three points")
    before = party.journal.log(party.evening.match.record)
    after = party.say("undo", "yes").journal.log(party.evening.match.record)
    assert after[:-1] == before and after[-1].kind == "rewind"


def test_a_second_copy_refuses_to_share_the_saved_game(own_home):
    with closing(Database(own_home)), pytest.raises(InputError, match="another voice-host"):
        Database(own_home)
    Database(own_home).close()


def test_the_lock_is_the_flock_that_the_first_release_takes(own_home):
    with (own_home / "evenings.lock").open("a") as theirs:
        with closing(Database(own_home)), pytest.raises(BlockingIOError):
            fcntl.flock(theirs, fcntl.LOCK_EX | fcntl.LOCK_NB)
        fcntl.flock(theirs, fcntl.LOCK_EX | fcntl.LOCK_NB)
        with pytest.raises(InputError, match="another voice-host"):
            Database(own_home)


@pytest.mark.parametrize("damage", ["garbage", "truncated", "page", "snapshot"])
def test_a_damaged_database_is_set_aside_and_the_table_is_told(own_home, damage):
    played(own_home)
    path = own_home / FILE_NAME
    if damage == "snapshot":
        edit(own_home, "UPDATE games SET state = '{'")
    whole = path.read_bytes()
    damaged = {
        "garbage": b"not a database" * 99,
        "truncated": whole[:6000],
        "page": whole[:8192] + b"\xff" * 4096 + whole[12288:],
    }.get(damage, whole)
    path.write_bytes(damaged)
    with closing(Database(own_home)) as database:
        party = Party(database=database)
        assert "save-damaged" in party.keys
        state = party.say("people").state
    assert (own_home / "evenings.damaged-1.sqlite").read_bytes() == damaged
    assert resumed(Database(own_home)).state == state


@pytest.mark.parametrize("fault", ["PRAGMA query_only = 1", "PRAGMA max_page_count = 1"])
def test_with_a_read_only_or_full_disk_the_host_says_so_once_and_plays_on(own_home, fault):
    database = Database(own_home)
    party = Party(database=database)
    database.run(fault)
    while not party.state.winner:
        party.play_round(right=["Ann"])
    warnings = party.narrator.language.lines["cannot-save"]
    assert sum(event["text"] in warnings for event in party.all("say")) == 1
    assert party.journal.records()[0].winner == "Ann"


def test_a_home_that_cannot_be_made_does_not_stop_the_game(tmp_path):
    (tmp_path / "file").touch()
    party = Party(database=Database(tmp_path / "file" / "home"))
    assert "cannot-save" in party.keys and party.say("earth").state.round


def test_a_newer_database_is_refused_and_left_alone(own_home):
    played(own_home)
    edit(own_home, f"PRAGMA user_version = {schema.VERSION + 1}")
    before = (own_home / FILE_NAME).read_bytes()
    with pytest.raises(InputError, match="newer"):
        Database(own_home)
    assert (own_home / FILE_NAME).read_bytes() == before


def test_a_migration_keeps_the_game(own_home, monkeypatch):
    state = played(own_home)
    monkeypatch.setattr(schema, "MIGRATIONS", (*schema.MIGRATIONS, "ALTER TABLE games ADD x TEXT"))
    database = Database(own_home)
    assert database.run("SELECT x FROM games") == [(None,)]
    assert resumed(database).state == state


def test_a_log_that_todays_rules_cannot_replay_goes_on_from_its_snapshot(own_home):
    state = played(own_home)
    edit(own_home, "UPDATE log SET kind = 'retired' WHERE kind = 'square'")
    edit(own_home, "DROP TABLE seals")  # as in a file of the release that had such moves
    with closing(Database(own_home)) as database:
        party = resumed(database)
        assert party.state == state
        state = party.say("two points", "one point", "undo", "yes").state
    party = resumed(Database(own_home))
    assert party.state == state and party.say("undo").listen["for"] == "confirm"
