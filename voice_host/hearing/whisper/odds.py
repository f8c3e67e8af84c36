"""The probability of each thing that may have been said. `training/odds` fits the network."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from functools import cache
from pathlib import Path

import numpy as np

from voice_host.hearing.expectation import Expectation, Heard
from voice_host.hearing.text.reader import match_text
from voice_host.hearing.whisper.encoder import Floats
from voice_host.hearing.whisper.evidence import Evidence
from voice_host.hearing.whisper.meanings import Meaning, rank
from voice_host.hearing.whisper.signs import signs

WEIGHTS = Path(__file__).with_name("odds.npz")


@dataclass(frozen=True)
class Odds:
    evidence: Evidence
    typed: Heard  # the transcript, as typed play would read it
    meanings: tuple[tuple[Meaning, float], ...]  # each with its probability
    other: float  # nothing that was expected
    lost: float  # something expected, which the search did not keep

    def of(self, holds: Callable[[Meaning], bool]) -> float:
        return sum(chance for meaning, chance in self.meanings if holds(meaning))


def weigh(
    evidence: Evidence, expectation: Expectation, weights: Mapping[str, Floats] | None = None
) -> Odds:
    meanings = rank(evidence.readings, expectation)
    typed = match_text(evidence.transcript, expectation)
    rows = signs(meanings, evidence, typed, expectation)
    return _odds(evidence, typed, meanings, logits(rows, weights or _fitted()))


def logits(rows: Floats, weights: Mapping[str, Floats]) -> Floats:
    """One hidden layer, beside a straight line that holds where no example has been."""
    x = (rows - weights["mean"]) / weights["spread"]
    hidden = np.tanh(np.einsum("ri,ih->rh", x, weights["in"]) + weights["bias"])
    return np.asarray(hidden @ weights["out"] + x @ weights["line"])


def pooled(first: Odds, second: Odds) -> Odds:
    """Two models' opinions as one. They heard the same sound, so each counts for less than one."""
    meanings, rows = side_by_side(first, second)
    return _odds(second.evidence, second.typed, meanings, rows @ _fitted()["opinions"])


def side_by_side(first: Odds, second: Odds) -> tuple[list[Meaning], Floats]:
    """Every meaning that either found, with the signs that `pooled` weighs."""
    found = {meaning.key: meaning for odds in (first, second) for meaning, _ in odds.meanings}
    columns = []
    for odds in (first, second):
        chances = {meaning.key: chance for meaning, chance in odds.meanings}
        column = [*(chances.get(key, odds.lost / 20) for key in found), odds.other, odds.lost]
        columns.append(np.log(np.array(column) + 1e-5))
    is_other_or_lost = np.eye(len(found) + 2)[-2:]
    return list(found.values()), np.array([*columns, *is_other_or_lost], np.float32).T


def _odds(evidence: Evidence, typed: Heard, meanings: list[Meaning], scores: Floats) -> Odds:
    *chances, other, lost = map(float, np.exp(scores - np.logaddexp.reduce(scores)))
    return Odds(evidence, typed, tuple(zip(meanings, chances, strict=True)), other, lost)


@cache
def _fitted() -> dict[str, Floats]:
    with np.load(WEIGHTS) as file:
        return dict(file)
