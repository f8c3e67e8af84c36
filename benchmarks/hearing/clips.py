"""Recorded clips, and how they sound in each condition."""

import csv
import re
from dataclasses import dataclass
from pathlib import Path

import numpy as np

from benchmarks.acoustics import in_room
from benchmarks.answers import number
from voice_host.audio.files import read_audio
from voice_host.errors import InputError
from voice_host.languages.folder import CODES

HALVES = ("tuning", "report")
CONDITIONS = {"quiet": None, "room 15 dB": 15}
_MANY_SPEAKERS = 10


@dataclass(frozen=True)
class Clip:
    path: Path
    text: str
    kind: str
    half: str


@dataclass(frozen=True, eq=False)
class Corpus:
    name: str
    language: str
    clips: tuple[Clip, ...]

    @property
    def texts(self) -> list[str]:
        return sorted({clip.text for clip in self.clips})


def read_corpus(folder: Path, language: str | None, skipped: list[str]) -> Corpus:
    """`skipped` holds LANGUAGE:KIND pairs. The language defaults to that in the folder's name."""
    named = [part for part in re.split(r"[\W_]", folder.resolve().name) if part in CODES]
    language = language or next(iter(named), None)
    if language is None:
        raise InputError("the folder's name gives no language: use --lang", folder)
    rows = [
        row
        for row in _rows(folder / "manifest.tsv")
        if f"{language}:{row.get('kind')}" not in skipped
    ]
    split_by = "speaker" if len({row.get("speaker") for row in rows}) >= _MANY_SPEAKERS else "path"
    clips = (
        Clip(folder / row["path"], row["text"], row.get("kind") or "", _half(row[split_by]))
        for row in rows
    )
    return Corpus(folder.resolve().name, language, tuple(clips))


def read_noises(folder: Path) -> dict[str, np.ndarray]:
    paths = sorted(
        path for path in folder.glob("*") if path.suffix in (".wav", ".ogg", ".mp3", ".flac")
    )
    if not paths:
        raise InputError("no sound file here", folder)
    return {path.stem: read_audio(path) for path in paths}


def sound_of(clip: Clip, decibels: float | None, noise: np.ndarray) -> np.ndarray:
    """As recorded, or in the room. A clip keeps its seat and its stretch of noise at all levels."""
    samples = read_audio(clip.path)
    if decibels is None:
        return samples
    return in_room(samples, noise, decibels, np.random.default_rng(number(clip.path.name)))


def _half(name: str) -> str:
    return HALVES[number(name) % 2]


def _rows(manifest: Path) -> list[dict[str, str]]:
    if not manifest.is_file():
        raise InputError("no such manifest", manifest)
    with manifest.open(encoding="utf-8-sig", newline="") as file:
        rows = list(csv.DictReader(file, delimiter="\t", quoting=csv.QUOTE_NONE))
    for line, row in enumerate(rows, 2):
        if not (row.get("path") and row.get("text")):
            raise InputError("each row needs a path and a text", manifest, line)
    return rows
