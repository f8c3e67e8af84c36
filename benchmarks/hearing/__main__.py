"""How well and how fast the host hears: see docs/hearing.md.

python -m benchmarks.hearing FOLDER... --noise FOLDER

Each folder holds clips and a manifest.tsv with the columns path and text, and perhaps speaker and
kind.
"""

import argparse
import sys
import tempfile
from contextlib import closing
from pathlib import Path

import numpy as np

from benchmarks.acoustics import in_room
from benchmarks.hearing.accuracy import Tally, baseline_outcomes, outcomes
from benchmarks.hearing.baseline import Baseline
from benchmarks.hearing.clips import (
    CONDITIONS,
    HALVES,
    Corpus,
    number,
    read_corpus,
    read_noises,
    sound_of,
)
from benchmarks.hearing.report import PLOTTED, plot, print_accuracy, print_table
from benchmarks.hearing.speed import print_speed
from benchmarks.hearing.synthetic import sentences, spoken
from benchmarks.hearing.trials import TASKS
from benchmarks.hearing.waiting import print_waiting
from benchmarks.remembering import Memory, RememberingModel
from voice_host.audio.activity import find_speech
from voice_host.errors import InputError
from voice_host.hearing.engines import DEFAULT_ENGINE, DEFAULT_SIZE, ENGINES
from voice_host.hearing.expectation import NOTHING, Certainty, Recogniser
from voice_host.hearing.whisper.recogniser import WhisperRecogniser
from voice_host.models import store
from voice_host.settings import Settings
from voice_host.wiring import open_recogniser

PARTS = ("accuracy", "synthetic", "waiting", "speed")


def read_options() -> argparse.Namespace:
    parser = argparse.ArgumentParser(description=__doc__)
    add = parser.add_argument
    add("folders", nargs="+", type=Path)
    add("--noise", type=Path, required=True, help="a folder of noises and laughter")
    add("--background", default="coffee-shop", help="the name of the noise that fills the room")
    add("--lang", help="for folders whose name has no language code in it")
    add("--skip", action="append", default=[], metavar="LANG:KIND", help="clips to leave out")
    add("--half", choices=(*HALVES, "both"), default="report")
    add("--every", type=int, default=1, metavar="N", help="take one clip in N")
    add("--only", choices=PARTS, action="append", help="run this part; may be repeated")
    add("--task", choices=TASKS, action="append", help="ask only this of each clip")
    add("--engine", choices=ENGINES, default=DEFAULT_ENGINE)
    add("--size", choices=("tiny", "base", "small"), default=DEFAULT_SIZE)
    add("--second-opinion", action="store_true", help="from Whisper small, when in doubt")
    add("--threads", type=int, default=2)
    add("--minutes", type=float, default=10, help="of talk and noise")
    add("--baseline-every", type=int, default=1, metavar="N", help="it is slow: one clip in N")
    add("--no-baseline", action="store_true")
    add("--cache", type=Path, help="a folder that keeps each clip's scores between runs")
    add("--plot", type=Path, help="write accuracy against noise to this image")
    return parser.parse_args()


def run(options: argparse.Namespace, scratch: Path, memory: Memory) -> None:
    parts = options.only or PARTS
    corpora = [read_corpus(folder, options.lang, options.skip) for folder in options.folders]
    noises = read_noises(options.noise)
    if options.background not in noises:
        raise InputError(f"choose --background among {', '.join(noises)}", options.noise)
    noise = noises[options.background]
    settings = Settings(
        engine=options.engine,
        whisper_size=options.size,
        threads=options.threads,
        second_opinion="off",
    )
    baseline = None
    if not options.no_baseline and {"accuracy", "speed"} & set(parts):
        baseline = Baseline(store.fetch("whisper-base"), scratch / "baseline", options.threads)

    tally = Tally()
    for language in sorted({corpus.language for corpus in corpora}):
        own = [corpus for corpus in corpora if corpus.language == language]
        recogniser = remembering = open_recogniser(settings, language)
        if isinstance(recogniser, WhisperRecogniser):
            first = RememberingModel(options.size, memory, options.threads)
            second = options.second_opinion and RememberingModel("small", memory, options.threads)
            remembering = WhisperRecogniser(first, second or None)
        if "accuracy" in parts:
            for corpus in own:
                count_corpus(tally, remembering, baseline, memory, corpus, noise, options)
            print_accuracy(tally, [corpus.name for corpus in own])
        if "synthetic" in parts:
            print_synthetic(remembering, language, noise)
        if "waiting" in parts:
            print_waiting(remembering, own, noises, noise, options.minutes, options.half)
        if "speed" in parts:
            print_speed(recogniser, baseline, own, noise)
    if options.plot:
        plot(tally, corpora, options.plot)


def count_corpus(
    tally: Tally,
    recogniser: Recogniser,
    baseline: Baseline | None,
    memory: Memory,
    corpus: Corpus,
    noise: np.ndarray,
    options: argparse.Namespace,
) -> None:
    clips = [clip for clip in corpus.clips if options.half in (clip.half, "both")]
    for decibels in PLOTTED if options.plot else CONDITIONS.values():
        in_table = decibels in CONDITIONS.values()
        for index, clip in enumerate(clips[:: options.every]):
            sound = sound_of(clip, decibels, noise)
            tasks = (options.task or TASKS) if in_table else None
            found = list(outcomes(recogniser, clip, corpus, sound, tasks))
            if baseline and in_table and index % options.baseline_every == 0:
                found += baseline_outcomes(baseline, memory, clip, corpus, sound)
            for row, outcome in found:
                tally.add(row, corpus.name, decibels, outcome)


def print_synthetic(recogniser: Recogniser, language: str, noise: np.ndarray) -> None:
    tally, rows = Tally(), {}
    for player, sentence in enumerate(sentences(language)):
        clean = spoken(sentence.text, language, player + 1)
        for decibels in CONDITIONS.values():
            random = np.random.default_rng(number(sentence.text))
            speech = find_speech(in_room(clean, noise, decibels, random) if decibels else clean)
            heard = NOTHING
            if speech is not None:
                heard = recogniser.recognise(speech, sentence.expectation)
            right, sure = sentence.is_heard_in(heard), heard.certainty is Certainty.SURE
            results = {
                "best guess right": right,
                "sure": sure and right,
                "sure, wrong": sure > right,
            }
            for name, outcome in results.items():
                row = f"{sentence.group}: {name}"
                rows[row] = row
                tally.add(row, language, decibels, outcome)
    print_table("synthetic voices", tally, rows, [language])


def main() -> None:
    options = read_options()
    try:
        with tempfile.TemporaryDirectory() as temporary:
            scratch = options.cache or Path(temporary)
            scratch.mkdir(parents=True, exist_ok=True)
            with closing(Memory(scratch / "scores")) as memory:
                run(options, scratch, memory)
    except InputError as error:
        print(error, file=sys.stderr)
        sys.exit(2)


if __name__ == "__main__":
    main()
