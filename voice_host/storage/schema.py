"""The tables of the saved evenings. A change of schema is one more script at the end."""

import sqlite3

MIGRATIONS = (
    """
    CREATE TABLE evenings (id INTEGER PRIMARY KEY, closed INTEGER NOT NULL DEFAULT 0);
    CREATE TABLE games (
        id INTEGER PRIMARY KEY,
        evening INTEGER NOT NULL,
        game TEXT NOT NULL,
        language TEXT NOT NULL,
        options TEXT NOT NULL,
        start TEXT NOT NULL,  -- the state before the first move
        state TEXT NOT NULL,  -- and after the last
        players TEXT NOT NULL,
        winner TEXT
    );
    -- Only ever added to. Undo and correction are rows of kind 'rewind', whose value is the
    -- number of moves that still stand.
    CREATE TABLE log (
        id INTEGER PRIMARY KEY,
        game INTEGER NOT NULL,
        kind TEXT NOT NULL,
        player TEXT,
        value TEXT,
        data TEXT NOT NULL,
        spoken INTEGER NOT NULL
    );
    CREATE INDEX log_by_game ON log (game);
    CREATE TABLE asked (
        id INTEGER PRIMARY KEY AUTOINCREMENT,
        language TEXT NOT NULL,
        key TEXT NOT NULL,
        UNIQUE (language, key) ON CONFLICT REPLACE
    );
    CREATE TABLE learned (
        evening INTEGER NOT NULL,
        language TEXT NOT NULL,
        prompt TEXT NOT NULL,
        folded TEXT NOT NULL,
        name TEXT NOT NULL,
        date TEXT,
        UNIQUE (language, prompt, folded, evening) ON CONFLICT REPLACE
    );
    """,
    """
    -- Higher for a game started, or taken up again, later.
    ALTER TABLE games ADD COLUMN recency INTEGER NOT NULL DEFAULT 0;
    UPDATE games SET recency = id
    """,
    """
    -- The latest evening on which the host made each quip.
    CREATE TABLE quips (wording TEXT PRIMARY KEY, evening INTEGER NOT NULL)
    """,
    """
    -- One row at most: the language that the table last used.
    CREATE TABLE language (id INTEGER PRIMARY KEY CHECK (id = 1), code TEXT NOT NULL);
    INSERT INTO language SELECT 1, language FROM games ORDER BY recency DESC LIMIT 1
    """,
)
VERSION = len(MIGRATIONS)


def version(connection: sqlite3.Connection) -> int:
    return int(connection.execute("PRAGMA user_version").fetchone()[0])


def migrate(connection: sqlite3.Connection) -> None:
    for number in range(version(connection), len(MIGRATIONS)):
        script = MIGRATIONS[number]
        connection.executescript(f"BEGIN; {script}; PRAGMA user_version = {number + 1}; COMMIT;")
