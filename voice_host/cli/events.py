"""`--events`: one JSON object a line."""

import json
import sys
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import Any, TextIO

from voice_host.errors import InputError
from voice_host.host.stage import EventSink

STANDARD_OUTPUT = "-"


@contextmanager
def event_log(target: str | None) -> Iterator[EventSink]:
    if target is None:
        yield lambda event: None
    elif target == STANDARD_OUTPUT:
        yield lambda event: _write(sys.stdout, event)
    else:
        try:
            file = Path(target).open("w", encoding="utf-8")  # noqa: SIM115
        except OSError as error:
            raise InputError(f"events cannot be written here: {error.strerror}", target) from None

        def write(event: dict[str, Any]) -> None:
            # A full disk must not end the party.
            with suppress(OSError):
                _write(file, event)

        try:
            yield write
        finally:
            with suppress(OSError):
                file.close()


def _write(file: TextIO, event: dict[str, Any]) -> None:
    file.write(json.dumps(event, ensure_ascii=False) + "\n")
    file.flush()
