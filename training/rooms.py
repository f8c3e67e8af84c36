"""Random rooms, noises and microphones to fit in. None is the benchmarks' room."""

from collections.abc import Sequence

import numpy as np
from scipy.signal import butter, fftconvolve, sosfilt

from voice_host.audio.samples import HEARING_RATE, Samples

_BANDS = [
    butter(2, edges, kind, fs=HEARING_RATE, output="sos")
    for edges, kind in ((500, "low"), ((500, 2500), "band"), (2500, "high"))
]


def in_random_room(
    speech: Samples, noises: Sequence[Samples], random: np.random.Generator
) -> Samples:
    """As long as `speech`, and in step with it."""
    heard = fftconvolve(speech, _response(random))[: len(speech)]
    noise = sum(
        _coloured(_stretch(noises[index], len(speech), random), random, 6) * random.uniform(0.2, 1)
        for index in random.integers(len(noises), size=random.integers(1, 4))
    )
    ratio = 10 ** (random.triangular(3, 14, 35) / 10)
    mixed = heard + noise * np.sqrt(_active_power(heard) / np.square(noise).mean() / ratio)
    mixed = _coloured(mixed, random, 3)
    return np.asarray(0.3 * mixed / np.abs(mixed).max(), np.float32)


def noise_alone(noises: Sequence[Samples], random: np.random.Generator) -> Samples:
    """What voice detection may take for speech."""
    noise, length = noises[random.integers(len(noises))], random.uniform(0.5, 3) * HEARING_RATE
    return _coloured(_stretch(noise, round(length), random), random, 3)


def babble(talk: Sequence[Samples], random: np.random.Generator) -> Samples:
    """Twenty seconds of other people, across a room."""
    length, voices = 20 * HEARING_RATE, []
    for _ in range(random.integers(3, 12)):
        clips = [talk[index] for index in random.integers(len(talk), size=25)]
        voice = np.concatenate([clip / np.sqrt(_active_power(clip)) for clip in clips])
        voices.append(_stretch(voice, length, random) * random.uniform(0.4, 1))
    return np.asarray(fftconvolve(sum(voices), _response(random)[1:])[:length], np.float32)


def hum(random: np.random.Generator) -> Samples:
    """From white noise to brown."""
    spectrum = np.fft.rfft(random.normal(size=5 * HEARING_RATE))
    slope = np.maximum(np.arange(len(spectrum)), 300.0) ** -random.uniform(0, 1)
    return np.asarray(np.fft.irfft(spectrum * slope), np.float32)


def _response(random: np.random.Generator) -> Samples:
    """The direct sound, then echoes that thicken and die away, the high ones first."""
    seconds = random.uniform(0.2, 0.8)
    time = np.arange(round(seconds * HEARING_RATE)) / HEARING_RATE
    density = np.minimum(0.02 + (time / random.uniform(0.02, 0.06)) ** 2, 1)
    echoes = random.normal(size=len(time)) * (random.random(len(time)) < density) / np.sqrt(density)
    lasting = seconds * np.array([random.uniform(0.9, 1.2), 1, random.uniform(0.6, 1)])
    tail = sum(
        sign * sosfilt(band, echoes) * 1e-3 ** (time / each)
        for band, each, sign in zip(_BANDS, lasting, (1, -1, 1), strict=True)
    )
    tail[: random.integers(15, 80)] = 0
    tail *= 10 ** (random.uniform(-6, 10) / 20) / np.linalg.norm(tail)
    tail[0] = 1
    return np.asarray(tail, np.float32)


def _coloured(sound: Samples, random: np.random.Generator, decibels: float) -> Samples:
    spectrum = np.fft.rfft(sound / (sound.std() + 1e-9))
    place = np.linspace(0, 1, len(spectrum)) ** 0.5
    gains = np.interp(place, np.linspace(0, 1, 7), random.normal(0, decibels, 7))
    return np.asarray(np.fft.irfft(spectrum * 10 ** (gains / 20), len(sound)), np.float32)


def _stretch(sound: Samples, length: int, random: np.random.Generator) -> Samples:
    return sound.take(random.integers(len(sound)) + np.arange(length), mode="wrap")


def _active_power(sound: Samples) -> float:
    powers = np.square(np.pad(sound, (0, -len(sound) % 320))).reshape(-1, 320).mean(axis=1)
    return float(powers[powers >= powers.max() / 100].mean())
