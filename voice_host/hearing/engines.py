"""The table of recognisers. Each is imported only when it is opened, as typed play needs none."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import lru_cache
from pathlib import Path

from voice_host.hearing.expectation import Recogniser

DEFAULT_ENGINE = "whisper"
DEFAULT_SIZE = "base"

FolderFor = Callable[[str], Path]  # a language's code → the folder of its model


@dataclass(frozen=True)
class Engine:
    setting: str  # chooses its model: the end of a listed name, or a folder of the user's own
    default: str | None  # None: the first that models.yaml lists for the language
    # With the first language, the threads, and the folder of a model for second opinions.
    open: Callable[[FolderFor, str, int, Path | None], Recogniser]
    larger: str | None = None  # the listed model that gives them


@lru_cache(maxsize=1)
def _whisper(folder: Path, threads: int, larger: Path | None) -> Recogniser:
    from voice_host.hearing.whisper.model import Model
    from voice_host.hearing.whisper.recogniser import WhisperRecogniser

    model = Model(folder, threads)
    return WhisperRecogniser(model, Model(larger, threads, beside=model) if larger else None)


def _open_whisper(
    folder_for: FolderFor, language: str, threads: int, larger: Path | None
) -> Recogniser:
    """One serves every language."""
    return _whisper(folder_for(language), threads, larger)


def _open_vosk(
    folder_for: FolderFor, language: str, threads: int, larger: Path | None
) -> Recogniser:
    from voice_host.hearing.vosk.recogniser import VoskRecogniser

    return VoskRecogniser(folder_for, language)


ENGINES = {
    "whisper": Engine("whisper_size", DEFAULT_SIZE, _open_whisper, "whisper-small"),
    "vosk": Engine("vosk_model", None, _open_vosk),
}
