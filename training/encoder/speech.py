"""Utterances of all lengths, cut and joined from a folder of recordings for each language."""

import json
from collections import defaultdict
from collections.abc import Iterable
from pathlib import Path

import numpy as np
import soundfile
import soxr

from voice_host.audio.samples import HEARING_RATE, Samples, silence
from voice_host.languages.folder import CODES
from voice_host.text.normalise import fold

_OUR_SHARE = 0.5  # of utterances, in the host's own languages


class Speech:
    def __init__(self, root: Path, languages: set[str]):
        """Clips are `root/LANGUAGE/TOPIC/*.ogg`, and one folder is mostly one speaker."""
        self._folders: dict[Path, list[Path]] = defaultdict(list)
        for path in sorted(root.glob("*/*/*.ogg")):
            if _language(path) in languages:
                self._folders[path.parent].append(path)
        if not self._folders:
            raise SystemExit(f"{root} holds no LANGUAGE/TOPIC/*.ogg")
        sizes = np.sqrt([len(paths) for paths in self._folders.values()])
        ours = np.array([_language(paths[0]) in CODES for paths in self._folders.values()])
        self._chances = np.where(
            ours, _OUR_SHARE / sizes[ours].sum(), (1 - _OUR_SHARE) / sizes[~ours].sum()
        )
        self._chances *= sizes

    def utterance(self, seconds: float, random: np.random.Generator) -> tuple[Samples, str]:
        """At most this long, with the quiet that voice detection leaves; and its language."""
        paths = list(self._folders.values())[random.choice(len(self._folders), p=self._chances)]
        before, after = _margins(random)
        room, pitch = round(seconds * HEARING_RATE) - before - after, random.uniform(0.88, 1.12)
        said = silence(0)
        while len(said) < max(room - 0.7 * HEARING_RATE, 1):
            gap = silence(random.integers(HEARING_RATE // 5) if len(said) else 0)
            said = np.concatenate([said, gap, _read(paths[random.integers(len(paths))], pitch)])
        start = random.integers(len(said) - room) if len(said) > 2 * room else 0
        return np.pad(said[start : start + room], (before, after)), _language(paths[0])


class Words:
    """The clips whose text is known: `texts/content-LANGUAGE.json` maps file names to texts."""

    def __init__(self, root: Path, texts: Path, left_out: Iterable[str]):
        """No text ends in the same word as one of those `left_out`."""
        barred = set(map(_last_word, left_out))
        self._words = [
            (path, text)
            for code in CODES
            for name, text in json.loads((texts / f"content-{code}.json").read_bytes()).items()
            if (path := root / code / "words" / name).exists() and _last_word(text) not in barred
        ]

    def utterance(self, random: np.random.Generator) -> tuple[Samples, str, str]:
        """One voice says them all, so it is made into others. Also gives the language and text."""
        path, text = self._words[random.integers(len(self._words))]
        said = np.pad(_read(path, random.uniform(0.76, 1.15)), _margins(random))
        return said, _language(path), text


def _last_word(text: str) -> str:
    return fold(text.replace("'", " ")).split()[-1].removesuffix("s")


def _margins(random: np.random.Generator) -> list[int]:
    return [round(random.uniform(0.1, most) * HEARING_RATE) for most in (0.55, 0.3)]


def _language(path: Path) -> str:
    return path.parts[-3].partition("_")[0]


def _read(path: Path, pitch: float) -> Samples:
    samples, rate = soundfile.read(path, dtype="float32", always_2d=True)
    sound = soxr.resample(samples.mean(axis=1), rate * pitch, HEARING_RATE)
    loud = np.flatnonzero(np.abs(sound) > np.abs(sound).max(initial=0) / 30)
    if not len(loud):
        return silence(0)
    return sound[max(loud[0] - 800, 0) : loud[-1] + 800] * (0.3 / np.abs(sound).max())
