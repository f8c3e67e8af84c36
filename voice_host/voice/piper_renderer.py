"""Piper, set up for a small machine. Imported only in the child process."""

import ctypes
import json
from pathlib import Path

import numpy as np
import onnxruntime
from piper import PiperConfig, PiperVoice

from voice_host.audio.samples import Samples
from voice_host.voice.engine import EngineVoice

# glibc keeps freed memory unless asked; other C libraries have no such call.
_give_memory_back = getattr(ctypes.CDLL(None), "malloc_trim", lambda keep: 0)


class PiperRenderer:
    """Holds one model at a time, so that a change of language costs no more memory."""

    def __init__(self, threads: int):
        self._threads = threads
        self._models: dict[str, PiperVoice] = {}
        self._run_options = onnxruntime.RunOptions()

    def render(self, voice: EngineVoice, sentence: str, speed: float) -> tuple[Samples, int]:
        if voice.name not in self._models:
            self._models.clear()
            _give_memory_back(0)
            self._models[voice.name] = self._load(voice.name)
            _give_memory_back(0)
        model = self._models[voice.name]
        phonemes = [phoneme for part in model.phonemize(sentence) for phoneme in (*part, " ")]
        try:
            return self._run(model, phonemes[:-1], speed), model.config.sample_rate
        finally:
            _give_memory_back(0)

    def set_cancelled(self, cancelled: bool) -> None:
        self._run_options.terminate = cancelled

    def _load(self, path: str) -> PiperVoice:
        options = onnxruntime.SessionOptions()
        options.intra_op_num_threads = self._threads
        # By default the longest sentence's memory is kept for ever, and idle threads spin.
        options.enable_cpu_mem_arena = False
        options.enable_mem_pattern = False
        options.add_session_config_entry("session.intra_op.allow_spinning", "0")
        session = onnxruntime.InferenceSession(path, options, ["CPUExecutionProvider"])
        config = json.loads(Path(f"{path}.json").read_text(encoding="utf-8"))
        return PiperVoice(session=session, config=PiperConfig.from_dict(config))

    def _run(self, model: PiperVoice, phonemes: list[str], speed: float) -> Samples:
        """Piper's own call takes no run options, and so can't be cancelled."""
        config, ids = model.config, model.phonemes_to_ids(phonemes)
        scales = [config.noise_scale, config.length_scale / speed, config.noise_w_scale]
        inputs = {
            "input": np.array([ids], np.int64),
            "input_lengths": np.array([len(ids)], np.int64),
            "scales": np.array(scales, np.float32),
        }
        return np.asarray(model.session.run(None, inputs, self._run_options)[0], np.float32).ravel()
