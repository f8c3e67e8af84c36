"""Joins the evening and its commands to the loop."""

from voice_host.hearing.expectation import Alternative, Chat, Heard
from voice_host.host.dialogue import members, vocabulary
from voice_host.host.dialogue.loop import Conversation
from voice_host.host.dialogue.step import Step
from voice_host.host.evening import clauses
from voice_host.host.evening.commands import Commands
from voice_host.host.evening.evening import Evening


def conversation(evening: Evening) -> Conversation:
    return Conversation(evening.context, _Director(evening))


class _Director:
    def __init__(self, evening: Evening):
        commands = Commands(evening)
        self._evening, self.step = evening, evening.step
        self.obey, self.give_example = commands.obey, commands.give_example

    def commands(self, step: Step) -> tuple[Alternative, ...]:
        evening, expected = self._evening, step.expected
        in_lobby = vocabulary.in_lobby(evening.options.seated, bool(evening.options.players))
        usual = evening.match.commands() if evening.match else in_lobby
        usual += () if evening.playing else vocabulary.BETWEEN_GAMES
        usual += ("pardon",) if expected.purpose == "confirm" else vocabulary.ASIDES
        meanings = usual if expected.commands is None else expected.commands
        return evening.context.book.alternatives(*meanings, players=evening.options.players)

    def chat(self, step: Step) -> Chat | None:
        match, players = self._evening.match, self._evening.people
        if step.expected.commands is not None:
            return Chat(players) if step.expected.commands else None
        meanings = (*vocabulary.CHAT_IN_A_GAME, *match.chat) if match else vocabulary.CHAT
        harmless = (*vocabulary.HARMLESS, *(match.harmless if match else ()))
        cheap = (*vocabulary.CHEAP, *(match.cheap if match else ()))
        same = tuple(step.expected.same.items())
        return Chat(players, frozenset(meanings), frozenset(harmless), frozenset(cheap), same)

    def interrupts(self, step: Step) -> tuple[Alternative, ...]:
        urgent = ("stop", "pause", *(self._evening.match.urgent if self._evening.match else ()))
        return tuple(each for each in self.commands(step) if each.kind in urgent)

    def review(self, heard: Heard) -> Heard:
        evening = self._evening
        heard = members.for_the_team(heard, evening.context.company, evening.options.players)
        if evening.playing or (evening.lobby and evening.options.seated):
            heard = clauses.taken_for("how-long", "short-wish", heard, evening.context.book)
        if evening.match and not evening.paused:
            heard = clauses.taken_for("correction", "complaint", heard, evening.context.book)
        return evening.match.review(heard) if evening.match else heard

    def look_ahead(self) -> None:
        if self._evening.match:
            self._evening.match.look_ahead()

    def recap(self) -> None:
        if self._evening.match:
            self._evening.match.recap()
