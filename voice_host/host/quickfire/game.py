"""Quickfire, as the lobby and the saved games know it."""

from voice_host.games.history import History
from voice_host.games.quickfire.rules import RULES
from voice_host.games.quickfire.state import MOST_PLAYERS, State, new_game
from voice_host.host.dialogue.context import Context
from voice_host.host.dialogue.step import Step
from voice_host.host.options import Options
from voice_host.host.quickfire.match import Quickfire
from voice_host.host.registry import Choose, Game, register
from voice_host.host.trivia import decks
from voice_host.storage.journal import Record


class QuickfireGame(Game[State]):
    rules = RULES
    most_players = MOST_PLAYERS
    options = decks.OPTIONS

    def lobby_step(self, context: Context, options: Options, choose: Choose) -> Step | None:
        return decks.lobby_step(context, options, choose)

    def first_state(self, context: Context, options: Options, evening: int) -> State:
        return new_game(options.players)

    def match(self, context: Context, record: Record, history: History[State]) -> Quickfire:
        deck = decks.questions_for(context, self.options_of(record, history.state))
        return Quickfire(context, record, history, deck)


register(QuickfireGame())
