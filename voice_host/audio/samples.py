"""Sound as the program holds it: mono float32 between -1 and 1."""

import numpy as np
from numpy.typing import NDArray

Samples = NDArray[np.float32]

HEARING_RATE = 16_000
SPEAKING_RATE = 22_050

# Sound is heard in frames of the one size that the voice detector takes.
FRAME = 512
FRAME_SECONDS = FRAME / HEARING_RATE


def frame_count(seconds: float) -> int:
    return round(seconds / FRAME_SECONDS)


def silence(count: int) -> Samples:
    return np.zeros(count, np.float32)


def into_frames(samples: Samples) -> Samples:
    """One frame a row, the last one filled up with silence."""
    return np.concatenate([samples, silence(-len(samples) % FRAME)]).reshape(-1, FRAME)
