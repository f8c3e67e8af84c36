"""What every part of the host works with."""

import random
from collections.abc import Iterable, Sequence
from pathlib import Path

from voice_host.errors import InputError
from voice_host.hearing.expectation import Alternative, Chat, Expectation
from voice_host.hearing.phrasebook import phrasebook
from voice_host.host import events
from voice_host.host.company import Company
from voice_host.host.dialogue.members import with_members
from voice_host.host.dialogue.narrator import Narrator
from voice_host.host.dialogue.step import Expected
from voice_host.settings import Settings
from voice_host.storage.journal import Journal
from voice_host.table.protocol import Table


class Context:
    def __init__(
        self,
        table: Table,
        journal: Journal,
        settings: Settings,
        language: str,
        sink: events.Sink,
        seed: int | None = None,
        talk_folders: tuple[Path, ...] = (),
    ):
        self.table, self.journal, self.settings = table, journal, settings
        self.company = Company()
        self.chance = random.Random(seed)
        self.book = phrasebook(language, *talk_folders)
        self.narrator = Narrator(
            table, sink, settings, self.book.language, self.chance.randrange(60)
        )
        self.narrator.teams = lambda: self.company.teams
        self._talk_folders = talk_folders
        self._reported: set[str] = set()
        table.use_language(language)
        self.narrator.set_tempo()

    def use_language(self, code: str) -> None:
        self.narrator.flush()
        self.book = phrasebook(code, *self._talk_folders)
        self.narrator.language = self.book.language
        self.table.use_language(code)

    def expectation(
        self, alternatives: Iterable[Alternative], secret: bool = False, chat: Chat | None = None
    ) -> Expectation:
        wider = (with_members(each, self.company, self.book.language) for each in alternatives)
        return self.book.expectation(wider, secret, chat)

    def prepare(self, texts: Iterable[str], alternatives: Sequence[Alternative] = ()) -> None:
        """Have what will soon be said rendered now, and what will soon be expected made ready."""
        expectation = self.expectation(alternatives) if alternatives else None
        self.table.prepare([self.narrator.line(text) for text in texts], expectation)

    def window(self, expected: Expected) -> float:
        """Seconds in which to reply."""
        return (expected.seconds or self.settings.answer_seconds) * expected.patience

    def report_deck_faults(self, errors: Iterable[InputError]) -> None:
        new = [str(error) for error in errors if str(error) not in self._reported]
        for text in new:
            self.narrator.will_tell(events.Fault(text))
        if new and not self._reported:
            self.narrator.say("deck-problem")
        self._reported.update(new)
