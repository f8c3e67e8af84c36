"""What every engine's output goes through: a check, a trim and one loudness."""

import numpy as np

from voice_host.audio.samples import SPEAKING_RATE, Samples
from voice_host.voice.engine import EngineFailed

LOUDNESS = 0.12  # root mean square of the speech, pauses left out
_PEAK = 0.95
_FRAME = SPEAKING_RATE // 100
_MARGIN_FRAMES = 2
_SILENCE = 0.01  # of the loudest frame: low enough to keep a soft "f" or "th"
_SPEECH = 0.1


class NoSound(EngineFailed):
    pass


def finish(samples: Samples) -> Samples:
    if not np.isfinite(samples).all():
        raise EngineFailed("it gave something other than sound")
    frames = samples[: len(samples) // _FRAME * _FRAME].reshape(-1, _FRAME)
    levels = np.sqrt(np.mean(frames**2, axis=1))
    if levels.max(initial=0) < 1e-3:
        raise NoSound("it gave only silence")
    sounding = np.flatnonzero(levels > _SILENCE * levels.max())
    first, last = max(0, sounding[0] - _MARGIN_FRAMES), sounding[-1] + 1 + _MARGIN_FRAMES
    trimmed = frames[first:last].ravel()
    loudness = np.sqrt(np.mean(levels[levels > _SPEECH * levels.max()] ** 2))
    gain = min(LOUDNESS / loudness, _PEAK / np.abs(trimmed).max())
    # Fading over a few milliseconds keeps the cuts from clicking.
    position = np.arange(len(trimmed))
    fade = np.minimum(1, np.minimum(position, position[::-1]) / (_FRAME / 2))
    return np.asarray(trimmed * gain * fade, np.float32)
