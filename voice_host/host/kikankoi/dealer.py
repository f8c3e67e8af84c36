"""The host as chance: it draws the cards, and swaps those that have become unplayable."""

import random
from collections import Counter
from collections.abc import Callable, Iterable, Sequence

from voice_host.games.core import Move
from voice_host.games.kikankoi import cards
from voice_host.games.kikankoi.rules import deadlock_move, forced_move
from voice_host.games.kikankoi.state import State
from voice_host.judging.knowledge import Knowledge

_FAILURES_BEFORE_SWAP = 2
# Of each category. Few prompts come up often enough to test the memory, and keep a turn short.
_PROMPTS_IN_PLAY = 2
_MOST_PROMPTS_IN_PLAY = 4  # when the user has added many


class Dealer:
    def __init__(
        self,
        known: Knowledge,
        chance: random.Random,
        printed_only: bool = False,
        featured: Sequence[str] = (),
        is_child: Callable[[str], bool] = lambda player: False,
    ):
        """`featured` prompts are in play in every game."""
        self._known, self._pack, self._chance = known, known.pack, chance
        self._printed_only, self._featured, self._is_child = printed_only, featured, is_child
        self._queue = self._shuffled()  # the prompts, in the order in which they enter the game
        self._retired: list[str] = []  # the latest last

    def recall(self, moves: Iterable[Move], kept: int = _MOST_PROMPTS_IN_PLAY) -> None:
        """Go on from these moves: with `kept` prompts of each category, and none they retired."""
        dealt: dict[str, None] = {}
        for move in moves:
            if move.kind == "swap" and move.player is None:
                self._retire(cards.prompt_of(str(move.value)))
            if move.kind in ("deal", "swap"):
                dealt[move.data.get("for", str(move.value))] = None
        first = list(self._featured)
        for category in cards.CATEGORIES:
            prompts = (cards.prompt_of(card) for card in dealt if cards.face(card) == category)
            first += [prompt for prompt in prompts if prompt not in self._retired][:kept]
        self._queue.sort(key=lambda prompt: prompt not in first)

    def automatic(self, state: State) -> Move | None:
        if state.phase == "dealing":
            return Move("deal", state.owed[0], self._card(state, state.owed[0]))
        if state.phase != "playing" or state.referee:
            return None
        swap = None if state.memory else self.swap_for_child(state) or self._swap(state)
        return swap or deadlock_move(state) or forced_move(state)

    def swap_for_child(self, state: State) -> Move | None:
        """For a child who was dealt cards before the host knew."""
        if state.phase != "playing" or state.referee or state.memory:
            return None
        for player in filter(self._is_child, state.players):
            for card in state.hands[player]:
                category = cards.face(card)
                suitable = self._for_children(category)
                if suitable and cards.prompt_of(card) not in suitable:
                    prompts = self._in_play(state, category, for_child=True) or suitable
                    return Move("swap", player, card, {"for": self._pick(category, prompts)})
        return None

    def _card(self, state: State, player: str) -> str:
        face = self._face(state, player)
        if face in cards.SPECIALS:
            return face
        prompts = self._in_play(state, face, self._is_child(player))
        return self._pick(face, prompts or self._suitable(face, self._is_child(player)))

    def _face(self, state: State, player: str) -> str:
        """Hands are kept alike, so that they run out of a category together and few must draw."""
        pile = [face for face, count in state.pile.items() if count]
        categories = [face for face in pile if face in cards.CATEGORIES]
        # With no category card in any hand, the table could draw special cards for ever.
        needs_category = categories and not any(map(state.categories_held, state.players))
        face = self._draw(state, categories if needs_category else pile)
        held = {name: Counter(map(cards.face, hand)) for name, hand in state.hands.items()}
        lacking = [it for it in categories if any(held[player][it] < n[it] for n in held.values())]
        return self._draw(state, lacking) if lacking and face in categories else face

    def _draw(self, state: State, faces: Sequence[str]) -> str:
        return self._chance.choices(faces, [state.pile[face] for face in faces])[0]

    def _swap(self, state: State) -> Move | None:
        for card in dict.fromkeys(card for hand in state.hands.values() for card in hand):
            category, prompt = cards.face(card), cards.prompt_of(card)
            failed = state.failures.get(card, 0) >= _FAILURES_BEFORE_SWAP
            if not (prompt and (failed or self._is_exhausted(state, prompt))):
                continue
            self._retire(prompt)
            holders = (player for player in state.players if card in state.hands[player])
            newest = self._in_play(state, category, any(map(self._is_child, holders)))[-1:]
            if newest and newest != [prompt]:
                return Move("swap", value=card, data={"for": self._pick(category, newest)})
        return None

    def _retire(self, prompt: str) -> None:
        self._retired = [*(name for name in self._retired if name != prompt), prompt]

    def _shuffled(self) -> list[str]:
        """Printed prompts tend to come first, and the only date that tests the memory does."""
        printed = {prompt for prompts in self._pack.printed.values() for prompt in prompts}
        prompts = self._known.prompts()
        order = {name: self._chance.expovariate(3 if name in printed else 1) for name in prompts}
        first = {*self._featured, *self._pack.printed["kan"]} - {*self._pack.fixed_dates}
        return sorted(prompts, key=lambda name: (name not in first, order[name]))

    def _in_play(self, state: State, category: str, for_child: bool) -> list[str]:
        """A retired prompt comes back only when no other is left, the longest retired first."""
        suitable = self._suitable(category, for_child)

        def usable(prompts: Iterable[str]) -> list[str]:
            return [it for it in prompts if it in suitable and not self._is_exhausted(state, it)]

        own = sum(prompt in suitable for prompt in self._featured)
        count = min(_PROMPTS_IN_PLAY + max(own - 1, 0), _MOST_PROMPTS_IN_PLAY)
        fresh = usable(prompt for prompt in self._queue if prompt not in self._retired)
        return fresh[:count] or usable(self._retired)[:1]

    def _suitable(self, category: str, for_child: bool) -> list[str]:
        prompts = self._known.prompts(category, self._printed_only)
        for_adults = [prompt for prompt in prompts if prompt not in self._pack.without_date]
        return (self._for_children(category) if for_child else []) or for_adults

    def _for_children(self, category: str) -> list[str]:
        return [name for name in self._pack.children.get(category, ()) if name in self._queue]

    def _is_exhausted(self, state: State, prompt: str) -> bool:
        """All its answers are used, or its list was deleted since the game was saved."""
        shelf = self._known.shelves.get(prompt)
        return shelf is None or all(map(state.said_before, shelf.by_thing))

    def _pick(self, category: str, prompts: Sequence[str]) -> str:
        """A fixed date tests nobody's memory, so it is dealt less often."""
        weights = [1 if prompt in self._pack.fixed_dates else 3 for prompt in prompts]
        return cards.card_for(category, self._chance.choices(prompts, weights)[0])
