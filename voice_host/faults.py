"""The last fault, kept on the disk: a Pi's journal is gone at power-off."""

import faulthandler
import os
import traceback
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path

from voice_host import paths
from voice_host.errors import InputError

_STOPPED = "the host hung and was stopped, or a library crashed"


def last_fault() -> Path:
    """Its first line says what happened, and its date when."""
    return paths.home() / "last-fault.txt"


def keep(fault: Exception) -> None:
    if isinstance(fault, InputError):
        _write(f"{fault}\n")
    else:
        _write(f"{type(fault).__name__}: {fault}\n\n{''.join(traceback.format_exception(fault))}")


@contextmanager
def keeping_stacks() -> Iterator[None]:
    """If the watchdog's signal or a crash ends the process, where each thread was is kept."""
    with ExitStack() as stack:
        with suppress(OSError):
            collect_stacks()
            flags = os.O_WRONLY | os.O_CREAT | os.O_APPEND | os.O_SYNC
            stack.callback(os.close, file := os.open(_stacks(), flags, 0o666))
            faulthandler.enable(file)
            stack.callback(faulthandler.disable)
        yield


def collect_stacks() -> None:
    """Those that a dying process left become the last fault."""
    with suppress(OSError):
        if stacks := _stacks().read_text(errors="replace"):
            when = _stacks().stat().st_mtime
            _write(f"{_STOPPED}\n\n{stacks}")
            os.utime(last_fault(), (when, when))
            os.truncate(_stacks(), 0)


def _stacks() -> Path:
    return paths.home() / ".stacks"


def _write(text: str) -> None:
    path, content = last_fault(), text.encode(errors="replace")
    with suppress(OSError):
        # A service that cannot start tries every few seconds, which must not wear the card out.
        if path.is_file() and path.read_bytes() == content:
            path.touch()
        else:
            paths.write_whole(path, content)
