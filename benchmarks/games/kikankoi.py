"""Cardless games in which every answer is right, and every word goes through the recogniser."""

import random
from collections import Counter
from itertools import count

from benchmarks.answers import BEST_KNOWN, in_words, is_for_fitting
from benchmarks.talk.moments import PLAYERS
from tests.party import Party
from voice_host.demo.kikankoi import Players
from voice_host.games.core import ACCEPT
from voice_host.games.kikankoi import cards
from voice_host.judging.dates import date_text

_PATIENCE = 6  # utterances; then it is typed, and counts as penalised
_MOST_GAMES = 1000


def play(ear, answers, seed, show):
    tally = Counter()
    for games in count(1):
        game = Game(ear, _MOST_GAMES * seed + games - 1, tally, show)
        while not game.party.state.winner and tally["answers"] < answers:
            game.take_turn()
        if tally["answers"] == answers:
            break
    rows = ("at once", "penalised", "wrong guess")
    return (
        f"KIKANKOI, {answers} answers in {games} games: "
        f"{tally['utterances'] / answers:.3f} utterances each, "
        + ", ".join(f"{row} {tally[row] / answers:.1%}" for row in rows)
        + f"; {tally['dates at once']} of {tally['dates']} dates at once"
        + f"; {tally['moves']} moves took {tally['move utterances']} utterances"
        + f", and {tally['wrong moves']} were taken for another"
    )


class Game:
    def __init__(self, ear, seed, tally, show):
        self.party = Party("kikankoi", PLAYERS[ear.language], ear.language, seed=seed)
        self._ear, self._seed, self._tally, self._show = ear, seed, tally, show
        self._match, self._book = self.party.evening.match, self.party.context.book
        self._players = Players(self.party.evening, seed, None)
        self._given, self._said = set(), []

    def take_turn(self):
        state, (waits_for, player) = self.party.state, self.party.waits_for
        call = f", {self._book.example('call')} !" if state.counts.get(player) == 2 else ""
        self._said = []
        if waits_for == "category":
            hand = [cards.face(card) for card in state.hands[player]]
            self._move(self._book.example("family", family=max(cards.CATEGORIES, key=hand.count)))
        elif waits_for == "card" and state.answer_cards:
            self._answer(player, cards.prompt_of(state.answer_cards[0]), call)
        elif waits_for == "card":
            self._move(self.party.listen["examples"][0] + call)
        else:
            self.party.arrange()  # drops a question that the players gave up on

    def _move(self, text):
        move = self._insist(text, self.party.listen["player"])
        self._tally.update({"moves": 1, "move utterances": len(self._said)})
        self._tally["wrong moves"] += move is not None and move.kind in ("answer", "draw")
        if self._show and len(self._said) > 1:
            print("move", *self._said, sep="\n    ", flush=True)

    def _answer(self, player, prompt, call):
        known = self._match.known
        if days := known.pack.fixed_dates.get(prompt):
            entry, text = None, date_text(self._book, days[0])
        else:
            entry = self._fresh(known[prompt].entries, prompt)
            text = in_words(entry, self._book)

        def is_wrong_guess(move):
            is_named = move and move.kind == "answer" and move.value == ACCEPT
            # What the table accepted is not named.
            is_named = is_named and (move.data.get("named") or not move.data.get("doubtful"))
            return is_named and move.data.get("thing") not in (None, entry and entry.thing)

        move = self._insist(text + call, player)
        wrong_guess = bool(is_wrong_guess(move))
        if wrong_guess and not self.party.state.winner:
            self._object(text, player)
            move = self._match.history.line[self._match.history.last_of(player, ["answer"])].move
        counts = move is not None and move.kind == "answer" and move.value == ACCEPT
        at_once = counts and len(self._said) == 1 and not wrong_guess
        is_date = known[prompt].category == "kan"
        self._tally.update(
            {"answers": 1, "utterances": len(self._said), "penalised": not counts}
            | {"wrong guess": wrong_guess, "at once": at_once}
            | {"dates": is_date, "dates at once": is_date and at_once}
        )
        if self._show and not at_once:
            print("counts" if counts else "PENALISED", *self._said, sep="\n    ", flush=True)

    def _fresh(self, entries, prompt):
        pool = [each for each in entries[:BEST_KNOWN] if not is_for_fitting(each.name)]
        random.Random(f"{self._seed}{prompt}").shuffle(pool)
        taken = self._given | {said.thing for said in self.party.state.used}
        entry = next(each for each in (*pool, *entries) if each.thing not in taken)
        self._given.add(entry.thing)
        return entry

    def _insist(self, text, player):
        """Until the host plays a move, which it returns."""
        history, self._players.phrase = self._match.history, text
        start, self._players.honest = len(history.line), {player: True}
        for attempt in range(_PATIENCE):
            self._say(self._reply(text), attempt)
            moves = (each.move for each in self._match.history.line[start:])
            if move := next((each for each in moves if each.player == player), None):
                return move
        self.party.arrange().say(text)
        return None

    def _object(self, text, player):
        """Until the host has taken its guess back and is done asking."""
        before = self.party.state
        for attempt in range(_PATIENCE):
            is_asked = self.party.listen["for"] in ("answer", "confirm")
            if self.party.state != before and not is_asked:
                return
            lead = "" if is_asked else f"{self._book.example('said-lead')} "
            self._say(self._reply(lead + text), attempt + 1)

    def _reply(self, text):
        if self.party.listen["for"] != "confirm":
            return text
        replies = (self._players.agrees(*line) for line in reversed(self._match.narrator.recent))
        return self._book.example(
            "yes" if next((it for it in replies if it is not None), 0) else "no"
        )

    def _say(self, text, attempt):
        occasion = self._seed, self.party.state.turns_played
        self.party.say(lambda expectation: self._ear.hear(text, expectation, occasion, attempt))
        heard = [event["text"] for event in self.party.latest("heard")]
        self._said.append(f"{text} → {heard} → {self.party.said[:120]}")
