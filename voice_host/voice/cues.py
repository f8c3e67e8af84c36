"""Short sounds that say what happened without a word: soft mallet notes, made on the spot."""

from functools import cache

import numpy as np

from voice_host.audio.samples import SPEAKING_RATE, Samples

_PEAK = 0.35
_PARTIALS = {1: 1.0, 2: 0.25, 4: 0.08}  # multiple of the pitch: strength

# MIDI notes, the seconds between them, and how long the last one rings. Rising is good news.
# Nothing is below middle C or so, which a small speaker would lose.
CUES: dict[str, tuple[tuple[int, ...], float, float]] = {
    "accepted": ((79, 84), 0.07, 0.20),
    "repeat": ((69, 69, 69), 0.09, 0.14),
    "wrong": ((64, 60), 0.15, 0.28),
    "draw": ((74, 71, 67), 0.05, 0.16),
    "attack": ((72, 78, 72, 78), 0.06, 0.18),
    "call": ((84, 88, 91, 96), 0.05, 0.30),
    "noted": ((76,), 0.0, 0.16),
    "placed": ((81,), 0.0, 0.14),
    "bet-for": ((74, 83), 0.06, 0.14),
    "bet-against": ((77, 70), 0.06, 0.14),
    "buzz": ((88, 88), 0.05, 0.12),
    "clue": ((72, 79), 0.11, 0.26),
    "reveal": ((67, 71, 74, 77), 0.11, 0.36),
    "win": ((72, 76, 79, 84, 79, 84), 0.13, 0.70),
    "hello": ((72, 76, 79), 0.13, 0.45),
}


@cache
def cue(name: str) -> Samples:
    """At SPEAKING_RATE. Shared, so read-only."""
    notes, step, ring = CUES[name]
    starts = [round(index * step * SPEAKING_RATE) for index in range(len(notes))]
    length = round(ring * SPEAKING_RATE)
    tune = np.zeros(starts[-1] + length, np.float32)
    for note, start in zip(notes, starts, strict=True):
        tune[start : start + length] += _strike(440 * 2 ** ((note - 69) / 12), length)
    tune *= _PEAK / np.abs(tune).max()
    tune.flags.writeable = False
    return tune


def _strike(hertz: float, length: int) -> Samples:
    seconds, progress = np.arange(length) / SPEAKING_RATE, np.linspace(0, 1, length)
    tone = sum(
        strength * np.sin(2 * np.pi * hertz * multiple * seconds) * np.exp(-2 * multiple * progress)
        for multiple, strength in _PARTIALS.items()
    )
    return np.asarray(tone * np.minimum(1, seconds / 0.004) * (1 - progress), np.float32)
