"""Whether this machine can afford a second opinion."""

import os
import timeit
from pathlib import Path

from voice_host.audio.samples import HEARING_RATE, silence
from voice_host.hearing.whisper.convert import converted
from voice_host.hearing.whisper.encoder import Encoder

_LEAST_MEMORY = 3e9  # a 4 GB Pi reports a little less than it is sold with
# A second opinion takes some fifteen times this, and must beat asking again.
_SLOWEST_ENCODING = 0.2  # seconds, for two of sound


def affords_second_opinion(base: Path) -> bool:
    if not hasattr(os, "sysconf"):
        return False
    if os.sysconf("SC_PHYS_PAGES") * os.sysconf("SC_PAGE_SIZE") < _LEAST_MEMORY:
        return False
    encoder = Encoder(converted(base), min(os.cpu_count() or 1, 4))
    seconds = timeit.repeat(lambda: encoder.encode(silence(2 * HEARING_RATE)), number=1)
    return min(seconds) < _SLOWEST_ENCODING
