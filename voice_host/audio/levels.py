"""How loud a sound is, and making it louder."""

import math

import numpy as np

from voice_host.audio.samples import HEARING_RATE, Samples

SILENCE_DB = -120.0
_LOWEST_VOICE_HZ = 180
_KNEE, _CEILING = 0.7, 0.98


def decibels(power: float) -> float:
    return max(10 * math.log10(power + 1e-30), SILENCE_DB)


def dbfs(samples: Samples) -> float:
    return decibels(float(np.dot(samples, samples)) / max(len(samples), 1))


def voice_level(frame: Samples) -> float:
    """dBFS without hum, rumble and offset, which cheap microphones are full of."""
    lowest = math.ceil(_LOWEST_VOICE_HZ * len(frame) / HEARING_RATE)
    spectrum = np.fft.rfft(frame)[lowest:]
    return decibels(2 * float(np.vdot(spectrum, spectrum).real) / len(frame) ** 2)


def amplify(samples: Samples, gain: float) -> Samples:
    """Peaks that would clip are rounded off instead."""
    louder = samples * np.float32(gain)
    peaks = np.abs(louder) > _KNEE
    room = _CEILING - _KNEE
    excess = np.abs(louder[peaks]) - _KNEE
    louder[peaks] = np.sign(louder[peaks]) * (_KNEE + room * np.tanh(excess / room))
    return louder


def trim_silence(samples: Samples) -> Samples:
    """Without what lies 45 dB under the peak at either end."""
    audible = np.flatnonzero(np.abs(samples) > np.abs(samples).max(initial=0) / 180)
    return samples[audible[0] : audible[-1] + 1] if len(audible) else samples[:0]
