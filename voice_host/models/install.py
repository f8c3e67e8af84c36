"""Which models the settings call for, and installing them in the user's sight."""

import importlib.util
from pathlib import Path

from rich.console import Console
from rich.progress import BarColumn, DownloadColumn, Progress, TextColumn, TimeRemainingColumn

from voice_host import watchdog
from voice_host.errors import InputError
from voice_host.hearing.engines import ENGINES
from voice_host.languages.folder import CODES
from voice_host.models import conversion, store
from voice_host.models.catalogue import catalogue, model_named, names
from voice_host.models.downloads import DownloadError
from voice_host.notes import note
from voice_host.settings import Settings

_LONGEST_INSTALL_SECONDS = 3600  # a download that is stopped goes on from the same byte


def has_piper() -> bool:
    return importlib.util.find_spec("piper") is not None


def recogniser_model(settings: Settings, language: str) -> str | Path | None:
    """A listed model's name, or a folder of the user's own."""
    engine = ENGINES[settings.engine]
    if chosen := getattr(settings, engine.setting) or engine.default:
        return chosen if isinstance(chosen, Path) else f"{settings.engine}-{chosen}"
    return next(iter(names(settings.engine, language)), None)


def recogniser_names(settings: Settings) -> list[str]:
    """For every language, as the table may choose any once the network is gone."""
    models = dict.fromkeys(recogniser_model(settings, code) for code in CODES)
    return [model for model in models if isinstance(model, str)]


def recogniser_folder(settings: Settings, language: str) -> Path:
    """Also for a change of language in mid-evening, which is no time for a download."""
    if (model := recogniser_model(settings, language)) is None:
        mend = f"set {ENGINES[settings.engine].setting} to a folder"
        raise InputError(f"no {settings.engine.title()} model is listed for {language}: {mend}")
    if folder := model if isinstance(model, Path) else store.find(model):
        return folder
    raise InputError(f"{model} is not installed: run `voice-host setup`")


def second_opinion_name(settings: Settings) -> str | None:
    """The larger model, if it is wanted and this machine can run it. Install the other first."""
    engine = ENGINES[settings.engine]
    own, wanted = next(iter(recogniser_names(settings)), ""), settings.second_opinion
    if wanted == "off" or own == engine.larger or engine.larger is None:
        return None
    if wanted == "on":
        return engine.larger
    from voice_host.hearing.whisper.machine import affords_second_opinion

    usual = store.find(own) if own == f"{settings.engine}-{engine.default}" else None
    return engine.larger if usual and affords_second_opinion(usual) else None


def second_opinion_folder(settings: Settings) -> Path | None:
    """Unless it was asked for, a game doesn't wait for so large a download."""
    larger = ENGINES[settings.engine].larger
    is_at_hand = larger and (settings.second_opinion == "on" or store.find(larger))
    return install(name) if is_at_hand and (name := second_opinion_name(settings)) else None


def piper_name(settings: Settings, language: str) -> str | None:
    """One of the list's voices, or the path of the user's own. None without Piper."""
    if not has_piper():
        return None
    listed, chosen = names("piper", language), settings.piper_voice.get(language)
    if chosen is None:
        return next(iter(listed), None)
    # The settings read every value as a path, a listed voice's bare name too.
    return chosen.name if chosen.name in listed else str(chosen)


def voice_names(settings: Settings) -> list[str]:
    """The Piper voices to download, for every language."""
    chosen = [piper_name(settings, code) for code in CODES if settings.voice_for(code) != "pyttsx3"]
    return [name for name in chosen if name is not None and name in catalogue()]


def piper_file(settings: Settings, language: str) -> Path | None:
    """The voice, if it is there without a download. The user's own must be."""
    if (name := piper_name(settings, language)) is None:
        return None
    if name in catalogue():
        return install(name) / f"{name}.onnx" if store.find(name) else None
    for path in (Path(name), Path(f"{name}.json")):
        if not path.is_file():
            cause = "no such Piper voice file; `voice-host setup --list` names others"
            raise InputError(cause, path)
    return Path(name)


def check_own_voices(settings: Settings) -> None:
    for code in settings.piper_voice:
        if piper_name(settings, code) not in catalogue():
            piper_file(settings, code)


def install_for(settings: Settings, source: Path | None = None) -> list[str]:
    """Install, or mend, what the settings need. Only a voice may stay missing."""
    check_own_voices(settings)
    ready = recogniser_names(settings)
    for name in ready:
        install(name, source, repair=True)
    for name in voice_names(settings):
        try:
            install(name, source, repair=True)
        except DownloadError as error:
            store.give_up(name)
            if source is not None and store.is_in(name, source):
                raise
            note(f"Going without {name}, so pyttsx3 will speak in its place: {error}")
        else:
            ready.append(name)
    if larger := second_opinion_name(settings):
        try:
            install(larger, source, repair=True)
            ready.append(larger)
        except DownloadError as error:
            if settings.second_opinion == "on":
                raise
            note(f"Going without {larger}, which gives a second opinion when in doubt: {error}")
    return ready


def install_for_play(settings: Settings, language: str, fetch: bool = True) -> None:
    """The recogniser for this language must be had. Those of the others are tried once.

    Without `fetch`, what is there is only made ready.
    """
    name = recogniser_model(settings, language)
    if isinstance(name, str) and (fetch or store.find(name)):
        try:
            install(name)
        except DownloadError as error:
            mend = f"Try again, or install {name} with `voice-host setup --from FOLDER`"
            raise InputError(f"{error}. {mend}") from error
    try_once(recogniser_names(settings) if fetch else [])


def try_once(optional: list[str]) -> None:
    for name in optional:
        if not store.find(name) and not store.was_given_up(name):
            try:
                install(name)
            except DownloadError:
                store.give_up(name)


@watchdog.excused(_LONGEST_INSTALL_SECONDS)
def install(name: str, source: Path | None = None, repair: bool = False) -> Path:
    """Fetch and convert what is missing. Silent and quick when nothing is."""
    columns = (TextColumn(name), BarColumn(), DownloadColumn(), TimeRemainingColumn())
    bar = Progress(*columns, console=Console(stderr=True), redirect_stdout=False)
    task = bar.add_task(name, total=model_named(name).size)

    def show(done: int, total: int) -> None:
        # Only now, so that a model that can't be had leaves no empty bar behind.
        if not bar.live.is_started:
            note(f"Fetching {name} ({total / 1e6:.0f} MB, {model_named(name).licence})")
            bar.start()
        bar.update(task, completed=done)

    try:
        folder = store.fetch(name, show, source, repair)
    finally:
        if bar.live.is_started:
            bar.stop()
    conversion.make(folder, repair)
    return folder
