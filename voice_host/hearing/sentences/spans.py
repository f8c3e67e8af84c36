"""From the network's odds on each word to the stretch of a sentence that fills a blank."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from itertools import accumulate

from voice_host.hearing.expectation import Alternative, Certainty, Expectation, Fill, Heard, Slot
from voice_host.hearing.sentences.network import Floats
from voice_host.hearing.sentences.words import Word
from voice_host.hearing.text.line import Line
from voice_host.text.rules import TextRules

_LONGEST, _MOST_TRIED = 10, 8
_UNLIKELY = -3.0  # log-odds
_CLEAR_LEAD = 1.5

# Listens again for what is expected, between the words before it and those after it.
HearAgain = Callable[[str, str, Expectation], Heard]


@dataclass(frozen=True)
class Span:
    first: int
    last: int
    odds: float  # in logarithms, against the blank being empty
    text: str

    def overlaps(self, other: "Span") -> bool:
        return self.first <= other.last and other.first <= self.last


class Spans:
    def __init__(
        self, text: str, words: Sequence[Word], odds: Floats, hear_again: HearAgain | None
    ):
        self._hear_again = hear_again
        self._text, self._words, self.odds = text, words, odds.tolist()
        sums = [0.0, *accumulate(self.odds)]
        ends = [
            (sums[last + 1] - sums[first], first, last)
            for first in range(len(words))
            for last in range(first, min(first + _LONGEST, len(words)))
        ]
        self.likeliest = [self.of(*each[1:]) for each in sorted(ends, reverse=True)[:_MOST_TRIED]]

    @property
    def best(self) -> Span:
        return self.likeliest[0]

    def of(self, first: int, last: int) -> Span:
        # With the signs that cling to it, as in "B♭" or "$5".
        start = len(self._text[: self._words[first].start].rstrip("$€£#-−"))
        before = self._text[:start][-1:]
        start = start if not before.isalnum() else self._words[first].start
        rest = self._text[self._words[last].end :]
        signs = len(rest) - len(rest.lstrip("%+#°♭♯"))
        text = self._text[start : self._words[last].end + signs]
        return Span(first, last, sum(self.odds[first : last + 1]), text)

    def runs(self) -> list[Span]:
        """Every stretch that is likelier than not, cut at the pauses."""
        runs: list[Span] = []
        for at, word in enumerate(self._words):
            if self.odds[at] > 0:
                goes_on = runs and runs[-1].last == at - 1 and not word.after_pause
                runs.append(self.of(runs.pop().first if goes_on else at, at))
        return runs

    def clauses(self) -> list[Span]:
        """The stretches between pauses, the likeliest first."""
        starts = [at for at, word in enumerate(self._words) if word.after_pause or not at]
        ends = [*starts[1:], len(self._words)]
        clauses = (self.of(start, end - 1) for start, end in zip(starts, ends, strict=True))
        return sorted(clauses, key=lambda span: -span.odds / (span.last - span.first + 1))

    def clear_runs(self) -> list[Span]:
        """Without those that are far less likely than the best."""
        runs = self.runs() or [span for span in self.likeliest[:1] if span.odds > _UNLIKELY / 2]
        least = min(_CLEAR_LEAD, max((run.odds for run in runs), default=0))
        return [run for run in runs if run.odds >= least]

    def widened(self, span: Span) -> Span:
        """With the neighbours that may well belong to it."""
        first, last, words = span.first, span.last, self._words
        while first and self.odds[first - 1] > _UNLIKELY and not words[first].after_pause:
            first -= 1
        while last + 1 < len(words) and self.odds[last + 1] > _UNLIKELY:
            if words[last + 1].after_pause:
                break
            last += 1
        return self.of(first, last)

    def heard_again(self, span: Span, expectation: Expectation) -> Heard | None:
        """A transcript misspells rare words, which the sound itself may still tell."""
        if self._hear_again is None:
            return None
        following = self._words[span.last + 1 : span.last + 2]
        after = "".join(self._text[word.start : word.end] for word in following)
        return self._hear_again(
            self._text[: self._words[span.first].start].strip(), after, expectation
        )

    def fill(self, slot: Slot, rules: TextRules, is_needed: bool) -> Fill | None:
        """The option that the likeliest stretch names. Of two, the one after a pause stands."""
        floor = 2 * _UNLIKELY if is_needed else _UNLIKELY / 3
        spans = [
            each
            for span in self.likeliest
            if span.odds > floor
            for each in (replace(self._compound(span), odds=span.odds), span)
        ]
        fills = [(span, fill) for span in spans if (fill := _named(span, slot, rules, True))]
        if not fills:
            return self._misspelt(slot, rules) if self.best.odds > floor / 2 else None
        span, fill = fills[0]
        rivals = [
            (other, rival)
            for other, rival in fills
            if rival.value != fill.value and not other.overlaps(span)
            if other.odds > span.odds - _CLEAR_LEAD
        ]
        is_rivalled = bool(rivals)
        last, named = max([fills[0], *rivals], key=lambda pair: pair[0].first)
        if self._words[last.first].after_pause and last.last == len(self._words) - 1:
            span, fill, is_rivalled = last, named, False
        return Fill(fill.value, span.odds > _UNLIKELY and not is_rivalled, text=span.text)

    def _compound(self, span: Span) -> Span:
        """With the word before it: a "counter attack" is no attack."""
        is_joined = span.first and not self._words[span.first].after_pause
        return self.of(span.first - 1, span.last) if is_joined else span

    def _misspelt(self, slot: Slot, rules: TextRules) -> Fill | None:
        heard = self.heard_again(self.best, Expectation(rules, (Alternative(slot.name, (slot,)),)))
        if heard and heard.certainty in (Certainty.SURE, Certainty.UNSURE):
            return heard.fills[slot.name]
        return _named(self.best, slot, rules, False) if self.best.odds > 0 else None


def _named(span: Span, slot: Slot, rules: TextRules, exactly: bool) -> Fill | None:
    line = Line(span.text, rules)
    found = line.find(slot, 0, line.length, exactly) if line.length else None
    return Fill(found.value, found.sure, found.rivals, span.text) if found else None
