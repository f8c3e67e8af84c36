"""Tells a host that is slowing down from a machine that is.

The same utterance is given in turn to the evening's recogniser and to one in an idle process.
"""

import multiprocessing
import time
from concurrent.futures import ProcessPoolExecutor
from contextlib import closing
from functools import cache

from voice_host.audio.files import resample
from voice_host.audio.samples import HEARING_RATE, SPEAKING_RATE, Samples
from voice_host.hearing.expectation import Expectation
from voice_host.hearing.phrasebook import phrasebook
from voice_host.host.iknow.match import COMMANDS as IKNOW
from voice_host.settings import Settings
from voice_host.wiring import open_player_voices, open_recogniser

_PAIRS = 2


class Yardstick:
    def __init__(self, settings: Settings):
        self._settings = settings
        self._idle = ProcessPoolExecutor(1, multiprocessing.get_context("spawn"))
        self._utterance = self._idle.submit(_utterance, settings.language).result()
        self.ratios()  # warms both up

    def ratios(self) -> list[float]:
        """The evening's time over the idle process's, for each pair."""
        work = self._settings, self._utterance
        return [
            _seconds(*work) / self._idle.submit(_seconds, *work).result() for _ in range(_PAIRS)
        ]

    def close(self) -> None:
        self._idle.shutdown()


def _utterance(language: str) -> Samples:
    with closing(open_player_voices(language, 1)[0]) as voice:
        said = voice.render(phrasebook(language).example("next-round"))
    return resample(said, SPEAKING_RATE, HEARING_RATE)


@cache
def _expectation(language: str) -> Expectation:
    book = phrasebook(language)
    meanings = "category", "next-round", *IKNOW
    return book.expectation(book.alternatives(*meanings, players=book.language.demo_players))


def _seconds(settings: Settings, utterance: Samples) -> float:
    recogniser = open_recogniser(settings, settings.language)
    started = time.thread_time()
    # From the class, so that it does not count among the evening's verdicts.
    type(recogniser).recognise(recogniser, utterance, _expectation(settings.language))
    return time.thread_time() - started
