"""Encodes an utterance as if silence followed it to 30 s, without paying for the silence.

Whisper hears best in the 30 s window that it was trained on, but nearly all of that is padding,
which hardly depends on the words. So the padding's keys and values are worked out once, at
conversion, and only one step in ten is kept, with ten times the weight.
"""

from pathlib import Path
from typing import NamedTuple

import numpy as np
import onnxruntime
from numpy.typing import NDArray

from voice_host.audio.samples import HEARING_RATE, Samples, silence
from voice_host.hearing.whisper.session import open_session
from voice_host.hearing.whisper.spectrogram import HOP, spectrogram

Floats = NDArray[np.float32]

LONGEST_SECONDS = 29
_WINDOW_STEPS = 1500
_STRIDE = 10
_FEWEST_STEPS = 50
# Whisper loses a short first word that comes right at the start of its window.
_LEAD_SAMPLES = 4800
_STEP_SAMPLES = 2 * HOP


class Sound(NamedTuple):
    """An encoded utterance."""

    layers: dict[str, Floats]  # the keys and values that each layer of the decoder attends to
    weights: Floats  # the logarithm of how many steps each one stands for
    seconds: float


class Encoder:
    def __init__(self, folder: Path, threads: int):
        self._session = open_session(folder / "encoder.onnx", threads)
        with np.load(folder / "padding.npz") as padding:
            self._padding: dict[str, Floats] = dict(padding)

    def encode(self, samples: Samples) -> Sound:
        samples = samples[: LONGEST_SECONDS * HEARING_RATE]
        seconds = len(samples) / HEARING_RATE
        samples = np.concatenate([silence(_LEAD_SAMPLES), samples]) if len(samples) else samples
        steps = max((len(samples) // (_STRIDE * _STEP_SAMPLES) + 2) * _STRIDE, _FEWEST_STEPS)
        padding = {
            name: along_time(name, each, slice(steps // _STRIDE, None))
            for name, each in self._padding.items()
        }
        weights = np.zeros(steps + (_WINDOW_STEPS - steps) // _STRIDE, np.float32)
        weights[steps:] = np.log(_STRIDE)
        layers = {
            name: np.concatenate([each, padding[name]], axis=_time_axis(name))
            for name, each in _run(self._session, samples, steps, padding, weights).items()
            if not name.startswith("own_")
        }
        return Sound(layers, weights, seconds)


def write_padding(folder: Path) -> None:
    session = open_session(folder / "encoder.onnx", threads=1)
    none = {
        each.name.removeprefix("padding_"): np.zeros(
            [size if isinstance(size, int) else 0 for size in each.shape], np.float32
        )
        for each in session.get_inputs()
        if each.name.startswith("padding_")
    }
    weights = np.zeros(_WINDOW_STEPS, np.float32)
    whole = _run(session, np.zeros(0, np.float32), _WINDOW_STEPS, none, weights)
    kept = slice(_STRIDE // 2, None, _STRIDE)
    padding = {name: along_time(name, each, kept) for name, each in whole.items()}
    np.savez(folder / "padding.npz", allow_pickle=False, **padding)


def along_time(name: str, layer: Floats, steps: slice) -> Floats:
    return layer[..., steps] if _time_axis(name) == -1 else layer[..., steps, :]


def _time_axis(name: str) -> int:
    return -1 if "keys" in name else -2


def _run(
    session: onnxruntime.InferenceSession,
    samples: Samples,
    steps: int,
    padding: dict[str, Floats],
    weights: Floats,
) -> dict[str, Floats]:
    inputs = {
        # Two steps more, so that the convolutions do not see an edge.
        "spectrogram": spectrogram(samples, 2 * (steps + 2))[None],
        "positions": np.arange(steps),
        "weights": weights,
        **{f"padding_{name}": each for name, each in padding.items() if name.startswith("own_")},
    }
    names = [output.name for output in session.get_outputs()]
    return dict(zip(names, session.run(None, inputs), strict=True))
