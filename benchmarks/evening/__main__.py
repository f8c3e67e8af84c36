"""Synthetic players, game after game, through the real voice detection and recogniser.

python -m benchmarks.evening --hours 12                 # memory and verdict time, by quarters
python -m benchmarks.evening --game kikankoi --games 4  # how much the host talks
"""

import argparse
import gc
import math
import statistics
import sys
import tempfile
import threading
import time
from contextlib import closing, suppress
from dataclasses import dataclass, field
from itertools import count, cycle
from pathlib import Path
from typing import Any

import psutil

from benchmarks.evening.yardstick import Yardstick
from voice_host.audio.room import SimulatedRoom
from voice_host.audio.samples import SPEAKING_RATE
from voice_host.demo.evening import synthetic_evening
from voice_host.host.events import Event
from voice_host.host.options import Options
from voice_host.settings import Settings
from voice_host.storage.database import Database
from voice_host.storage.journal import Journal
from voice_host.wiring import open_recogniser

HOUR = 3600.0
_THINKING = 12.0  # seconds
_HOST_VOICES = {"piper", "pyttsx3"}


class UnhurriedRoom(SimulatedRoom):
    """The demo's players reply at once; people think first."""

    def speak(self, samples: Any, delay: float = 0.0) -> float:
        return super().speak(samples, delay + _THINKING)


@dataclass
class Period:
    verdict_ms: list[float] = field(default_factory=list)
    megabytes: list[float] = field(default_factory=list)
    libraries: list[float] = field(default_factory=list)  # those that the voice maps too
    yardstick: list[float] = field(default_factory=list)
    longest_collection_ms: float = 0.0


class Watch:
    """Times the recogniser and the host's speech, and weighs the host and its voice."""

    def __init__(self, room: SimulatedRoom, period: float):
        self._room, self._length = room, period
        self.periods: dict[int, Period] = {}
        self.speech = 0.0  # seconds of lines, cues and recordings so far
        self.turns: list[float] = []  # `speech` as each turn of this game began
        self.reveals: list[float] = []
        self._revealing = False
        self._collecting_since = 0.0

    @property
    def period(self) -> Period:
        return self.periods.setdefault(int(self._room.now // self._length), Period())

    def attach(self, recogniser: Any, table: Any) -> None:
        recognise, say, play = recogniser.recognise, table.say, self._room.play

        def timed_recognise(*arguments: Any) -> Any:
            started = time.thread_time()
            heard = recognise(*arguments)
            self.period.verdict_ms.append((time.thread_time() - started) * 1000)
            return heard

        def timed_say(*arguments: Any) -> Any:
            started = self._room.now
            heard = say(*arguments)
            if self._revealing:
                self.reveals.append(self._room.now - started)
            self._revealing = False
            return heard

        def timed_play(samples: Any, not_before: float = 0.0) -> float:
            self.speech += len(samples) / SPEAKING_RATE
            return play(samples, not_before)

        recogniser.recognise, table.say, self._room.play = timed_recognise, timed_say, timed_play
        gc.callbacks.append(self._time_collection)
        threading.Thread(target=self._weigh, daemon=True).start()

    def __call__(self, event: Event) -> None:
        if event.name == "turn":
            self.turns.append(self.speech)
        elif event.name == "verdict" and not self.turns:
            self._revealing = True

    def _time_collection(self, phase: str, _: object) -> None:
        if phase == "start":
            self._collecting_since = time.thread_time()
        else:
            pause, period = (time.thread_time() - self._collecting_since) * 1000, self.period
            period.longest_collection_ms = max(period.longest_collection_ms, pause)

    def _weigh(self) -> None:
        host, voices = psutil.Process(), []
        for sample in count():
            with suppress(psutil.NoSuchProcess):
                if sample % 25 == 0:
                    voices = [it for it in host.children() if _HOST_VOICES & set(it.cmdline())]
                sizes = [each.memory_info() for each in (host, *voices)]
                self.period.megabytes.append(sum(each.rss for each in sizes) / 1e6)
                self.period.libraries.append(sum(each.shared for each in sizes[1:]) / 1e6)
            time.sleep(0.2)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--hours", type=float, default=0, help="of audio time")
    parser.add_argument("--games", type=int, default=2, help="without --hours")
    parser.add_argument("--game", choices=("iknow", "kikankoi"), help="default: each in turn")
    parser.add_argument("--lang", default="en")
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--threads", type=int)
    parser.add_argument("--speakerphone", action="store_true", help="no echo, so a quicker run")
    options = parser.parse_args()
    room = UnhurriedRoom(echo=0) if options.speakerphone else UnhurriedRoom()
    settings = Settings(language=options.lang, threads=options.threads, second_opinion="off")
    watch = Watch(room, options.hours * HOUR / 4 or float("inf"))
    paces = []
    games = [options.game] if options.game else ["iknow", "kikankoi"]
    with (
        tempfile.TemporaryDirectory() as folder,
        closing(Database(Path(folder))) as database,
        synthetic_evening(
            room, settings, Journal(database), options.seed, watch, lambda player, text: None
        ) as (evening, play),
        closing(Yardstick(settings)) as yardstick,
    ):
        watch.attach(open_recogniser(settings, options.lang), evening.context.table)
        for played, game in zip(count(), cycle(games)):
            if room.now >= options.hours * HOUR if options.hours else played == options.games:
                break
            watch.turns.clear()
            play(Options(game=game, chosen={"target": 10}))
            print(f"{room.now / HOUR:.2f} h: {watch.period.megabytes[-1]:.0f} MB", file=sys.stderr)
            watch.period.yardstick += yardstick.ratios()
            if later := watch.turns[len(evening.options.players) :]:
                paces.append((watch.speech - later[0], len(later)))
    report(watch, room, played, paces)


def report(watch: Watch, room: SimulatedRoom, games: int, paces: list[tuple[float, int]]) -> None:
    print(f"{games} games in {room.now / HOUR:.2f} hours of audio")
    print("| part | utterances | verdict, median | 95th percentile | against an idle host", end="")
    print(" | longest collection | memory, median | peak | counted twice |")
    for number, period in sorted(watch.periods.items())[:4]:
        times, weights = period.verdict_ms, period.megabytes
        print(
            f"| {number + 1} | {len(times)} | {statistics.median(times):.0f} ms"
            f" | {statistics.quantiles(times, n=20)[-1]:.0f} ms"
            f" | {statistics.median(period.yardstick or [math.nan]):.2f}"
            f" | {period.longest_collection_ms:.0f} ms"
            f" | {statistics.median(weights):.0f} MB | {max(weights):.0f} MB"
            f" | {statistics.median(period.libraries):.0f} MB |"
        )
    if paces:
        seconds, turns = map(sum, zip(*paces, strict=True))
        slowest = max(time / count for time, count in paces)
        print(f"KIKANKOI: {seconds / turns:.1f} s of speech a turn over {turns} turns", end="")
        print(f"; {slowest:.1f} s in the slowest game")
    if watch.reveals:
        print(f"iKNOW: longest of {len(watch.reveals)} reveals, next prompt included:", end="")
        print(f" {max(watch.reveals):.1f} s")


if __name__ == "__main__":
    main()
