"""`voice-host doctor`: check the whole box, and say how to mend what is wrong."""

from pathlib import Path
from typing import Annotated

import typer

from voice_host.content.settings import load_settings
from voice_host.languages.language import load_language


def doctor(
    lang: Annotated[str | None, typer.Option(help="The language of the spoken test.")] = None,
    config: Annotated[Path | None, typer.Option(help="A settings file.")] = None,
) -> None:
    """Check packages, models, decks and sound. Exits 1 if something must be mended."""
    # Late, so that the other commands don't load the sound libraries.
    from voice_host.cli.doctor_visit import Visit

    if lang is not None:
        load_language(lang)
    if Visit(load_settings(config) if config else None, lang).run():
        raise typer.Exit(1)
