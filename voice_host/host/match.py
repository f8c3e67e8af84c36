"""One game under way. Every move goes through here, and is stored before it is announced."""

from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import Generic

from voice_host.games.core import RENAME, IllegalMove, Move, S
from voice_host.games.history import History, Played
from voice_host.hearing.expectation import Heard
from voice_host.host import events
from voice_host.host.dialogue import vocabulary
from voice_host.host.dialogue.context import Context
from voice_host.host.dialogue.doubts import confirm
from voice_host.host.dialogue.pace import Talk
from voice_host.host.dialogue.quips import Quips
from voice_host.host.dialogue.step import Step
from voice_host.storage.journal import Record

_MOST_AWARDS = 3


@dataclass(frozen=True)
class Award:
    line: str
    player: str
    values: Mapping[str, object] = field(default_factory=dict)  # the line's other blanks


class Match(ABC, Generic[S]):
    """A game gives the abstract methods. The others, down to `commit`, are there to override."""

    urgent: tuple[str, ...] = ()  # what may cut the host short, besides "stop" and "pause"
    chat: tuple[str, ...] = ()  # its commands that only the sentence network listens for
    harmless: tuple[str, ...] = ()  # its commands that change nothing
    cheap: tuple[str, ...] = ()  # those that are confirmed first
    quip_spacing = 8  # players' moves from one quip to the next, at least

    def __init__(self, context: Context, record: Record, history: History[S]):
        self.context, self.narrator, self.book = context, context.narrator, context.book
        self.record, self.history = record, history
        self.recordings: dict[str, Heard] = {}  # answers, the latest last; never written to disk
        self.deserted = False  # the whole table has been silent for a round
        self.quips = Quips(context, record.evening, self.quip_spacing)
        self._has_given_awards = bool(history.state.winner)
        tonight = context.journal.records(record.evening)
        finished = [each for each in tonight if each.game == record.game and each.winner]
        practised = {name for each in finished for name in each.players}
        self._is_rematch = not practised.isdisjoint(history.state.players)
        for name in set(history.state.players) - practised if self._is_rematch else ():
            self.narrator.pace.welcome(name)

    @property
    def state(self) -> S:
        return self.history.state

    @abstractmethod
    def introduce(self) -> None: ...

    @abstractmethod
    def step(self) -> Step: ...

    @abstractmethod
    def announce(self, played: Played[S]) -> None: ...

    @abstractmethod
    def scores(self) -> events.Scores: ...

    @abstractmethod
    def recap(self) -> None:
        """Where things stand, for a table that has lost the thread."""

    def automatic(self, state: S) -> Move | None:
        """The move that needs nobody's word: chance, or the only choice."""
        return None

    def commands(self) -> tuple[str, ...]:
        return vocabulary.IN_ANY_GAME

    def obey(self, heard: Heard, step: Step) -> Step | None:
        """The commands that only the game can answer: "scores", "spell", and its own."""
        self.recap()
        return step.again()

    def verdicts(self) -> dict[str, bool]:
        """Whether each player's last answer counted, for those that can still be corrected."""
        return {}

    def disputable(self) -> list[str]:
        """Whom a protest that names nobody may be about."""
        return list(self.verdicts())

    def correction(self, player: str, back: Step) -> Step:
        raise IllegalMove("nothing-to-correct")

    def explain(self) -> None:
        self.narrator.say(f"rules.{self.record.game}")

    def say_goal(self) -> None:
        """What this game's options add to the line `rule.goal`."""

    def repeat(self) -> None:
        """Say again what the step's own prompt leaves out."""

    def review(self, heard: Heard) -> Heard:
        """Sees all speech first, and may read it another way."""
        return heard

    def look_ahead(self) -> None:
        """Prepare what is likely to follow this step."""

    def reopen_answer(self) -> bool:
        """Let the last player answer again, if the rules allow it. Says whether they did."""
        return False

    def may_undo(self, undone: Sequence[Played[S]]) -> bool:
        return True

    def is_same_scene(self, before: S) -> bool:
        """So little has changed that the next prompt is all the table needs."""
        return False

    def awards(self) -> Sequence[Award]:
        """All that the moves of a won game deserve, the most striking first."""
        return ()

    def commit(self, *moves: Move) -> None:
        before = len(self.history.line)
        self._store(self.history.play(moves).settle(self.automatic))
        for played in self.history.line[before:]:
            self._keep_pace(played.move)
            if played.move.kind != RENAME:
                self.announce(played)
        self.narrator.pace.puzzled = False
        self._announce_winner()

    def set_pace(self, has_learnt: bool) -> None:
        """A table that has finished this game tonight has nothing to learn."""
        self.narrator.pace.table_knows = has_learnt or self._is_rematch

    def record_answer(self, player: str, heard: Heard) -> None:
        self.recordings.pop(player, None)
        self.recordings[player] = heard

    def reopen(self) -> None:
        """Pick a saved game up again."""
        self._store(self.history.settle(self.automatic))
        self.take_stock()

    def undo(self, back: Step) -> Step:
        place = self.history.last(lambda move: move.spoken)
        if place is None:
            raise IllegalMove("nothing-to-undo")
        if not self.may_undo(self.history.line[place:]):
            raise IllegalMove("revealed")
        what = self._describe(self.history.line[place].move)

        def take_back() -> None:
            before = self.state
            self._store(self.history.rewind(place).settle(self.automatic))
            self.narrator.will_tell(events.Move(None, "undo", None))
            self.narrator.say("undone")
            self.take_stock(recap=not self.is_same_scene(before))

        ask = self.narrator.prompt("confirm-undo", what=what)
        return confirm(self.context, ask, take_back, back)

    def warn_of_rewrite(self, place: int, move: Move, later: Sequence[Played[S]]) -> None:
        _, dropped = self._rewritten(place, move, later)
        if dropped:
            self.narrator.say("would-drop", what=self._describe(dropped[0]))

    def rewrite(self, place: int, move: Move, later: Sequence[Played[S]]) -> list[Move]:
        """Put `move` at `place`, and work out again what followed. Gives the moves dropped."""
        history, dropped = self._rewritten(place, move, later)
        self._store(history)
        self.narrator.will_tell(events.Move(move.player, "correction", move.value))
        return dropped

    def report_rewrite(self, dropped: Sequence[Move], summary: str | None = None) -> None:
        """`summary` tells all that changed in a sentence: no recap follows, unless moves fell."""
        self.narrator.read_out(summary or self.narrator.text("corrected"))
        if dropped:
            first = self._describe(dropped[0])
            self.narrator.say("dropped-one" if len(dropped) == 1 else "dropped-many", what=first)
        self.take_stock(recap=bool(dropped) or not summary)

    def take_stock(self, recap: bool = True) -> None:
        """After the game has jumped to another state: a resume, an undo, a correction."""
        self.narrator.drop_news()
        if recap:
            self.narrator.will_tell(self.scores())
            self.recap()
        else:
            self.narrator.has_told(self.scores())
        self._announce_winner()

    def _rewritten(
        self, place: int, move: Move, later: Sequence[Played[S]]
    ) -> tuple[History[S], list[Move]]:
        start = self.history.rewind(place).play([move])
        return start.rework([played.move for played in later], self.automatic)

    def _store(self, history: History[S]) -> None:
        self.context.journal.store(self.record, self.history, history)
        self.history = history

    def _keep_pace(self, move: Move) -> None:
        if move.kind == "join":
            self.narrator.pace.welcome(str(move.player))
        elif move.kind == RENAME:
            self.narrator.pace.rename(str(move.player), str(move.value))
        elif move.spoken:
            self.quips.count_move()

    def _describe(self, move: Move) -> str:
        key = f"what.{move.kind}"
        known = key in self.book.language.lines
        return self.narrator.text(key if known else "what.move", player=move.player)

    def _announce_winner(self) -> None:
        if winner := self.state.winner:
            self.narrator.cue("win")
            self.narrator.say("winner", player=winner)
            self.narrator.has_told(events.End(winner))
            self.narrator.flush()
            if not self._has_given_awards and self.narrator.pace.talk is not Talk.LESS:
                self._give_awards(winner)
        self._has_given_awards = bool(winner)  # a correction may take the win back

    def _give_awards(self, winner: str) -> None:
        """One a player, and the winner's last: they have had their applause."""
        chosen: dict[str, Award] = {}
        for award in sorted(self.awards(), key=lambda each: each.player == winner):
            is_new = all(award.line != each.line for each in chosen.values())
            if is_new and award.player in self.state.players:
                chosen.setdefault(award.player, award)
        if len(chosen) > 1:
            self.narrator.say("awards")
        for award in list(chosen.values())[:_MOST_AWARDS]:
            self.narrator.say(award.line, player=award.player, **award.values)
