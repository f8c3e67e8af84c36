"""Notices a player who keeps giving an answer that the host takes for something else."""

from dataclasses import replace

from rapidfuzz.fuzz import ratio

from voice_host.hearing.expectation import ANSWER, Certainty, Heard
from voice_host.host.dialogue.step import Step
from voice_host.text.normalise import fold

_TIMES = 3
_ALIKE = 55  # per cent of their letters


class Insistence:
    def __init__(self) -> None:
        self._last: tuple[str | None, str] = None, ""  # whose turn it was, and the words
        self._times = 0

    def review(self, heard: Heard, step: Step) -> Heard:
        """The third "attends" in a row may well be "Athènes": it becomes an unknown answer."""
        if heard.typed or heard.certainty is Certainty.NOTHING or heard.kind in ("yes", "no"):
            return heard
        (player, before), said = self._last, fold(heard.text)
        is_again = player == step.expected.player and ratio(before, said) > _ALIKE
        self._last, self._times = (step.expected.player, said), self._times + 1 if is_again else 1
        is_unsure = heard.certainty is Certainty.UNSURE and heard.kind != ANSWER
        is_idle = is_unsure or heard.certainty is Certainty.OTHER or heard.kind == "more-time"
        is_turn = step.expects(ANSWER) and step.expected.purpose != "confirm"
        if self._times < _TIMES or not (is_idle and is_turn) or step.expected.secret:
            return heard
        unknown = Heard(Certainty.OTHER, ANSWER, text=heard.text)
        return replace(unknown, audio=heard.audio, source=heard.source, at=heard.at)
