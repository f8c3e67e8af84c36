"""`voice-host doctor`: check the whole box, and say how to mend what is wrong."""

from contextlib import closing
from pathlib import Path
from typing import Annotated

import typer

from voice_host import paths
from voice_host.cli import options
from voice_host.doctor.checkup import Checkup
from voice_host.doctor.devices import stop_advice
from voice_host.doctor.hearing import HearingTest
from voice_host.doctor.sound import open_device
from voice_host.errors import InputError
from voice_host.languages.folder import CODES, system_language
from voice_host.service.systemd import running_unit
from voice_host.text.normalise import printable
from voice_host.wiring import open_speaker


def doctor(
    lang: options.Lang = None,
    config: options.Config = None,
    hearing: Annotated[
        bool, typer.Option("--hearing", help="Compare the recognisers on your own voices.")
    ] = False,
) -> None:
    """Check packages, models, decks and sound. Exits 1 if something must be mended."""
    if hearing:
        _test_hearing(config, lang)
    elif Checkup(config, options.one_of("--lang", lang, CODES)).run(running_unit):
        raise typer.Exit(1)


def _test_hearing(config: Path | None, lang: str | None) -> None:
    settings = options.settings_from(config, lang, engine=None)
    language = settings.language or system_language()
    if unit := running_unit():
        raise InputError(f"the service is running, and would answer too. {stop_advice(unit)}")
    test = HearingTest(settings, language, lambda text: typer.echo(printable(text)))
    with (
        closing(open_device(settings)) as device,
        closing(open_speaker(settings, language)) as voice,
    ):
        test.run(device, voice, config or paths.home() / "config.yaml")
