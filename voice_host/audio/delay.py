"""How long the host's voice takes to come back into the microphone."""

import numpy as np

from voice_host.audio.samples import HEARING_RATE, Samples

LONGEST_DELAY = HEARING_RATE  # samples; Bluetooth speakers take up to about half of it
_EARLIEST = -HEARING_RATE // 10  # the two streams of a card don't start together
_VOICE_BAND_HZ = (200, 4_000)
_CLEAR_PEAK = 12.0  # times the typical height; chance gives about 6


def measure_delay(heard: Samples, played: Samples) -> int | None:
    """In samples, or None when no echo shows. `played` starts LONGEST_DELAY before `heard`."""
    size = 1 << (len(played) + LONGEST_DELAY).bit_length()
    # Faded, as the two cut ends would pass for an echo of each other.
    faded = heard * np.minimum(np.hanning(len(heard)) * 50, 1)
    cross = np.fft.rfft(faded, size) * np.conj(np.fft.rfft(played, size))
    # Phase alone: the pitch of a voice then makes no false peaks.
    cross /= np.abs(cross) + 1e-12
    low, high = (hertz * size // HEARING_RATE for hertz in _VOICE_BAND_HZ)
    cross[:low] = cross[high:] = 0
    lags = np.arange(_EARLIEST, LONGEST_DELAY)
    match = np.abs(np.fft.irfft(cross, size)[lags - LONGEST_DELAY])
    best = int(np.argmax(match))
    return int(lags[best]) if match[best] > _CLEAR_PEAK * np.sqrt(np.mean(match**2)) else None


def likeness(heard: Samples, played: Samples) -> float:
    """From 0 to 1, at the best shift of `heard` along `played`, which is a little longer."""
    # On the slopes, which stresses high notes: any two voices are somewhat alike in their low ones.
    heard, played = np.diff(heard), np.diff(played)
    size = 1 << len(played).bit_length()
    match = np.fft.irfft(np.fft.rfft(played, size) * np.conj(np.fft.rfft(heard, size)))
    best = np.abs(match[: len(played) - len(heard) + 1]).max()
    return float(best / (np.linalg.norm(heard) * np.linalg.norm(played) + 1e-12))
