"""What the host says as a KIKANKOI game moves on. It is brief: a turn is a few seconds."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass

from voice_host.games.core import ACCEPT, REPEAT, SILENT, Move
from voice_host.games.history import Played
from voice_host.games.kikankoi import cards
from voice_host.games.kikankoi.asides import CAUGHT
from voice_host.games.kikankoi.state import State
from voice_host.host import events
from voice_host.host.dialogue.narrator import Narrator
from voice_host.host.kikankoi.prompts import card_name
from voice_host.judging.knowledge import Knowledge


@dataclass(frozen=True)
class Turn(events.Event):
    name = "turn"
    player: str
    category: str | None
    prompts: list[str]
    pending: int


@dataclass(frozen=True)
class Repeat(events.Verdict):
    first_by: str | None


class Narration:
    def __init__(self, narrator: Narrator, known: Knowledge):
        self._narrator, self._known = narrator, known
        self._stuck: list[str] = []  # a run of forced draws, to be told in one sentence
        self.has_guessed = False  # so the table has been told how to object

    def announce(self, played: Played[State]) -> None:
        narrator, move = self._narrator, played.move
        if move.kind != "deal" and not _is_forced_draw(played):
            self.tell_draws()
        if move.kind == "stuck":
            self.tell_turn(played.before)
        if move.kind != "deal":
            narrator.will_tell(events.Move(move.player, move.kind, _value(move)))
        tell = {
            "answer": self._answer,
            "card": self._special,
            "draw": self._draw,
            "stuck": self._draw,
            "deadlock": self._deadlock,
            "category": self._category,
            "set-category": self._category,
            "item": self._item,
            "swap": self._swap,
            "call": self._call,
            "catch": self._catch,
            "set-count": self._count,
        }.get(move.kind)
        if tell:
            tell(played)
        if not played.after.owed:
            tell_scores = narrator.will_tell if self._stuck else narrator.has_told
            tell_scores(events.Scores(played.after.counts))

    def tell_draws(self) -> None:
        narrator, stuck, self._stuck = self._narrator, self._stuck, []
        if stuck:
            narrator.cue("draw")
            key = "stuck" if len(stuck) == 1 else "all-stuck"
            narrator.say(key, player=stuck[0], players=narrator.language.join(stuck))

    def say_category(self, key: str, category: str, **values: object) -> None:
        self._narrator.say(
            key, plural=self._narrator.language.words[f"plural.{category}"], **values
        )

    def tell_turn(self, state: State) -> None:
        prompts = [] if state.referee else [cards.prompt_of(card) for card in state.answer_cards]
        self._narrator.will_tell(Turn(state.turn, state.category, prompts, state.pending))

    def tell_verdict(self, move: Move) -> None:
        verdict = move.player, str(move.value), move.data.get("name")
        repeat = Repeat(*verdict, move.data.get("first_by"))
        self._narrator.will_tell(repeat if move.value == REPEAT else events.Verdict(*verdict))

    def name_of(self, move: Move) -> str | None:
        """The answer as the host names it; the voice is told how it sounds."""
        name: str | None = move.data.get("name")
        has_sounds = name and "sounds" in move.data
        self._narrator.respellings = {str(name): move.data["sounds"]} if has_sounds else {}
        return move.data.get("fixed_date", name) if move.value == ACCEPT else name

    def say_turn(self, state: State) -> None:
        key, values = self.turn_line(state)
        self._narrator.say(key, **values)

    def turn_line(self, state: State) -> tuple[str, dict[str, str]]:
        if state.pending:
            key = "attacked"
        elif state.referee:
            key = "second-card" if state.second_card else "turn"
        elif state.special_cards:
            key = "turn-or-special" if state.answer_cards else "only-special"
        else:
            key = "turn"
        return f"referee-{key}" if state.referee else key, {
            "player": state.turn,
            "cards": self._cards(state.counts[state.turn]),
            "pending": self._cards(state.pending),
            "category": self._narrator.language.words[str(state.category)],
            "options": self._either(state, state.answer_cards),
            "specials": self._either(state, state.special_cards),
        }

    def _either(self, state: State, playable: Sequence[str]) -> str:
        names = dict.fromkeys(card_name(self._known, state, card) for card in playable)
        return self._narrator.language.join(list(names), "or")

    def say_hand(self, state: State, player: str) -> None:
        if state.referee or not state.hands[player]:
            self.say_count(state, player)
            return
        held = Counter(card_name(self._known, state, card) for card in sorted(state.hands[player]))
        names = [
            name if count == 1 else self._narrator.text("several", card=name, count=count)
            for name, count in held.items()
        ]
        self._narrator.say("hand", player=player, cards=self._narrator.language.join(names))

    def say_count(self, state: State, player: str) -> None:
        self._narrator.read_out(f"{player}, {self._cards(state.counts[player])}.")

    def say_counts(self, state: State) -> None:
        for player in sorted(state.players, key=state.counts.__getitem__):  # the leader first
            self.say_count(state, player)

    def _answer(self, played: Played[State]) -> None:
        narrator, move = self._narrator, played.move
        player = move.player
        if move.value == SILENT:
            if played.events:
                self._draw(played)
            else:
                narrator.say("turn-passes", player=player)
            return
        self.tell_verdict(move)
        name = self.name_of(move)
        if move.value == ACCEPT:
            narrator.cue("accepted")
            if move.data.get("named"):
                narrator.say("guessed" if self.has_guessed else "first-guess", name=name)
                self.has_guessed = True
            # What the table had to vouch for may have been misheard, so it is not read back.
            elif name and not (move.data.get("doubtful") or move.data.get("learned")):
                narrator.say("accepted", name=name)
            else:
                narrator.say("it-counts")
            return
        narrator.cue("repeat" if move.value == REPEAT else "wrong")
        if move.value == REPEAT:
            other = move.data["first_by"]
            key = "repeat-unnamed" if not name else "repeat-own" if other == player else "repeat"
            narrator.say(key, name=name, player=player, other=other)
        elif reason := move.data.get("reason"):
            narrator.say(f"refused.{reason}", name=name, kind=move.data.get("kind"))
        self._draw(played)

    def _special(self, played: Played[State]) -> None:
        narrator, card = self._narrator, str(played.move.value)
        narrator.cue("attack" if card in (cards.ATTACK, cards.MULTI_ATTACK) else "accepted")
        skipped = next((event.player for event in played.events if event.kind == "skipped"), None)
        if played.after.winner:
            narrator.say("accepted", name=narrator.language.words[card])
        else:
            narrator.say(f"played.{card}", player=played.move.player, other=skipped)

    def _draw(self, played: Played[State]) -> None:
        narrator, player = self._narrator, played.move.player
        drawn = sum(event.count for event in played.events if event.kind == "draws")
        if not drawn:
            narrator.say("turn-passes", player=player)
            return
        if _is_forced_draw(played):
            self._stuck.append(str(player))
            return
        if played.move.kind != "answer":
            narrator.cue("draw")
        narrator.say(
            "draws-many" if drawn > 1 else "draws", player=player, cards=self._cards(drawn)
        )

    def _count(self, played: Played[State]) -> None:
        self.say_count(played.after, str(played.move.player))

    def _deadlock(self, played: Played[State]) -> None:
        self._narrator.say("deadlock")
        if played.move.value:
            self._category(played)

    def _category(self, played: Played[State]) -> None:
        self.say_category("new-category", str(played.move.value))

    def _item(self, played: Played[State]) -> None:
        self._narrator.cue("accepted")
        if played.after.missing_item is None:
            self._narrator.say("items-read-back")
            for category in cards.CATEGORIES:
                names = [item.name for item in played.after.items if item.category == category]
                self._narrator.read_out(
                    " ".join(f"{name[:1].upper()}{name[1:]}." for name in names)
                )

    def _swap(self, played: Played[State]) -> None:
        old, new = (
            card_name(self._known, played.after, card)
            for card in (str(played.move.value), played.move.data["for"])
        )
        if played.move.player is None:  # a child's new cards need no word
            self._narrator.say("swapped", old=old, new=new)

    def _call(self, played: Played[State]) -> None:
        self._narrator.acknowledge("call", "called", player=played.move.player)

    def _catch(self, played: Played[State]) -> None:
        caught = played.move.value == CAUGHT
        if caught:
            self._narrator.cue("attack")
        self._narrator.say("caught" if caught else "false-catch", player=played.move.player)

    def _cards(self, count: int) -> str:
        return self._narrator.language.count(count, "card")


def _is_forced_draw(played: Played[State]) -> bool:
    is_stuck = played.move.kind == "stuck" and not played.before.pending
    return is_stuck and any(event.count for event in played.events)


def _value(move: Move) -> str | None:
    return move.data.get("name") if move.kind in ("answer", "item") else move.value
