"""The conversation of a game of KIKANKOI: its steps and its commands."""

from dataclasses import replace

from voice_host.games.core import ACCEPT, IllegalMove, Move
from voice_host.games.kikankoi import cards
from voice_host.games.kikankoi.state import State
from voice_host.hearing.expectation import Heard
from voice_host.host.dialogue import vocabulary
from voice_host.host.dialogue.doubts import confirm
from voice_host.host.dialogue.step import Gap, Step
from voice_host.host.kikankoi import corrections, steps
from voice_host.host.kikankoi.memory import ItemChoice
from voice_host.host.kikankoi.objections import MISHEARD, Objections
from voice_host.host.kikankoi.play import Play
from voice_host.host.kikankoi.prompts import playable
from voice_host.judging.lists import answer_alternatives
from voice_host.text.respelling import spelt_out

COMMANDS = (
    *vocabulary.IN_ANY_GAME,
    *("my-cards", "card-counts", "already-said", "forget", "wait", MISHEARD),
)
REFEREE_COMMANDS = ("set-count", "set-turn", "set-category", "set-winner")
_GAP = Gap(0.6)  # after every move, so that the gap left for a call gives nothing away
_BRISK_TEMPO = 1.12


class Kikankoi(Play):
    urgent = ("catch", "call")
    cheap = ("already-said", "set-winner", MISHEARD)
    harmless = ("my-cards", "card-counts")

    def step(self) -> Step:
        if self.dealer.swap_for_child(self.state):
            self.commit()
        state = self.state
        self.set_pace(has_learnt=state.turns_played >= len(state.players))
        self.narrator.set_tempo(_BRISK_TEMPO if self.narrator.pace.table_knows else 1.0)
        if state.claimant:
            return steps.claim(self, state.claimant)
        if state.missing_item:
            return ItemChoice(self, *state.missing_item).step()
        step = steps.naming(self) if state.namer else steps.turn(self)
        gap, self.has_just_moved = _GAP if self.has_just_moved else None, False
        return replace(Objections(self).during(self.in_good_time(step)), gap=gap)

    def introduce(self) -> None:
        self.set_pace(has_learnt=False)
        self.narrator.say("start-referee" if self.state.referee else "start-cardless")
        if self.state.memory:
            self.narrator.say("start-memory")
        elif self.state.used:
            self.narrator.say("still-used")
        if self.state.referee:
            self.narrator.has_told(self.scores())
        played = (each for each in self.context.journal.records() if each.game == self.record.game)
        last = next((each for each in played if each.winner), None)
        if last and last.winner in self.state.players and last.evening != self.record.evening:
            self.quips.say("quip.kikankoi.champion", player=last.winner)

    def explain(self) -> None:
        super().explain()
        if self.state.memory:
            self.narrator.say("rules.memory")

    def commands(self) -> tuple[str, ...]:
        referee = REFEREE_COMMANDS if self.state.referee else ()
        return *self.urgent, *COMMANDS, *referee

    def is_same_scene(self, before: State) -> bool:
        return self.state.category == before.category

    def recap(self) -> None:
        self.narration.say_counts(self.state)
        if self.state.category and self.state.phase == "playing":
            self.narration.say_category("the-category", self.state.category)

    def verdicts(self) -> dict[str, bool]:
        return corrections.verdicts(self)

    def disputable(self) -> list[str]:
        return list(self.verdicts())[-1:]

    def correction(self, player: str, back: Step) -> Step:
        return corrections.correction(self, player, back)

    def obey(self, heard: Heard, step: Step) -> Step | None:
        if heard.kind == "call":
            return self._kikankoi(heard, step)
        if heard.kind == "catch":
            return self.calls.catch(heard, step)
        if heard.kind == "already-said":
            return corrections.already_said(self, step)
        if heard.kind == MISHEARD:
            return Objections(self).hear(heard, step)
        if heard.kind == "forget":
            return corrections.forget(self, step)
        if heard.kind in REFEREE_COMMANDS:
            return self._correct_referee(heard, step)
        if heard.kind == "my-cards":
            self.narration.say_hand(self.state, heard.value("player") or self.state.to_play)
        elif heard.kind == "spell":
            self._spell()
        else:
            self.narration.say_counts(self.state)
        return step.again()

    def _kikankoi(self, heard: Heard, step: Step) -> Step | None:
        """Bare, it is the call while a window is open, and otherwise the joker's printed name."""
        if self.state.windows:
            return self.calls.call(step)
        state = self.state
        joker_possible = step.expected.purpose == "card" and cards.JOKER in state.special_cards
        if not joker_possible:
            # Said early, it goes with the move that is being made.
            return step.quietly() if step.progress.announced else step
        place = self.history.last(lambda move: move.kind in ("answer", "card"))
        if state.referee and place is not None:
            return steps.one_card_left(self, str(self.history.line[place].move.player), step)
        return steps.card_meant(self, cards.JOKER, step.again)

    def _correct_referee(self, heard: Heard, step: Step) -> Step | None:
        player = heard.value("player")
        if heard.kind == "set-winner":
            return confirm(
                self.context,
                self.narrator.prompt("confirm-win", player=player),
                lambda: self.commit(Move("win", player)),
                step,
            )
        self.commit(Move(str(heard.kind), player, heard.value("count") or heard.value("family")))
        return None

    def _spell(self) -> None:
        place = self.history.last(lambda move: move.value == ACCEPT and move.data.get("name"))
        if place is None or self.history.line[place].move.data.get("doubtful"):
            raise IllegalMove("not-now")
        self.narrator.say("spelling", letters=spelt_out(self.history.line[place].move.data["name"]))

    def look_ahead(self) -> None:
        """Most turns pass to the next player in the same category: get that one ready."""
        state = self.state
        if state.phase != "playing":
            return
        likely = replace(state, turn=state.next_player(), pending=0, second_card=False)
        if prompts := list(playable(self.known, likely)):
            key, values = self.narration.turn_line(likely)
            texts = self.narrator.wordings(key, **values)
            self.context.prepare(texts, answer_alternatives(self.known, prompts))
