"""Notices a player who keeps giving an answer that the host takes for something else."""

from collections import deque
from dataclasses import replace

from rapidfuzz.fuzz import ratio

from voice_host.hearing.expectation import ANSWER, Certainty, Heard
from voice_host.host.dialogue.step import Step
from voice_host.text.normalise import fold

_TIMES = 3
_ALIKE = 50  # per cent of their letters
_IDLE = ("wait", "more-time", "call", "catch", "yes", "no")


class Insistence:
    def __init__(self) -> None:
        self._latest: deque[tuple[str | None, str]] = deque(maxlen=_TIMES + 1)  # turn and words

    def review(self, heard: Heard, step: Step) -> Heard:
        """The third "attends" in a row may well be "Athènes": it becomes an unknown answer."""
        expected, said = step.expected, fold(heard.text)
        if heard.typed or not said or expected.purpose == "confirm" or expected.secret:
            return heard
        self._latest.append((expected.player, said))
        times = sum(it == expected.player and ratio(said, old) > _ALIKE for it, old in self._latest)
        is_sure = heard.certainty is Certainty.SURE
        is_idle = heard.kind in _IDLE if is_sure else heard.kind != ANSWER or heard.hesitation
        # Nobody asks the very same question three times, when it has been answered.
        is_idle |= heard.kind == "rule" and self._latest.count((expected.player, said)) >= _TIMES
        if times < _TIMES or not (is_idle and (step.expects(ANSWER) or step.expects("card"))):
            return heard
        unknown = Heard(Certainty.OTHER, ANSWER, text=heard.text)
        return replace(unknown, audio=heard.audio, source=heard.source, at=heard.at)
