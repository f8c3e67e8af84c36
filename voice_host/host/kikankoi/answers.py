"""From what a player answered to a move: asking again, asking which card, asking the table."""

from collections.abc import Callable, Sequence
from dataclasses import astuple, dataclass, replace
from typing import TYPE_CHECKING, Any

from voice_host.games.core import Move
from voice_host.games.kikankoi import cards
from voice_host.games.kikankoi.state import ACCEPT, REJECT, REPEAT
from voice_host.hearing.expectation import Alternative, Certainty, Heard
from voice_host.host.dialogues import ask_table
from voice_host.host.judging import lists
from voice_host.host.judging.dates import date_said
from voice_host.host.judging.knowledge import unsorted
from voice_host.host.judging.lists import Finding
from voice_host.host.kikankoi.prompts import playable
from voice_host.host.step import Step

if TYPE_CHECKING:
    from voice_host.host.kikankoi.match import Kikankoi

_LONGEST_ANSWER = 8  # words; more, and on no list, is conversation
_HALF_A_DATE = (lists.NEEDS_DATE, lists.NEEDS_EVENT)


@dataclass(frozen=True)
class Attempt:
    """What the player has said so far this turn."""

    heard: Heard
    finding: Finding
    called: bool


class Answers:
    """Judges the answers of one turn."""

    def __init__(self, match: "Kikankoi"):
        self._match, self._stage, self._known = match, match.stage, match.known
        self._player = match.state.turn
        self._cards = playable(match.known, match.state)
        self.alternatives = lists.answer_alternatives(match.known, list(self._cards))

    def is_good(self, heard: Heard) -> bool:
        finding = self._find(heard)
        return finding.verdict == ACCEPT and not self._match.state.said_before(finding.thing)

    def judge(self, heard: Heard, turn: Step, earlier: Attempt | None = None) -> Step | None:
        if earlier and earlier.finding.reason in _HALF_A_DATE:
            heard = replace(heard, fills={**earlier.heard.fills, **heard.fills})
        finding = self._find(heard)
        called = "call" in heard.fills or bool(earlier and earlier.called)
        attempt = Attempt(heard, finding, called)
        if finding.reason == lists.UNKNOWN and len(finding.text.split()) > _LONGEST_ANSWER:
            return replace(turn, overheard=True)
        if finding.verdict == ACCEPT:
            return self._accept(attempt, turn)
        # One misheard digit makes a wrong date, so a spoken one has to be heard twice.
        heard_once = finding.reason == lists.WRONG_DATE and heard.audio is not None
        if earlier and earlier.finding.reason == lists.WRONG_DATE:
            heard_once = False
        if finding.verdict == REJECT and not heard_once:
            return self._reject(attempt, turn)
        if finding.reason == lists.AMBIGUOUS and len(finding.prompts) > 1:
            return self._which(finding.prompts, lambda prompt: self._as(prompt, attempt, turn))
        # Typing the same unknown word again would tell the host nothing new.
        if earlier or (heard.audio is None and finding.reason == lists.UNKNOWN):
            return self._to_table(attempt, turn)
        return self._again(attempt, turn)

    def _find(self, heard: Heard, prompts: Sequence[str] = ()) -> Finding:
        memory = self._match.state.memory
        return lists.find(self._known, heard, prompts or list(self._cards), not memory)

    def _again(self, attempt: Attempt, turn: Step) -> Step:
        reason = attempt.finding.reason
        key = f"again.{reason}" if reason in (*_HALF_A_DATE, lists.AMBIGUOUS) else "again"

        def second_try(heard: Heard, _: Step) -> Step | None:
            return self.judge(heard, turn, attempt)

        def reply(heard: Heard, step: Step) -> Step | None:
            return second_try(heard, step) if heard.kind == "answer" else turn.on_heard(heard, turn)

        # If that was only table talk, the player is still thinking, and gets the usual reminder.
        chatter = reason == lists.UNKNOWN
        return replace(
            turn.again(),
            prompt=lambda: self._stage.say(key, player=self._player),
            on_heard=reply,
            on_doubt=second_try,
            on_silence=lambda: self._to_table(attempt, turn),
            reminder=turn.reminder if chatter else None,
            early=None,
        )

    def _as(self, prompt: str, attempt: Attempt, turn: Step) -> Step | None:
        """The player has said which card was meant: a kiwi, the bird."""
        held = self._known.worded(attempt.finding.text, [prompt])
        if len(held) > 1:
            return self._again(attempt, turn)
        finding = Finding(ACCEPT, None, held[0][1], (prompt,), attempt.finding.text)
        return self._accept(replace(attempt, finding=finding), turn)

    def _accept(self, attempt: Attempt, turn: Step) -> Step | None:
        finding = attempt.finding
        if before := self._match.state.said_before(finding.thing):
            if before.doubtful:
                return self._to_table(attempt, turn)
            return self._commit(attempt, REPEAT, finding.prompts[0], first_by=before.by)
        return self._which_card(
            finding.prompts, lambda prompt: self._commit(attempt, ACCEPT, prompt)
        )

    def _reject(self, attempt: Attempt, turn: Step) -> Step | None:
        state, finding = self._match.state, attempt.finding
        if finding.reason == lists.WRONG_DATE:
            prompt = finding.prompts[0] if finding.prompts else None
            return self._commit(attempt, REJECT, prompt, reason=finding.reason)
        if state.memory:
            return self._commit(attempt, REJECT, None, reason="no-item")
        home = self._known[finding.prompts[0]]
        if (
            state.referee
            and home.category in state.open_categories
            and not lists.named_prompt(attempt.heard)
        ):
            # A real card may ask for something that the rulebook doesn't mention.
            return self._to_table(attempt, turn)
        return self._commit(attempt, REJECT, None, reason=finding.reason, kind=home.ask)

    def _to_table(self, attempt: Attempt, turn: Step) -> Step | None:
        stage, state, finding = self._stage, self._match.state, attempt.finding
        if state.memory and attempt.heard.audio is None and finding.reason == lists.UNKNOWN:
            return self._commit(self._unlisted(attempt), REJECT, None, reason="no-item")
        if finding.reason == lists.UNKNOWN and not self._is_elsewhere(finding):
            attempt = self._unlisted(attempt)
        before = state.said_before(attempt.finding.thing)

        def ask() -> None:
            if attempt.heard.audio is None:
                stage.say("doubt-text", player=self._player, text=finding.text)
            else:
                stage.say("doubt-listen", player=self._player)
                stage.play_back(attempt.heard.audio)
            if before:
                stage.say("maybe-repeat", other=before.by)
            stage.say("does-it-count")

        def decided(counts: bool) -> Step | None:
            if before and not counts:
                return self._commit(attempt, REPEAT, None, first_by=before.by)
            if not counts:
                return self._commit(self._unlisted(attempt), REJECT, None)
            return self._counts(self._unlisted(attempt) if before else attempt)

        vote = ask_table(stage, ask, decided)
        return replace(
            vote,
            alternatives=(*vote.alternatives, *stage.book.alternatives("wait")),
            on_heard=lambda heard, step: (
                turn.again() if heard.kind == "wait" else vote.on_heard(heard, step)
            ),
        )

    def _counts(self, attempt: Attempt) -> Step | None:
        """The table accepts it. What is on none of the playable lists joins one."""
        state, finding = self._match.state, attempt.finding
        fits = [prompt for prompt in finding.prompts if prompt in self._cards]
        if fits:
            guessed = finding.verdict != ACCEPT
            return self._which_card(
                fits, lambda prompt: self._commit(attempt, ACCEPT, prompt, doubtful=guessed)
            )
        if named := lists.named_prompt(attempt.heard):
            return self._learn(attempt, named)
        if state.referee and not state.memory:
            home = self._known[finding.prompts[0]].category if finding.prompts else state.category
            category = "kan" if date_said(attempt.heard) else str(home)
            known = category in state.open_categories
            return self._learn(attempt, unsorted(category if known else str(state.category)))
        return self._which_card(list(self._cards), lambda prompt: self._learn(attempt, prompt))

    def _learn(self, attempt: Attempt, prompt: str) -> Step | None:
        state, finding = self._match.state, attempt.finding
        name = finding.name or finding.text
        date = date_said(attempt.heard)
        entry = self._known.new_entry(prompt, name, date)
        nothing_to_learn = state.memory or prompt in self._known.pack.fixed_dates or not name
        if nothing_to_learn or state.said_before(entry.thing):
            return self._commit(self._unlisted(attempt), ACCEPT, prompt)
        attempt = replace(attempt, finding=replace(finding, entry=entry))
        return self._commit(attempt, ACCEPT, prompt, learned=prompt, date=date and [*astuple(date)])

    def _which_card(
        self, prompts: Sequence[str], then: Callable[[str], Step | None]
    ) -> Step | None:
        if len({self._cards[prompt] for prompt in prompts}) == 1:
            return then(prompts[0])
        return self._which(prompts, then)

    def _which(self, prompts: Sequence[str], then: Callable[[str], Step | None]) -> Step:
        stage, book = self._stage, self._stage.book
        names = [self._known[prompt].ask for prompt in prompts]
        slot = self._known.prompt_slot(tuple(prompts))

        def ask() -> None:
            stage.say("which-card", options=stage.language.join(names, "or"))

        return Step(
            "prompt",
            self._player,
            ask,
            (Alternative("prompt", (book.lead, book.article, slot)),),
            tuple(names),
            lambda heard, _: then(str(heard.value("prompt"))),
            on_silence=lambda: then(prompts[0]),
            on_doubt=lambda heard, step: (
                step if heard.certainty is Certainty.OTHER else then(_guess(heard, prompts))
            ),
            reminder=ask,
        )

    def _commit(
        self, attempt: Attempt, verdict: str, prompt: str | None, **data: Any
    ) -> Step | None:
        entry = attempt.finding.entry
        card = self._cards.get(prompt or "")
        data |= {"card": card, "thing": attempt.finding.thing, "text": attempt.heard.text}
        data["name"] = attempt.finding.name
        if entry and entry.sounds:
            data["sounds"] = entry.sounds[0]
        if card and cards.face(card) == "kan" and entry and (date := date_said(attempt.heard)):
            data.setdefault("date", [*astuple(date)])
        return self._match.play(Move("answer", self._player, verdict, data), attempt.called)

    def _is_elsewhere(self, finding: Finding) -> bool:
        return bool(finding.prompts) and finding.prompts[0] not in self._cards

    @staticmethod
    def _unlisted(attempt: Attempt) -> Attempt:
        """Without the host's guess, which must not be named or counted as said."""
        return replace(attempt, finding=replace(attempt.finding, entry=None, prompts=()))


def _guess(heard: Heard, prompts: Sequence[str]) -> str:
    return heard.value("prompt") or prompts[0]
