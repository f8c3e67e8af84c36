"""How the demo's players play Quickfire."""

from voice_host.demo import players
from voice_host.host import events
from voice_host.host.quickfire.match import Quickfire

_CHANCE_OF_A_BUZZ = {3: 0.45, 2: 0.7, 1: 0.9}  # by the clue's value
_CHANCE_OF_BEING_RIGHT = 0.8
_CHANCE_OF_ONE_BREATH = 0.3


class Players(players.Players[Quickfire]):
    _gap: object = None  # the last one that they had their chance in
    _buzzer = _answer = ""

    def __call__(self, event: events.Event) -> None:
        is_buzz = isinstance(event, events.Listen) and event.for_ == "buzz"
        if not is_buzz or self.match.state.winner:
            super().__call__(event)
        elif self._wronged:
            wronged = self._wronged.pop()
            self.wanted = self.book.example("correction", player=wronged)
            self._speak(wronged, self.wanted)
        elif self._gap != self.match.state:
            self._gap = self.match.state
            self._maybe_buzz()

    def _maybe_buzz(self) -> None:
        state, chance = self.match.state, self.chance
        if state.round is None or chance.random() > _CHANCE_OF_A_BUZZ[state.round.value]:
            return
        card, player = state.round.question, chance.choice(state.may_buzz)
        self.honest[player] = chance.random() < _CHANCE_OF_BEING_RIGHT or not card["not"]
        self._buzzer = player
        self._answer = card["answer"] if self.honest[player] else chance.choice(card["not"])
        in_one_breath = chance.random() < _CHANCE_OF_ONE_BREATH
        self._speak(player, f"{player}, {self._answer}!" if in_one_breath else f"{player}!")

    def move(self, listen: events.Listen, player: str) -> str:
        if listen.for_ == "player":
            return self._buzzer
        if listen.for_ != "answer":
            return super().move(listen, player)
        if player == self._buzzer:
            return self._answer
        return self.book.example("was-first", player=self._buzzer)
