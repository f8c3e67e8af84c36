"""Notices a player who keeps giving an answer that the host takes for something else."""

from dataclasses import replace

from voice_host.hearing.expectation import ANSWER, Certainty, Heard
from voice_host.host.dialogue.step import Step
from voice_host.text.normalise import fold

_TIMES = 3


class Insistence:
    def __init__(self) -> None:
        self._last: tuple[str | None, str] = None, ""  # whose turn it was, and the words
        self._times = 0

    def review(self, heard: Heard, step: Step) -> Heard:
        """The third "attends" in a row may well be "Athènes": it becomes an unknown answer."""
        if heard.typed or heard.certainty is Certainty.NOTHING:
            return heard
        said = step.expected.player, fold(heard.text)
        self._last, self._times = said, self._times + 1 if said == self._last else 1
        is_idle = heard.certainty is Certainty.OTHER or heard.kind == "more-time"
        is_turn = step.expects(ANSWER) and step.expected.purpose != "confirm"
        if self._times < _TIMES or not (is_idle and is_turn) or step.expected.secret:
            return heard
        unknown = Heard(Certainty.OTHER, ANSWER, text=heard.text)
        return replace(unknown, audio=heard.audio, source=heard.source, at=heard.at)
