"""The SQLite file, and playing on when the disk or the file lets us down."""

import sqlite3
from collections.abc import Callable
from contextlib import ExitStack, closing, suppress
from itertools import count
from pathlib import Path
from typing import Any, TypeVar

from filelock import FileLock, Timeout

from voice_host.errors import InputError
from voice_host.paths import write_whole
from voice_host.storage import schema, seals
from voice_host.storage.salvage import UNREADABLE_FILE, Row, is_sound, salvage

FILE_NAME, LOCK_NAME = "evenings.sqlite", "evenings.lock"

# What the table is told, once.
DAMAGED, UNSAVED = "save-damaged", "cannot-save"

_DISK_FAULTS = tuple(
    f"SQLITE_{name}" for name in ("BUSY", "CANTOPEN", "FULL", "IOERR", "LOCKED", "PERM", "READONLY")
)
_LAST_PLAUSIBLE_VERSION = 9999  # a higher number is damage, not a newer release
_WRITE_FORMAT_BYTE = 18  # of SQLite's header. Above 2, the file opens but can never be written

T = TypeVar("T")


class InUse(InputError):
    """Another copy of the program has the saved games open."""


class Database:
    """Without a folder it lives in memory. A reader works on a copy, and takes no lock.

    A file from an older release, or a salvaged one, has no checksums: it `needs_checking` by
    someone who knows what its rows mean, who then calls `seal`.
    """

    def __init__(self, folder: Path | None, reader: bool = False):
        self.problems: list[str] = []
        self.needs_checking = False
        self.suspects: dict[str, list[Row]] | None = None  # what a salvage left out
        self._as_found: bytes | None = None  # the file before its migration, until it is checked
        self._path = folder / FILE_NAME if folder else None
        self._resources = ExitStack()
        self._connection = _in_memory(self._path if reader else None)
        if reader:
            self._path = None
        elif self._path:
            self._open(self._path)

    def close(self) -> None:
        self._connection.close()
        self._resources.close()

    def run(self, query: str, parameters: Any = ()) -> list[Any]:
        return self.write(lambda connection: connection.execute(query, parameters).fetchall())

    def write(self, work: Callable[[sqlite3.Connection], T]) -> T:
        """All of `work` is on the disk when this returns, or the table will be told it isn't.

        Damage is raised, as what the caller is working on may be lost with it.
        """
        try:
            with self._connection:
                return work(self._connection)
        except sqlite3.DatabaseError:
            if self._path is None or self.is_damaged():
                raise
        self._leave_the_disk()
        return self.write(work)

    def is_damaged(self) -> bool:
        """Looks at the disk afresh."""
        if self._path is None or not self._path.is_file():
            return False
        try:
            with closing(seals.connect(str(self._path))) as connection:
                return schema.version(connection) < schema.VERSION or not is_sound(connection)
        except UNREADABLE_FILE as error:
            return not _is_the_disks(error)

    def set_aside(self) -> None:
        """Keep a damaged file under another name, and go on with what can be read of it."""
        self.problems.append(DAMAGED)
        path, content = self._path, b""
        with suppress(OSError):
            content = self._as_found or (
                path.read_bytes() if path else self._connection.serialize()
            )
        self._connection.close()
        saved = salvage(content)
        self._connection, self.suspects = saved.connection, saved.suspects
        self.needs_checking, self._as_found = True, None
        if path is None:
            return
        try:
            names = (path.with_name(f"{path.stem}.damaged-{n}{path.suffix}") for n in count(1))
            write_whole(aside := next(name for name in names if not name.exists()), content)
            with suppress(FileNotFoundError):
                Path(f"{path}-journal").rename(f"{aside}-journal")
            write_whole(path, saved.connection.serialize())
            self._connection = _on_disk(path)
            saved.connection.close()
        except (OSError, sqlite3.Error):
            self._path = None
            self.problems.append(UNSAVED)

    def seal(self) -> None:
        self.needs_checking, self.suspects, self._as_found = False, None, None
        if self._path:
            self.write(seals.seal)
            seals.keep_up(self._connection)

    def _open(self, path: Path) -> None:
        try:
            self._resources.enter_context(FileLock(path.with_name(LOCK_NAME), blocking=False))
            self._connect(path)
        except Timeout:
            self.close()
            mend = "stop it first, or give this one its own VOICE_HOST_HOME"
            cause = f"another voice-host is using this saved game: {mend}"
            raise InUse(cause, path.parent) from None
        except (OSError, *UNREADABLE_FILE) as error:
            self._leave_the_disk() if _is_the_disks(error) else self.set_aside()
        except InputError:
            self.close()
            raise

    def _connect(self, path: Path) -> None:
        self._connection.close()
        connection = self._connection = _on_disk(path)
        _check(connection, path)
        if schema.version(connection) == len(schema.MIGRATIONS) and seals.is_sealed(connection):
            seals.keep_up(connection)
            return
        self.needs_checking, self._as_found = True, path.read_bytes()
        connection.execute(f"DROP TABLE IF EXISTS {seals.TABLE}")
        schema.migrate(connection)

    def _leave_the_disk(self) -> None:
        self._connection.close()
        try:
            self._connection = _in_memory(self._path)
        except InputError:
            self._connection = _in_memory(None)
        self._path = None
        self.problems.append(UNSAVED)


def _on_disk(path: Path) -> sqlite3.Connection:
    with ExitStack() as unless_opened:
        connection = unless_opened.enter_context(closing(seals.connect(str(path))))
        # EXTRA also syncs the folder, so that a power cut cannot roll an announced move back.
        connection.execute("PRAGMA synchronous = EXTRA")
        unless_opened.pop_all()
    return connection


def _in_memory(source: Path | None) -> sqlite3.Connection:
    copy = seals.connect(":memory:")
    try:
        if source and source.is_file():
            address = f"{source.absolute().as_uri()}?mode=rw"
            with closing(seals.connect(address, uri=True)) as original:
                original.execute("BEGIN")  # a game may be writing, between two looks
                _check(original, source)
                original.backup(copy)
            copy.execute(f"DROP TABLE IF EXISTS {seals.TABLE}")
        schema.migrate(copy)
    except (OSError, *UNREADABLE_FILE) as error:
        copy.close()
        why = error if _is_the_disks(error) else "they are damaged, which the next game will mend"
        raise InputError(f"the saved games cannot be read: {why}", source) from None
    return copy


def _check(connection: sqlite3.Connection, path: Path) -> None:
    if len(schema.MIGRATIONS) < schema.version(connection) <= _LAST_PLAUSIBLE_VERSION:
        raise InputError("these games were saved by a newer voice-host: upgrade this one", path)
    if not is_sound(connection):
        raise sqlite3.DatabaseError("the file fails its check")
    # Last, since closing any handle on the file ends this process's locks on it.
    with path.open("rb") as file:
        if file.read(_WRITE_FORMAT_BYTE + 1)[_WRITE_FORMAT_BYTE:] > b"\2":
            raise sqlite3.DatabaseError("the file's header is damaged")


def _is_the_disks(error: BaseException) -> bool:
    name = getattr(error, "sqlite_errorname", "")
    return isinstance(error, OSError) or name.startswith(_DISK_FAULTS)
