"""The conversation on a terminal, or as plain lines anywhere else."""

import os
import sys
from contextlib import AbstractContextManager, nullcontext
from typing import TextIO

from rich.console import Console
from rich.live import Live
from rich.text import Text

from voice_host.host import events
from voice_host.text.normalise import printable

_METER_CELLS = 20
_QUIETEST_DBFS = -60.0
_NARROWEST = 20  # columns of text
_LONGEST_LINE = 10_000  # characters; the rest of a typed line is passed over


def read_line(most: int) -> str:
    """The first `most` characters of the next line, or "" at the end. The rest is passed over."""
    line = rest = sys.stdin.readline(most)
    while rest and not rest.endswith("\n"):
        rest = sys.stdin.readline(most)
    return line


def give_up_on(stream: TextIO) -> None:
    """What could not be written is dropped, and so is all that follows."""
    os.dup2(os.open(os.devnull, os.O_WRONLY), stream.fileno())


class Transcript:
    def __init__(self, file: TextIO, show_heard: bool):
        self._console = Console(file=file, highlight=False, soft_wrap=not file.isatty())
        self._show_heard = show_heard
        self._turn: str | None = None
        self._scores: dict[str, int] = {}
        self._examples: list[str] = []
        self._level = _QUIETEST_DBFS

    def status_bar(self) -> AbstractContextManager[object]:
        """A terminal keeps whose turn it is, the scores and a meter at the bottom."""
        if not self._console.file.isatty():
            return nullcontext()
        return Live(console=self._console, get_renderable=self._status, transient=True)

    def __call__(self, event: events.Event) -> None:
        match event:
            case events.Say(text):
                self.line("Host", text, "cyan")
            case events.Sound(text):
                self.line("Host", f"({text})", "cyan")
            case events.Heard(text, sure) if self._show_heard:
                self.line("Heard?" if sure is False else "Heard", text, "green")
            case events.Listen(_, player, examples):
                self._turn, self._examples = player, examples
            case events.Scores(scores):
                self._scores = dict(scores)

    def line(self, speaker: str, text: str, colour: str) -> None:
        label = f"{printable(speaker)}:"
        start, words = Text(f"{label:<7} ", f"bold {colour}"), Text(printable(text))
        if self._console.soft_wrap:
            self._console.print(Text.assemble(start, words))
            return
        rows = words.wrap(self._console, max(self._console.width - len(start), _NARROWEST))
        self._console.print(Text.assemble(start, Text("\n" + " " * len(start)).join(rows)))

    def set_level(self, dbfs: float) -> None:
        self._level = dbfs

    def typed_line(self) -> str | None:
        """None when the input has ended."""
        if sys.stdin.isatty():
            self._prompt()
        line = ""
        try:
            line = read_line(_LONGEST_LINE)
        finally:
            if not line and sys.stdin.isatty():
                self._console.line()  # to end the prompt, as no line was typed after all
        return printable(line).strip() if line else None

    def _prompt(self) -> None:
        hints = [self._score_line(), " | ".join(self._examples)]
        self._console.print(Text(" " * 8 + printable("   ".join(filter(None, hints))), "dim"))
        self._console.print(Text(f"{printable(self._turn or '') + '>':<7} ", "bold green"), end="")

    def _score_line(self) -> str:
        return " · ".join(f"{name} {score}" for name, score in self._scores.items())

    def _status(self) -> Text:
        share = min(max(1 - self._level / _QUIETEST_DBFS, 0), 1)
        lit = round(share * _METER_CELLS)
        return Text.assemble(
            ("█" * lit, "green"),
            ("░" * (_METER_CELLS - lit), "dim"),
            (f"  ▶ {printable(self._turn)}" if self._turn else "", "bold"),
            f"  {printable(self._score_line())}",
        )
