"""Learning a player's name, and checking a list of names."""

import re
from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import cache, lru_cache

from voice_host.content import library
from voice_host.errors import InputError
from voice_host.games.core import MAX_PLAYERS, MIN_PLAYERS
from voice_host.hearing.expectation import Alternative, Certainty, Fill, Heard, Option, Role, Slot
from voice_host.hearing.phrasebook import Phrasebook
from voice_host.host.company import MOST_PEOPLE, saved_company
from voice_host.host.dialogue.context import Context
from voice_host.host.dialogue.doubts import yes_or_no
from voice_host.host.dialogue.step import Action, Expected, Prompt, Prompts, Reactions, Step
from voice_host.host.evening import clauses, mentions
from voice_host.host.evening.mentions import Guest
from voice_host.storage.journal import Record
from voice_host.text.normalise import fold, printable
from voice_host.text.sounds import phrase_sound

LONGEST_NAME = 40
_TRIES = 2
# What an introduction may be taken for, while its names are still unknown.
_NAME_LIKE = (None, "name", "child", "team-up", "add-player", "question")


def checked_players(names: Sequence[str], most: int = MAX_PLAYERS) -> tuple[str, ...]:
    players = tuple(" ".join(printable(name).split()) for name in names)
    if not MIN_PLAYERS <= len(players) <= most:
        advice = (
            ": without --game, the host forms teams" if most < len(players) <= MOST_PEOPLE else ""
        )
        raise InputError(
            f"a game takes {MIN_PLAYERS} to {most} players, not {len(players)}{advice}"
        )
    for seat, name in enumerate(players):
        if not fold(name):
            raise InputError(f"player {seat + 1} needs a name with a letter or a digit")
        if len(name) > LONGEST_NAME:
            raise InputError(f"player {seat + 1}'s name is over {LONGEST_NAME} characters long")
        if fold(name) in map(fold, players[:seat]):
            raise InputError(f"two players are called {name}: give each a name of their own")
    return players


def people_of(record: Record) -> tuple[str, ...]:
    return saved_company(record.options).people(record.players)


class NameQuestion:
    """Asks for a name, reads it back, and offers a nickname when that fails.

    `on_guests` is given those who were named. `on_nobody` follows "that's everyone" or "no", and
    `on_silence` a table that has gone quiet. `old` is the name that is to be replaced, if any.
    """

    def __init__(
        self,
        context: Context,
        seated: Callable[[], Sequence[str]],
        ask: Prompt,
        on_guests: Callable[[Sequence[Guest]], None],
        on_nobody: Action,
        on_silence: Action | None,
        old: str | None = None,
    ):
        self._context, self._narrator = context, context.narrator
        self._seated, self._ask, self._old = seated, ask, old
        self._on_guests, self._on_nobody, self._on_silence = on_guests, on_nobody, on_silence
        regulars = {name for each in context.journal.records(most=50) for name in people_of(each)}
        self._regulars = tuple(sorted(regulars))

    def starting_from(self, heard: Heard, key: str, is_guess: bool = False) -> Step | None:
        """For a command that may have held the name. `key` reads it back, unless it was typed."""
        guests = self._guests_in(heard) if "name" in heard.fills else []
        if not guests:
            return self.step()
        if heard.typed and not is_guess and not any(self._twin_of(each.name) for each in guests):
            return self._on_guests(guests)
        return self._read_back(heard, 0, key)

    def step(self, failures: int = 0) -> Step:
        book = self._context.book

        def reply(heard: Heard, step: Step) -> Step | None:
            return self._reply(heard, step, failures)

        ask = self._narrator.prompt("name-again") if failures else self._ask
        alternatives = (*book.alternatives("everyone", "no", "yes"), *self._names)
        examples = [book.example("everyone")] if len(self._seated()) >= MIN_PLAYERS else []
        return Step(
            Expected("name", None, alternatives, examples),
            Prompts(ask, reminder=self._remind, hint=self._remind),
            Reactions(reply, self._on_silence, doubt=reply, reread=self._reread),
        )

    @property
    def _names(self) -> tuple[Alternative, ...]:
        return _introduction(self._context.book, self._regulars)

    def _remind(self) -> None:
        self._ask()

    def _reply(self, heard: Heard, step: Step, failures: int) -> Step | None:
        sure = heard.certainty is Certainty.SURE
        if sure and heard.kind != "name" and "name" not in heard.fills:
            return self.step(_TRIES - 1) if heard.kind == "yes" else self._on_nobody()
        if heard.certainty is Certainty.OTHER and not self._guests_in(heard):
            return step.missed()
        return self._read_back(heard, failures)

    def _reread(self, heard: Heard) -> Heard:
        """A list of names, or a name and an age, is an introduction, whatever it was taken for."""
        book, is_sure = self._context.book, heard.certainty is Certainty.SURE
        if not is_sure and clauses.opens_with(heard, "everyone", book):
            words = re.findall(r"(?<=[\w,] )\w+", heard.text)  # not those that open a sentence
            if not any(mentions.is_first_name(word, book) for word in words if word.istitle()):
                return replace(heard, certainty=Certainty.SURE, kind="everyone", fills={})
        guests = mentions.introductions(heard.text, book, heard.typed)
        known = sum(mentions.is_first_name(guest.name, book) for guest in guests)
        has_age = mentions.age_in(heard.text, book.language.rules) is not None
        is_plain = 2 * known > len(guests) > 1 or (has_age and (known or heard.kind in _NAME_LIKE))
        is_other = is_sure and not heard.in_own_words and heard.kind not in _NAME_LIKE
        is_other = is_other or (is_sure and heard.kind == "no" and "name" in heard.fills)
        if is_other or not is_plain or all(self._is_seated(guest.name) for guest in guests):
            return heard
        fills = {"name": Fill(None, True, text=", ".join(guest.name for guest in guests))}
        return replace(heard, certainty=Certainty.SURE, kind="name", fills=fills)

    def _read_back(self, heard: Heard, failures: int, key: str = "is-that-right") -> Step | None:
        guests = self._guests_in(heard)
        if not guests:
            return self._failed(failures)
        if len(guests) == 1 and self._twin_of(guests[0].name):
            return self._take(guests)
        is_last = heard.kind == "everyone"
        return self._propose(key, guests, lambda: self._failed(failures), failures, is_last)

    def _guests_in(self, heard: Heard) -> list[Guest]:
        book = self._context.book
        guests = [Guest(name) for name in _names_in(heard, book.wordings("name-lead"))]
        introduced = (
            mentions.introductions(heard.text, book, heard.typed) if heard.kind == "name" else []
        )
        age = mentions.age_in(heard.text, book.language.rules)
        if introduced and guests and not heard.value("name"):
            # In "Cool, and I'm Hailey", a common word is no name unless the network says so.
            found = fold(" ".join(guest.name for guest in guests)).split()
            guests = [
                guest
                for guest in introduced
                if fold(guest.name).split()[0] in found or not mentions.is_common(guest.name, book)
            ]
        elif len(guests) == 1 and age and not mentions.age_in(guests[0].name, book.language.rules):
            guests = [Guest(guests[0].name, age <= mentions.OLDEST_CHILD)]
        if guests and not introduced and heard.in_own_words:
            names = [guest.name for guest in guests]
            first = mentions.named_first(heard.text, book)
            guests = [*(guest for guest in first if guest.name not in names), *guests]
        guests = [guest for guest in guests if len(guest.name) <= LONGEST_NAME]
        # Where some names have their capital, a word without one is only part of the sentence.
        if capitalised := [guest for guest in guests if guest.name in heard.text[1:]]:
            guests = [
                guest
                for guest in guests
                if guest in capitalised
                or heard.text.startswith(guest.name)
                or mentions.is_first_name(guest.name, book)
            ]
        if len(guests) == 2 and heard.in_own_words and not book.mentions(heard.text, "and"):
            guests = [each for each in guests if not _has_short_form(each, guests)]
        # "It's me, Ann, and Mo" may go over names that are known already.
        new = [guest for guest in guests if not self._is_seated(guest.name)] or guests
        return new[-1:] if self._old else new

    def _is_seated(self, name: str) -> bool:
        return fold(name) in map(fold, self._seated())

    def _twin_of(self, name: str, beside: Sequence[Guest] = ()) -> str | None:
        """Only a name that sounds just the same is turned down: Léa and Léo are both welcome."""
        rules = self._narrator.language.rules
        for other in (*self._seated(), *(guest.name for guest in beside)):
            if fold(name) == fold(other) or phrase_sound(name, rules) == phrase_sound(other, rules):
                return other
        return None

    def _take(self, guests: Sequence[Guest]) -> Step | None:
        """Gives the question that a namesake calls for."""
        twins = [self._twin_of(guest.name, guests[:place]) for place, guest in enumerate(guests)]
        if welcome := [guest for guest, twin in zip(guests, twins, strict=True) if not twin]:
            self._on_guests(welcome)
        for guest, twin in zip(guests, twins, strict=True):
            if twin:
                self._narrator.say("sounds-alike", other=twin)
                return self._offer_nickname(guest.is_child)
        return None

    def _failed(self, failures: int) -> Step:
        if failures + 1 < _TRIES:
            return self.step(failures + 1)
        self._narrator.say("name-too-hard")
        return self._offer_nickname()

    def _offer_nickname(self, is_child: bool = False) -> Step:
        free = [name for name in self._narrator.language.nicknames if not self._is_seated(name)]
        if not free:
            return self.step(_TRIES - 1)
        guest = Guest(self._context.chance.choice(free), is_child)
        return self._propose("offer-nickname", [guest], lambda: self.step(_TRIES - 1), _TRIES - 1)

    def _is_correction(self, heard: Heard) -> bool:
        """ "No, Rob", or "Not Bob, Rob"."""
        book = self._context.book
        denials = *book.wordings("no"), *book.language.rules.negations
        return fold(heard.text).partition(" ")[0] in map(fold, denials)

    def _propose(
        self, key: str, guests: list[Guest], on_no: Action, failures: int, is_last: bool = False
    ) -> Step:
        """Going on to the next name is as good as a yes, unless only one name was wanted."""
        book, names = self._context.book, [guest.name for guest in guests]
        ask = self._narrator.prompt(key, name=book.language.join(names), player=self._old)
        wants_one = bool(self._old) or key == "offer-nickname"

        def reply(heard: Heard, _: Step) -> Step | None:
            said = self._guests_in(heard) if "name" in heard.fills else []
            is_other = [guest.name for guest in said] not in ([], names)
            replaces = heard.kind == "name" and (wants_one or self._is_correction(heard))
            if heard.kind == "no" or (is_other and replaces):
                return self._read_back(heard, failures) if is_other else on_no()
            if question := self._take(guests):
                return question
            if is_other and not self._old:
                return self._read_back(heard, 0)
            return self._on_nobody() if is_last or heard.kind == "everyone" else None

        def doubt(heard: Heard, asked: Step) -> Step | None:
            is_name = heard.kind == "name" and heard.certainty is Certainty.UNSURE
            return reply(heard, asked) if is_name else asked.missed()

        closing = book.alternatives("everyone") if key == "is-that-right" else ()
        step = yes_or_no(self._context, ask, lambda: None, on_no)
        step = step.also((*closing, *self._names), reply)
        return step.reacting(
            heard=reply, doubt=doubt, silence=self._on_silence, reread=self._reread
        )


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
    fitting = (mentions.capitalised(name) for name in names if _fits(name, heard.typed))
    return list({fold(name): name for name in fitting}.values())


def _has_short_form(guest: Guest, guests: Sequence[Guest]) -> bool:
    """ "Christopher, well, just Chris" is one guest."""
    return any(fold(other.name) in fold(guest.name) for other in guests if other != guest)


def _fits(name: str, typed: bool) -> bool:
    """ "Jean de la Fontaine" ends with a capital, unlike "what awful weather"."""
    *others, last = name.split() or [""]
    is_short = len(others) < 2 or (typed and len(others) < 5 and last[0].isupper())
    return bool(fold(name)) and len(name) <= LONGEST_NAME and is_short and "," not in name


@cache
def _first_names(code: str) -> tuple[Option, ...]:
    return tuple(Option(name, (name,)) for name in library.first_names(code))


@lru_cache(4)
def _introduction(book: Phrasebook, regulars: tuple[str, ...]) -> tuple[Alternative, ...]:
    known = {fold(name): Option(name, (name,)) for name in regulars}
    common = [each for each in _first_names(book.language.code) if fold(each.value) not in known]
    slot = Slot("name", (*known.values(), *common), Role.ANSWER)
    [lead] = book.alternatives("name-lead")
    return (Alternative("name", (replace(lead.slots[0], role=Role.FILLER, optional=True), slot)),)
