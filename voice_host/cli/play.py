"""`voice-host play`."""

import inspect
from collections.abc import Mapping
from inspect import Parameter
from pathlib import Path
from typing import Annotated

import typer

from voice_host.cli import options
from voice_host.content import library
from voice_host.errors import InputError
from voice_host.host.company import MOST_PEOPLE
from voice_host.host.evening.seating import checked_players
from voice_host.host.options import Options
from voice_host.host.registry import games
from voice_host.settings import Settings
from voice_host.terminal.evening import host_evening


def play(
    game: options.Game = None,
    lang: options.Lang = None,
    players: Annotated[
        str | None, typer.Option(metavar="Ann,Bob,Cy", help="Clockwise round the table.")
    ] = None,
    seed: options.Seed = None,
    config: options.Config = None,
    deck: Annotated[
        list[Path] | None, typer.Option(metavar="FILE", help="Replaces the built-in questions.")
    ] = None,
    engine: options.Engine = None,
    text: Annotated[bool, typer.Option("--text", help="Play by keyboard.")] = False,
    events: options.Events = None,
    resume: Annotated[bool, typer.Option("--resume", help="Continue the saved game.")] = False,
    service: Annotated[
        bool, typer.Option("--service", help="Wait for the sound card; sleep between games.")
    ] = False,
    **flags: bool,
) -> None:
    """Host a game. What the flags leave open is asked aloud."""
    settings, fault = _settings(config, lang, engine, text, service)
    wishes = _wishes(settings, game, players, deck or [], flags)
    host_evening(
        settings, wishes, fault, seed=seed, events=events, text=text, resume=resume, service=service
    )


def _declare_game_flags() -> None:
    """Typer reads a command's flags from its signature."""
    signature = inspect.signature(play)
    *parameters, _ = signature.parameters.values()
    for name, text in (flag for game in games().values() for flag in game.flags.items()):
        flag = Annotated[bool, typer.Option(f"--{name}", help=text)]
        parameters.append(Parameter(name, Parameter.KEYWORD_ONLY, default=False, annotation=flag))
    vars(play)["__signature__"] = signature.replace(parameters=parameters)


_declare_game_flags()


def _settings(
    config: Path | None, lang: str | None, engine: str | None, text: bool, service: bool
) -> tuple[Settings, str | None]:
    """A box has no screen for an error: it plays without the settings at fault, and says so."""
    settings = Settings()
    try:
        settings = options.settings_from(config, lang, engine)
        if not text:
            from voice_host.models.install import check_own_voices

            check_own_voices(settings)  # now, as the table may change language in mid-evening
    except InputError as error:
        if not service:
            raise
        usable = settings.model_copy(update={"piper_voice": {}})
        return options.with_flags(usable, lang, engine), str(error)
    return settings, None


def _wishes(
    settings: Settings,
    game: str | None,
    players: str | None,
    decks: list[Path],
    flags: Mapping[str, bool],
) -> Options:
    game = options.one_of("--game", game, tuple(games()))
    for name, owner in games().items():
        for flag in filter(flags.get, owner.flags):
            if game not in (None, name):
                raise InputError(f"--{flag} is for --game {name}")
            game = name
    most = games()[game].most_players if game else MOST_PEOPLE  # the lobby can form teams
    names = () if players is None else checked_players(players.split(","), most)
    language = settings.language
    for path in decks:
        language = library.load_deck(path, language).language or language
    no_lobby = bool(game and names)
    wishes = Options(
        language=language,
        game=game,
        players=names,
        seated=bool(names),
        deck_files=tuple(path.absolute() for path in decks),
        chosen={flag: is_on for flag, is_on in flags.items() if is_on or no_lobby},
    )
    if game:
        games()[game].check(wishes)
    return wishes
