"""Rendered sentences, in memory only."""

from collections import OrderedDict
from collections.abc import Hashable

import numpy as np
from numpy.typing import NDArray

from voice_host.audio.samples import Samples

_FULL_SCALE = 32767


class SoundCache:
    """Holds 16-bit sound up to a size, then forgets what was used longest ago."""

    def __init__(self, max_bytes: int):
        self._max_bytes = max_bytes
        self._sounds: OrderedDict[Hashable, NDArray[np.int16]] = OrderedDict()
        self.size = 0

    def touch(self, key: Hashable) -> bool:
        """Whether the sound is held. If so, it counts as just used."""
        if key in self._sounds:
            self._sounds.move_to_end(key)
        return key in self._sounds

    def get(self, key: Hashable) -> Samples | None:
        if not self.touch(key):
            return None
        return np.asarray(self._sounds[key] / _FULL_SCALE, np.float32)

    def put(self, key: Hashable, samples: Samples) -> None:
        if self.touch(key):
            return
        self._sounds[key] = np.round(samples * _FULL_SCALE).astype(np.int16)
        self.size += self._sounds[key].nbytes
        while self.size > self._max_bytes and len(self._sounds) > 1:
            self.size -= self._sounds.popitem(last=False)[1].nbytes
