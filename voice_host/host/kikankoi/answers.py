"""From what a player answered to a move: naming a guess, asking again, asking the table."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from typing import Any

from voice_host.games.core import ACCEPT, REJECT, REPEAT, Move
from voice_host.hearing.expectation import Alternative, Certainty, Heard
from voice_host.host.dialogue.doubts import ask_table, put_to_table
from voice_host.host.dialogue.step import Expected, Prompts, Reactions, Step
from voice_host.host.kikankoi.attempt import Attempt, as_learned, attempt_at
from voice_host.host.kikankoi.objections import MISHEARD, SAID_INSTEAD
from voice_host.host.kikankoi.play import Play
from voice_host.host.kikankoi.prompts import nameable, playable
from voice_host.judging import lists
from voice_host.judging.dates import date_said
from voice_host.judging.knowledge import unsorted

_LONGEST_ANSWER = 8  # words; more, and on no list, is conversation
_SHORTEST_SENTENCE = 3
_NO_ANSWER = ("wait", "not-my-answer")
_HALF_A_DATE = (lists.NEEDS_DATE, lists.NEEDS_EVENT)


class Answers:
    """Judges the answers of one turn."""

    def __init__(self, match: Play):
        known, state = match.known, match.state
        self._match, self._narrator = match, match.narrator
        self._known, self._player = known, state.turn
        self._prompts = list(playable(known, state))
        self._cards = nameable(known, state)
        self.alternatives = lists.answer_alternatives(
            known, self._prompts, list(self._cards), call_first=state.counts[state.turn] == 2
        )

    def is_good(self, heard: Heard) -> bool:
        finding = self._attempt(heard).finding
        return finding.verdict == ACCEPT and not self._match.state.said_before(finding.thing)

    def judge(self, heard: Heard, turn: Step, earlier: Attempt | None = None) -> Step | None:
        if heard.in_own_words and heard.kind != "answer":
            return turn.missed()
        if earlier and earlier.finding.reason in _HALF_A_DATE:
            heard = replace(heard, fills={**earlier.heard.fills, **heard.fills})
        attempt = self._attempt(heard)
        finding = attempt.finding
        self._match.record_answer(self._player, heard)
        if finding.reason == lists.UNKNOWN and len(finding.text.split()) > _LONGEST_ANSWER:
            return turn.missed()
        if attempt.would_count:
            return self._accept(attempt, turn)
        if earlier and (guess := self._guessed_twice(earlier, attempt)):
            return self._accept(guess, turn)
        # What is misheard once is misheard twice, so only the table refuses a spoken answer.
        if finding.verdict == REJECT and (heard.typed or self._may_be_printed(attempt)):
            return self._reject(attempt, turn)
        # Having plain words again would tell the host nothing new.
        if earlier or (attempt.is_plain and finding.reason == lists.UNKNOWN):
            return self._to_table(attempt, turn)
        return self._again(attempt, turn)

    def _attempt(self, heard: Heard) -> Attempt:
        return attempt_at(self._known, self._match.state, heard)

    def _guessed_twice(self, first: Attempt, second: Attempt) -> Attempt | None:
        """The same best guess twice is right nine times in ten, unless it fitted neither time."""
        if second.heard.typed or first.finding.entry != second.finding.entry:
            return None
        plausible = (each for each in (second, first) if each.heard.certainty is Certainty.UNSURE)
        guesses = (self._attempt(replace(each.heard, likely=True)) for each in plausible)
        return next((guess for guess in guesses if guess.finding.named), None)

    def _may_be_printed(self, attempt: Attempt) -> bool:
        """A real card may ask for something that the rulebook doesn't mention."""
        finding = attempt.finding
        is_nameable = finding.reason == lists.OTHER_KIND and finding.prompts[0] in self._cards
        return is_nameable and not lists.named_prompt(attempt.heard)

    def _again(self, attempt: Attempt, turn: Step) -> Step:
        reason = attempt.finding.reason
        key = f"again.{reason}" if reason in (*_HALF_A_DATE, lists.AMBIGUOUS) else "again"

        def second_try(heard: Heard, _: Step) -> Step | None:
            return self.judge(heard, turn, attempt)

        def reply(heard: Heard, step: Step) -> Step | None:
            return second_try(heard, step) if heard.kind == "answer" else turn.on.heard(heard, turn)

        # If that was only table talk, the player is still thinking.
        reminder = turn.prompts.reminder if reason == lists.UNKNOWN else None
        ask = self._narrator.prompt(key, player=self._player)
        step = turn.again().prompting(ask=ask, reminder=reminder)
        # From here on, "I said tulip" is this player's answer.
        own = [each for each in step.expected.alternatives if each.kind != SAID_INSTEAD]
        return step.expecting(alternatives=own, same={MISHEARD: "answer"}).reacting(
            heard=reply, doubt=second_try, silence=lambda: self._to_table(attempt, turn), early=None
        )

    def _accept(self, attempt: Attempt, turn: Step) -> Step | None:
        finding = attempt.finding
        before = self._match.state.said_before(finding.thing)
        if before is None:
            guess = {"named": True, "doubtful": True} if finding.named else {}
            return self._commit(attempt, ACCEPT, finding.prompts[0], **guess)
        if before.doubtful or finding.named:
            return self._to_table(attempt, turn if finding.named else None)
        return self._commit(attempt, REPEAT, finding.prompts[0], first_by=before.by)

    def _reject(self, attempt: Attempt, turn: Step) -> Step | None:
        state, finding = self._match.state, attempt.finding
        if finding.reason == lists.WRONG_DATE:
            prompt = finding.prompts[0] if finding.prompts else None
            return self._commit(attempt, REJECT, prompt, reason=finding.reason)
        if state.memory:
            return self._commit(attempt, REJECT, None, reason="no-item")
        if self._may_be_printed(attempt):
            return self._to_table(attempt, turn)
        kind = self._known[finding.prompts[0]].ask
        return self._commit(attempt, REJECT, None, reason=finding.reason, kind=kind)

    def _to_table(self, attempt: Attempt, turn: Step | None) -> Step | None:
        narrator, state, finding = self._narrator, self._match.state, attempt.finding
        typed, unknown = attempt.heard.typed, finding.reason == lists.UNKNOWN
        if state.memory and typed and unknown:
            return self._commit(attempt.without_guess(), REJECT, None, reason="no-item")
        if unknown and not set(finding.prompts).isdisjoint(self._prompts):
            attempt = attempt.without_guess()
        before = state.said_before(attempt.finding.thing)

        def ask() -> None:
            if before and finding.verdict == ACCEPT:
                narrator.say("repeat-of-guess", name=finding.name, other=before.by)
            else:
                put_to_table(narrator, self._player, attempt.heard, finding.text)
                if before:
                    narrator.say("maybe-repeat", other=before.by)
            may_be_talk = not typed or len(finding.text.split()) >= _SHORTEST_SENTENCE
            narrator.say("count-or-talk" if unknown and may_be_talk else "does-it-count")

        def decided(counts: bool) -> Step | None:
            if counts:
                return self._nameless(attempt) if before else self._counts(attempt)
            if before:
                repeated = attempt if finding.verdict == ACCEPT else attempt.without_guess()
                return self._commit(repeated, REPEAT, None, first_by=before.by)
            return self._commit(attempt.without_guess(), REJECT, None)

        # With no word from the table it counts, but it may have been noise: nothing is learned.
        vote = ask_table(
            self._match.context,
            ask,
            decided,
            lambda: self._nameless(attempt) if unknown else decided(True),
        )
        return self._or_the_real_answer(vote, turn) if turn else vote

    def _or_the_real_answer(self, vote: Step, turn: Step) -> Step:
        """What was put to the table may have been table talk, and the player yet to answer."""

        def reply(heard: Heard, step: Step) -> Step | None:
            if heard.kind in _NO_ANSWER:
                return turn.again()
            if heard.kind != "answer":
                return turn.on.heard(heard, turn)
            return self.judge(heard, turn) if self.is_good(heard) else step.missed()

        others = self._match.book.alternatives(
            *_NO_ANSWER, "card", players=self._match.state.players
        )
        return vote.also((*others, self.alternatives[0]), reply)

    def _nameless(self, attempt: Attempt) -> Step | None:
        prompt = attempt.heard.value("prompt") or next(iter(attempt.finding.prompts), None)
        prompt = prompt if prompt in self._cards else self._prompts[0]
        return self._commit(attempt.without_guess(), ACCEPT, prompt)

    def _counts(self, attempt: Attempt) -> Step | None:
        """The table accepts it. What is on none of the playable lists joins one."""
        state, finding = self._match.state, attempt.finding
        if fits := [prompt for prompt in finding.prompts if prompt in self._prompts]:
            guessed = attempt.heard.certainty is not Certainty.SURE
            return self._commit(attempt, ACCEPT, fits[0], doubtful=guessed)
        if state.memory or not attempt.is_plain:
            return self._nameless(attempt)
        if (named := attempt.heard.value("prompt")) and named in self._cards:
            return self._learn(attempt, named)
        if state.referee:
            home = self._known[finding.prompts[0]].category if finding.prompts else None
            category = "kan" if date_said(attempt.heard) else home
            category = category if category in state.open_categories else state.category
            return self._learn(attempt, unsorted(str(category)))
        near = [
            name for name in self._prompts if self._known.might_fit([name]) & {*finding.prompts}
        ]
        prompts = near or self._prompts
        if len({self._cards[prompt] for prompt in prompts}) == 1 or not attempt.heard.typed:
            return self._learn(attempt, prompts[0])
        return self._ask_which(prompts, lambda prompt: self._learn(attempt, prompt))

    def _learn(self, attempt: Attempt, prompt: str) -> Step | None:
        learned = as_learned(self._known, prompt, attempt.record(self._known))
        if self._match.state.said_before(learned["thing"]):
            return self._commit(attempt.without_guess(), ACCEPT, prompt)
        return self._commit(attempt, ACCEPT, prompt, **learned)

    def _ask_which(self, prompts: Sequence[str], then: Callable[[str], Step | None]) -> Step:
        book = self._match.book
        names = [self._known[prompt].ask for prompt in prompts]
        slot = self._known.prompt_slot(tuple(prompts))

        ask = self._narrator.prompt("which-card", options=book.language.join(names, "or"))

        def reply(heard: Heard, step: Step) -> Step | None:
            prompt = heard.value("prompt")
            return then(prompt) if prompt and heard.certainty is not Certainty.OTHER else step

        card = Alternative("prompt", (book.lead, book.article, slot))
        return Step(
            Expected("prompt", self._player, [card], names),
            Prompts(ask, reminder=ask),
            Reactions(reply, silence=lambda: then(prompts[0]), doubt=reply),
        )

    def _commit(
        self, attempt: Attempt, verdict: str, prompt: str | None, **more: Any
    ) -> Step | None:
        data = {**attempt.record(self._known), "card": self._cards.get(prompt or ""), **more}
        return self._match.play(Move("answer", self._player, verdict, data))
