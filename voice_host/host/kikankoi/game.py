"""KIKANKOI, as the lobby and the saved games know it."""

from collections.abc import Iterable, Mapping
from typing import Any, ClassVar

from voice_host.content import library
from voice_host.errors import InputError
from voice_host.games.history import History
from voice_host.games.kikankoi.rules import RULES
from voice_host.games.kikankoi.state import MEMORY_PLAYERS, State, new_game
from voice_host.hearing.expectation import Alternative
from voice_host.hearing.phrasebook import choice_slot
from voice_host.host.dialogue.context import Context
from voice_host.host.dialogue.doubts import yes_or_no
from voice_host.host.dialogue.step import Action, Prompt, Step
from voice_host.host.kikankoi.match import COMMANDS, Kikankoi
from voice_host.host.options import Options
from voice_host.host.registry import Choose, Game, register
from voice_host.judging.cases import Commands
from voice_host.judging.knowledge import Knowledge
from voice_host.storage.journal import Record


class KikankoiGame(Game[State]):
    rules = RULES
    options = ("referee", "memory", "prompts")  # prompts: which of the user's own to deal
    flags: ClassVar[Mapping[str, str]] = {
        "referee": "KIKANKOI with real cards.",
        "memory": "KIKANKOI's Memory variant.",
    }
    commands = Commands("lists", ("draw", *COMMANDS), ("card", "call", "catch"))

    def check(self, options: Options) -> None:
        if options.chosen.get("memory") and 0 < (count := len(options.players)) < MEMORY_PLAYERS:
            raise InputError(f"--memory takes at least {MEMORY_PLAYERS} players, not {count}")

    def wishes_in(self, context: Context, text: str) -> dict[str, Any]:
        return {"referee": False} if context.book.mentions(text, "no-cards") else {}

    def lobby_step(self, context: Context, options: Options, choose: Choose) -> Step | None:
        referee, memory, prompts = map(options.chosen.get, self.options)
        has_enough = len(options.players) >= MEMORY_PLAYERS

        def on_or_off(name: str) -> Step:
            ask = context.narrator.prompt(f"ask-{name}")
            return _offer(context, ask, lambda: choose(name, True), lambda: choose(name, False))

        if referee is None:
            return on_or_off("referee")
        if prompts is None and not referee and (step := _offer_own_prompts(context, choose)):
            return step
        if memory and not has_enough:
            context.narrator.say("memory-needs-four")
            choose("memory", False)
        return on_or_off("memory") if memory is None and has_enough else None

    def first_state(self, context: Context, options: Options, evening: int) -> State:
        """With the same players the deal moves on, and used answers stay used."""
        players = options.players
        earlier = [
            record
            for record in context.journal.records(evening)
            if record.game == RULES.name and set(record.players) == set(players)
        ]
        return new_game(
            players,
            library.pack().counts,
            dealer=players[len(earlier) % len(players)],
            referee=bool(options.chosen.get("referee")),
            memory=bool(options.chosen.get("memory")) and len(players) >= MEMORY_PLAYERS,
            used=context.journal.state(earlier[0], RULES).used if earlier else (),
        )

    def match(self, context: Context, record: Record, history: History[State]) -> Kikankoi:
        lists, errors = library.answer_lists(record.language)
        context.report_deck_faults(errors)
        own, chosen = _own(context, lists), record.options.get("prompts")
        featured = [prompt for prompt in own if chosen is None or prompt in chosen]
        lists = {name: each for name, each in lists.items() if name in featured or name not in own}
        known = Knowledge(context.book, lists, library.pack())
        return Kikankoi(context, record, history, known, featured)


def _own(context: Context, prompts: Iterable[str]) -> list[str]:
    """The prompts that the user added."""
    if context.settings.printed_prompts_only:
        return []
    built_in, _ = library.built_in_lists(context.book.language.code)
    return [prompt for prompt in prompts if prompt not in built_in]


def _offer(context: Context, ask: Prompt, on_yes: Action, on_no: Action) -> Step:
    return yes_or_no(context, ask, on_yes, on_no).reacting(silence=on_no)


def _offer_own_prompts(context: Context, choose: Choose) -> Step | None:
    """All of them, none, or one by its name."""
    book = context.book
    lists, _ = library.answer_lists(book.language.code)
    if not (own := _own(context, lists)):
        return None
    names = book.language.join([lists[prompt].ask for prompt in own])
    ask = context.narrator.prompt("ask-prompts", options=names)
    step = _offer(context, ask, lambda: choose("prompts", own), lambda: choose("prompts", []))
    slot = choice_slot("prompt", [(prompt, [lists[prompt].ask]) for prompt in own])
    by_name = Alternative("prompt", (book.lead, slot))
    return step.also([by_name], lambda heard, _: choose("prompts", [heard.value("prompt")]))


register(KikankoiGame())
