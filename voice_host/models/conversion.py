"""The files made on this machine from a download. They are what runs, so they are checked too."""

import contextlib
import subprocess
import sys
from pathlib import Path
from types import ModuleType

from voice_host.errors import InputError
from voice_host.hearing.whisper import convert
from voice_host.models import store
from voice_host.models.catalogue import model_named
from voice_host.models.downloads import sha256
from voice_host.notes import note
from voice_host.voice.renderers import piper_split

_RECEIPT = "SHA256SUMS.made"


def make(folder: Path, repair: bool = False) -> None:
    """Quick when they are all there."""
    name, kind = folder.name, model_named(folder.name).kind
    if repair and not are_intact(folder):
        with store.locked(name):
            for path in _files(folder):
                path.unlink()
    if kind == "whisper" and not convert.is_converted(folder):
        note(f"Preparing {name} for this machine (only once)...")
        _run(convert, folder, folder)
    elif kind == "piper" and not piper_split.is_up_to_date(voice := folder / f"{name}.onnx"):
        with contextlib.suppress(InputError):  # the voice then speaks whole
            _run(piper_split, voice, folder)


def _run(converter: ModuleType, model: Path, folder: Path) -> None:
    """In a child process, which gives all its memory back before the game starts."""
    command = [sys.executable, "-P", "-m", converter.__name__, str(model)]
    with store.locked(folder.name):
        child = subprocess.run(command, capture_output=True, text=True, stdin=subprocess.DEVNULL)
        (folder / _RECEIPT).write_text(_hashes(folder))
    if child.returncode:
        cause = (child.stderr.strip() or "the conversion was killed").splitlines()[-1]
        raise InputError(f"cannot convert {folder.name}: {cause}", folder)


def are_intact(folder: Path) -> bool:
    """Also true when none has been made yet."""
    try:
        hashes = _hashes(folder)
        return not hashes or hashes == (folder / _RECEIPT).read_text(errors="replace")
    except OSError:
        return False


def _files(folder: Path) -> list[Path]:
    halves = piper_split.halves(folder / f"{folder.name}.onnx")
    made = *sorted(convert.converted(folder).glob("*")), *halves
    return [path for path in made if path.is_file()]


def _hashes(folder: Path) -> str:
    return "".join(f"{sha256(path)}  {path.relative_to(folder)}\n" for path in _files(folder))
