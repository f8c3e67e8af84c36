"""A table that plays Quickfire at random, and keeps the score on its own."""

from itertools import product

from tests.games.harness import NAMES, RandomTable
from voice_host.games.core import DOUBT, RIGHT, WRONG, Move
from voice_host.games.quickfire.rules import RULES
from voice_host.games.quickfire.state import new_game


class RandomQuickfire(RandomTable):
    rules = RULES

    def start(self):
        return new_game(self.players + tuple("uvwxyz"[: self.chance.choice((0, 0, 6))]))

    def automatic(self, state):
        clues = ["un", "deux", "où"][: self.chance.choice((0, 1, 2, 3, 3))]
        return Move("question", data={"clues": clues}) if state.phase == "question" else None

    def legal_moves(self, state):
        current = state.round
        if state.phase in ("over", "question"):
            return [] if state.winner else [Move("question", spoken=False)]
        if doubted := current.first(DOUBT):
            return [Move("ruling", doubted.player, word) for word in (RIGHT, WRONG)]
        if player := current.buzzer:
            answers = [Move("answer", player, word) for word in (RIGHT, WRONG, DOUBT)]
            return [*answers, Move("pass", player), Move("withdraw", player)]
        tried = [answer.player for answer in current.answers]
        buzzes = [Move("buzz", name) for name in state.players if name not in tried]
        return [*buzzes, Move("clue", spoken=False)]

    def fill(self, state, move):
        bonus = {"bonus": int(move.player == "Bob")}
        data = {"question": {"clues": []}, "answer": bonus, "pass": bonus}
        return Move(move.kind, move.player, move.value, data.get(move.kind, {}), move.spoken)

    def choose(self, state, listed):
        return listed[-1] if self.chance.random() < 0.2 else self.chance.choice(listed)

    def asides(self, state):
        ruling = Move("ruling", self.chance.choice(NAMES), self.chance.choice((RIGHT, WRONG)))
        return [Move("skip"), self.seat_change(), ruling]

    def conceivable(self, state):
        yield from (Move("question", spoken=False), Move("clue", spoken=False))
        for kind, name in product(("buzz", "pass", "withdraw"), NAMES):
            yield Move(kind, name)
        for name, word in product(NAMES, (RIGHT, WRONG, DOUBT, "maybe")):
            yield Move("answer", name, word)

    def overturn(self, history):
        """A correction is one more move here, so it is among the asides."""

    def audit(self, history):
        questions, value = [], 0  # for each: who answered → [verdict, points], in order
        for played in history.line:
            move = played.move
            if move.kind == "question":
                questions.append({})
                value = len(move.data["clues"]) or 1
            elif move.kind == "clue":
                value -= 1
            elif move.kind == "skip":
                questions.pop()
            elif move.kind in ("answer", "pass"):
                assert move.player not in questions[-1] and value > 0
                questions[-1][move.player] = [move.value, value + (move.player == "Bob")]
            elif move.kind == "ruling":
                [*_, last] = (each for each in questions if move.player in each)
                last[move.player][0] = move.value
            elif move.kind == "leave":
                for answers in questions:
                    if _taker(answers) == move.player:
                        answers.clear()
                    answers.pop(move.player, None)
            scores = {
                name: sum(each[name][1] for each in questions if _taker(each) == name)
                for name in played.after.players
            }
            assert played.after.scores == scores
            assert bool(played.after.winner) == (max(scores.values()) >= 10)
        assert scores[history.state.winner] >= 10


def _taker(answers):
    return next((name for name, (verdict, _) in answers.items() if verdict == RIGHT), None)
