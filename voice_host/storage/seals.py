"""A checksum of every row, whatever the tables are: SQLite itself checks only their structure."""

import sqlite3
import zlib

TABLE = "seals"


def tables(connection: sqlite3.Connection) -> list[str]:
    query = "SELECT name FROM sqlite_master WHERE type = 'table' AND name NOT LIKE 'sqlite%'"
    return [name for (name,) in connection.execute(query) if name != TABLE]


def is_sealed(connection: sqlite3.Connection) -> bool:
    return bool(connection.execute(f"PRAGMA table_info({TABLE})").fetchall())


def checksum_sql(connection: sqlite3.Connection, table: str, row: str) -> str:
    """An expression for the checksum of `row`: the table's own name, NEW or OLD."""
    columns = connection.execute("SELECT name FROM pragma_table_info(?)", [table])
    values = "".join(f" || ',' || quote({row}.\"{name}\")" for (name,) in columns)
    return f"crc32(CAST('{table}'{values} AS BLOB))"


def connect(address: str, uri: bool = False) -> sqlite3.Connection:
    connection = sqlite3.connect(address, uri=uri)
    connection.create_function("crc32", 1, zlib.crc32, deterministic=True)
    return connection


def seal(connection: sqlite3.Connection) -> None:
    """Vouch for the rows as they are now."""
    fills = "".join(
        f'INSERT INTO {TABLE} SELECT {checksum_sql(connection, table, "it")} FROM "{table}" AS it;'
        for table in tables(connection)
    )
    connection.executescript(
        f"BEGIN; CREATE TABLE {TABLE} (checksum INTEGER NOT NULL); {fills}"
        f" CREATE INDEX {TABLE}_by_checksum ON {TABLE} (checksum); COMMIT;"
    )


def keep_up(connection: sqlite3.Connection) -> None:
    """From now on, each change brings its checksums along in the same transaction."""
    # Without the first, a row that is replaced would leave its checksum behind.
    connection.executescript("PRAGMA recursive_triggers = ON; PRAGMA temp_store = MEMORY")
    for table in tables(connection):
        new, old = (checksum_sql(connection, table, row) for row in ("NEW", "OLD"))
        add = f"INSERT INTO {TABLE} VALUES ({new});"
        one = f"SELECT rowid FROM {TABLE} WHERE checksum = {old}"
        remove = f"DELETE FROM {TABLE} WHERE rowid = ({one});"
        for change, work in {"INSERT": add, "DELETE": remove, "UPDATE": remove + add}.items():
            name = f'"{table} {change}"'
            connection.execute(
                f'CREATE TEMP TRIGGER {name} AFTER {change} ON main."{table}" BEGIN {work} END'
            )


def are_intact(connection: sqlite3.Connection) -> bool:
    """No row has changed, come or gone since it was sealed."""
    rows = " UNION ALL ".join(
        f'SELECT {checksum_sql(connection, table, "it")} FROM "{table}" AS it'
        for table in tables(connection)
    )
    sealed = connection.execute(f"SELECT * FROM {TABLE} ORDER BY 1").fetchall()
    return sealed == connection.execute(f"{rows} ORDER BY 1").fetchall()
