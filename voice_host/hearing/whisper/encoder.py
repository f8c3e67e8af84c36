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
WINDOW_STEPS = 1500
STRIDE = 10
PUBLISHED = "published"  # the folder of the encoder without its adapter
_SENTENCE_SECONDS, _SENTENCE_FRAMES = 2.2, 90
LOUD, _SILENT = 0.65, -0.1  # 14 dB and 44 dB under the peak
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
        self._published, self._threads = folder / PUBLISHED / "encoder.onnx", threads
        with np.load(folder / "padding.npz") as padding:
            self._padding: dict[str, Floats] = dict(padding)
        layers = {name: it for name, it in self._padding.items() if not name.startswith("own_")}
        self.silence = Sound(layers, np.zeros(WINDOW_STEPS // STRIDE, np.float32), 0)

    def encode(self, samples: Samples) -> Sound:
        samples = samples[: LONGEST_SECONDS * HEARING_RATE]
        seconds = len(samples) / HEARING_RATE
        heard = window(samples, len(samples))
        steps, session = heard.shape[1] // 2 - 2, self._session
        if is_sentence(heard, seconds) and self._published.exists():
            session = open_session(self._published, self._threads)  # not kept: it takes 26 MB
        padding = {
            name: along_time(name, each, slice(steps // STRIDE, None))
            for name, each in self._padding.items()
        }
        weights = np.zeros(steps + (WINDOW_STEPS - steps) // STRIDE, np.float32)
        weights[steps:] = np.log(STRIDE)
        layers = {
            name: np.concatenate([each, padding[name]], axis=_time_axis(name))
            for name, each in _run(session, heard, padding, weights).items()
            if not name.startswith("own_")
        }
        return Sound(layers, weights, seconds)


def is_sentence(heard: Floats, seconds: float) -> bool:
    """The adapter helps a lone word, and spoils a sentence. Noise makes a word seem long."""
    if seconds <= _SENTENCE_SECONDS:
        return False
    levels = heard[:, _LEAD_SAMPLES // HOP :][:, : round(seconds * HEARING_RATE / HOP)].max(axis=0)
    return bool(np.percentile(levels, 10) < _SILENT or (levels > LOUD).sum() > _SENTENCE_FRAMES)


def window(samples: Samples, length: int) -> Floats:
    """The spectrogram of the part of Whisper's window that holds `length` samples."""
    strides = (_LEAD_SAMPLES + length) // (STRIDE * _STEP_SAMPLES) + 2
    steps = max(strides * STRIDE, _FEWEST_STEPS)
    # Two steps more, so that the convolutions do not see an edge.
    return spectrogram(np.concatenate([silence(_LEAD_SAMPLES), samples]), 2 * (steps + 2))


def write_padding(graphs: Path, folder: Path) -> None:
    session = open_session(graphs / "encoder.onnx", threads=1)
    none = {
        each.name.removeprefix("padding_"): np.zeros(
            [size if isinstance(size, int) else 0 for size in each.shape], np.float32
        )
        for each in session.get_inputs()
        if each.name.startswith("padding_")
    }
    weights = np.zeros(WINDOW_STEPS, np.float32)
    whole = _run(session, spectrogram(silence(0), 2 * (WINDOW_STEPS + 2)), none, weights)
    kept = slice(STRIDE // 2, None, STRIDE)
    padding = {name: along_time(name, each, kept) for name, each in whole.items()}
    np.savez(folder / "padding.npz", allow_pickle=False, **padding)


def along_time(name: str, layer: Floats, steps: slice) -> Floats:
    return layer[..., steps] if _time_axis(name) == -1 else layer[..., steps, :]


def _time_axis(name: str) -> int:
    return -1 if "keys" in name else -2


def _run(
    session: onnxruntime.InferenceSession,
    heard: Floats,
    padding: dict[str, Floats],
    weights: Floats,
) -> dict[str, Floats]:
    inputs = {
        "spectrogram": heard[None],
        "positions": np.arange(heard.shape[1] // 2 - 2),
        "weights": weights,
        **{f"padding_{name}": each for name, each in padding.items() if name.startswith("own_")},
    }
    names = [output.name for output in session.get_outputs()]
    return dict(zip(names, session.run(None, inputs), strict=True))
