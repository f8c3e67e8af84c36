"""The players through a keyboard."""

from collections.abc import Callable, Sequence

from voice_host.hearing.expectation import NOTHING, Expectation, Heard
from voice_host.hearing.sentences.understand import prepare, understand
from voice_host.table.protocol import Line, Speech, TableClosed, Wanted


class Keyboard:
    """Each listen takes one line. No time passes, and what the host says is in its events."""

    now = 0.0
    hears_while_speaking = True
    missed_speech_at = None
    unsaid = 0
    _chores: tuple[Callable[[], object], ...] = ()

    def __init__(self, read_line: Callable[[], str | None]):
        self._read_line = read_line

    def use_language(self, code: str) -> None:
        pass

    def adjust(self, volume: float, speed: float) -> None:
        pass

    def prepare(self, lines: Sequence[Line], expectation: Expectation | None = None) -> None:
        pass

    def work_ahead(self, chore: Callable[[], object]) -> None:
        self._chores += (chore,)

    def say(
        self,
        speech: Sequence[Speech],
        interrupts: Expectation | None = None,
        on_start: Callable[[int], None] = lambda part: None,
        yields_to: Wanted | None = None,
    ) -> Heard | None:
        for part in range(len(speech)):
            on_start(part)
        return None

    def listen(self, expectation: Expectation, seconds: float) -> Heard:
        # The question is on the screen by now, and takes longer to read than all this.
        chores, self._chores = self._chores, ()
        for chore in chores:
            chore()
        prepare(expectation)
        line = self._read_line()
        if line is None:
            raise TableClosed
        return understand(line, expectation)

    def leave_gap(self, expectation: Expectation, seconds: float) -> Heard:
        return NOTHING
