"""Everything that outlasts the program: games move by move, asked questions, learned answers."""

import json
import sqlite3
from collections.abc import Callable, Mapping
from contextlib import suppress
from dataclasses import dataclass
from functools import cache
from typing import Any

from pydantic import TypeAdapter

from voice_host.games.core import IllegalMove, Move, Rules, S
from voice_host.games.history import History
from voice_host.storage.database import Database
from voice_host.text.normalise import fold

REWIND = "rewind"
UNREADABLE = (ValueError, KeyError, TypeError, AttributeError)
_MOST_RECENT = "(SELECT coalesce(max(recency), 0) + 1 FROM games)"


@dataclass(frozen=True)
class Record:
    """A game, without its moves."""

    id: int
    evening: int
    game: str
    language: str
    options: Mapping[str, Any]
    players: tuple[str, ...]
    winner: str | None


class Journal:
    def __init__(self, database: Database):
        self.database = database

    def new_evening(self) -> int:
        return self._insert("INSERT INTO evenings DEFAULT VALUES")

    def set_closed(self, evening: int, closed: bool) -> None:
        self.database.run("UPDATE evenings SET closed = ? WHERE id = ?", (closed, evening))

    def is_closed(self, evening: int) -> bool:
        return bool(self.database.run("SELECT 1 FROM evenings WHERE id = ? AND closed", [evening]))

    def new_game(
        self, evening: int, language: str, options: Mapping[str, Any], history: History[Any]
    ) -> Record:
        game, state = history.rules.name, history.start
        snapshot, players = dump(state), json.dumps(state.players)
        number = self._insert(
            "INSERT INTO games (evening, game, language, options, start, state, players, recency)"
            f" VALUES (?, ?, ?, ?, ?, ?, ?, {_MOST_RECENT})",
            *(evening, game, language, json.dumps(options), snapshot, snapshot, players),
        )
        return Record(number, evening, game, language, options, state.players, None)

    def add_options(self, record: Record, options: Mapping[str, Any]) -> None:
        merged = json.dumps({**record.options, **options})
        self.database.run("UPDATE games SET options = ? WHERE id = ?", (merged, record.id))

    def language(self) -> str | None:
        """The one that the table last used."""
        return next((code for (code,) in self.database.run("SELECT code FROM language")), None)

    def set_language(self, code: str) -> None:
        self.database.run("INSERT OR REPLACE INTO language VALUES (1, ?)", [code])

    def take_up(self, record: Record) -> None:
        """From now on, this is the game to resume."""
        self.set_closed(record.evening, False)
        self.database.run(f"UPDATE games SET recency = {_MOST_RECENT} WHERE id = ?", [record.id])

    def store(self, record: Record, before: History[Any], after: History[Any]) -> None:
        """Log what turns one history into the other, all or nothing."""
        kept, state = before.shared_with(after), after.state
        moves = [played.move for played in after.line[kept:]]
        rewind = [Move(REWIND, value=str(kept))] if kept < len(before.line) else []

        def work(connection: sqlite3.Connection) -> None:
            for played in before.line[kept:]:
                _unlearn(connection, record, played.move)
            for move in (*rewind, *moves):
                _append(connection, record, move)
            connection.execute(
                "UPDATE games SET state = ?, players = ?, winner = ? WHERE id = ?",
                (dump(state), json.dumps(state.players), state.winner, record.id),
            )

        self.database.write(work)

    def records(self, evening: int | None = None, most: int = 1000) -> list[Record]:
        """The latest first."""
        rows = self.database.run(
            "SELECT id, evening, game, language, options, players, winner FROM games"
            " WHERE :evening IS NULL OR evening = :evening ORDER BY recency DESC LIMIT :most",
            {"evening": evening, "most": most},
        )
        return [
            Record(number, evening, game, code, json.loads(options), (*json.loads(names),), winner)
            for number, evening, game, code, options, names, winner in rows
        ]

    def log(self, record: Record) -> list[Move]:
        rows = self.database.run(
            "SELECT kind, player, value, data, spoken FROM log WHERE game = ? ORDER BY id",
            [record.id],
        )
        return [
            Move(kind, player, value, json.loads(data), bool(spoken))
            for kind, player, value, data, spoken in rows
        ]

    def state(self, record: Record, rules: Rules[S]) -> S:
        [(state,)] = self.database.run("SELECT state FROM games WHERE id = ?", [record.id])
        return load(rules, state)

    def replay(self, record: Record, rules: Rules[S], start: S) -> History[S]:
        moves: list[Move] = []
        for move in self.log(record):
            moves = moves[: int(str(move.value))] if move.kind == REWIND else [*moves, move]
        return History(rules, start).play(moves)

    def history(self, record: Record, rules: Rules[S]) -> History[S]:
        """If today's rules don't replay the log, the game goes on from its snapshot."""
        state = self.state(record, rules)
        [(start,)] = self.database.run("SELECT start FROM games WHERE id = ?", [record.id])
        with suppress(IllegalMove, LookupError, *UNREADABLE):
            history = self.replay(record, rules, load(rules, start))
            if history.state == state:
                return history

        def rebase(connection: sqlite3.Connection) -> None:
            _append(connection, record, Move(REWIND, value="0", data={"start": start}))
            connection.execute("UPDATE games SET start = state WHERE id = ?", [record.id])

        self.database.write(rebase)
        return History(rules, state)

    def asked(self, language: str) -> dict[str, int]:
        """The keys of the questions asked; the higher the number, the more recently."""
        return dict(self.database.run("SELECT key, id FROM asked WHERE language = ?", [language]))

    def quips(self) -> dict[str, int]:
        """The latest evening on which each was made."""
        return dict(self.database.run("SELECT wording, evening FROM quips"))

    def add_quip(self, evening: int, wording: str) -> None:
        self.database.run("REPLACE INTO quips VALUES (?, ?)", (wording, evening))

    def learned(self, language: str, evening: int | None) -> list[tuple[str, str, Any]]:
        """(prompt, name, date) of what was accepted tonight, or on two evenings."""
        rows = self.database.run(
            "SELECT prompt, name, date FROM learned WHERE language = ?"
            " GROUP BY prompt, folded HAVING count(*) > 1 OR max(evening = ?)",
            (language, evening),
        )
        return [(prompt, name, json.loads(date)) for prompt, name, date in rows]

    def forget(self, language: str, name: str) -> None:
        self.database.run(
            "DELETE FROM learned WHERE language = ? AND folded = ?", (language, fold(name))
        )

    def _insert(self, query: str, *parameters: Any) -> int:
        return self.database.write(
            lambda connection: connection.execute(query, parameters).lastrowid or 0
        )


def _append(connection: sqlite3.Connection, record: Record, move: Move) -> None:
    connection.execute(
        "INSERT INTO log (game, kind, player, value, data, spoken) VALUES (?, ?, ?, ?, ?, ?)",
        (record.id, move.kind, move.player, move.value, json.dumps(move.data), move.spoken),
    )
    if move.kind == "question":
        connection.execute(
            "INSERT INTO asked (language, key) VALUES (?, ?)", (record.language, move.data["key"])
        )
    if prompt := move.data.get("learned"):
        name, date = move.data["name"], json.dumps(move.data.get("date"))
        connection.execute(
            "INSERT INTO learned VALUES (?, ?, ?, ?, ?, ?)",
            (record.evening, record.language, prompt, fold(name), name, date),
        )


def _unlearn(connection: sqlite3.Connection, record: Record, move: Move) -> None:
    if prompt := move.data.get("learned"):
        connection.execute(
            "DELETE FROM learned WHERE evening = ? AND language = ? AND prompt = ? AND folded = ?",
            (record.evening, record.language, prompt, fold(move.data["name"])),
        )


def dump(state: object) -> str:
    return _adapter(type(state)).dump_json(state).decode()


def load(rules: Rules[S], text: str) -> S:
    state: S = _adapter(rules.state_type).validate_json(text)
    return state


_adapter: Callable[[type], TypeAdapter[Any]] = cache(TypeAdapter)
