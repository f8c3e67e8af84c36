"""Encodes an utterance as if silence followed it to 30 s, without paying for the silence.

Whisper hears best in the 30 s window that it was trained on, but nearly all of that is padding,
which hardly depends on the words. So the padding's keys and values are worked out once, at
conversion, and only one step in ten is kept, with ten times the weight.
"""

from pathlib import Path
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray
from onnxruntime import InferenceSession

from voice_host.audio.samples import HEARING_RATE, Samples, silence
from voice_host.hearing.whisper.session import open_session
from voice_host.hearing.whisper.spectrogram import HOP, spectrogram

Floats = NDArray[np.float32]
Memory = dict[str, Floats]  # the keys and values of each layer: (copies, heads, steps, width)

LONGEST_SECONDS = 29
WINDOW_STEPS = 1500
STRIDE = 10
PUBLISHED = "published.onnx"  # the encoder without its adapter
LOUD, _SILENT = 0.65, -0.1  # 14 dB and 44 dB under the peak
_SENTENCE_SECONDS, _SENTENCE_FRAMES = 2.2, 90
_FEWEST_STEPS = 50
# Whisper loses a short first word that comes right at the start of its window.
_LEAD_SAMPLES = 4800
_STEP_SAMPLES = 2 * HOP


class Sound(NamedTuple):
    """An encoded utterance."""

    layers: Memory  # what the decoder attends to
    weights: Floats  # the logarithm of how many steps each one stands for
    seconds: float


class Encoder:
    def __init__(self, folder: Path, threads: int):
        self._session = open_session(folder / "encoder.onnx", threads)
        self._published, self._threads = folder / PUBLISHED, threads
        with np.load(folder / "padding.npz") as padding:
            self._padding: Memory = dict(padding)
        weights = np.zeros(WINDOW_STEPS // STRIDE, np.float32)
        self.silence = Sound(_for_decoder(self._padding), weights, 0)

    def encode(self, samples: Samples) -> Sound:
        samples = np.nan_to_num(samples[: LONGEST_SECONDS * HEARING_RATE], posinf=0, neginf=0)
        heard, seconds = window(samples, len(samples)), len(samples) / HEARING_RATE
        steps, session = heard.shape[1] // 2 - 2, self._session
        if is_sentence(heard, seconds) and self._published.exists():
            session = open_session(self._published, self._threads)  # not kept: it takes 26 MB
        weights = np.zeros(steps + (WINDOW_STEPS - steps) // STRIDE, np.float32)
        weights[steps:] = np.log(STRIDE)
        padding = along_time(self._padding, np.s_[steps // STRIDE :])
        return Sound(_for_decoder(_run(session, heard, padding, weights)), weights, seconds)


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


def write_padding(graph: Path, path: Path) -> None:
    session = open_session(graph, threads=1)
    none = {
        each.name.removeprefix("more_"): np.zeros((*each.shape[:2], 0, each.shape[3]), np.float32)
        for each in session.get_inputs()
        if each.name.startswith("more_")
    }
    quiet = spectrogram(silence(0), 2 * (WINDOW_STEPS + 2))
    whole = _run(session, quiet, none, np.zeros(WINDOW_STEPS, np.float32))
    np.savez(path, allow_pickle=False, **along_time(whole, np.s_[STRIDE // 2 :: STRIDE]))


def along_time(layers: Memory, steps: slice | list[int]) -> Memory:
    return {name: np.ascontiguousarray(each[:, :, steps]) for name, each in layers.items()}


def prefixed(source: str, layers: Memory) -> Memory:
    return {f"{source}_{name}": each for name, each in layers.items()}


def _for_decoder(layers: Memory) -> Memory:
    return {name: each for name, each in layers.items() if "own" not in name}


def _run(session: InferenceSession, heard: Floats, padding: Memory, weights: Floats) -> Memory:
    positions = np.arange(heard.shape[1] // 2 - 2)
    inputs = {"spectrogram": heard[None], "positions": positions, "weights": weights}
    outputs = session.run(list(padding), inputs | prefixed("more", padding))
    return dict(zip(padding, outputs, strict=True))
