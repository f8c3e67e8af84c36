"""The one loop: state → step → move. Commands, doubts and silence are handled here, once."""

from collections.abc import Callable, Sequence
from typing import Protocol

from voice_host.hearing.expectation import TALK, Alternative, Certainty, Chat, Expectation, Heard
from voice_host.host import events
from voice_host.host.dialogue import vocabulary
from voice_host.host.dialogue.context import Context
from voice_host.host.dialogue.doubts import as_phrase, check_answer, offer_guess, unless_refused
from voice_host.host.dialogue.insistence import Insistence
from voice_host.host.dialogue.step import Step
from voice_host.table.protocol import MicrophoneMuted, SoundRestored, TableClosed

_HIDDEN = "…"
# Quiet after speech that the host missed: the player is probably waiting for a reply.
_EXPECTANT_SECONDS = 3.0
_MOST_SPOKEN_MISSES = 3  # past that, the room is just noisy


class Director(Protocol):
    def step(self) -> Step:
        """What the state calls for."""

    def commands(self, step: Step) -> tuple[Alternative, ...]: ...

    def chat(self, step: Step) -> Chat | None: ...

    def interrupts(self, step: Step) -> tuple[Alternative, ...]:
        """The commands that may cut the host short."""

    def obey(self, heard: Heard, step: Step) -> Step | None: ...

    def give_example(self, step: Step) -> None: ...

    def review(self, heard: Heard) -> Heard:
        """See all speech before the step does."""

    def look_ahead(self) -> None:
        """Called while a player thinks, so as to delay nothing."""

    def recap(self) -> None: ...


class Conversation:
    def __init__(self, context: Context, director: Director):
        self._context, self._narrator, self._director = context, context.narrator, director
        self._step: Step | None = None
        self._insistence = Insistence()

    def run(self, begin: Callable[[], None] | None = None) -> None:
        """Until the table leaves. Run again, it goes on from the same step."""
        while True:
            try:
                if begin:
                    opening, begin = begin, None
                    opening()
                self._step = self._step or self._director.step()
                self._step = self._exchange(self._step)
            except SoundRestored:
                self._narrator.say("sound-restored")
                self._director.recap()
                self._step = None
            except MicrophoneMuted:
                self._narrator.say("microphone-muted")
                self._step = self._step and self._step.quietly()
            except TableClosed:
                return

    def _exchange(self, step: Step) -> Step | None:
        context, expected = self._context, step.expected
        while context.journal.database.problems:
            self._narrator.say(context.journal.database.problems.pop(0))
        alternatives = (*expected.alternatives, *self._director.commands(step))
        expectation = context.expectation(alternatives, expected.secret, self._director.chat(step))
        context.table.prepare((), expectation)
        if expected.purpose != "confirm":
            self._narrator.finish_news()
        if step.gap:
            heard = self._flush(step) or context.table.leave_gap(expectation, step.gap.seconds)
            return self._receive(heard, step.after_gap(), early=True)
        if interruption := self._prompt(step, expectation):
            return self._receive(interruption, step.progressing(announced=False), early=True)
        return self._listen(step, expectation)

    def _prompt(self, step: Step, expectation: Expectation) -> Heard | None:
        if step.prompts.ask and not step.progress.announced:
            # What is said over the news of the last move is not yet the next player's reply.
            news_apart = step.on.early and self._context.table.hears_while_speaking
            if news_apart and (heard := self._flush(step)):
                return heard
            self._narrator.ask(step.prompts.ask)
        if step.expected.open_floor:
            return self._narrator.flush(expectation, lambda heard: self._breaks_in(heard, step))
        return self._flush(step, step.expected.alternatives if step.on.early else ())

    def _breaks_in(self, heard: Heard, step: Step) -> bool:
        heard = step.on.reread(heard)
        if heard.certainty is not Certainty.SURE or heard.kind in vocabulary.ASIDES:
            return False
        return bool(step.on.early and step.on.early(heard)) or not step.expects(heard.kind)

    def _flush(self, step: Step, replies: Sequence[Alternative] = ()) -> Heard | None:
        interrupts = (*replies, *self._director.interrupts(step))
        return self._narrator.flush(self._context.expectation(interrupts) if interrupts else None)

    def _listen(self, step: Step, expectation: Expectation) -> Step | None:
        table, expected = self._context.table, step.expected
        deadline = step.progress.deadline or table.now + self._context.window(expected)
        step = self._step = step.progressing(announced=True, deadline=deadline)
        if table.now >= deadline:
            return self._silence(step.progressing(just_missed=False))
        self._narrator.send(events.Listen(expected.purpose, expected.player, [*expected.examples]))
        self._director.look_ahead()
        seconds = deadline - table.now
        if step.progress.just_missed:
            seconds = min(seconds, _EXPECTANT_SECONDS)
        return self._receive(table.listen(expectation, seconds), step, early=False)

    def _receive(self, heard: Heard, step: Step, early: bool) -> Step | None:
        """The one entrance for speech. `early` is over the host's voice, or in a gap."""
        heard = step.on.reread(self._director.review(heard))
        heard = heard if early else self._insistence.review(heard, step)
        sure = heard.certainty is Certainty.SURE and not heard.may_be_talk
        if early and not sure:
            return self._silence(step) if step.gap else step
        if heard.certainty is Certainty.NOTHING:
            return self._silence(step)
        if early and step.expects(heard.kind):
            if not (step.on.early and step.on.early(heard)):
                return step
            self._narrator.drop_news()
        if step.expected.secret and (step.expects(heard.kind) or not sure):
            # Even how a spoken answer is spelt would show whether it was recognised.
            self._narrator.send(events.Heard(heard.text if heard.typed else _HIDDEN, None))
        else:
            self._narrator.send(events.Heard(heard.text, sure))
        following = self._react(heard, step.progressing(just_missed=False))
        if following is None or not following.progress.just_missed:
            return following
        if heard.typed:
            return self._own_up(following)
        return following.progressing(just_missed=following.progress.misses <= _MOST_SPOKEN_MISSES)

    def _react(self, heard: Heard, step: Step) -> Step | None:
        if heard.kind == TALK:
            return step.progressing(overheard=True)
        if heard.may_be_talk:
            return check_answer(self._context, heard, step, self._react)
        return (self._act if heard.certainty is Certainty.SURE else self._doubt)(heard, step)

    def _act(self, heard: Heard, step: Step) -> Step | None:
        handle = step.on.heard if step.expects(heard.kind) else self._director.obey
        return unless_refused(self._context, lambda: handle(heard, step), step)

    def _doubt(self, heard: Heard, step: Step) -> Step | None:
        if heard.hesitation:
            return step
        guesses, is_confirmation = step.progress.guesses_left, step.expected.purpose == "confirm"
        has_guess = heard.certainty is Certainty.UNSURE and guesses > 0
        offerable = has_guess and self._can_offer(heard, step)
        if step.on.doubt and (is_confirmation or not offerable):
            return step.on.doubt(heard, step)
        if has_guess and is_confirmation:
            self._narrator.say("yes-or-no")
            return step.quietly().progressing(guesses_left=guesses - 1)
        if offerable:
            return offer_guess(self._context, heard, step, self._act)
        return step.missed()

    def _can_offer(self, heard: Heard, step: Step) -> bool:
        """Never an answer, which has no phrase: that would reward mumbling."""
        if step.expected.secret or step.expected.purpose == "name" or heard.kind in ("yes", "no"):
            return False
        phrases = self._context.book.language.phrases
        if not (phrases.get(str(heard.kind)) and step.on.may_guess(heard)):
            return False
        return as_phrase(self._context, heard) not in step.progress.refused

    def _own_up(self, step: Step) -> Step:
        """Silence is the worst reply to whoever was asked."""
        self._narrator.pace.puzzled = True
        self._narrator.say("missed")
        if step.progress.misses > 1:
            self._director.give_example(step)
        elif prompt := step.prompts.reminder or step.prompts.ask:
            prompt()
        return step.progressing(deadline=None, just_missed=False)

    def _silence(self, step: Step) -> Step | None:
        if step.progress.just_missed:
            return self._own_up(step)
        silences = step.progress.silences + 1
        if step.prompts.reminder and silences == 1:
            self._narrator.pace.puzzled |= step.expected.player is not None
            step.prompts.reminder()
        elif step.on.silence:
            return step.on.silence()
        return step.progressing(silences=silences, deadline=None)
