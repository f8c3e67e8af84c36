"""Learning a player's name, and checking a list of names."""

import re
from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import cache

from voice_host.content import library
from voice_host.errors import InputError
from voice_host.games.core import MAX_PLAYERS, MIN_PLAYERS
from voice_host.hearing.expectation import Alternative, Certainty, Heard, Option, Role, Slot
from voice_host.hearing.phrasebook import Phrasebook
from voice_host.host.dialogue.context import Context
from voice_host.host.dialogue.doubts import yes_or_no
from voice_host.host.dialogue.step import Action, Expected, Prompt, Prompts, Reactions, Step
from voice_host.text.normalise import fold, printable
from voice_host.text.sounds import sound_alike

LONGEST_NAME = 40
_TRIES = 2


def checked_players(names: Sequence[str], most: int = MAX_PLAYERS) -> tuple[str, ...]:
    players = tuple(" ".join(printable(name).split()) for name in names)
    if not MIN_PLAYERS <= len(players) <= most:
        raise InputError(f"a game takes {MIN_PLAYERS} to {most} players, not {len(players)}")
    for seat, name in enumerate(players):
        if not fold(name):
            raise InputError(f"player {seat + 1} needs a name with a letter or a digit")
        if len(name) > LONGEST_NAME:
            raise InputError(f"player {seat + 1}'s name is over {LONGEST_NAME} characters long")
        if fold(name) in map(fold, players[:seat]):
            raise InputError(f"two players are called {name}: give each a name of their own")
    return players


class NameQuestion:
    """Asks for a name, reads it back, and offers a nickname when that fails.

    `on_name` is given each name in turn. `on_nobody` follows "that's everyone" or "no", and
    `on_silence` a table that has gone quiet. `old` is the name that is to be replaced, if any.
    """

    def __init__(
        self,
        context: Context,
        seated: Sequence[str],
        ask: Prompt,
        on_name: Callable[[str], None],
        on_nobody: Action,
        on_silence: Action | None,
        old: str | None = None,
    ):
        self._context, self._narrator = context, context.narrator
        self._seated, self._ask, self._old = list(seated), ask, old
        self._on_name, self._on_nobody, self._on_silence = on_name, on_nobody, on_silence
        regulars = {name for record in context.journal.records(most=50) for name in record.players}
        self._names = _introduction(context.book, tuple(sorted(regulars)))

    def starting_from(self, heard: Heard, key: str, is_guess: bool = False) -> Step | None:
        """For a command that may have held the name. `key` reads it back, unless it was typed."""
        names = self._names_in(heard) if "name" in heard.fills else []
        if not names:
            return self.step()
        if heard.typed and not is_guess and not any(map(self._twin_of, names)):
            return self._take(names)
        return self._read_back(heard, 0, key)

    def step(self, failures: int = 0) -> Step:
        book = self._context.book

        def reply(heard: Heard, step: Step) -> Step | None:
            sure = heard.certainty is Certainty.SURE
            if sure and heard.kind != "name" and "name" not in heard.fills:
                return self.step(_TRIES - 1) if heard.kind == "yes" else self._on_nobody()
            if heard.certainty is Certainty.OTHER and not self._names_in(heard):
                return step.missed()
            return self._read_back(heard, failures)

        ask = self._narrator.prompt("name-again") if failures else self._ask
        alternatives = (*book.alternatives("everyone", "no", "yes"), *self._names)
        examples = [book.example("everyone")] if len(self._seated) >= MIN_PLAYERS else []
        return Step(
            Expected("name", None, alternatives, examples),
            Prompts(ask, reminder=self._ask, hint=self._ask),
            Reactions(reply, self._on_silence, doubt=reply),
        )

    def _read_back(self, heard: Heard, failures: int, key: str = "is-that-right") -> Step:
        names = self._names_in(heard)
        if not names:
            return self._failed(failures)
        if twin := next(filter(None, map(self._twin_of, names)), None):
            self._narrator.say("sounds-alike", other=twin)
            return self._offer_nickname()
        is_last = heard.kind == "everyone"
        return self._propose(key, names, lambda: self._failed(failures), failures, is_last)

    def _names_in(self, heard: Heard) -> list[str]:
        names = _names_in(heard, self._context.book.wordings("name-lead"))
        # "It's me, Ann, and Mo" may go over names that are known already.
        new = [name for name in names if fold(name) not in map(fold, self._seated)] or names
        return new[-1:] if self._old else new

    def _twin_of(self, name: str) -> str | None:
        rules = self._narrator.language.rules
        alike = (o for o in self._seated if fold(name) == fold(o) or sound_alike(name, o, rules))
        return next(alike, None)

    def _take(self, names: Sequence[str]) -> Step | None:
        for name in names:
            self._on_name(name)
        self._seated += names
        return None

    def _failed(self, failures: int) -> Step:
        if failures + 1 < _TRIES:
            return self.step(failures + 1)
        self._narrator.say("name-too-hard")
        return self._offer_nickname()

    def _offer_nickname(self) -> Step:
        free = [name for name in self._narrator.language.nicknames if name not in self._seated]
        name = self._context.chance.choice(free)
        return self._propose("offer-nickname", [name], lambda: self.step(_TRIES - 1), _TRIES - 1)

    def _propose(
        self, key: str, names: list[str], on_no: Action, failures: int, is_last: bool = False
    ) -> Step:
        """Saying another name is as good as a no, and going on as good as a yes."""
        book = self._context.book
        ask = self._narrator.prompt(key, name=book.language.join(names), player=self._old)

        def reply(heard: Heard, _: Step) -> Step | None:
            said = self._names_in(heard) if "name" in heard.fills else []
            is_other = said not in ([], names)
            if heard.kind == "no" or (heard.kind == "name" and is_other):
                return self._read_back(heard, failures) if is_other else on_no()
            self._take(names)
            if is_other and not self._old:
                return self._read_back(heard, 0)
            return self._on_nobody() if is_last or heard.kind == "everyone" else None

        more = (
            (*book.alternatives("everyone"), *self._names)
            if key == "is-that-right"
            else self._names
        )
        step = yes_or_no(self._context, ask, lambda: None, on_no).also(more, reply)
        return step.reacting(heard=reply, silence=self._on_silence)


def _names_in(heard: Heard, leads: Sequence[str]) -> list[str]:
    fill = heard.fills.get("name")
    if fill and fill.value and not heard.typed and heard.certainty is not Certainty.OTHER:
        return [fill.value]
    # Typed, or on no list: take the words themselves, if they could be names.
    is_found = fill and heard.certainty is Certainty.SURE
    said = fill.text if fill and is_found else heard.text
    longest_first = sorted(leads, key=len, reverse=True)
    lead = "|".join(",? ".join(map(re.escape, each.split())) for each in longest_first)
    text = re.sub(f"(?i)^({lead}),? ", "", " ".join(printable(said).split()))
    names = [name.strip(".,!? ") for name in (text.split(", ") if is_found else [text])]
    most_words = 5 if heard.typed else 2
    fitting = (
        name[0].upper() + name[1:]
        for name in names
        if fold(name) and len(name) <= LONGEST_NAME and len(name.split()) <= most_words
    )
    return list({fold(name): name for name in fitting}.values())


@cache
def _first_names(code: str) -> tuple[Option, ...]:
    return tuple(Option(name, (name,)) for name in library.first_names(code))


def _introduction(book: Phrasebook, regulars: tuple[str, ...]) -> tuple[Alternative, ...]:
    known = {fold(name): Option(name, (name,)) for name in regulars}
    common = [each for each in _first_names(book.language.code) if fold(each.value) not in known]
    slot = Slot("name", (*known.values(), *common), Role.ANSWER)
    [lead] = book.alternatives("name-lead")
    return (Alternative("name", (replace(lead.slots[0], role=Role.FILLER, optional=True), slot)),)
