"""Fits the odds of what was said: python -m training.odds CORPUS... --voices FOLDER --noise FILE...

Each trial is heard once, clean or in a random room, and typed play says what it really meant. What
was heard is kept, so a run that is stopped resumes, and a change to the signs only refits.
"""

import argparse
import os
import tempfile
from collections.abc import Iterator, Sequence
from dataclasses import replace
from pathlib import Path
from typing import NamedTuple

import numpy as np
import platformdirs

from benchmarks.answers import number
from benchmarks.hearing.clips import read_corpus
from benchmarks.kokoro import Kokoro
from benchmarks.remembering import Memory, RememberingModel
from training import rooms
from training.odds.fit import fit_network, fit_opinions, report
from training.odds.trials import Script, Trial
from training.odds.truth import true_rows
from voice_host.audio.activity import find_speech
from voice_host.audio.files import read_audio
from voice_host.audio.samples import HEARING_RATE, Samples
from voice_host.hearing.text.reader import match_text
from voice_host.hearing.whisper import odds
from voice_host.hearing.whisper.evidence import Evidence
from voice_host.hearing.whisper.meanings import rank
from voice_host.hearing.whisper.signs import signs
from voice_host.languages.folder import CODES

CACHE = platformdirs.user_cache_path("voice-host-training")
CLEAN_SHARE = 0.3
IN_DOUBT = 0.9


class Take(NamedTuple):
    trial: Trial
    speech: Samples
    evidence: Evidence


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("corpora", type=Path, nargs="+", help="folders of clips, with a manifest")
    parser.add_argument("--voices", type=Path, required=True, help="Kokoro's")
    parser.add_argument("--noise", type=Path, nargs="*", default=[], help="besides babble and hum")
    parser.add_argument("--second-opinions", type=int, default=200, help="how many to fit on")
    options = parser.parse_args()
    CACHE.mkdir(parents=True, exist_ok=True)
    memory = Memory(CACHE / "evidence")
    takes = list(_takes(options, RememberingModel("base", memory)))
    examples = [_example(take) for take in takes]
    weights = fit_network(examples)
    examples = [each for each, take in zip(examples, takes, strict=True) if take.trial.text]
    takes = [take for take in takes if take.trial.text]
    report(examples, [number(take.trial.text) % 5 for take in takes])
    pairs = _second_opinions(takes, weights, RememberingModel("small", memory), options)
    np.savez(odds.WEIGHTS, **weights, opinions=fit_opinions(list(pairs)))


def _takes(options: argparse.Namespace, model: RememberingModel) -> Iterator[Take]:
    corpora = [read_corpus(folder, None, ["fr:place"]) for folder in options.corpora]
    kokoro, random = Kokoro(options.voices, for_fitting=True), np.random.default_rng(0)
    talk = [read_audio(clip.path) for corpus in corpora for clip in corpus.clips[::3]]
    noises = [rooms.babble(talk, random) for _ in range(8)] + [rooms.hum(random) for _ in range(3)]
    noises += map(read_audio, options.noise)
    for language in CODES:
        script = Script(language)
        recorded = (script.recorded(each) for each in corpora if each.language == language)
        for trials in (*recorded, script.synthetic()):
            for place, trial in enumerate(trials):
                sound = (
                    read_audio(trial.recording)
                    if trial.recording
                    else kokoro.say(trial.text, language, number(trial.text))
                )
                random = np.random.default_rng([place, number(trial.text)])
                # The odds are those of the expected phrases: dictation would only take time.
                trial = replace(trial, expectation=replace(trial.expectation, chat=None))
                if (speech := _as_heard(sound, noises, random)) is not None:
                    yield Take(trial, speech, model.listen(speech, trial.expectation))
        for place, trial in enumerate(script.wordless()):
            sound = rooms.noise_alone(noises, np.random.default_rng([place, number(language)]))
            trial = replace(trial, expectation=replace(trial.expectation, chat=None))
            yield Take(trial, sound, model.listen(sound, trial.expectation))


def _as_heard(sound: Samples, noises: Sequence[Samples], random: np.random.Generator):
    sound = np.pad(sound, HEARING_RATE)
    if random.random() > CLEAN_SHARE:
        sound = rooms.in_random_room(sound, noises, random)
    return find_speech(sound)


def _example(take: Take) -> tuple[np.ndarray, np.ndarray]:
    expectation, evidence = take.trial.expectation, take.evidence
    meanings = rank(evidence.readings, expectation)
    typed = match_text(evidence.transcript, expectation)
    return signs(meanings, evidence, typed, expectation), true_rows(take.trial, meanings)


def _second_opinions(takes, weights, model: RememberingModel, options: argparse.Namespace):
    left = options.second_opinions
    for place in np.random.default_rng(0).permutation(len(takes)):
        trial, speech, evidence = takes[place]
        first = odds.weigh(evidence, trial.expectation, weights)
        if max((first.other, *(chance for _, chance in first.meanings))) < IN_DOUBT:
            second = odds.weigh(model.listen(speech, trial.expectation), trial.expectation, weights)
            meanings, rows = odds.side_by_side(first, second)
            yield rows, true_rows(trial, meanings)
            if not (left := left - 1):
                return


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as os.environ["VOICE_HOST_HOME"]:
        main()
