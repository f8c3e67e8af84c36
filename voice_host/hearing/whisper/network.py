"""Runs the converted model: the encoder once, then the decoder over a growing tree of tokens."""

from collections.abc import Sequence
from pathlib import Path

import numpy as np
import onnxruntime
from numpy.typing import NDArray

from voice_host.audio.samples import Samples
from voice_host.hearing.whisper.convert import converted
from voice_host.hearing.whisper.spectrogram import spectrogram

Floats = NDArray[np.float32]
Sound = dict[str, Floats]  # an encoded utterance
Tokens = tuple[int, ...]

WINDOW_FRAMES = 800


class Network:
    """Holds no state of an utterance, so threads can share it."""

    def __init__(self, folder: Path, threads: int):
        self.encoder = _session(converted(folder) / "encoder.onnx", threads)
        self.decoder = _session(converted(folder) / "decoder.onnx", threads)
        self.embeddings = np.load(converted(folder) / "embeddings.npy", mmap_mode="r")
        self._sound_names = [output.name for output in self.encoder.get_outputs()]

    def encode(self, samples: Samples) -> Sound:
        inputs = {
            "spectrogram": spectrogram(samples, WINDOW_FRAMES)[None],
            "positions": np.arange(WINDOW_FRAMES // 2),
        }
        return dict(zip(self._sound_names, self.encoder.run(None, inputs), strict=True))


class Tree:
    """Token sequences decoded against one sound. Those that begin alike share their work."""

    def __init__(self, network: Network, sound: Sound, prompt: Tokens):
        self._network, self._sound, self._prompt = network, sound, prompt
        self._lineage: dict[Tokens, list[int]] = {(): []}
        self._size = 0
        self._memory = {
            name.removeprefix("sound_"): each[:, :, :0] if "keys" in name else each[:, :0]
            for name, each in sound.items()
        }

    def grow(self, paths: Sequence[Tokens], at_least: int = 0) -> Floats:
        """Log-probabilities of the token after each new path. Parents come before children.

        `at_least` pads the pass to that many rows, to take the same time whatever it holds.
        """
        opening = [] if self._size else [self._prompt[:n] for n in range(1, len(self._prompt))]
        nodes = opening + [self._prompt + path for path in paths]
        rows = max(len(nodes), len(opening) + at_least)
        tokens, positions = np.zeros(rows, np.int64), np.zeros(rows, np.int64)
        mask = np.full((rows, self._size + rows), -1e9, np.float32)
        for row, node in enumerate(nodes):
            self._lineage[node] = lineage = [*self._lineage[node[:-1]], self._size + row]
            mask[row, lineage] = 0
            tokens[row], positions[row] = node[-1], len(node) - 1
        embeddings = self._network.embeddings[tokens].astype(np.float32)
        inputs = {"embeddings": embeddings, "positions": positions, "mask": mask}
        *memory, following = self._network.decoder.run(None, inputs | self._sound | self._memory)
        self._memory = dict(zip(self._memory, memory, strict=True))
        self._size += rows
        return np.asarray(following[len(opening) : len(nodes)])


def _session(path: Path, threads: int) -> onnxruntime.InferenceSession:
    options = onnxruntime.SessionOptions()
    options.intra_op_num_threads = threads
    options.inter_op_num_threads = 1
    options.log_severity_level = 3
    # Workers stay awake between the operations of one pass, and sleep as soon as it ends.
    options.add_session_config_entry("session.force_spinning_stop", "1")
    options.add_session_config_entry("session.set_denormal_as_zero", "1")
    # Every pass has another shape: a plan kept for each would only fill the memory.
    options.enable_mem_pattern = False
    return onnxruntime.InferenceSession(path, options, providers=["CPUExecutionProvider"])
