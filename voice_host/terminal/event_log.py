"""`--events`: one JSON object a line."""

import json
import sys
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import TextIO

from voice_host import paths
from voice_host.errors import InputError
from voice_host.host.events import Event, Sink
from voice_host.notes import complain
from voice_host.storage.database import FILE_NAME

STANDARD_OUTPUT = "-"


@contextmanager
def event_log(target: str | None, append: bool = False) -> Iterator[Sink]:
    if target is None:
        yield lambda event: None
    elif target == STANDARD_OUTPUT:
        yield lambda event: _write(sys.stdout, event)
    else:
        if Path(target).resolve() == (paths.home() / FILE_NAME).resolve():
            raise InputError("events cannot be written over the saved games", target)
        try:
            file = Path(target).open("a" if append else "w", encoding="utf-8")  # noqa: SIM115
        except OSError as error:
            raise InputError(f"events cannot be written here: {error.strerror}", target) from None

        has_failed = False

        def write(event: Event) -> None:
            nonlocal has_failed
            try:
                _write(file, event)
            except OSError as error:  # A full disk must not end the party.
                if not has_failed:
                    complain(f"{target}: events are being lost: {error.strerror}")
                has_failed = True

        try:
            yield write
        finally:
            with suppress(OSError):
                file.close()


def _write(file: TextIO, event: Event) -> None:
    file.write(json.dumps(event.as_json(), ensure_ascii=False) + "\n")
    file.flush()
