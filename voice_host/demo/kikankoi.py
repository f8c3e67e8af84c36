"""How the demo's players play KIKANKOI: they show a repeat, a catch and a call.

They object when the host names an answer that they didn't give.
"""

from collections.abc import Mapping

from voice_host.content.model import Entry
from voice_host.demo import players
from voice_host.games.core import ACCEPT, REPEAT
from voice_host.games.kikankoi import cards
from voice_host.host import events
from voice_host.host.kikankoi.match import Kikankoi
from voice_host.judging.dates import date_text

_BEST_KNOWN = 40  # lists begin with their commonest answers
_LONGEST_WAIT = 150  # turns


class Players(players.Players[Kikankoi]):
    _shown: frozenset[str | None] = frozenset()
    _forgetful: str | None = None
    _accusations = 0
    _meant: Mapping[str, tuple[str | None, str]] = {}  # each player's last answer, and its words
    _misheard: str | None = None

    def __call__(self, event: events.Event) -> None:
        if isinstance(event, events.Verdict):
            self._shown |= {event.verdict}
        elif isinstance(event, events.Move):
            if event.kind == "answer" and event.value and self._is_wrong_guess(event):
                self._misheard = event.player
            self._shown |= {event.value if event.kind == "catch" else event.kind}
            self._forgetful = None if event.kind == "catch" else self._forgetful
        super().__call__(event)

    def agrees(self, key: str, values: Mapping[str, object]) -> bool | None:
        if key == "card-meant":
            return str(values["card"]) in self.phrase
        if key == "did-call":
            return values["player"] != self._forgetful
        if key == "repeat-of-guess":
            return self.honest.get(self.match.state.turn, True)
        return super().agrees(key, values)

    def protest(self) -> tuple[str, str] | None:
        state = self.match.state
        if player := self._misheard:
            self._misheard = None
            return player, f"{self.book.example('said-lead')} {self._meant[player][1]}"
        open_windows = [each.player for each in state.windows if not each.challenged]
        if self._forgetful not in open_windows or self._accusations > 2 * players.PATIENCE:
            return None
        self._accusations, self.wanted = self._accusations + 1, self.book.example("catch")
        accuser = next(name for name in state.players if name != self._forgetful)
        return accuser, self.one_way_to_say("catch")

    def move(self, listen: events.Listen, player: str) -> str:
        state = self.match.state
        if listen.for_ == "category":
            hand = [cards.face(card) for card in state.hands[player]]
            return self.book.example("family", family=max(cards.CATEGORIES, key=hand.count))
        if listen.for_ == "answer":
            return self._meant.get(player, (None, self.book.example("draw")))[1]
        if listen.for_ != "card":
            return super().move(listen, player)
        self.honest.pop(player, None)
        all_shown = {REPEAT, "caught", "call"} <= self._shown
        if state.counts[player] == 1 and not all_shown and state.turns_played < _LONGEST_WAIT:
            return self.book.example("draw")
        # A card that the host keeps mishearing gives way to the next that it offers.
        offered = listen.examples[self._tries // players.PATIENCE % len(listen.examples)]
        phrase = self._answer(player) if state.answer_cards else offered
        if state.counts[player] != 2 or not self.honest.get(player, True):
            return phrase
        if "caught" not in self._shown:
            self._forgetful, self._accusations = player, 0
            return phrase
        return f"{phrase}, {self.book.example('call')}!"

    def _is_wrong_guess(self, event: events.Move) -> bool:
        place = self.match.history.last_of(str(event.player), ["answer"])
        if place is None or event.player not in self._meant:
            return False
        move = self.match.history.line[place].move
        is_named = move.value == ACCEPT and move.data.get("named", False)
        return is_named and move.data["thing"] != self._meant[str(event.player)][0]

    def _answer(self, player: str) -> str:
        state, known = self.match.state, self.match.known
        used = {said.thing: said for said in state.used}
        repeats = [
            entry
            for card in state.answer_cards
            for entry in known[cards.prompt_of(card)].entries
            if entry.thing in used and not used[entry.thing].doubtful
        ]
        self.honest[player] = REPEAT in self._shown or not repeats
        if not self.honest[player]:
            return self._say(player, repeats[0])
        # Prompts that others hold too make a repeat possible sooner.
        held = [card for hand in state.hands.values() for card in hand]
        prompt = cards.prompt_of(max(state.answer_cards, key=held.count))
        if days := known.pack.fixed_dates.get(prompt):
            self._meant = {**self._meant, player: (None, date_text(self.book, days[0]))}
            return self._meant[player][1]
        fresh = [entry for entry in known[prompt].entries if entry.thing not in used]
        return self._say(player, self.chance.choice(fresh[:_BEST_KNOWN]))

    def _say(self, player: str, entry: Entry) -> str:
        self._meant = {**self._meant, player: (entry.thing, self._in_words(entry))}
        return self._in_words(entry)

    def _in_words(self, entry: Entry) -> str:
        if entry.date is None:
            return entry.name
        year = entry.date.year
        return f"{abs(year) if year else date_text(self.book, entry.date)}, {entry.name}"
