"""Changes a few values in the user's settings file, and nothing else in it."""

import shutil
from collections.abc import Mapping
from pathlib import Path

import yaml

from voice_host.content.files import read_text
from voice_host.errors import InputError
from voice_host.paths import write_whole
from voice_host.settings import Settings, load_settings


def keep(path: Path, changes: Mapping[str, str]) -> None:
    """The file is replaced only once its successor is seen to mean just what was wanted."""
    exists = path.exists()
    wanted = (load_settings(path) if exists else Settings()).model_copy(update=changes)
    text = read_text(path) if exists else ""
    trial = path.with_name(f".{path.name}.new")  # beside it, for its relative paths
    try:
        for name, value in changes.items():
            text = _with_value(text, name, value)
        if exists and b"\r\n" in path.read_bytes():
            text = text.replace("\n", "\r\n")
        write_whole(trial, text.encode())
        if load_settings(trial) != wanted:
            raise InputError("other settings would change")
        if exists:
            shutil.copymode(path, trial)
        write_whole(target := path.resolve(), text.encode())
        shutil.copymode(trial, target)
    except (OSError, InputError, yaml.YAMLError):
        lines = " and ".join(f"`{name}: {value}`" for name, value in changes.items())
        raise InputError(f"this file could not be changed: write {lines} in it", path) from None
    finally:
        trial.unlink(missing_ok=True)


def _with_value(text: str, name: str, value: str) -> str:
    root = yaml.compose(text, yaml.BaseLoader)
    if not isinstance(root, yaml.MappingNode):
        return f"{_ending_its_line(text)}{name}: {value}\n"
    for key, old in root.value:
        if key.value == name:
            start, end = old.start_mark.index, old.end_mark.index
            return f"{text[:start]}{' ' if start == end else ''}{value}{text[end:]}"
    if root.flow_style:
        at = root.start_mark.index + 1
        return f"{text[:at]}{name}: {value}{', ' if root.value else ''}{text[at:]}"
    at, indent = root.end_mark.index, " " * root.start_mark.column
    return f"{_ending_its_line(text[:at])}{indent}{name}: {value}\n{text[at:]}"


def _ending_its_line(text: str) -> str:
    return f"{text}\n" if text and not text.endswith("\n") else text
