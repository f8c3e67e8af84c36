"""Never stuck: after a hang or a crash, a new process goes on with the same game."""

import os
import sys
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager, suppress
from functools import partial
from typing import NoReturn, Protocol

from pydantic import BaseModel

from voice_host import faults, watchdog
from voice_host.audio.deadline import SoundStuck
from voice_host.host.evening.director import conversation
from voice_host.host.evening.evening import Evening
from voice_host.host.events import Event
from voice_host.notes import complain
from voice_host.service.bookmark import Bookmark, Place, place_of
from voice_host.service.damage import SYMPTOMS, way_on
from voice_host.settings import Settings
from voice_host.storage.database import InUse

_HANDOVER = "VOICE_HOST_HANDOVER"
_LONGEST_START_SECONDS = 300


class NamedDevices(Protocol):
    input_name: str | None
    output_name: str | None


class Handover(BaseModel):
    place: Place | None = None
    devices: dict[str, str | None] = {}  # as settings: with one unplugged, the default is another


class Recovery:
    def __init__(self, service: bool):
        text = os.environ.pop(_HANDOVER, None)
        self.is_restart = text is not None
        self.card: NamedDevices | None = None
        self._handover = Handover.model_validate_json(text or "{}")
        self._service = service
        self._evening: Evening | None = None
        self._bookmark: Bookmark | None = None
        self._starting = ExitStack()

    def with_same_devices(self, settings: Settings) -> Settings:
        return settings.model_copy(update=self._handover.devices)

    @contextmanager
    def guarding(self, keep_faults: bool) -> Iterator[None]:
        """Goes round all the rest, so that everything is closed before another process starts."""
        watchdog.start()
        self._starting.enter_context(watchdog.excused(_LONGEST_START_SECONDS))
        try:
            with self._starting, ExitStack() as stack, suppress(KeyboardInterrupt):
                if keep_faults:
                    stack.enter_context(faults.keeping_stacks())
                yield
        except Exception as fault:
            if keep_faults and not isinstance(fault, InUse):
                faults.keep(fault)
            if isinstance(fault, SoundStuck) and (self.card or self._service or self.is_restart):
                complain(f"{fault}: starting again")
                self._start_again()
            raise
        if self._bookmark:
            self._bookmark.remove()

    def run(self, evening: Evening, resume: bool) -> None:
        """Until the table leaves."""
        begin: Callable[[], None] | None = partial(self.begin, evening, resume)
        while True:
            try:
                return conversation(evening).run(begin)
            except SYMPTOMS:
                if not (begin := way_on(evening)):
                    raise

    def begin(self, evening: Evening, resume: bool) -> None:
        """Where the last process left off, with no question; else as usual."""
        self._starting.close()
        self._evening, self._bookmark = evening, Bookmark() if self._service else None
        place = self._handover.place or (self._bookmark.found if self._bookmark else None)
        latest = evening.context.journal.records(most=1) if place else []
        if place and latest and latest[0].id == place.game:
            evening.resume(latest[0])
            evening.paused = place.paused
        else:
            evening.begin(resume)

    def follow(self, event: Event) -> None:
        if self._bookmark and self._evening:
            self._bookmark.follow(self._evening, event)

    def _start_again(self) -> NoReturn:
        """The same command takes this process over, which ends every thread, stuck or not."""
        handover, card = self._handover, self.card
        if self._evening and self._evening.match:
            handover.place = place_of(self._evening)
        if card:
            handover.devices = {"input_device": card.input_name, "output_device": card.output_name}
        with suppress(OSError):
            sys.stdout.flush()
        environment = os.environ | {_HANDOVER: handover.model_dump_json()}
        os.execve(sys.executable, [sys.executable, *sys.orig_argv[1:]], environment)
