"""Simulated players of cardless KIKANKOI. Their skill is a guess, not a measurement."""

import random
from dataclasses import dataclass

from voice_host.games.core import ACCEPT, REPEAT, Move
from voice_host.games.kikankoi import cards
from voice_host.games.kikankoi.asides import CAUGHT
from voice_host.games.kikankoi.state import State
from voice_host.judging.knowledge import Knowledge


@dataclass(frozen=True)
class Skill:
    people: int = 15  # how many answers to one prompt can come to a player's mind
    things: int = 20
    dates: int = 10
    blank: float = 0.05  # chance that none does
    forgets: float = 0.2  # chance of not recalling that an answer has been given
    special_first: float = 0.3  # chance of playing a special card when an answer is possible too
    caught: float = 0.1  # chance of missing the call and being caught


class Players:
    def __init__(self, known: Knowledge, chance: random.Random, skill: Skill):
        self._known, self._chance, self._skill = known, chance, skill

    def moves(self, state: State) -> list[Move]:
        player, chance = state.to_play, self._chance
        if state.namer:
            faces = [cards.face(card) for card in state.hands[player]]
            return [Move("category", player, max(cards.CATEGORIES, key=faces.count))]
        wants_special = not state.answer_cards or chance.random() < self._skill.special_first
        if state.special_cards and wants_special:
            move = Move("card", player, chance.choice(state.special_cards))
        else:
            move = self._answer(state, chance.choice(state.answer_cards))
        is_laid = move.kind == "card" or move.value == ACCEPT
        if is_laid and state.counts[player] == 2 and chance.random() < self._skill.caught:
            return [move, Move("catch", player, CAUGHT)]
        return [move]

    def _answer(self, state: State, card: str) -> Move:
        prompt, chance, skill = cards.prompt_of(card), self._chance, self._skill
        if chance.random() < skill.blank:
            return Move("draw", state.turn)
        if prompt in self._known.pack.fixed_dates:
            return Move("answer", state.turn, ACCEPT, {"card": card})
        # Lists begin with their commonest answers: the nth comes to mind n times less readily.
        reach = {"ki": skill.people, "koi": skill.things, "kan": skill.dates}[cards.face(card)]
        ranked = enumerate(self._known[prompt].entries[:reach], 1)
        for _, entry in sorted(ranked, key=lambda pair: chance.expovariate(1 / pair[0])):
            if not state.said_before(entry.thing):
                return Move("answer", state.turn, ACCEPT, {"card": card, "thing": entry.thing})
            if chance.random() < skill.forgets:
                return Move("answer", state.turn, REPEAT, {"card": card})
        return Move("draw", state.turn)
