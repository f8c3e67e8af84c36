"""Piper, set up for a small machine. Imported only in the child process."""

import json
from functools import lru_cache
from pathlib import Path
from typing import Any

import numpy as np
import onnxruntime
from piper import PiperConfig, PiperVoice, espeakbridge

from voice_host import memory
from voice_host.audio.samples import Samples
from voice_host.voice.engine import EngineVoice
from voice_host.voice.renderers import Renderer
from voice_host.voice.renderers.piper_split import halves, is_split

_WINDOW_FRAMES = 64  # three quarters of a second
_CONTEXT_FRAMES = 14  # as far as the vocoder looks to either side

# Piper sets espeak's voice again for every sentence, and each time espeak leaks over a kilobyte.
espeakbridge.set_voice = lru_cache(maxsize=1)(espeakbridge.set_voice)


class PiperRenderer(Renderer):
    """Holds one model at a time, so that a change of language costs no more memory."""

    def __init__(self, threads: int):
        super().__init__(threads)
        self._models: dict[str, _Model] = {}
        self._run_options = onnxruntime.RunOptions()

    def render(self, voice: EngineVoice, sentence: str, speed: float) -> tuple[Samples, int]:
        if voice.name not in self._models:
            self._models.clear()
            memory.give_back()
            self._models[voice.name] = _Model(Path(voice.name), self.threads, self._run_options)
            memory.give_back()
        model = self._models[voice.name]
        try:
            return model.speak(sentence, speed), model.config.sample_rate
        finally:
            memory.give_back()

    def set_cancelled(self, cancelled: bool) -> None:
        self._run_options.terminate = cancelled


class _Model:
    """Runs the network itself, as Piper's own call can be neither cancelled nor cut up."""

    def __init__(self, path: Path, threads: int, run_options: onnxruntime.RunOptions):
        self.config = PiperConfig.from_dict(json.loads(Path(f"{path}.json").read_bytes()))
        first, vocoder = halves(path) if is_split(path) else (path, None)
        self._piper = PiperVoice(session=_session(first, threads), config=self.config)
        self._vocoder = _session(vocoder, threads) if vocoder else None
        self._run_options = run_options

    def speak(self, sentence: str, speed: float) -> Samples:
        phonemes = [phoneme for part in self._piper.phonemize(sentence) for phoneme in (*part, " ")]
        config, ids = self.config, self._piper.phonemes_to_ids(phonemes[:-1])
        scales = [config.noise_scale, config.length_scale / speed, config.noise_w_scale]
        inputs: dict[str, Any] = {
            "input": np.array([ids], np.int64),
            "input_lengths": np.array([len(ids)], np.int64),
            "scales": np.array(scales, np.float32),
        }
        if config.num_speakers > 1:
            inputs["sid"] = np.zeros(1, np.int64)
        result = self._run(self._piper.session, inputs)
        if self._vocoder is None:
            return result.ravel()
        starts = range(0, result.shape[2], _WINDOW_FRAMES)
        return np.concatenate([self._vocode(self._vocoder, result, start) for start in starts])

    def _vocode(self, vocoder: Any, frames: Samples, start: int) -> Samples:
        before = min(start, _CONTEXT_FRAMES)
        window = frames[:, :, start - before : start + _WINDOW_FRAMES + _CONTEXT_FRAMES]
        sound = self._run(vocoder, {vocoder.get_inputs()[0].name: np.ascontiguousarray(window)})
        return sound.reshape(window.shape[2], -1)[before : before + _WINDOW_FRAMES].ravel()

    def _run(self, session: Any, inputs: dict[str, Any]) -> Samples:
        return np.asarray(session.run(None, inputs, self._run_options)[0], np.float32)


def _session(path: Path, threads: int) -> onnxruntime.InferenceSession:
    options = onnxruntime.SessionOptions()
    options.intra_op_num_threads = threads
    # By default the longest sentence's memory is kept for ever, and idle threads spin.
    options.enable_cpu_mem_arena = False
    options.enable_mem_pattern = False
    options.enable_mem_reuse = False
    options.add_session_config_entry("session.intra_op.allow_spinning", "0")
    return onnxruntime.InferenceSession(path, options, ["CPUExecutionProvider"])
