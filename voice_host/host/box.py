"""The box that the games come out of: it holds the decks, and sets a game up or takes one out."""

from collections.abc import Iterable, Sequence
from pathlib import Path
from typing import Any

from voice_host.content import library
from voice_host.content.model import Deck, Question
from voice_host.errors import InputError
from voice_host.games.catalogue import GAMES
from voice_host.games.history import History
from voice_host.games.iknow import state as iknow
from voice_host.games.kikankoi import state as kikankoi
from voice_host.host.iknow.match import IKnow
from voice_host.host.judging.knowledge import Knowledge
from voice_host.host.kikankoi.match import Kikankoi
from voice_host.host.match import Match
from voice_host.host.plan import Plan
from voice_host.host.stage import Stage
from voice_host.storage.journal import Record


class Box:
    def __init__(self, stage: Stage):
        self._stage = stage
        self._reported: set[str] = set()

    def own_decks(self) -> list[Deck]:
        decks, errors = library.user_decks(self._stage.language.code)
        self._report(errors)
        return decks

    def own_prompts(self) -> dict[str, str]:
        """The KIKANKOI prompts that the user added, and what each asks for."""
        code = self._stage.language.code
        if self._stage.settings.printed_prompts_only:
            return {}
        built_in, lists = library.built_in_lists(code)[0], library.answer_lists(code)[0]
        return {prompt: each.ask for prompt, each in lists.items() if prompt not in built_in}

    def new_match(self, plan: Plan, evening: int) -> Match[Any]:
        """Stored, but not yet announced."""
        stage, game = self._stage, str(plan.game)
        files = [str(path) for path in plan.deck_files]
        options = {"deck": plan.deck, "deck_files": files, "prompts": plan.prompts}
        state = self._iknow(plan) if game == "iknow" else self._kikankoi(plan, evening)
        history = History(GAMES[game], state)
        record = stage.journal.new_game(evening, stage.language.code, options, history)
        return self.match(record, history)

    def match(self, record: Record, history: History[Any]) -> Match[Any]:
        stage = self._stage
        if record.game == "iknow":
            return IKnow(stage, record, history, self._questions(plan_of(record, history.state)))
        lists, errors = library.answer_lists(record.language)
        self._report(errors)
        own, chosen = list(self.own_prompts()), record.options.get("prompts")
        featured = [prompt for prompt in own if chosen is None or prompt in chosen]
        lists = {name: each for name, each in lists.items() if name in featured or name not in own}
        known = Knowledge(stage.book, lists, library.pack())
        return Kikankoi(stage, record, history, known, featured)

    def _iknow(self, plan: Plan) -> iknow.State:
        settings = self._stage.settings
        filled = {question.category for question in self._questions(plan)}
        categories = [name for name in iknow.CATEGORIES if name in filled]
        target = plan.target or settings.target_score
        return iknow.new_game(plan.players, target, settings.reader_sits_out, categories)

    def _kikankoi(self, plan: Plan, evening: int) -> kikankoi.State:
        """With the same players the deal moves on, and used answers stay used."""
        journal = self._stage.journal
        earlier = [
            record
            for record in journal.records(evening)
            if record.game == "kikankoi" and set(record.players) == set(plan.players)
        ]
        return kikankoi.new_game(
            plan.players,
            library.pack().counts,
            dealer=plan.players[len(earlier) % len(plan.players)],
            referee=bool(plan.referee),
            memory=bool(plan.memory) and len(plan.players) >= kikankoi.MEMORY_PLAYERS,
            used=journal.state(earlier[0]).used if earlier else (),
        )

    def _questions(self, plan: Plan) -> Sequence[Question]:
        """A deck that has gone since the game was saved gives way to the built-in one."""
        code, decks = self._stage.language.code, []
        for path in plan.deck_files:
            try:
                decks.append(library.load_deck(path, code))
            except InputError as error:
                self._report([error])
        if plan.deck:
            decks += [deck for deck in self.own_decks() if deck.name == plan.deck]
        questions = {question.key: question for deck in decks for question in deck.questions}
        return list(questions.values()) or library.built_in_deck(code).questions

    def _report(self, errors: Iterable[InputError]) -> None:
        new = [str(error) for error in errors if str(error) not in self._reported]
        for text in new:
            self._stage.emit("warning", text=text)
        if new and not self._reported:
            self._stage.say("deck-problem")
        self._reported.update(new)


def plan_of(record: Record, state: Any) -> Plan:
    """The plan for another game like this one."""
    prompts = record.options.get("prompts")
    return Plan(
        prompts=None if prompts is None else tuple(prompts),
        language=record.language,
        game=record.game,
        players=state.players,
        seated=True,
        referee=getattr(state, "referee", None),
        memory=getattr(state, "memory", None),
        target=getattr(state, "target", None),
        deck_files=tuple(Path(name) for name in record.options["deck_files"]),
        deck=record.options["deck"],
        explained=True,
    )
