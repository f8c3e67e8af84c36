"""Where all voices are rendered: one thread, one cache and one child for each engine."""

import threading
from collections.abc import Callable, Sequence
from concurrent.futures import Future
from dataclasses import dataclass, replace

import numpy as np

from voice_host.audio.samples import Samples
from voice_host.voice.cache import SoundCache
from voice_host.voice.engine import ENGINES, Cancelled, Engine, EngineVoice, TimeLimit
from voice_host.voice.failover import Failover, NoVoice

CACHE_BYTES = 15 * 2**20  # six minutes of speech
_MOST_AHEAD = 100


@dataclass(frozen=True)
class RenderJob:
    voices: tuple[EngineVoice, ...]  # in order of preference
    sentence: str
    speed: float


class RenderQueue:
    """Safe to use from any thread. What is needed now goes before, and interrupts, work ahead."""

    def __init__(
        self,
        threads: int = 1,
        on_note: Callable[[str], None] = lambda note: None,
        limit: TimeLimit | None = None,
    ):
        engines = {name: Engine(name, threads, limit or TimeLimit()) for name in ENGINES}
        self._engines = Failover(engines, on_note)
        self._cache = SoundCache(CACHE_BYTES)
        self._changed = threading.Condition()
        self._needed: dict[RenderJob, Future[Samples]] = {}
        self._ahead: list[RenderJob] = []
        self._under_way: RenderJob | None = None
        self._users = 0
        self.closed = False
        self._thread = threading.Thread(target=self._work, name="voice", daemon=True)
        self._thread.start()

    def render(self, jobs: Sequence[RenderJob]) -> list[Samples]:
        with self._changed:
            if self.closed:
                raise NoVoice("it was closed")
            results = [self._ask_for(job) for job in jobs]
            if self._needed and self._under_way and self._under_way not in self._needed:
                self._engines.cancel()
            self._changed.notify()
        return [result.result() for result in results]

    def prepare(self, jobs: Sequence[RenderJob]) -> None:
        """The latest guess at what comes next is the best one, so it goes first."""
        with self._changed:
            missing = [job for job in jobs if not self._cache.touch(self._key(job))]
            self._ahead = list(dict.fromkeys([*missing, *self._ahead]))[:_MOST_AHEAD]
            self._changed.notify()

    def enter(self) -> None:
        with self._changed:
            self._users += 1

    def leave(self) -> None:
        """The last user to leave ends the children."""
        with self._changed:
            self._users -= 1
            if self._users > 0:
                return
            self.closed = True
            self._engines.abort()
            self._changed.notify()
        self._thread.join()

    def _key(self, job: RenderJob) -> RenderJob:
        """By the engine now in use, so that the host doesn't switch voices from line to line."""
        return replace(job, voices=self._engines.in_order(job.voices))

    def _ask_for(self, job: RenderJob) -> Future[Samples]:
        result: Future[Samples] = Future()
        if (samples := self._cache.get(self._key(job))) is None:
            return self._needed.setdefault(job, result)
        result.set_result(samples)
        return result

    def _work(self) -> None:
        while job := self._next():
            try:
                samples = self._engines.render(job.voices, job.sentence, job.speed)
            except Cancelled:
                with self._changed:
                    self._ahead.insert(0, job)
            except Exception as error:  # Whoever waits must hear of it, or wait for ever.
                with self._changed:
                    if job in self._needed:
                        self._needed.pop(job).set_exception(error)
            else:
                self._deliver(job, np.zeros(0, np.float32) if samples is None else samples)
        self._engines.stop()

    def _next(self) -> RenderJob | None:
        with self._changed:
            self._under_way = None
            while self._under_way is None:
                if self._needed:
                    self._under_way = next(iter(self._needed))
                elif self.closed:
                    break
                elif not self._ahead:
                    self._changed.wait()
                elif not self._cache.touch(self._key(job := self._ahead.pop(0))):
                    self._under_way = job
            return self._under_way

    def _deliver(self, job: RenderJob, samples: Samples) -> None:
        with self._changed:
            key = self._key(job)
            self._cache.put(key, samples)
            if job in self._needed:
                # Through the cache, so that a sentence is the same the first time as later.
                stored = self._cache.get(key)
                self._needed.pop(job).set_result(samples if stored is None else stored)
