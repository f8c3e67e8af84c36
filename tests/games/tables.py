"""Games set up in a chosen position, with a short way to make each move."""

from dataclasses import replace

import pytest

from voice_host.games.core import IllegalMove, Move
from voice_host.games.history import History
from voice_host.games.iknow import rules as iknow
from voice_host.games.iknow import state as iknow_state
from voice_host.games.kikankoi import rules as kikankoi
from voice_host.games.kikankoi import state as kikankoi_state
from voice_host.games.kikankoi.cards import CATEGORIES

PLAYERS = ("Ann", "Bob", "Cleo", "Dan", "Eva", "Fred")
PACK = {"ki": 26, "koi": 26, "kan": 20, "joker": 6, "kiff": 4, "attack": 8, "multi-attack": 2}
PACK |= {"counter-attack": 4, "bronka": 6, "reverse": 6}
FLOWER, BIRD, SINGER, DATE = "koi:flower", "koi:bird", "ki:singer", "kan:date"


def refused(reason):
    return pytest.raises(IllegalMove, match=f"^{reason}$")


class Game:
    """Makes the moves that need nobody's word after each one, as the host does."""

    def __init__(self, rules, state):
        self.history = History(rules, state).settle(self.automatic)

    @property
    def state(self):
        return self.history.state

    def do(self, kind, player=None, value=None, spoken=True, **data):
        move = Move(kind, player, value, data, spoken)
        self.history = self.history.play([move]).settle(self.automatic)

    def undo(self):
        self.history = self.history.rewind(self.history.last(lambda move: move.spoken))

    def rewrite(self, place, move, resume_at):
        later = [played.move for played in self.history.line[resume_at:]]
        start = self.history.rewind(place).play([move])
        self.history, dropped = start.rework(later, self.automatic)
        return [(move.kind, move.player) for move in dropped]


class IKnow(Game):
    """Ann reads first."""

    def __init__(self, players=3, scores=None, **options):
        state = iknow_state.new_game(PLAYERS[:players], **options)
        super().__init__(iknow.RULES, replace(state, scores=state.scores | (scores or {})))

    def automatic(self, state):
        return Move("question") if state.phase == "question" else iknow.forced_move(state)

    def place(self, *squares):
        """Start a round if need be. Whoever is left takes the first free square."""
        if self.state.phase == "category":
            self.do("rotate", self.state.chooser)
        for square in squares:
            self.do("square", self.state.to_play, square=square)
        while self.state.phase == "placing":
            self.do("square", self.state.to_play, square=self.state.round.free_squares[0])

    def bet(self, **bets):
        while self.state.phase == "betting":
            on, right = bets.get(self.state.to_play, (None, None))
            self.do("bet", self.state.to_play, on, right=right)

    def answer(self, *right):
        """The others are wrong. Then the answer is given out."""
        while self.state.phase == "answering":
            player = self.state.to_play
            self.do("answer", player, "right" if player in right else "wrong")
        self.do("disclose", spoken=False)

    def round(self, *right, **bets):
        self.place()
        self.bet(**bets)
        self.answer(*right)

    def correct(self, player, verdict):
        place = self.history.last(lambda move: move.kind == "reveal")
        return self.rewrite(place, Move("ruling", player, verdict), place)


class Kikankoi(Game):
    """Ann is to play a thing, unless `changes` say otherwise. Every card drawn is a new date."""

    def __init__(self, *hands, **changes):
        self.dealt = 0
        players = PLAYERS[: len(hands)]
        state = kikankoi_state.State(
            players, dict(zip(players, map(tuple, hands), strict=True)), "Ann", None
        )
        changes = {"category": "koi", "pile": {"kan": 20}, **changes}
        super().__init__(kikankoi.RULES, replace(state, **changes))

    @classmethod
    def new(cls, players, **options):
        state = kikankoi_state.new_game(PLAYERS[:players], PACK, **options)
        game = cls([FLOWER], [FLOWER])
        Game.__init__(game, kikankoi.RULES, state)
        return game

    @classmethod
    def refereed(cls, *counts, **changes):
        return cls(*(["?"] * count for count in counts), referee=True, pile={}, **changes)

    @property
    def counts(self):
        return list(self.state.counts.values())

    def automatic(self, state):
        if state.phase != "dealing":
            return kikankoi.forced_move(state)
        self.dealt += 1
        face = next(face for face, count in state.pile.items() if count)
        return Move("deal", state.owed[0], f"{face}:{self.dealt}" if face in CATEGORIES else face)

    def say(self, thing, card=FLOWER, verdict="accept", **data):
        self.do("answer", self.state.turn, verdict, card=card, thing=thing, name=thing, **data)

    def play(self, card):
        self.do("card", self.state.turn, card)

    def draw(self):
        self.do("draw", self.state.turn)

    def correct(self, player, verdict):
        place = self.history.last(lambda move: (move.kind, move.player) == ("answer", player))
        return self.rewrite(place, replace(self.history.line[place].move, value=verdict), place + 1)
