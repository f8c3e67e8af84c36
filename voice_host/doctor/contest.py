"""Tries every installed recogniser on the same phrases, and picks the best."""

import statistics
import time
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path

from voice_host.audio.samples import Samples
from voice_host.doctor.checks import SLOW_VERDICT_SECONDS
from voice_host.hearing.engines import ENGINES
from voice_host.hearing.expectation import Recogniser
from voice_host.judging import ACCEPT
from voice_host.judging.cases import Case
from voice_host.models import store
from voice_host.models.catalogue import names
from voice_host.models.install import recogniser_model
from voice_host.settings import Settings

_COST_OF_A_MISTAKE = 2  # against a phrase that only has to be said again


@dataclass(frozen=True)
class Candidate:
    name: str
    changes: Mapping[str, str]  # the settings that choose it
    is_current: bool


@dataclass(frozen=True)
class Reading:
    phrase: str
    case: Case
    audio: Samples


@dataclass(frozen=True)
class Score:
    candidate: Candidate
    right: int  # taken at once
    wrong: int  # taken for something else
    seconds: float  # for a verdict, the median


def candidates(settings: Settings, language: str) -> Iterator[Candidate]:
    current = recogniser_model(settings, language)
    for kind, engine in ENGINES.items():
        sizes = [name.removeprefix(f"{kind}-") for name in names(kind)] if engine.default else [""]
        for size in sizes:
            changes = {"engine": kind} | ({engine.setting: size} if size else {})
            model = recogniser_model(settings.model_copy(update=changes), language)
            if isinstance(model, Path) or (model and store.find(model)):
                is_current = (kind, model) == (settings.engine, current)
                yield Candidate(f"{kind.title()} {size}".strip(), changes, is_current)


def score(candidate: Candidate, recogniser: Recogniser, readings: Sequence[Reading]) -> Score:
    accepted, times = [], []
    for reading in readings:
        recogniser.prepare(reading.case.expectation)
        start = time.perf_counter()
        heard = recogniser.recognise(reading.audio, reading.case.expectation)
        verdict, match = reading.case.judge(heard)
        times.append(time.perf_counter() - start)
        accepted += [match == reading.phrase] if verdict == ACCEPT else []
    return Score(candidate, accepted.count(True), accepted.count(False), statistics.median(times))


def best(scores: Sequence[Score]) -> Score:
    """The most accurate of those that are quick enough. A tie goes to the one in use."""
    quick = [each for each in scores if each.seconds <= SLOW_VERDICT_SECONDS]
    return max(
        quick or [min(scores, key=lambda each: each.seconds)],
        key=lambda it: (
            it.right - _COST_OF_A_MISTAKE * it.wrong,
            it.candidate.is_current,
            -it.seconds,
        ),
    )
