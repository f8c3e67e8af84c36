"""What a game of KIKANKOI knows, and making a move in it. `match.py` adds the conversation."""

from collections.abc import Sequence
from dataclasses import replace

from voice_host.content.model import Date
from voice_host.games.core import Move
from voice_host.games.history import History, Played
from voice_host.games.kikankoi.state import State
from voice_host.hearing.expectation import Certainty, Heard
from voice_host.host import events
from voice_host.host.dialogue.context import Context
from voice_host.host.dialogue.step import Step
from voice_host.host.kikankoi.awards import awards
from voice_host.host.kikankoi.calls import Calls
from voice_host.host.kikankoi.dealer import Dealer
from voice_host.host.kikankoi.narration import Narration
from voice_host.host.kikankoi.remarks import remarks
from voice_host.host.match import Award, Match
from voice_host.judging.knowledge import Knowledge
from voice_host.storage.journal import Record

_CHILDS_PATIENCE = 2


class Play(Match[State]):
    quip_spacing = 6

    def __init__(
        self,
        context: Context,
        record: Record,
        history: History[State],
        known: Knowledge,
        featured: Sequence[str],
    ):
        super().__init__(context, record, history)
        self.known = known
        self.narration = Narration(self.narrator, known)
        self.calls = Calls(self)
        self.silent_turns = 0
        self.has_just_moved = False
        printed_only = context.settings.printed_prompts_only
        self.dealer = Dealer(known, context.chance, printed_only, featured, self.is_child)
        tonight = context.journal.records(record.evening)
        earlier = [each for each in tonight if each.game == record.game and each.id < record.id]
        last_game = context.journal.log(earlier[0]) if earlier else []
        self.narration.has_guessed = any(move.data.get("named") for move in last_game)
        self.dealer.recall(last_game, kept=1)  # since its used answers stay used
        self.dealer.recall(played.move for played in history.line)
        self.recall_learned()
        context.table.work_ahead(known.index_all)

    def is_child(self, player: str) -> bool:
        return self.context.company.is_child(player)

    def in_good_time(self, step: Step) -> Step:
        is_child = self.is_child(step.expected.player or "")
        return step.expecting(patience=_CHILDS_PATIENCE) if is_child else step

    def commit(self, *moves: Move) -> None:
        start = len(self.history.line)
        super().commit(*moves)
        self.narration.tell_draws()
        # While a call can be caught, a quip would talk over it, or draw the eye to it.
        if self.state.winner or any(not window.challenged for window in self.state.windows):
            return
        for end in range(start + 1, len(self.history.line) + 1):
            for kind, values in remarks(self.known, self.history.line[:end]):
                if self.quips.say(f"quip.kikankoi.{kind}", None, **values):
                    return

    def play(self, move: Move, category: str | None = None) -> Step | None:
        """A player's move, with what came in the same breath."""
        called = self.calls.take_call()
        if self.calls.too_soon_to_close:
            move = replace(move, data={**move.data, "hasty": True})
        moves, rules = [move], self.history.rules
        call = [Move("call", move.player, spoken=False)] if called else []
        naming = [Move("category", move.player, category, spoken=False)] if category else []
        for extra in (*naming, *call):
            if rules.allows(self.history.play(moves).state, extra):
                moves.append(extra)
        self.commit(*moves)
        self.has_just_moved = True
        if self.silent_turns >= len(self.state.players):
            self.deserted, self.silent_turns = True, 0
        return None

    def recall_learned(self) -> None:
        learned = self.context.journal.learned(self.record.language, self.record.evening)
        self.known.set_learned(
            (prompt, name, date and Date(*date)) for prompt, name, date in learned
        )

    def automatic(self, state: State) -> Move | None:
        return self.dealer.automatic(state)

    def announce(self, played: Played[State]) -> None:
        player = played.move.player
        if played.move.kind in ("answer", "card", "draw"):
            laid = played.after.counts[str(player)] < played.before.counts[str(player)]
            self.calls.moved(player if laid and played.after.counts[str(player)] == 1 else None)
        self.narration.announce(played)

    def awards(self) -> list[Award]:
        return list(awards(self.known, self.history))

    def scores(self) -> events.Scores:
        return events.Scores(self.state.counts)

    def review(self, heard: Heard) -> Heard:
        if heard.certainty in (Certainty.SURE, Certainty.UNSURE):
            self.silent_turns = 0
        return self.calls.review(heard)

    def take_stock(self, recap: bool = True) -> None:
        self.calls.lost_track()
        super().take_stock(recap)

    def _store(self, history: History[State]) -> None:
        kept = self.history.shared_with(history)
        changed = (*self.history.line[kept:], *history.line[kept:])
        super()._store(history)
        if any(played.move.data.get("learned") for played in changed):
            self.recall_learned()
