"""Saved games that no checksum vouches for: do they make sense, and can their log rebuild them?"""

import json
import re
from collections.abc import Callable, Mapping
from contextlib import suppress
from typing import Any

from voice_host.games.core import IllegalMove, Rules
from voice_host.storage.journal import REWIND, UNREADABLE, Journal, Record, dump, load
from voice_host.storage.salvage import Row

NONSENSE = (*UNREADABLE, LookupError, IllegalMove, AssertionError, StopIteration, ArithmeticError)

_ORPHANS = "log WHERE game NOT IN (SELECT id FROM games)"
_BAD_ROWS = (
    "log WHERE CASE WHEN json_valid(data) THEN json_type(data) != 'object' ELSE 1 END",
    f"log WHERE kind = '{REWIND}' AND value IS NOT CAST(CAST(value AS INTEGER) AS TEXT)",
    "learned WHERE NOT json_valid(coalesce(date, ''))",
)
_GAME = ("id", "evening", "game", "language", "options", "start", "state", "players", "winner")


class Mender:
    """`vet` raises one of NONSENSE if the host could not take a game up in that state."""

    def __init__(
        self,
        journal: Journal,
        rules: Mapping[str, Rules[Any]],
        vet: Callable[[Record, Any], object],
    ):
        self._journal, self._database, self._rules, self._vet = (
            journal,
            journal.database,
            rules,
            vet,
        )

    def check(self) -> None:
        """Quick once the file is sealed."""
        database = self._database
        if not database.needs_checking:
            return
        if database.suspects is None and not self._all_makes_sense():
            database.set_aside()
        if database.suspects is not None:
            self._mend(database.suspects.get("games", []))
        database.seal()

    def drop(self, game: int) -> None:
        self._database.run("DELETE FROM games WHERE id = ?", [game])
        self._database.run("DELETE FROM log WHERE game = ?", [game])

    def rests_on_a_snapshot(self, record: Record) -> bool:
        """Its log did not lead to its state, so nothing shows that the rules ever made it."""
        return any(move.kind == REWIND and move.data for move in self._journal.log(record))

    def _all_makes_sense(self) -> bool:
        if any(
            self._database.run(f"SELECT 1 FROM {rows} LIMIT 1") for rows in (_ORPHANS, *_BAD_ROWS)
        ):
            return False
        return all(map(self._makes_sense, self._games()))

    def _mend(self, suspects: list[Row]) -> None:
        run = self._database.run
        for rows in _BAD_ROWS:
            run(f"DELETE FROM {rows}")
        senseless = [row for row in self._games() if not self._makes_sense(row)]
        for row in senseless:
            run("DELETE FROM games WHERE id = ?", [row["id"]])
        for row in (*senseless, *suspects):
            if mended := self._rebuilt(row):
                values = ", ".join(f":{name}" for name in mended)
                run(f"INSERT OR IGNORE INTO games ({', '.join(mended)}) VALUES ({values})", mended)
        run(f"DELETE FROM {_ORPHANS}")
        run("INSERT OR IGNORE INTO evenings (id) SELECT evening FROM games")

    def _games(self) -> list[Row]:
        names = (*_GAME, "recency")
        rows = self._database.run(f"SELECT {', '.join(names)} FROM games")
        return [dict(zip(names, row, strict=True)) for row in rows]

    def _makes_sense(self, row: Row) -> bool:
        try:
            record = _record(row)
            if (rules := self._rules.get(record.game)) is None:
                return True  # a game that is no longer installed
            load(rules, row["start"])
            self._vet(record, state := load(rules, row["state"]))
        except NONSENSE:
            return False
        return (record.players, record.winner) == (state.players, state.winner) and not (
            self._has_stray_words(row, state)
        )

    def _has_stray_words(self, row: Row, state: Any) -> bool:
        """Other rules may make another state of the same moves, but not from other words."""
        if (replayed := self._replayed(row)) is None or replayed == state:
            return False
        start = load(self._rules[row["game"]], row["start"])
        moves = [vars(move) for move in self._journal.log(_record(row))]
        known = _words([moves, json.loads(dump(start)), json.loads(dump(replayed))])
        return not _words(json.loads(dump(state))) <= known

    def _replayed(self, row: Row) -> Any:
        with suppress(*NONSENSE):
            rules = self._rules[row["game"]]
            record = Record(row["id"], 0, rules.name, "", {}, (), None)
            return self._journal.replay(record, rules, load(rules, row["start"])).state
        return None

    def _rebuilt(self, row: Row) -> Row | None:
        """From the log if it replays, else from the snapshot; with its options if they serve."""
        candidates = [(row.get("start"), self._replayed(row))]
        with suppress(*NONSENSE):
            candidates.append((row["state"], load(self._rules[row["game"]], row["state"])))
        for start, state in candidates:
            for options in (row.get("options"), json.dumps({"deck_files": []})):
                with suppress(*NONSENSE):
                    mended = {name: row[name] for name in ("id", "game", "language")} | {
                        "evening": int(row["evening"]),
                        "recency": int(row.get("recency") or row["id"]),
                        "options": options,
                        "start": start,
                        "state": dump(state),
                        "players": json.dumps(state.players),
                        "winner": state.winner,
                    }
                    self._vet(_record(mended), state)
                    if self._replayed(mended) != state:
                        self._rebase(mended)
                    return mended
        return None

    def _rebase(self, row: Row) -> None:
        self._database.run(
            "INSERT INTO log (game, kind, value, data, spoken) VALUES (?, ?, '0', ?, 1)",
            (row["id"], REWIND, json.dumps({"start": None})),
        )


def _record(row: Row) -> Record:
    options, players = json.loads(row["options"]), tuple(json.loads(row["players"]))
    if not isinstance(options, dict) or not all(isinstance(name, str) for name in players):
        raise TypeError("not the record of a game")
    return Record(
        row["id"], row["evening"], row["game"], row["language"], options, players, row["winner"]
    )


def _words(value: object) -> set[str]:
    return set(re.findall(r"[^\W\d]+", json.dumps(value, ensure_ascii=False)))
