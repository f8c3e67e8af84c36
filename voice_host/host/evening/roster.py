"""The commands that change who is playing."""

from collections.abc import Callable
from dataclasses import replace

from voice_host.games.core import (
    RENAME,
    IllegalMove,
    Move,
    with_player,
    without_player,
)
from voice_host.hearing.expectation import Heard
from voice_host.host import events
from voice_host.host.dialogue.doubts import ask_whom, confirm
from voice_host.host.dialogue.step import Handler, Prompt, Step
from voice_host.host.evening.evening import Evening
from voice_host.host.evening.seating import NameQuestion
from voice_host.host.registry import games


class Roster:
    def __init__(self, evening: Evening):
        self._evening, self._context = evening, evening.context
        self._narrator = evening.context.narrator
        self.handlers: dict[str, Handler] = {
            "add-player": self.add,
            "remove-player": self._remove,
            "rename": self._rename,
            "list-players": self._list,
        }

    @property
    def _players(self) -> tuple[str, ...]:
        return self._evening.options.players

    def add(self, heard: Heard, step: Step) -> Step | None:
        most = games()[str(self._evening.options.game)].most_players
        if len(self._players) >= most:
            raise IllegalMove("table-full")

        def join(name: str) -> None:
            self._change(Move("join", name), with_player(self._players, name, most), "joined")

        question = self._name_question(self._narrator.prompt("ask-newcomer"), join, step)
        return question.starting_from(heard, "confirm-join")

    def _remove(self, heard: Heard, step: Step) -> Step:
        name, players = heard.value("player"), self._players
        if self._evening.options.seated:
            without_player(players, name or "")
        if name is None:
            return ask_whom(self._context, "ask-leaver", players, self._remove, step)
        others = tuple(each for each in players if each != name)
        ask = self._narrator.prompt("confirm-remove", player=name)
        leave = Move("leave", name)
        return confirm(self._context, ask, lambda: self._change(leave, others, "left"), step)

    def _rename(self, heard: Heard, step: Step) -> Step | None:
        if not self._players:
            return self._list(heard, step)
        old, is_guess = heard.value("player"), False
        if old is None and "name" in heard.fills:
            # "Call me Annie" is most likely whoever was asked, or was named last.
            last = None if self._evening.match else self._players[-1]
            old, is_guess = step.expected.player or last, True
        if old is None:

            def then(whom: Heard, back: Step) -> Step | None:
                return self._rename(replace(heard, fills={**heard.fills, **whom.fills}), back)

            return ask_whom(self._context, "ask-whom-to-rename", self._players, then, step)

        def rename(new: str) -> None:
            players = tuple(new if each == old else each for each in self._players)
            self._change(Move(RENAME, old, new), players, "renamed")

        ask = self._narrator.prompt("ask-new-name", player=old)
        question = self._name_question(ask, rename, step, old)
        return question.starting_from(heard, "confirm-rename", is_guess)

    def _name_question(
        self, ask: Prompt, then: Callable[[str], None], back: Step, old: str | None = None
    ) -> NameQuestion:
        others = [name for name in self._players if name != old]
        return NameQuestion(self._context, others, ask, then, back.again, back.again, old)

    def _list(self, _: Heard, step: Step) -> Step:
        names = self._narrator.language.join(self._players)
        self._narrator.say("the-players" if names else "no-players", players=names)
        return step.again()

    def _change(self, move: Move, players: tuple[str, ...], line: str) -> None:
        """Outside a game, only the next game's options change."""
        evening, match = self._evening, self._evening.match
        playing = match if match and not match.state.winner else None
        if playing:
            playing.history.play([move])  # a refusal must come before the welcome
        self._narrator.say(line, player=move.player, name=move.value)
        if playing:
            playing.commit(move)
            if move.kind == RENAME:
                self._narrator.has_told(events.Move(move.player, RENAME, move.value))
                self._narrator.has_told(playing.scores())
        evening.options = replace(evening.options, players=players)
