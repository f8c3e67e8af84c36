"""Runs clips through the game's own path, and counts the verdicts."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from statistics import mean

import numpy as np

from benchmarks.hearing.baseline import Baseline, nearest, spelt
from benchmarks.hearing.clips import Clip, Corpus
from benchmarks.hearing.trials import Trial, few_phrases, has_long_list, plotted_task, trials
from benchmarks.remembering import Memory
from voice_host.audio.activity import find_speech
from voice_host.hearing.expectation import NOTHING, Recogniser
from voice_host.judging import ACCEPT, REJECT
from voice_host.text.normalise import fold


class Tally:
    """Each row of the table is the share of some yes-or-no outcomes."""

    def __init__(self) -> None:
        self._outcomes: dict[tuple[str, str, float | None], list[bool]] = defaultdict(list)

    def add(self, row: str, group: str, decibels: float | None, outcome: bool) -> None:
        self._outcomes[row, group, decibels].append(outcome)

    def share(self, row: str, group: str, decibels: float | None) -> float | None:
        outcomes = self._outcomes.get((row, group, decibels))
        return 100 * mean(outcomes) if outcomes else None

    def cell(self, row: str, group: str, decibels: float | None) -> str:
        outcomes = self._outcomes.get((row, group, decibels))
        return f"{100 * mean(outcomes):.1f}% of {len(outcomes)}" if outcomes else "-"


def outcomes(
    recogniser: Recogniser,
    clip: Clip,
    corpus: Corpus,
    sound: np.ndarray,
    tasks: Sequence[str] | None,
) -> Iterable[tuple[str, bool]]:
    """Without `tasks`, only what the plot needs."""
    speech = find_speech(sound)
    yield "no speech found", speech is None
    for trial in trials(clip, corpus, tasks or [plotted_task(corpus)]):
        if not tasks and not trial.listed:
            continue
        heard = NOTHING if speech is None else recogniser.recognise(speech, trial.case.expectation)
        heard = heard.reconsidered()
        yield from _rows(trial, *trial.case.judge(heard), trial.case.is_named(heard))


def baseline_outcomes(
    baseline: Baseline, memory: Memory, clip: Clip, corpus: Corpus, sound: np.ndarray
) -> Iterable[tuple[str, bool]]:
    text = memory.recall(
        ("baseline", sound.tobytes(), corpus.language),
        lambda: baseline.transcribe(sound, corpus.language),
    )
    lists = {"few": few_phrases(clip, corpus)}
    if has_long_list(corpus):
        lists["choices"] = corpus.texts
    for task, texts in lists.items():
        guess = nearest(text, corpus.language, spelt(tuple(texts), corpus.language))
        yield f"baseline {task} right", guess == clip.text


def _rows(trial: Trial, verdict: str, guess: str | None, named: bool) -> Iterable[tuple[str, bool]]:
    task, accepted = trial.task, verdict == ACCEPT
    right = guess is not None and fold(guess) == fold(trial.truth)
    if not trial.listed:
        yield f"{task} unlisted accepted", accepted
        yield f"{task} unlisted rejected", verdict == REJECT
        return
    yield f"{task} right", right
    yield f"{task} at once", (accepted or named) and right
    yield f"{task} wrong guess", (accepted or named) and not right
    yield f"{task} accepted", accepted and right
    yield f"{task} wrong", accepted and not right
    yield f"{task} rejected", verdict == REJECT
    yield f"{task} not settled", not accepted
