"""Subtracts the echo that a linear model of the room predicts."""

import numpy as np

from voice_host.audio.samples import FRAME, Samples, silence

_PARTS = 16  # frames of reverberation that are modelled
_FADE_PER_PART = 0.45
_ROOM_CHANGE = 2e-6  # share of the echo path that may change from one frame to the next
_CHANGE_PER_LEAK = 0.02
_LEARNT_PER_STEP = 0.3  # less than in theory, as one frame of speech is much like the last
_NEAR_SMOOTHING, _LEAK_SMOOTHING = 0.7, 0.95


class EchoFilter:
    """A frequency-domain Kalman filter. It learns more slowly while a player talks.

    WebRTC alone mutes a player whenever the echo is the louder. With most of the echo gone
    before it, it lets the player through.
    """

    def __init__(self, echo_power: float):
        """`echo_power` is a first guess at the echo, relative to what is played."""
        shape = (_PARTS, FRAME + 1)
        self._path = np.zeros(shape, np.complex128)
        self._played = np.zeros(shape, np.complex128)
        self._doubt = np.ones(shape) * echo_power * _FADE_PER_PART ** np.arange(_PARTS)[:, None]
        self._near = np.zeros(FRAME + 1)
        self._overlap = np.zeros(2)
        self._previous = silence(FRAME)

    def subtract(self, heard: Samples, played: Samples) -> Samples:
        self._played = np.roll(self._played, 1, axis=0)
        self._played[0] = np.fft.rfft(np.concatenate([self._previous, played]))
        self._previous = played
        echo = np.fft.irfft((self._path * self._played).sum(axis=0))[FRAME:]
        rest = heard - echo
        self._overlap += (1 - _LEAK_SMOOTHING) * ([rest @ echo, echo @ echo] - self._overlap)
        self._learn(np.fft.rfft(np.concatenate([silence(FRAME), rest])))
        return rest.astype(np.float32)

    def _learn(self, error: np.ndarray) -> None:
        self._near += (1 - _NEAR_SMOOTHING) * (np.abs(error) ** 2 - self._near)
        unexplained = self._doubt * np.abs(self._played) ** 2
        total = unexplained.sum(axis=0) + 2 * self._near + 1e-10
        step = np.fft.irfft(2 * self._doubt * np.conj(self._played) * (error / total))
        self._path += np.fft.rfft(step[:, :FRAME], 2 * FRAME)
        self._doubt *= 1 - _LEARNT_PER_STEP * unexplained / total
        # A rest that follows the predicted echo is no player: the speaker or its volume has moved.
        leak = min(abs(self._overlap[0]) / (self._overlap[1] + 1e-10), 1)
        self._doubt += (_ROOM_CHANGE + _CHANGE_PER_LEAK * leak**2) * np.abs(self._path) ** 2
