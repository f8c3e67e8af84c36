"""The one error that users are meant to read."""

from pathlib import Path


class InputError(Exception):
    """Something a user gave or set up is unusable. Commands print it and exit 2."""

    def __init__(self, cause: str, path: Path | str | None = None, line: int | None = None):
        self.cause, self.path, self.line = cause, path, line
        place = ":".join(str(part) for part in (path, line) if part is not None)
        super().__init__(f"{place}: {cause}" if place else cause)
