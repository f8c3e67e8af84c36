"""The one place that opens the recogniser, the voices and the spoken table."""

import os
from collections.abc import Callable, Iterator
from contextlib import ExitStack, closing, contextmanager
from functools import cache, partial

from voice_host import memory
from voice_host.audio.device import AudioDevice
from voice_host.hearing.engines import ENGINES
from voice_host.hearing.expectation import Recogniser
from voice_host.languages.text_rules import text_rules
from voice_host.models import install
from voice_host.notes import note
from voice_host.settings import Settings
from voice_host.table.spoken.table import SpokenTable
from voice_host.voice.engine import EngineVoice
from voice_host.voice.players import player_voices
from voice_host.voice.render_queue import RenderQueue
from voice_host.voice.speaker import Speaker, Voice

_MOST_THREADS = 4  # these models are too small to gain from more


@contextmanager
def spoken_table(
    device: AudioDevice,
    settings: Settings,
    language: str,
    on_level: Callable[[float], None] | None = None,
    voice: Voice | None = None,
) -> Iterator[SpokenTable]:
    """With its models loaded. Given a `voice`, it opens and fetches no other."""
    with ExitStack() as stack:

        @cache
        def voice_for(code: str) -> Voice:
            return voice or stack.enter_context(closing(open_voice(settings, code)))

        voice_for(language)
        echo = settings.echo_cancellation == "auto"
        table = SpokenTable(device, open_recogniser(settings, language), voice_for, echo, on_level)
        memory.settle()
        with closing(table):
            yield table


def open_recogniser(settings: Settings, language: str, fetch: bool = True) -> Recogniser:
    install.install_for_play(settings, language, fetch)
    folder_for = partial(install.recogniser_folder, settings)
    larger = install.second_opinion_folder(settings) if fetch else None
    return ENGINES[settings.engine].open(folder_for, language, _threads(settings), larger)


def open_voice(settings: Settings, language: str) -> Voice:
    """Piper if it can be had, else pyttsx3; each stands in for the other. Close it after use."""
    install.try_once(install.voice_names(settings))
    speaker = open_speaker(settings, language)
    if len(speaker.voices) == 1 and settings.voice_for(language) != "pyttsx3":
        _note_fallback(language, install.has_piper())
    return speaker


def open_speaker(settings: Settings, language: str, only: EngineVoice | None = None) -> Speaker:
    """With the voices that are there, or `only` one. It fetches nothing. Close it after use."""
    voices = [only] if only else engine_voices(settings, language)
    return Speaker(_render_queue(settings), text_rules(language), voices)


def open_player_voices(language: str, count: int) -> list[Voice]:
    """For the demo. They need no download, and sound the same in every run."""
    return player_voices(_render_queue(Settings()), text_rules(language), count)


def engine_voices(settings: Settings, language: str) -> list[EngineVoice]:
    """Those that are there without a download, the preferred one first."""
    system = EngineVoice("pyttsx3", language)
    if (file := install.piper_file(settings, language)) is None:
        return [system]
    piper = EngineVoice("piper", language, str(file))
    return [system, piper] if settings.voice_for(language) == "pyttsx3" else [piper, system]


def _threads(settings: Settings) -> int:
    usable = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count()
    return settings.threads or min(usable or 1, _MOST_THREADS)


@cache
def _note_fallback(language: str, piper_is_installed: bool) -> None:
    if piper_is_installed:
        reason = "no Piper voice could be downloaded; `voice-host setup` tries again"
    else:
        reason = "Piper, which sounds better, is not installed"
    note(f"Speaking {language} with pyttsx3: {reason}.")


_shared_queue: RenderQueue | None = None


def _render_queue(settings: Settings) -> RenderQueue:
    """Shared by all open voices, as each Piper child weighs as much as the recogniser."""
    global _shared_queue
    if _shared_queue is None or _shared_queue.closed:
        # Half the threads, so that rendering ahead leaves room for hearing.
        _shared_queue = RenderQueue(max(1, _threads(settings) // 2), on_note=note)
    return _shared_queue
