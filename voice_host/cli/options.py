"""The flags that several commands share, and the settings that they lead to."""

from collections.abc import Collection
from pathlib import Path
from typing import Annotated

import typer

from voice_host.errors import InputError
from voice_host.hearing.engines import ENGINES
from voice_host.host.registry import games
from voice_host.languages.folder import CODES
from voice_host.settings import Settings, load_settings

Game = Annotated[str | None, typer.Option(metavar="|".join(games()), help="The game to play.")]
Lang = Annotated[
    str | None,
    typer.Option(metavar="|".join(CODES), help="Default: last time's, else the system's."),
]
Seed = Annotated[int | None, typer.Option(help="Makes questions, cards and wordings repeatable.")]
Config = Annotated[Path | None, typer.Option(metavar="FILE", help="A settings file.")]
Engine = Annotated[str | None, typer.Option(metavar="|".join(ENGINES), help="The recogniser.")]
Events = Annotated[
    str | None, typer.Option(metavar="FILE", help="Write events as JSON lines; - for stdout.")
]


def one_of(flag: str, value: str | None, choices: Collection[str]) -> str | None:
    if value is None or value.lower() in choices:
        return value and value.lower()
    raise InputError(f"{flag} should be {' or '.join(choices)}, not {value!r}")


def settings_from(config: Path | None, lang: str | None, engine: str | None) -> Settings:
    return with_flags(load_settings(config), lang, engine)


def with_flags(settings: Settings, lang: str | None, engine: str | None) -> Settings:
    flags = {
        "language": one_of("--lang", lang, CODES),
        "engine": one_of("--engine", engine, ENGINES),
    }
    return settings.model_copy(update={name: value for name, value in flags.items() if value})
