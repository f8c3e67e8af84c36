"""Sounds laid out in time."""

from voice_host.audio.samples import Samples, silence


class Timeline:
    """Positions count samples. Sounds that overlap are mixed."""

    def __init__(self) -> None:
        self._sounds: list[tuple[int, Samples]] = []

    def add(self, position: int, samples: Samples) -> None:
        self._sounds.append((position, samples))

    def between(self, start: int, end: int) -> Samples:
        mix = silence(end - start)
        for position, samples in self._sounds:
            first, last = max(start, position), min(end, position + len(samples))
            if first < last:
                mix[first - start : last - start] += samples[first - position : last - position]
        return mix

    def cut_after(self, end: int) -> None:
        self._sounds = [(at, samples[: end - at]) for at, samples in self._sounds if at < end]

    def forget_before(self, start: int) -> None:
        self._sounds = [(at, samples) for at, samples in self._sounds if at + len(samples) > start]
