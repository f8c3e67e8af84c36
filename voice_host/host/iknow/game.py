"""iKNOW, as the lobby and the saved games know it."""

from typing import Any

from voice_host.content.model import CLUES
from voice_host.games.history import History
from voice_host.games.iknow.rules import RULES
from voice_host.games.iknow.state import State, new_game
from voice_host.hearing.expectation import Heard
from voice_host.host.dialogue.context import Context
from voice_host.host.dialogue.step import Expected, Prompts, Reactions, Step
from voice_host.host.iknow.match import COMMANDS, IKnow
from voice_host.host.options import Options
from voice_host.host.registry import Choose, Game, register
from voice_host.host.trivia import decks
from voice_host.judging.cases import Commands
from voice_host.storage.journal import Record


class IKnowGame(Game[State]):
    rules = RULES
    options = (*decks.OPTIONS, "target")
    commands = Commands("questions", ("pass", *COMMANDS), ("next-round",))

    def wishes_in(self, context: Context, text: str) -> dict[str, Any]:
        is_short = context.book.mentions(text, "short-wish")
        return {"target": context.settings.short_target_score} if is_short else {}

    def lobby_step(self, context: Context, options: Options, choose: Choose) -> Step | None:
        settings, chosen = context.settings, options.chosen
        if step := decks.lobby_step(context, options, choose):
            return step
        if chosen.get("target") is None and settings.short_target_score < settings.target_score:
            return _ask_length(context, choose)
        return None

    def first_state(self, context: Context, options: Options, evening: int) -> State:
        categories = decks.categories_for(context, options, CLUES)
        target = options.chosen.get("target") or context.settings.target_score
        return new_game(options.players, target, context.settings.reader_sits_out, categories)

    def match(self, context: Context, record: Record, history: History[State]) -> IKnow:
        deck = decks.questions_for(context, self.options_of(record, history.state), CLUES)
        return IKnow(context, record, history, deck)


def _ask_length(context: Context, choose: Choose) -> Step:
    book, short = context.book, context.settings.short_target_score
    full = context.settings.target_score
    targets = {"short-game": short, "full-game": full}
    ask = context.narrator.prompt("ask-length", short=short, full=full)

    def reply(heard: Heard, _: Step) -> None:
        count = heard.value("count")
        choose("target", max(2, int(count)) if count else targets.get(str(heard.kind), short))

    examples = [book.example(kind) for kind in targets]
    return Step(
        Expected("length", None, book.alternatives(*targets, "target", "any"), examples),
        Prompts(ask, reminder=ask),
        Reactions(reply, silence=lambda: choose("target", full)),
    )


register(IKnowGame())
