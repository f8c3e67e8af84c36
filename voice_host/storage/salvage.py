"""Telling a damaged file, and copying what can still be read of it. It names no table."""

import sqlite3
from collections import defaultdict
from collections.abc import Sequence
from contextlib import closing, suppress
from dataclasses import dataclass
from functools import cache
from typing import Any

from voice_host.storage import schema, seals

# SQLite's own message may quote damaged text, and a damaged length can ask for gigabytes.
UNREADABLE_FILE = (sqlite3.DatabaseError, UnicodeDecodeError, MemoryError)
_TYPES = {"INTEGER": int, "TEXT": str, "REAL": float, "BLOB": bytes}
_PAGE_BYTES = 4096
_MOST_ROWS_A_PAGE = 1000

Row = dict[str, Any]
Layout = dict[str, list[tuple[str, str, bool]]]  # by table: each column's name, type and NOT NULL


@dataclass(frozen=True)
class Salvage:
    connection: sqlite3.Connection  # in memory, at today's version, unsealed
    suspects: dict[str, list[Row]]  # by table, the rows left out, as they were found


def is_sound(connection: sqlite3.Connection) -> bool:
    """Raises one of UNREADABLE_FILE if it can't even be checked."""
    version = schema.version(connection)
    if not 0 <= version <= len(schema.MIGRATIONS):
        return False
    expected, found = _layout_after(schema.MIGRATIONS[:version]), _layout(connection)
    if any(found.get(table) != columns for table, columns in expected.items()):
        return False
    if connection.execute("PRAGMA integrity_check(1)").fetchall() != [("ok",)]:
        return False
    if seals.is_sealed(connection):
        return seals.are_intact(connection)
    return all(
        _fits(value, column)
        for table, columns in expected.items()
        for row in connection.execute(f"SELECT * FROM {table}")
        for value, column in zip(row, columns, strict=True)
    )


def salvage(content: bytes) -> Salvage:
    """From the file as it is, or with a new first page, whichever gives more."""
    found, as_it_is = _copy(content, trust_seals=True)
    found_anew, anew = _copy(_with_new_head(content), trust_seals=False)
    better, worse = (anew, as_it_is) if found_anew > found else (as_it_is, anew)
    worse.connection.close()
    return better


def _with_new_head(content: bytes) -> bytes:
    """The first page says where the tables start, which is the same in every file of ours."""
    with closing(_empty(schema.MIGRATIONS)) as new:
        head = bytearray(new.serialize()[:_PAGE_BYTES])
    head[28:32] = bytes(4)  # the number of pages: SQLite then goes by the length
    return bytes(head) + content[_PAGE_BYTES:]


def _copy(content: bytes, trust_seals: bool) -> tuple[int, Salvage]:
    """Also gives the number of rows found in the tables that every version has."""
    suspects: dict[str, list[Row]] = defaultdict(list)
    with closing(seals.connect(":memory:")) as source:
        source.text_factory = _text
        with suppress(*UNREADABLE_FILE):
            source.deserialize(content or bytes(1))
            source.execute("PRAGMA writable_schema = ON")  # passes over a damaged definition
        scripts, found = _likeliest_migrations(source), 0
        sealed = _seals(source) if trust_seals else None
        copy = _empty(scripts)
        for table, columns in _layout_after(scripts).items():
            copy.execute(f"DELETE FROM {table}")
            for checksum, *values in _rows(source, table):
                found += table in _layout_after(scripts[:1])
                row = dict(zip((name for name, _, _ in columns), values, strict=False))
                is_whole = len(values) == len(columns) and all(map(_fits, values, columns))
                is_vouched_for = sealed is None or checksum in sealed
                if not (is_whole and is_vouched_for and _insert(copy, table, values)):
                    suspects[table].append(row)
    copy.commit()
    schema.migrate(copy)
    return found, Salvage(copy, suspects)


def _likeliest_migrations(source: sqlite3.Connection) -> tuple[str, ...]:
    """By the columns, as the version number may be the very damage."""

    def columns(layout: Layout) -> set[tuple[str, str]]:
        return {(table, name) for table in layout for name, _, _ in layout[table]}

    found = set()
    with suppress(*UNREADABLE_FILE):
        found = columns(_layout(source))
    versions = [schema.MIGRATIONS[:end] for end in range(len(schema.MIGRATIONS), 0, -1)]
    return min(versions, key=lambda scripts: len(found ^ columns(_layout_after(scripts))))


def _rows(source: sqlite3.Connection, table: str) -> list[Sequence[Any]]:
    """Each after its checksum. Past a page that can't be read, they are sought one by one."""
    rows: dict[int, Sequence[Any]] = {}
    query = ""
    with suppress(*UNREADABLE_FILE):
        query = f"SELECT rowid, {seals.checksum_sql(source, table, table)}, * FROM {table}"
        for number, *row in source.execute(f"{query} NOT INDEXED"):
            rows[number] = row
        return list(rows.values())
    number, misses = next(reversed(rows), 0), 0
    while query and misses < _MOST_ROWS_A_PAGE:
        number, misses = number + 1, misses + 1
        with suppress(*UNREADABLE_FILE, OverflowError):
            if found := source.execute(f"{query} WHERE rowid = ?", [number]).fetchone():
                rows[number], misses = found[1:], 0
    return list(rows.values())


def _seals(source: sqlite3.Connection) -> set[int] | None:
    with suppress(*UNREADABLE_FILE):
        rows = source.execute(f"SELECT * FROM {seals.TABLE} NOT INDEXED")
        return {row[0] for row in rows}
    return None


def _insert(copy: sqlite3.Connection, table: str, values: Sequence[Any]) -> bool:
    try:
        copy.execute(f"INSERT INTO {table} VALUES ({', '.join('?' * len(values))})", values)
    except sqlite3.IntegrityError:
        return False
    return True


def _text(data: bytes) -> str | bytes:
    """Damaged text stays bytes, which no text column takes."""
    try:
        return data.decode()
    except UnicodeDecodeError:
        return data


def _fits(value: object, column: tuple[str, str, bool]) -> bool:
    _, kind, is_required = column
    return not is_required if value is None else isinstance(value, _TYPES.get(kind, object))


def _layout(connection: sqlite3.Connection) -> Layout:
    query = 'SELECT name, type, "notnull" OR pk FROM pragma_table_info(?)'
    return {table: list(connection.execute(query, [table])) for table in seals.tables(connection)}


@cache
def _layout_after(scripts: tuple[str, ...]) -> Layout:
    with closing(_empty(scripts)) as connection:
        return _layout(connection)


def _empty(scripts: tuple[str, ...]) -> sqlite3.Connection:
    connection = seals.connect(":memory:")
    connection.executescript(";".join([*scripts, f"PRAGMA user_version = {len(scripts)}"]))
    return connection
