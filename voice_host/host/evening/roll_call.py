"""Everyone's name, briskly: each is said back, and stands unless the table objects."""

from collections.abc import Callable, Sequence

from rapidfuzz.fuzz import ratio

from voice_host.games.core import MIN_PLAYERS
from voice_host.hearing.expectation import Certainty, Heard
from voice_host.host.company import MOST_PEOPLE
from voice_host.host.dialogue.context import Context
from voice_host.host.dialogue.doubts import ask_whom, yes_or_no
from voice_host.host.dialogue.step import Action, Step
from voice_host.host.evening.mentions import Guest, is_first_name
from voice_host.host.evening.seating import NameQuestion
from voice_host.text.sounds import sound_alike


class RollCall(NameQuestion):
    """`players` gives the list so far, and `set_players` changes it."""

    def __init__(
        self,
        context: Context,
        players: Callable[[], tuple[str, ...]],
        set_players: Callable[[tuple[str, ...]], None],
        on_everyone: Callable[[], None],
        idle: Action | None,
    ):
        super().__init__(context, self._people, self._ask_next, self._add, self._close, None)
        self._players, self._set_players = players, set_players
        self._on_everyone, self._idle = on_everyone, idle
        self._latest: list[str] = []  # just said back, so "no" is about them
        self._failures = 0  # how often those had been misheard already
        self._told: set[str] = set()  # the long prompts that the table has heard

    def step(self, failures: int = 0) -> Step:
        self._on_silence = self._close if len(self._people()) >= MIN_PLAYERS else self._idle
        drops = self._context.book.alternatives("undo", "restart-names")
        return super().step(failures).also(drops, self._drop)

    def _people(self) -> tuple[str, ...]:
        return self._context.company.people(self._players())

    @property
    def _long_prompt(self) -> str:
        count = len(self._people())
        return ("ask-first-name", "ask-second-name", "ask-another-name")[min(count, MIN_PLAYERS)]

    def _ask_next(self) -> None:
        if self._long_prompt not in self._told:
            self._remind()
        else:
            self._narrator.say("ask-next-name" if self._people() else "ask-first-name-again")

    def _remind(self) -> None:
        self._told.add(self._long_prompt)
        self._narrator.say(self._long_prompt, phrase=self._context.book.example("everyone"))

    def _reply(self, heard: Heard, step: Step, failures: int) -> Step | None:
        latest, is_sure = self._latest, heard.certainty is Certainty.SURE
        names = [guest.name for guest in self._guests_in(heard)] if "name" in heard.fills else []
        if latest and is_sure and heard.kind == "yes" and not names:
            self._latest = []
            return None
        if latest and is_sure and heard.kind in ("no", "name") and self._is_objection(heard):
            if len(latest) > 1 >= len(names):
                return self._mend_one(names, step)
            self._cross_out(latest)
            failures = self._failures
            return self._read_back(heard, failures + 1) if names else self._failed(failures)
        if names and names == latest:
            self._cross_out(latest)  # said again, maybe with an age
            return super()._reply(heard, step, failures)
        if (
            len(latest) == len(names) == 1
            and is_sure
            and not heard.typed
            and self._may_be_misheard(*names)
        ):
            return self._ask_if_both(heard, *names)
        return super()._reply(heard, step, failures)

    def _mend_one(self, names: Sequence[str], back: Step) -> Step | None:
        """One wrong name must not cost the table the whole list, nor its order."""
        latest, self._latest = self._latest, []
        if names:
            self._replace(max(latest, key=lambda old: ratio(old, names[0])), names[0])
            return None

        def ask_again(whom: Heard, _: Step) -> Step:
            old = str(whom.value("person"))
            return NameQuestion(
                self._context,
                lambda: [name for name in self._people() if name != old],
                self._narrator.prompt("ask-new-name", player=old),
                lambda guests: self._replace(old, guests[0].name),
                back.again,
                back.again,
                old,
            ).step()

        return ask_whom(self._context, "ask-wrong-name", latest, ask_again, back)

    def _replace(self, old: str, new: str) -> None:
        if new not in self._people():
            company = self._context.company
            self._context.company = company.with_child(new, old in company.children)
            self._set_players(tuple(new if name == old else name for name in self._players()))
        self._narrator.say("renamed", name=new)

    def _is_objection(self, heard: Heard) -> bool:
        return heard.kind == "no" or self._is_correction(heard)

    def _may_be_misheard(self, name: str) -> bool:
        is_alike = sound_alike(name, self._latest[0], self._narrator.language.rules)
        return is_alike and not self._twin_of(name)

    def _ask_if_both(self, heard: Heard, name: str) -> Step:
        """Rob after Bob may be the next guest, or Rob putting the host right."""

        def instead() -> Step | None:
            self._cross_out(self._latest)
            return both()

        def both() -> Step | None:
            return self._read_back(heard, 0)

        def go_on(following: Heard, step: Step) -> Step | None:
            return both() or self._reply(following, step, 0)

        ask = self._narrator.prompt("ask-both", name=name, other=self._latest[0])
        step = yes_or_no(self._context, ask, both, instead).reacting(silence=both)
        return step.also((*self._context.book.alternatives("everyone"), *self._names), go_on)

    def _read_back(self, heard: Heard, failures: int, key: str = "is-that-right") -> Step | None:
        guests = self._guests_in(heard)
        if not guests or self._needs_a_yes(heard, guests):
            return super()._read_back(heard, failures, key)
        if question := self._take(guests):
            return question
        self._latest = [guest.name for guest in guests if self._is_seated(guest.name)]
        self._failures = failures
        if heard.kind == "everyone":
            self._close()
        else:
            self._say_back(guests)
        return None

    def _needs_a_yes(self, heard: Heard, guests: Sequence[Guest]) -> bool:
        if heard.typed:
            return heard.in_own_words and heard.certainty is Certainty.UNSURE
        # An odd name in a spoken sentence may be the transcript's garble.
        is_odd = not all(is_first_name(guest.name, self._context.book) for guest in guests)
        return heard.certainty is not Certainty.SURE or (heard.in_own_words and is_odd)

    def _say_back(self, guests: Sequence[Guest]) -> None:
        narrator = self._narrator
        children = [guest.name for guest in guests if guest.is_child]
        if self._latest and self._latest != children:
            narrator.read_out(f"{narrator.language.join(self._latest)}.")
        if children:
            key = "child" if len(children) == 1 else "children"
            narrator.say(key, names=narrator.language.join(children))

    def _add(self, guests: Sequence[Guest]) -> None:
        room, self._latest = MOST_PEOPLE - len(self._people()), []
        if len(guests) > room:
            self._narrator.say("illegal.too-many-people")
        self._set_players((*self._players(), *(guest.name for guest in guests[:room])))
        for guest in guests[:room]:
            self._context.company = self._context.company.with_child(guest.name, guest.is_child)

    def _cross_out(self, names: Sequence[str]) -> None:
        self._set_players(tuple(name for name in self._players() if name not in names))
        self._latest = []

    def _drop(self, heard: Heard, _: Step) -> None:
        players = self._players()
        if heard.kind == "restart-names":
            self._narrator.say("names-dropped")
            self._cross_out(players)
        elif players:
            self._narrator.say("name-dropped", player=players[-1])
            self._cross_out(players[-1:])

    def _close(self) -> None:
        if len(self._players()) < MIN_PLAYERS:
            self._narrator.say("illegal.too-few-players" if self._players() else "missed")
        else:
            self._on_everyone()
