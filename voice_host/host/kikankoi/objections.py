""" "No, I said tulip": the host named the wrong answer, and puts it right at no cost."""

from dataclasses import replace
from typing import Any

from voice_host.games.core import ACCEPT, REJECT, REPEAT, SILENT, IllegalMove, Move
from voice_host.hearing.expectation import ANSWER, Alternative, Certainty, Heard
from voice_host.hearing.text.reader import match_text
from voice_host.host.dialogue.step import Expected, Prompts, Reactions, Step
from voice_host.host.kikankoi import corrections
from voice_host.host.kikankoi.attempt import Attempt, attempt_at
from voice_host.host.kikankoi.play import Play
from voice_host.host.kikankoi.prompts import nameable, playable
from voice_host.judging.lists import answer_alternatives

MISHEARD = "misheard"  # a command: "that's not what I said"
SAID_INSTEAD = "said-instead"  # with the answer, heard among those that the player could give
_TURNS = ("answer", "card", "draw")


class Objections:
    def __init__(self, match: Play):
        self._match, self._line = match, match.history.line
        turns = (match.history.last_of(player, _TURNS) for player in match.state.players)
        places = sorted((place for place in turns if place is not None), reverse=True)
        moves = {place: self._line[place].move for place in places}
        answers = [at for at, move in moves.items() if move.kind == ANSWER and move.value != SILENT]
        self._guesses = [place for place in answers if moves[place].data.get("named")]
        self._places = list(dict.fromkeys((*self._guesses, *answers[:1])))  # the likeliest first

    def during(self, step: Step) -> Step:
        """The same step, open to objections."""
        if not self._places:
            return step
        match, on = self._match, step.on
        just_guessed = match.history.last(lambda move: move.spoken) in self._guesses

        def reply(heard: Heard, asked: Step) -> Step | None:
            objects = heard.kind == SAID_INSTEAD or (heard.kind == "no" and just_guessed)
            return self.hear(heard, asked) if objects else on.heard(heard, asked)

        def doubt(heard: Heard, asked: Step) -> Step | None:
            lead = heard.fills.get("phrase")
            is_likely = heard.certainty is Certainty.UNSURE or (lead and lead.sure)
            if heard.kind in (MISHEARD, SAID_INSTEAD) and is_likely:
                return self.hear(heard, asked)
            return on.doubt(heard, asked) if on.doubt else asked.missed()

        def early(heard: Heard) -> bool:
            objects = heard.kind == SAID_INSTEAD or (heard.kind == "no" and just_guessed)
            return objects or bool(on.early and on.early(heard))

        # A plain "I said tulip" is the next player's answer, unless the host has been guessing.
        [lead] = match.book.alternatives("said-after-guess" if self._guesses else "said-lead")
        shapes = (each.slots for each in self._answers(self._places[0]))
        instead = [
            Alternative(SAID_INSTEAD, (*lead.slots, *slots[1:]))
            for slots in shapes
            if slots[0] is match.book.lead
        ]
        return step.expecting(alternatives=(*step.expected.alternatives, *instead)).reacting(
            heard=reply,
            doubt=doubt,
            early=early,
            may_guess=lambda heard: heard.kind != MISHEARD and on.may_guess(heard),
        )

    def hear(self, heard: Heard, back: Step) -> Step | None:
        places = self._places
        if player := heard.value("player"):
            place = self._match.history.last_of(player, [ANSWER])
            places = [] if place is None else [place]
        if not places:
            raise IllegalMove("nothing-to-correct")
        if heard.kind != SAID_INSTEAD and ANSWER not in heard.fills:
            return self._ask(places[0], back)
        attempts = {place: self._attempt(heard, place) for place in places}
        place = next((at for at in places if attempts[at].would_count), places[0])
        return self._settle(place, attempts[place], back)

    def _ask(self, place: int, back: Step) -> Step:
        """Once: whatever comes settles it."""
        match, player = self._match, self._player(place)

        def reply(heard: Heard, _: Step) -> Step | None:
            return self._settle(place, self._attempt(heard, place), back)

        step = Step(
            Expected(ANSWER, player, self._answers(place)),
            Prompts(match.narrator.prompt("what-was-said", player=player)),
            Reactions(reply, silence=lambda: self._settle(place, None, back), doubt=reply),
        )
        return match.in_good_time(step)

    def _answers(self, place: int) -> list[Alternative]:
        known, before = self._match.known, self._line[place].before
        shapes = answer_alternatives(known, [*playable(known, before)], [*nameable(known, before)])
        return [each for each in shapes if each.kind == ANSWER]

    def _attempt(self, heard: Heard, place: int) -> Attempt:
        match, before = self._match, self._line[place].before
        if heard.kind in (ANSWER, SAID_INSTEAD):
            attempt = attempt_at(match.known, before, replace(heard, kind=ANSWER))
            if attempt.finding.entry or heard.certainty is Certainty.UNSURE:
                return attempt
        # Words out of a free sentence, or an answer to another player's cards.
        read = match_text(heard.answer_text, match.book.expectation(self._answers(place)))
        return attempt_at(match.known, before, replace(read, source=heard.source))

    def _settle(self, place: int, attempt: Attempt | None, back: Step) -> Step | None:
        match, move, before = self._match, self._line[place].move, self._line[place].before
        finding = attempt.finding if attempt else None
        is_repeat = bool(finding and before.said_before(finding.thing))
        said: dict[str, Any] = {}
        if attempt and attempt.would_count and not is_repeat:
            card = nameable(match.known, before).get(attempt.finding.prompts[0])
            said = {**attempt.record(match.known), "card": card or move.data.get("card")}
            # Nothing tells the host whose voice it was, so this too convicts nobody.
            said["doubtful"] = not attempt.heard.typed
        if move.value != ACCEPT:
            return corrections.confirm_overturn(match, place, back, said)
        if finding and finding.named and finding.name == move.data.get("name"):
            said = {}  # the same mistake again
        self._rename(place, said)
        if finding and (finding.verdict == REJECT or (finding.verdict == ACCEPT and is_repeat)):
            return corrections.challenge(
                match, place, lambda: None, REPEAT if is_repeat else REJECT
            )
        return None

    def _rename(self, place: int, said: dict[str, Any]) -> None:
        """The answer still counts. With nothing `said`, the host no longer knows what it was."""
        match, move, player = self._match, self._line[place].move, self._player(place)
        later = self._line[place + 1 :]
        data = {key: move.data[key] for key in ("card", "hasty") if key in move.data} | said
        if any(played.move.data.get("thing") == said.get("thing") for played in later):
            data["thing"] = None  # whoever gave it since was not told that it was taken
        renamed = Move(ANSWER, move.player, ACCEPT, data)
        dropped = match.rewrite(place, renamed, later)
        match.narration.tell_verdict(renamed)
        name = match.narration.name_of(renamed)
        key = "put-right" if name else "taken-on-trust"
        match.report_rewrite(dropped, match.narrator.text(key, player=player, name=name))

    def _player(self, place: int) -> str:
        return self._match.history.name_now(place, str(self._line[place].move.player))
