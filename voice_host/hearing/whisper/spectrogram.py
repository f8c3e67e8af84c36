"""Whisper's log-mel spectrogram."""

from functools import cache

import numpy as np
from numpy.typing import NDArray

from voice_host.audio.samples import HEARING_RATE, Samples

BANDS = 80
HOP = 160
_FRAME = 400
_DECADES = 8.0  # Whisper's dynamic range
_PEAK = 0.0  # every utterance is brought to this level, so the microphone's gain is of no account


def spectrogram(samples: Samples, frames: int) -> NDArray[np.float32]:
    """(BANDS, frames): the samples, then silence."""
    decades = np.full((BANDS, frames), _PEAK - _DECADES, np.float32)
    if samples.any():
        padded = np.pad(samples, (_FRAME // 2, _FRAME))
        windows = np.lib.stride_tricks.sliding_window_view(padded, _FRAME)[::HOP][:frames]
        power = np.abs(np.fft.rfft(windows * np.hanning(_FRAME + 1)[:-1])) ** 2
        # einsum, unlike a matrix product, wakes no BLAS threads, which spin after their work.
        heard = np.log10(np.maximum(np.einsum("bf,tf->bt", _mel_filters(), power), 1e-20))
        decades[:, : len(windows)] = np.maximum(heard - heard.max(), -_DECADES) + _PEAK
    return np.asarray((decades + 4) / 4, np.float32)


@cache
def _mel_filters() -> NDArray[np.float64]:
    """Triangles of equal area on Slaney's scale: linear to 1 kHz (15 mels), then logarithmic."""
    step = np.log(6.4) / 27
    mels = np.linspace(0, 15 + np.log(HEARING_RATE / 2 / 1000) / step, BANDS + 2)
    edges = np.where(mels < 15, mels * 1000 / 15, 1000 * np.exp(step * (mels - 15)))[:, None]
    hertz = np.fft.rfftfreq(_FRAME, 1 / HEARING_RATE)
    low, middle, high = edges[:-2], edges[1:-1], edges[2:]
    triangles = np.minimum((hertz - low) / (middle - low), (high - hertz) / (high - middle))
    return np.asarray(np.maximum(triangles, 0) * 2 / (high - low))
