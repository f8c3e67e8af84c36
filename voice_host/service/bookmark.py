"""Where an evening stands, for the process that takes over from one that died."""

from contextlib import suppress
from pathlib import Path

from pydantic import BaseModel

from voice_host import paths
from voice_host.host import events
from voice_host.host.evening.evening import Evening


class Place(BaseModel, frozen=True):
    game: int | None = None  # none in the lobby, and while asleep
    paused: bool = False
    boot: str = ""  # after a power cut the table may have gone home, so it is asked


def place_of(evening: Evening) -> Place:
    game = evening.match.record.id if evening.match else None
    return Place(game=game, paused=evening.paused, boot=_boot())


class Bookmark:
    """Open it only while holding the saved games."""

    def __init__(self) -> None:
        self._path = paths.home() / ".playing"
        self.found: Place | None = None
        self._written: Place | None = None
        with suppress(OSError, ValueError):
            place = Place.model_validate_json(self._path.read_bytes())
            self.found = place if place.boot == _boot() and place.game else None
        self.remove()
        # A game that fails as soon as it is resumed must not be resumed for ever.
        self._on_trial = self.found is not None

    def follow(self, evening: Evening, event: events.Event) -> None:
        self._on_trial &= not isinstance(event, events.Heard)
        is_due = isinstance(event, events.Listen | events.Say) and not self._on_trial
        if is_due and (place := place_of(evening)) != self._written:
            self._written = place
            with suppress(OSError):
                self._path.write_text(place.model_dump_json())

    def remove(self) -> None:
        with suppress(OSError):
            self._path.unlink()


def _boot() -> str:
    path = Path("/proc/sys/kernel/random/boot_id")
    return path.read_text().strip() if path.exists() else ""
