"""Runs the doctor's checks in turn and prints what they find. No failure stops the rest."""

from collections.abc import Callable, Iterator
from contextlib import closing
from pathlib import Path

from rich.console import Console
from rich.live import Live
from rich.text import Text

from voice_host.doctor import checks, devices, sound
from voice_host.doctor.findings import Finding, Script, script_for
from voice_host.errors import InputError
from voice_host.languages.folder import system_language
from voice_host.models import store
from voice_host.models.install import recogniser_names
from voice_host.settings import Settings, load_settings
from voice_host.text.normalise import printable
from voice_host.wiring import open_recogniser, open_speaker

_COLOURS = {"ok": "green", "note": "yellow", "FAULT": "bold red"}
_METER_CELLS, _DB_PER_CELL = 35, 2


class Checkup:
    def __init__(self, config: Path | None, language: str | None):
        self._config, self._language = config, language
        self._settings = Settings()
        self._console = Console(soft_wrap=True)
        self._can_hear = False
        self._faults = 0

    def run(self, running_service: Callable[[], str | None]) -> int:
        """Returns the number of faults. `running_service` names the host's unit, if it runs."""
        self._section("System", checks.check_system(running_service))
        self._section("Settings", self._read_settings(), "Correct that line, or delete it.")
        settings = self._settings
        script = script_for(self._language or settings.language or system_language())
        self._section("Decks", checks.check_decks())
        self._section("Models", checks.check_models(settings))
        self._section("Voice", checks.check_voices(settings, script))
        self._section("Recogniser", self._try_recogniser(script), checks.REINSTALL)
        has_devices = self._section("Devices", devices.check_devices(settings, running_service()))
        mend = "Close other programs that use sound, and check the cables."
        self._section("Room", self._try_room(script, has_devices), mend)
        summary = f"Faults to mend: {self._faults}." if self._faults else "Ready to play."
        self._console.print(Text(f"\n{summary}"))
        return self._faults

    def _section(self, title: str, findings: Iterator[Finding], mend: str = "") -> bool:
        """Whether it found no fault."""
        before = self._faults
        self._console.print(Text(title, "bold"))
        try:
            for finding in findings:
                self._show(finding)
        except InputError as error:
            self._show(Finding("FAULT", str(error), mend))
        except Exception as error:  # A broken installation is just what the doctor is called for.
            mend = "Delete .venv and run ./play again. If this stays, please report it."
            self._show(Finding("FAULT", f"{type(error).__name__}: {error}", mend))
        return self._faults == before

    def _show(self, finding: Finding) -> None:
        self._faults += finding.grade == "FAULT"
        grade = (f"  {finding.grade:6}", _COLOURS[finding.grade])
        self._console.print(Text.assemble(grade, printable(finding.text)))
        if finding.mend:
            self._console.print(Text(f"        {printable(finding.mend)}"))

    def _read_settings(self) -> Iterator[Finding]:
        self._settings = load_settings(self._config)
        changed = ", ".join(self._settings.model_dump(exclude_defaults=True))
        yield Finding("ok", f"changed from the defaults: {changed or 'nothing'}")

    def _try_recogniser(self, script: Script) -> Iterator[Finding]:
        if not all(map(store.find, recogniser_names(self._settings))):
            yield Finding("note", "not tried, as its model is missing")
            return
        recogniser = open_recogniser(self._settings, script.code, fetch=False)
        self._can_hear = True
        yield from checks.check_recogniser(recogniser, script)

    def _try_room(self, script: Script, has_devices: bool) -> Iterator[Finding]:
        if not (self._can_hear and has_devices):
            yield Finding("note", "not tried: it needs the recogniser, a microphone and a speaker")
            return
        settings = self._settings
        with closing(open_speaker(settings, script.code)) as voice:
            for line in (script.line, script.ask):
                voice.render(line, settings.speed)
            advice = f'  Keep quiet while the host speaks, then say "{script.word}".'
            self._console.print(Text(advice))
            apart = devices.are_apart(settings)
            live = Live(console=self._console, transient=True, refresh_per_second=10)
            with closing(sound.open_device(settings)) as device, live:
                yield from sound.check_room(
                    device, voice, settings, script, lambda db: live.update(meter(db)), apart
                )


def meter(level: float) -> Text:
    lit = min(max(round(_METER_CELLS + level / _DB_PER_CELL), 0), _METER_CELLS)
    return Text(f"  [{'#' * lit:{_METER_CELLS}}] {level:4.0f} dBFS")
