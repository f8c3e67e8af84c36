"""Tells a muted microphone from one whose silence is simply zeros."""

from voice_host.audio.samples import Samples, frame_count

_MUTED_FRAMES = frame_count(3.0)
_NEVER_HEARD_FRAMES = frame_count(8.0)  # time enough for a first reply to open a gate
_GAP_FRAMES = frame_count(0.25)
_HISS_FRAMES = frame_count(1.0)
_SPEECH_FRAMES = frame_count(1.0)
_ROUNDING = 1e-7  # resampling leaves a trace of the last sound


class MuteWatch:
    """Most microphones hiss, so their zeros mean a fault.

    A virtual card, or a microphone with a noise gate, gives zeros whenever the room is quiet.
    That kind is muted only if it used to pick up the host, and no longer does,
    or if it has never given anything, even after the host has waited for a reply.
    """

    def __init__(self) -> None:
        self._zeros = self._hiss = self._host_unheard = 0
        self._gated = False
        self._has_sounded = False
        self._waited = 0
        self.muted = False

    @property
    def in_doubt(self) -> bool:
        """Zeros that may yet turn out to be a muted microphone."""
        return self._zeros > 0 and not self._gated

    def hear(self, frame: Samples, host_speaks: bool, quiet: bool, echo_known: bool) -> None:
        if frame.max() - frame.min() > _ROUNDING:
            if self._zeros >= _GAP_FRAMES:
                self._hiss = 0
            self._zeros = self._host_unheard = 0
            self._has_sounded = True
            self._hiss += quiet and not host_speaks
            self._gated, self.muted = self._hiss < _HISS_FRAMES, False
            return
        self._zeros += 1
        self._host_unheard += host_speaks and echo_known
        if not self._has_sounded:
            self._waited = 0 if host_speaks else self._waited + 1
            self.muted |= self._waited >= _NEVER_HEARD_FRAMES
        elif self._zeros >= _MUTED_FRAMES:
            self.muted = not self._gated or self._host_unheard >= _SPEECH_FRAMES
