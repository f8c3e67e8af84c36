"""A game of iKNOW under way."""

from collections.abc import Sequence

from voice_host.content.model import Question
from voice_host.games.core import DOUBT, RIGHT, WRONG, IllegalMove, Move
from voice_host.games.history import History, Played
from voice_host.games.iknow.past import outcomes
from voice_host.games.iknow.rules import forced_move
from voice_host.games.iknow.state import Round, State
from voice_host.hearing.expectation import Alternative, Certainty, Heard
from voice_host.host import events
from voice_host.host.dialogue import vocabulary
from voice_host.host.dialogue.context import Context
from voice_host.host.dialogue.doubts import confirm
from voice_host.host.dialogue.pace import Talk
from voice_host.host.dialogue.step import Step
from voice_host.host.iknow import narration, steps
from voice_host.host.iknow.awards import awards
from voice_host.host.iknow.reveal import Reveals
from voice_host.host.match import Award, Match
from voice_host.host.trivia import questions
from voice_host.host.trivia.votes import vote
from voice_host.judging.trivia import question_answer
from voice_host.storage.journal import Record
from voice_host.text.respelling import spelt_out

COMMANDS = (
    *vocabulary.IN_ANY_GAME,
    *("repeat-question", "repeat-clues", "board", "details", "skip", "wait"),
)
_CHILDS_PATIENCE = 2.0
_BRISK_TEMPO = 1.12


class IKnow(Match[State]):
    cheap = ("skip",)
    chat = ("tell-more",)
    harmless = ("repeat-question", "repeat-clues", "board", "details", "tell-more")
    quip_spacing = 5  # one a round at most, even for two players

    def __init__(
        self, context: Context, record: Record, history: History[State], deck: Sequence[Question]
    ):
        super().__init__(context, record, history)
        self._deck = deck
        self._answer: tuple[str, Alternative] | None = None
        self._has_anyone_spoken = True  # in this round
        self._last_game = _last_won(context, record, history.state.players)
        self._reveals = Reveals(self, self._last_game.winner if self._last_game else None)
        self._picked: str | None = None  # the category, if a player named it
        self._turn_follows_on = False  # from one of its kind, or from a clue

    def step(self) -> Step:
        self.set_pace(has_learnt=self.state.rounds_played >= narration.ROUNDS_TO_LEARN)
        self.narrator.set_tempo(_BRISK_TEMPO if self.narrator.pace.table_knows else 1.0)
        step = self._step()
        if step.expected.player and self.context.company.is_child(step.expected.player):
            step = step.expecting(patience=_CHILDS_PATIENCE)
        follows_on, self._turn_follows_on = self._turn_follows_on, False
        return steps.by_name_alone(self, step) if follows_on else step

    def _step(self) -> Step:
        state, current = self.state, self.state.round
        if current is None:
            return steps.category(self)
        if current.disclosed:
            return vote(self, current.with_verdict(DOUBT)[0])
        if state.to_play is None:
            return steps.last_chance(self)
        if state.phase == "answering":
            return steps.answer(self, current, self._alternatives(current))
        ask = steps.square if state.phase == "placing" else steps.bet
        return ask(self, current, state.to_play)

    def introduce(self) -> None:
        self.narrator.say(
            "start-iknow", points=self.narrator.language.count(self.state.target, "point")
        )
        was_named = any(key == "champion" for key, _ in self.narrator.recent)  # in the lobby
        if self._last_game and not was_named:
            when = "tonight" if self._last_game.evening == self.record.evening else "last-time"
            self.quips.say(f"quip.iknow.champion-{when}", player=self._last_game.winner)

    def awards(self) -> list[Award]:
        return list(awards([each.round for each in outcomes(self.history)]))

    def commands(self) -> tuple[str, ...]:
        return COMMANDS

    def automatic(self, state: State) -> Move | None:
        if state.phase != "question":
            return steps.second_opinion(self, state) or forced_move(state)
        return questions.next_question(self.context, self.history, self._deck, state.category)

    def announce(self, played: Played[State]) -> None:
        narrator, kind, phase = self.narrator, played.move.kind, played.after.phase
        if kind == "reveal":
            self._reveals.tell()
            self.deserted = not self._has_anyone_spoken
            self._say_when_turning_brisk()
            return
        if kind == "question":
            self.recordings.clear()
            self._has_anyone_spoken, self._reveals.words_so_far = False, 0
        elif kind in ("category", "rotate"):
            self._picked = played.move.value
        words_said = narrator.words_said
        narration.announce(narrator, played, self._picked)
        self._reveals.words_so_far += narrator.words_said - words_said
        is_turn = kind in ("square", "bet", "answer", "copy", "pass")
        self._turn_follows_on = is_turn and phase in (played.before.phase, "answering")

    def _say_when_turning_brisk(self) -> None:
        pace, state = self.narrator.pace, self.state
        is_turning = state.rounds_played == narration.ROUNDS_TO_LEARN and not pace.table_knows
        if is_turning and pace.talk is Talk.USUAL and not state.winner:
            self.narrator.say("brisk-chime" if self.context.settings.sound_cues else "brisk")

    def review(self, heard: Heard) -> Heard:
        if heard.certainty is not Certainty.NOTHING:
            self._has_anyone_spoken |= (
                heard.certainty is Certainty.SURE or self.state.phase == "answering"
            )
        return heard

    def _alternatives(self, current: Round) -> tuple[Alternative, ...]:
        book, key = self.book, current.question["key"]
        if self._answer is None or self._answer[0] != key:
            question = questions.from_card(current.question)
            self._answer = key, question_answer(book, question, self._deck)
        return self._answer[1], *book.alternatives("pass", "copy", players=self.state.players)

    def recap(self) -> None:
        narration.say_scores(self.narrator, self.state)
        if current := self.state.round:
            narration.say_question(self.narrator, current)
            if current.squares:
                narration.say_board(self.narrator, current)
            narration.say_bets(self.narrator, current)
            if current.disclosed:
                narration.say_answer(self.narrator, current)
            else:
                narration.say_clues(self.narrator, current)

    def reopen(self) -> None:
        super().reopen()
        if current := self.state.round:
            narration.tell_question(self.narrator, current)

    def take_stock(self, recap: bool = True) -> None:
        self._turn_follows_on = False
        super().take_stock(recap)

    def is_same_scene(self, before: State) -> bool:
        ours, theirs = self.state.round, before.round
        same_card = ours and theirs and ours.question == theirs.question
        return bool(same_card) and self.state.scores == before.scores

    def scores(self) -> events.Scores:
        return events.Scores(self.state.scores)

    def may_undo(self, undone: Sequence[Played[State]]) -> bool:
        return all(played.move.kind != "disclose" for played in undone)

    def say_goal(self) -> None:
        self.narrator.say("the-target", points=self.book.language.count(self.state.target, "point"))

    def verdicts(self) -> dict[str, bool]:
        revealed = self.state.revealed
        return (
            {name: revealed.verdict(name) == RIGHT for name in revealed.answers} if revealed else {}
        )

    def disputable(self) -> list[str]:
        """Only someone who tried can have been misjudged."""
        answers = self.state.revealed.answers if self.state.revealed else {}
        return [name for name, answer in answers.items() if answer.text]

    def correction(self, player: str, back: Step) -> Step:
        narrator, revealed = self.narrator, self.state.revealed
        place = self.history.last(lambda move: move.kind == "reveal")
        if self.state.phase == "revealing":
            raise IllegalMove("doubts-first")
        if revealed is None or place is None or player not in revealed.answers:
            raise IllegalMove("nothing-to-correct")
        verdict = WRONG if revealed.verdict(player) == RIGHT else RIGHT

        ruling = Move("ruling", self.history.name_at(place, player), verdict)
        later = self.history.line[place:]

        def ask() -> None:
            self.warn_of_rewrite(place, ruling, later)
            narrator.say(f"confirm-{verdict}", player=player)

        def overturn() -> None:
            dropped = self.rewrite(place, ruling, later)
            narration.tell_verdict(narrator, self.state.revealed or revealed, player)
            self.report_rewrite((), self._correction_line(player, verdict, bool(dropped)))

        return confirm(self.context, ask, overturn, back)

    def _correction_line(self, player: str, verdict: str, drops_moves: bool) -> str:
        """The table was warned of the moves that it drops."""
        key = "corrected-back" if drops_moves and not self.state.winner else f"corrected-{verdict}"
        scores = ", ".join(narration.totals(self.narrator, self.state))
        return self.narrator.text(key, player=player, scores=scores)

    def obey(self, heard: Heard, step: Step) -> Step | None:
        narrator, current = self.narrator, self.state.round
        if heard.kind == "scores":
            narration.say_scores(narrator, self.state)
        elif heard.kind in ("details", "spell"):
            self._about_last_round(heard.kind)
        elif heard.kind == "tell-more" or (heard.kind == "repeat-clues" and current is None):
            self._tell_more()
        elif current is None:
            raise IllegalMove("no-question")
        elif heard.kind == "skip":
            if current.disclosed:
                raise IllegalMove("doubts-first")
            return confirm(
                self.context,
                narrator.prompt("confirm-skip"),
                lambda: self.commit(Move("skip")),
                step,
            )
        elif heard.kind == "board":
            narration.say_board(narrator, current)
            narration.say_bets(narrator, current)
        else:
            if heard.kind == "repeat-question" or not current.clues_read:
                narration.say_question(narrator, current)
            if heard.kind != "repeat-question":
                narration.say_clues(narrator, current)
        return step.again()

    def repeat(self) -> None:
        if current := self.state.round:
            if not current.disclosed:
                narration.say_question(self.narrator, current)
                narration.say_clues(self.narrator, current)
        elif self.state.revealed:
            narration.say_answer(self.narrator, self.state.revealed)
            narration.say_scores(self.narrator, self.state)

    def reopen_answer(self) -> bool:
        current = self.state.round
        reopen = Move("reopen", current.last_to_answer if current else None)
        if allowed := self.history.rules.allows(self.state, reopen):
            self.commit(reopen)
        return allowed

    def _tell_more(self) -> None:
        current, revealed = self.state.round, self.state.revealed
        if current and not current.disclosed:
            self.narrator.say("no-hint")
        elif shown := current or revealed:
            self._reveals.tell_more(shown)
        else:
            raise IllegalMove("no-question")

    def _about_last_round(self, kind: str) -> None:
        current, revealed = self.state.round, self.state.revealed
        if kind == "details" and revealed:
            narration.say_details(self.narrator, revealed)
        elif kind == "spell" and (shown := current or revealed) and shown.disclosed:
            self.narrator.say("spelling", letters=spelt_out(shown.question["answer"]))
        else:
            raise IllegalMove("not-revealed")

    def look_ahead(self) -> None:
        """None of it depends on the players' answers."""
        current, phase, wordings = self.state.round, self.state.phase, self.narrator.wordings
        if current is None or self.state.to_play is None:
            return
        if phase == "placing":
            self.context.prepare(current.question["clues"], self._alternatives(current))
            return
        if self.narrator.pace.is_brief():
            texts = [self.book.language.call(name) for name in current.contestants]
        else:
            key = "ask-bet" if phase == "betting" else "ask-answer"
            texts = wordings("noted") if phase == "answering" else []
            for name in current.contestants:
                texts += wordings("ask-answer" if name == self.state.to_play else key, player=name)
        if phase == "answering":
            texts += wordings("the-answer", answer=current.question["answer"])
            texts += filter(None, [current.question.get("fact")])
        self.context.prepare(texts)


def _last_won(context: Context, record: Record, players: Sequence[str]) -> Record | None:
    """The game of iKNOW before this one, if its winner is here."""
    won = (each for each in context.journal.records() if each.winner and each.id < record.id)
    last = next((each for each in won if each.game == record.game), None)
    return last if last and last.winner in players else None
