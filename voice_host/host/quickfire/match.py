"""A game of Quickfire under way."""

from collections.abc import Sequence

from voice_host.content.model import Question
from voice_host.games.core import DOUBT, RIGHT, WRONG, IllegalMove, Move
from voice_host.games.history import History, Played
from voice_host.games.quickfire.state import Answer, Round, State
from voice_host.hearing.expectation import Alternative, Certainty, Heard
from voice_host.host import events
from voice_host.host.dialogue import vocabulary
from voice_host.host.dialogue.context import Context
from voice_host.host.dialogue.doubts import confirm
from voice_host.host.dialogue.pace import Talk
from voice_host.host.dialogue.step import Step
from voice_host.host.match import Award, Match
from voice_host.host.quickfire import narration, remarks, steps
from voice_host.host.quickfire.buzzer import Buzzer
from voice_host.host.trivia import questions
from voice_host.host.trivia.votes import vote
from voice_host.judging.trivia import question_answer
from voice_host.storage.journal import Record
from voice_host.text.respelling import spelt_out

COMMANDS = (*vocabulary.IN_ANY_GAME, "repeat-question", "repeat-clues", "skip", "wait")

# In questions.
_TO_LEARN = 1
_BETWEEN_STANDINGS = 5
_SILENT_BEFORE_A_PAUSE = 3
_TEMPO, _BRISK_TEMPO = 1.05, 1.15
# In seconds. Quick questions earn the time for a fact; slow ones are not held against many.
_A_QUESTION, _A_FACT, _MOST_IN_HAND = 23.0, 4.0, 20.0


class Quickfire(Match[State]):
    cheap = ("skip",)
    chat = ("tell-more",)
    harmless = ("repeat-question", "repeat-clues", "tell-more")
    quip_spacing = 5

    def __init__(
        self, context: Context, record: Record, history: History[State], deck: Sequence[Question]
    ):
        super().__init__(context, record, history)
        self._deck = deck
        self._listening: tuple[object, Alternative, Buzzer] | None = None
        self._was_clue_heard = False  # to its end, before the last buzz
        self._silent_questions = 0
        self._last_fact: str | None = None  # that was read
        self._due = context.table.now + _A_FACT  # when the last question should have ended

    def introduce(self) -> None:
        self.set_pace(has_learnt=False)
        if any(key == "rules.quickfire" for key, _ in list(self.narrator.recent)[-1:]):
            self.narrator.say("start-quickfire-explained")
        else:
            points = self.book.language.count(self.state.goal, "point")
            self.narrator.say("start-quickfire", points=points)

    def step(self) -> Step:
        state, current = self.state, self.state.round
        assert current is not None
        self.set_pace(has_learnt=len(state.past) >= _TO_LEARN)
        self.narrator.set_tempo(_BRISK_TEMPO if self.narrator.pace.table_knows else _TEMPO)
        if doubted := current.first(DOUBT):
            # The table can judge only once it knows the answer, so this ends the question.
            return vote(self, doubted.player, current.question["answer"])
        answer, buzzer = self._listeners(current)
        if current.buzzer:
            return steps.answer(self, current.buzzer, answer, buzzer)
        was_heard, self._was_clue_heard = self._was_clue_heard, False
        return steps.buzz(self, current, buzzer, was_heard and bool(current.answers))

    def commands(self) -> tuple[str, ...]:
        return COMMANDS

    def automatic(self, state: State) -> Move | None:
        if state.phase != "question":
            return None
        return questions.next_question(self.context, self.history, self._deck)

    def announce(self, played: Played[State]) -> None:
        narrator, move, before, after = self.narrator, played.move, played.before, played.after
        if move.kind == "question":
            return self._open(played)
        is_correction = move.kind == "ruling" and before.phase != "doubt"
        kind = "correction" if is_correction else move.kind
        narrator.will_tell(events.Move(move.player, kind, move.value))
        if move.kind in ("answer", "pass", "ruling"):
            judged = after.last_round_of(str(move.player))
            assert judged is not None
            narration.tell_verdict(narrator, str(move.player), judged)
        if move.kind == "buzz":
            narrator.cue("buzz")
            self._was_clue_heard = move.data.get("in_gap", False)
        elif move.kind == "withdraw":
            narrator.say("my-mistake")
        elif move.kind == "pass" or (move.kind == "answer" and move.value == WRONG):
            narration.say_miss(narrator, played)
        if len(after.past) > len(before.past):
            self._close(after, is_answer_out=before.phase == "doubt")
        elif is_correction:
            narration.say_correction(narrator, before, after)
        elif move.kind in ("join", "leave"):
            narrator.will_tell(events.Scores(after.scores))
        return None

    def _open(self, played: Played[State]) -> None:
        narrator, current, company = self.narrator, played.after.round, self.context.company
        assert current is not None
        children = [name for name in played.after.players if company.is_child(name)]
        if played.move.data.get("again"):
            narrator.say("old-question")
        elif children and current.question.get("level") == questions.CHILD:
            narrator.say("for-children", players=narrator.language.join(children))
        elif played.after.past and not narrator.pace.is_brief():
            narrator.say("next-question")
        narrator.cue("clue")
        narration.tell_question(narrator, current)

    def _close(self, state: State, is_answer_out: bool) -> None:
        narrator, last, number = self.narrator, state.past[-1], len(state.past)
        narration.say_outcome(narrator, state, is_answer_out)
        self._silent_questions += 1
        if self._silent_questions >= _SILENT_BEFORE_A_PAUSE and not last.answers:
            self.deserted, self._silent_questions = True, 0
        if state.winner or narrator.pace.talk is Talk.LESS:
            return
        for occasion, player in remarks.occasions(state):
            if self.quips.say(f"quip.quickfire.{occasion}", player=player):
                break
        if self._has_time_for_a_fact(last) and (more := narration.more_about(last)):
            narrator.read_out(more)
            self._last_fact = more
        if number % _BETWEEN_STANDINGS == 0 and state.takes:
            narration.say_scores(narrator, state, leaders_only=True)

    def _has_time_for_a_fact(self, last: Round) -> bool:
        """There always is for those that the user wrote."""
        now = self.context.table.now
        in_hand = min(max(self._due + _A_QUESTION - now, -_MOST_IN_HAND), _MOST_IN_HAND)
        self._due = now + in_hand
        return in_hand >= _A_FACT or not questions.from_card(last.question).is_built_in

    def review(self, heard: Heard) -> Heard:
        if heard.certainty is Certainty.SURE:
            self._silent_questions = -1  # this one is not among them
        return heard

    def _listeners(self, current: Round) -> tuple[Alternative, Buzzer]:
        """The same ones throughout a question: recognisers keep their work by slot."""
        players = self.state.players
        key = current.question["key"], players, self.context.company
        if self._listening is None or self._listening[0] != key:
            answer = question_answer(self.book, questions.from_card(current.question), self._deck)
            self._listening = key, answer, Buzzer(self.context, players, answer)
        return self._listening[1:]

    def look_ahead(self) -> None:
        if current := self.state.round:
            card, wordings = current.question, self.narrator.wordings
            texts = [*card["clues"][current.clue + 1 :][:1]]
            if current.buzzer:
                texts = wordings("got-it", answer=card["answer"])
            else:
                for name in self.state.may_buzz:
                    texts += wordings("buzzed", player=name)
            self.context.prepare(texts)

    def scores(self) -> events.Scores:
        return events.Scores(self.state.scores)

    def awards(self) -> Sequence[Award]:
        return list(remarks.awards(self.state))

    def recap(self) -> None:
        self._was_clue_heard = False
        narration.say_scores(self.narrator, self.state)
        if not self.state.winner:
            self.repeat()

    def repeat(self) -> None:
        current, phase = self.state.round, self.state.phase
        if current and (phase == "answering" or (phase == "reading" and current.clue)):
            narration.read_so_far(self.narrator, current, current.clue + (phase == "answering"))

    def reopen(self) -> None:
        super().reopen()
        if current := self.state.round:
            narration.tell_question(self.narrator, current)

    def is_same_scene(self, before: State) -> bool:
        ours, theirs = self.state.round, before.round
        same_card = ours and theirs and ours.question == theirs.question
        return bool(same_card) and self.state.scores == before.scores

    def undo(self, back: Step) -> Step:
        """An answer that is out can't be asked for again, but its points can be taken back."""
        place = self.history.last(lambda move: move.spoken)
        move = None if place is None else self.history.line[place].move
        if move is None or (move.kind, move.value) != ("answer", RIGHT):
            return super().undo(back)
        player = str(move.player)
        what = self.narrator.text("what.answer", player=player)
        ask = self.narrator.prompt("confirm-undo", what=what)
        return confirm(self.context, ask, lambda: self.commit(Move("ruling", player, WRONG)), back)

    def may_undo(self, undone: Sequence[Played[State]]) -> bool:
        return all(
            len(played.after.past) == len(played.before.past) and played.after.phase != "doubt"
            for played in undone
        )

    def verdicts(self) -> dict[str, bool]:
        answers = (answer for each in self.state.rounds for answer in each.answers)
        return {answer.player: answer.verdict == RIGHT for answer in answers}

    def disputable(self) -> list[str]:
        """The latest answer: play moves on too fast for a protest to be about an older one."""
        answers: list[Answer] = [it for each in self.state.rounds for it in each.answers]
        return [answer.player for answer in answers[-1:]]

    def correction(self, player: str, back: Step) -> Step:
        if self.state.phase == "doubt":
            raise IllegalMove("doubts-first")
        if (was_right := self.verdicts().get(player)) is None:
            raise IllegalMove("nothing-to-correct")
        verdict = WRONG if was_right else RIGHT
        ask = self.narrator.prompt(f"confirm-{verdict}", player=player)
        return confirm(
            self.context, ask, lambda: self.commit(Move("ruling", player, verdict)), back
        )

    def obey(self, heard: Heard, step: Step) -> Step | None:
        narrator, state = self.narrator, self.state
        if heard.kind == "scores":
            narration.say_scores(narrator, state)
        elif heard.kind in ("spell", "tell-more"):
            self._about_last_question(heard.kind)
        elif state.winner:
            raise IllegalMove("game-over")
        elif heard.kind != "skip":
            self.repeat()
        elif state.phase == "doubt":
            raise IllegalMove("doubts-first")
        else:
            ask = narrator.prompt("confirm-skip")
            return confirm(self.context, ask, lambda: self.commit(Move("skip")), step)
        return step.again()

    def _about_last_question(self, kind: str) -> None:
        state = self.state
        shown = state.rounds if state.phase == "doubt" else state.past
        if not shown:
            raise IllegalMove("not-revealed")
        if kind == "spell":
            self.narrator.say("spelling", letters=spelt_out(shown[-1].question["answer"]))
        else:
            self._tell_more(shown[-1], has_moved_on=state.phase != "doubt" and not state.winner)

    def _tell_more(self, last: Round, has_moved_on: bool) -> None:
        """Once the next question is out, a fact must not pass for one of its clues."""
        more = narration.more_about(last)
        if more is None or more == self._last_fact:
            self.narrator.say("no-idea" if has_moved_on else "nothing-more")
            return
        if has_moved_on:
            self.narrator.say("back-to", answer=last.question["answer"])
        self.narrator.read_out(more)
        self._last_fact = more
