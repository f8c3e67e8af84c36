"""A table that plays iKNOW at random, and keeps the score on its own."""

from itertools import product

from tests.games.harness import NAMES, RandomTable
from voice_host.games.core import DOUBT, RIGHT, WRONG, Move
from voice_host.games.iknow.rules import RULES, bet_move, forced_move, square_move
from voice_host.games.iknow.state import CATEGORIES, Bet, new_game

VALUES = (3, 3, 2, 2, 1, 1)


def legal_moves(state):
    player, current = state.to_play, state.round
    if state.phase == "category":
        picks = [Move("category", player, name) for name in state.categories if player]
        return [*picks, Move("rotate", player)]
    if state.phase == "question":
        return [Move("question", spoken=False)]
    if current is None:
        return []
    if state.phase == "closing":
        return [Move("disclose", spoken=False)]
    if player is None:
        doubts = current.with_verdict(DOUBT)
        rulings = [Move("ruling", name, word) for name in doubts for word in (RIGHT, WRONG)]
        return rulings or [Move("reveal", spoken=False)]
    if state.phase == "placing":
        return [square_move(player, square) for square in current.free_squares]
    if state.phase == "betting":
        return [*(bet_move(player, bet) for bet in current.free_bets(player)), Move("bet", player)]
    return [
        *(Move("answer", player, verdict) for verdict in (RIGHT, WRONG, DOUBT)),
        *(Move("copy", player, other) for other in current.answers if other != player),
        Move("pass", player),
        *([Move("keep", player)] if current.reopened else []),
    ]


class RandomIKnow(RandomTable):
    rules = RULES
    legal_moves = staticmethod(legal_moves)

    def __init__(self, seed, reader_sits_out):
        super().__init__(seed)
        self.reader_sits_out = reader_sits_out

    def start(self):
        [target] = self.chance.choices((5, 10, 20), (16, 3, 1))
        categories = [name for name in CATEGORIES if self.chance.random() < 0.8] or CATEGORIES
        return new_game(self.players, target, self.reader_sits_out, categories)

    def automatic(self, state):
        if state.phase == "question":
            return Move("question", data={"key": "k", "clues": ["un", "deux", "où"]})
        return forced_move(state)

    def choose(self, state, listed):
        right = listed[0].kind == "answer" and self.chance.random() < 0.3
        return listed[0] if right else self.chance.choice(listed)

    def asides(self, state):
        someone = self.chance.choice(state.players)
        last = state.round.last_to_answer if state.round else None
        rare = self.chance.choice([Move("skip"), Move("reopen", someone)])
        return [self.seat_change(), self.seat_change(), Move("reopen", last), rare]

    def conceivable(self, state):
        yield from (Move(kind) for kind in ("question", "disclose", "reveal"))
        for player in dict.fromkeys((state.to_play, self.chance.choice(NAMES), None)):
            yield from (Move(kind, player) for kind in ("rotate", "bet", "pass", "keep"))
            yield from (Move("category", player, name) for name in (*CATEGORIES, "sport"))
            yield from (square_move(player, square) for square in range(6))
            yield Move("square", player, "1", {"square": 6})
            yield from (bet_move(player, Bet(*bet)) for bet in product(NAMES, (True, False)))
            yield from (Move("answer", player, word) for word in (RIGHT, WRONG, DOUBT, "maybe"))
            yield from (Move("copy", player, other) for other in NAMES)
        # At the reveal, a ruling on an answer that is in no doubt is a correction.
        answered = state.round.answers if state.phase == "revealing" else ()
        yield from (Move("ruling", name, RIGHT) for name in NAMES if name not in answered)

    def overturn(self, history):
        place = history.last(lambda move: move.kind == "reveal")
        if place is None:
            return None
        revealed = history.line[place].after.revealed
        player = self.chance.choice(revealed.board_order)
        ruling = Move("ruling", player, WRONG if revealed.verdict(player) == RIGHT else RIGHT)
        return place, ruling, [played.move for played in history.line[place:]]

    def audit(self, history):
        sheet = ScoreSheet(history.start)
        for played in history.line:
            sheet.note(played.move)
            after = played.after
            assert (after.scores, after.winner) == (sheet.scores, sheet.winner)
            assert (list(after.players), after.reader) == (list(sheet.scores), sheet.reader)
            if played.move.kind == "reveal":
                assert after.chooser == sheet.first_right
                self.seen["tie"] += max(after.scores.values()) >= after.target and not after.winner


class ScoreSheet:
    """Reads nothing but the moves."""

    def __init__(self, start):
        self.scores = dict.fromkeys(start.players, 1)
        self.target, self.sits_out = start.target, start.reader_sits_out
        self.reader, self.winner, self.first_right = start.players[0], None, None
        self._new_round(None)

    def note(self, move):
        player, value = move.player, move.value
        if move.kind == "question":
            self._new_round(self.reader)
        elif move.kind == "square":
            assert move.data["square"] not in self.squares.values()
            assert player != self.resting
            self.squares[player] = move.data["square"]
        elif move.kind == "bet" and value:
            assert value != player and (value, move.data["right"]) not in self.bets.values()
            self.bets[player] = value, move.data["right"]
        elif move.kind in ("answer", "pass", "copy"):
            self.said[player] = self.said[value] if move.kind == "copy" else value
            self.copied[player] = value if move.kind == "copy" else None
        elif move.kind == "ruling":
            self._rule(player, value)
        elif move.kind == "reveal":
            self._score()
        elif move.kind == "join":
            self.scores[player] = 1
        elif move.kind == "leave":
            self._leave(player)

    def _new_round(self, reader):
        self.squares, self.bets, self.said, self.copied, self.ruled = {}, {}, {}, {}, set()
        self.read_by = reader
        self.resting = reader if self.sits_out and len(self.scores) > 2 else None

    def _rule(self, player, verdict):
        self.ruled.add(player)
        self._spread(player, verdict)

    def _spread(self, player, verdict):
        self.said[player] = verdict
        for copier, source in self.copied.items():
            if source == player and copier not in self.ruled:
                self._spread(copier, verdict)

    def _left_of(self, player):
        seats = [*self.scores, *self.scores]
        return seats[seats.index(player) + 1]

    def _leave(self, player):
        if player == self.reader:
            self.reader, self.read_by, self.resting = self._left_of(player), None, None
        del self.scores[player]
        self.squares.pop(player, None)
        self.bets = {by: bet for by, bet in self.bets.items() if player not in (by, bet[0])}
        source = self.copied.pop(player, None)
        source = None if player in self.ruled else source
        self.copied = {by: source if on == player else on for by, on in self.copied.items()}

    def _score(self):
        right = {name: at for name, at in self.squares.items() if self.said[name] == RIGHT}
        for name in self.scores:
            gain = VALUES[right[name]] if name in right else 0
            if name in self.bets:
                on, said_right = self.bets[name]
                gain += 1 if (on in right) == said_right else -1
            self.scores[name] = max(0, self.scores[name] + gain + 2 * (name == self.resting))
        second, best = sorted(self.scores.values())[-2:]
        if best >= self.target and best > second:
            self.winner = max(self.scores, key=self.scores.get)
        self.first_right = min(right, key=right.get, default=None)
        if self.read_by:
            self.reader = self._left_of(self.read_by)
        self._new_round(None)
