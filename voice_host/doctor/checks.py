"""The doctor's checks that need no sound card. None of them downloads anything."""

import os
import platform
import shutil
import statistics
import tempfile
import time
from collections.abc import Callable, Iterator
from contextlib import closing

from voice_host import faults, paths
from voice_host.audio import portaudio
from voice_host.audio.activity import find_speech
from voice_host.audio.files import resample
from voice_host.audio.samples import HEARING_RATE, SPEAKING_RATE
from voice_host.content.library import answer_lists, built_in_deck, user_decks
from voice_host.doctor.devices import stop_advice
from voice_host.doctor.findings import Finding, Script, measured
from voice_host.errors import InputError
from voice_host.hearing.expectation import Recogniser
from voice_host.languages.folder import CODES
from voice_host.models import conversion, store
from voice_host.models.install import has_piper, recogniser_names, voice_names
from voice_host.settings import Settings
from voice_host.storage.database import FILE_NAME, LOCK_NAME, Database
from voice_host.voice.failover import NoVoice
from voice_host.wiring import engine_voices, open_player_voices, open_speaker

SETUP = "Run `voice-host setup`, or with no network `voice-host setup --from FOLDER`."
REINSTALL = "Run `voice-host setup`. If the model is your own, check it."
_ENOUGH_MEMORY_MB = 850  # what a 1 GB Pi leaves to Linux
_ENOUGH_DISK_MB = 50
SLOW_VERDICT_SECONDS = 1.5
_MOST_DECK_FAULTS = 5
_MEND_ENGINE = {"pyttsx3": "Run `sudo apt install espeak-ng`.", "piper": REINSTALL}


def check_system(running_service: Callable[[], str | None]) -> Iterator[Finding]:
    memory = os.sysconf("SC_PHYS_PAGES") * os.sysconf("SC_PAGE_SIZE") // 2**20
    machine = f"{platform.machine()}, {os.cpu_count()} cores, {memory:,} MB of memory"
    if memory < _ENOUGH_MEMORY_MB:
        yield Finding("note", machine, "Set `whisper_size: tiny` and `voice: pyttsx3`.")
    else:
        yield Finding("ok", f"{machine}, Python {platform.python_version()}")
    try:
        portaudio.library()
        yield Finding("ok", "PortAudio is installed")
    except InputError as error:
        yield Finding("FAULT", str(error), "Run ./play, which installs the system packages.")
    yield _check_home()
    if unit := running_service():
        text = "the service is running, and may hold the sound card or answer the test"
        yield Finding("note", text, stop_advice(unit))
    yield from _last_fault()


def check_models(settings: Settings) -> Iterator[Finding]:
    required = recogniser_names(settings)
    for name in required + voice_names(settings):
        if store.is_intact(name) and conversion.are_intact(paths.models() / name):
            yield Finding("ok", f"{name} matches its hash")
        elif (paths.models() / name).exists():
            yield Finding("FAULT", f"{name} is damaged or out of date", SETUP)
        elif name in required:
            yield Finding("FAULT", f"{name} is not installed", SETUP)
        else:
            yield Finding("note", f"{name} is not installed, so pyttsx3 speaks for it", SETUP)
    if not has_piper():
        mend = 'Use ./play, or run `pip install ".[piper]"` in the checkout.'
        yield Finding("note", "Piper is not installed, so the voice is robotic", mend)


def check_decks() -> Iterator[Finding]:
    problems: dict[str, None] = {}
    for code in CODES:
        (decks, deck_faults), (lists, list_faults) = user_decks(code), answer_lists(code)
        counts = f"{len(built_in_deck(code).questions)} questions, {len(lists)} answer lists"
        yield Finding("ok", f"{code}: {counts}; decks of your own: {len(decks)}")
        problems |= dict.fromkeys(map(str, deck_faults + list_faults))
    if problems:
        shown = list(problems)[:_MOST_DECK_FAULTS]
        yield from (Finding("FAULT", fault) for fault in shown[:-1])
        mend = f"`voice-host deck check {paths.home() / 'decks'}` lists every fault."
        yield Finding("FAULT", shown[-1], mend)


def check_voices(settings: Settings, script: Script) -> Iterator[Finding]:
    """Each engine alone, so that neither can stand in for the other."""
    for voice in engine_voices(settings, script.code):
        with closing(open_speaker(settings, script.code, only=voice)) as speaker:
            try:
                speaker.render(script.word)
                start = time.perf_counter()
                seconds = len(speaker.render(script.line)) / SPEAKING_RATE
            except NoVoice as error:
                yield Finding("FAULT", error.reasons, _MEND_ENGINE[voice.engine])
                continue
            cost = time.perf_counter() - start
        timing = f"{voice.engine} makes {seconds:.1f} s of speech in {cost:.2f} s"
        if not seconds:
            yield Finding("FAULT", f"{voice.engine} gives silence", _MEND_ENGINE[voice.engine])
        else:
            mend = "If the host keeps you waiting, set `voice: pyttsx3`."
            yield measured(timing, cost > seconds, mend)


def check_recogniser(recogniser: Recogniser, script: Script) -> Iterator[Finding]:
    expectation = script.expectation()
    with closing(open_player_voices(script.code, 1)[0]) as player:
        word = resample(player.render(script.word), SPEAKING_RATE, HEARING_RATE)
    if (utterance := find_speech(word)) is None:
        yield Finding("FAULT", "voice detection misses a clear word", "Reinstall voice-host.")
        return
    recogniser.prepare(expectation)
    times = []
    for _ in range(3):
        start = time.perf_counter()
        heard = recogniser.recognise(utterance, expectation)
        times.append(time.perf_counter() - start)
    if heard.value("answer") == script.word:
        yield Finding("ok", f'a synthetic "{script.word}" is recognised')
    else:
        mend = "If real voices are misheard too, try a larger `whisper_size`."
        yield Finding("note", f'a synthetic "{script.word}" is heard as "{heard.text}"', mend)
    seconds = statistics.median(times)
    timing = f"a verdict takes {seconds * 1000:.0f} ms"
    mend = "Check power and cooling, or set `whisper_size: tiny`."
    yield measured(timing, seconds > SLOW_VERDICT_SECONDS, mend)


def _last_fault() -> Iterator[Finding]:
    faults.collect_stacks()
    if (path := faults.last_fault()).is_file():
        when = time.strftime("%Y-%m-%d %H:%M", time.localtime(path.stat().st_mtime))
        what = path.read_text(errors="replace").partition("\n")[0]
        mend = f"{path} has the details. Delete it once that is mended."
        yield Finding("note", f"the last fault, on {when}: {what}", mend)


def _check_home() -> Finding:
    home = paths.home()
    mend = "Free some space, or set VOICE_HOST_HOME to a folder that you can write to."
    try:
        home.mkdir(parents=True, exist_ok=True)
        tempfile.TemporaryFile(dir=home).close()
        for file in (home / FILE_NAME, home / LOCK_NAME):
            if file.exists():
                file.open("r+b").close()
        Database(home, reader=True).close()
    except OSError as error:
        place = error.filename or home
        return Finding("FAULT", f"games cannot be saved in {place}: {error.strerror}", mend)
    except InputError as error:
        return Finding("FAULT", str(error), "To start afresh, move that file elsewhere.")
    free = shutil.disk_usage(home).free // 2**20
    if free < _ENOUGH_DISK_MB:
        return Finding("FAULT", f"only {free} MB are free in {home}", mend)
    return Finding("ok", f"games are saved in {home} ({free:,} MB free)")
