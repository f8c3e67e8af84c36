"""Natural synthetic players: Kokoro (Apache-2.0). It is slow, so what it says is kept on disk.

Its voices are in its makers' npm package: `npm pack kokoro-js`, then unpack `package/voices`.
"""

import hashlib
import re
from functools import cached_property
from pathlib import Path

import numpy as np
import onnxruntime
import platformdirs
from huggingface_hub import hf_hub_download
from kokoro_onnx.tokenizer import Tokenizer

from voice_host.audio.files import resample
from voice_host.audio.samples import HEARING_RATE
from voice_host.hearing.phrasebook import phrasebook
from voice_host.text.respelling import respell
from voice_host.text.spoken import in_words

_RATE, _PEAK = 24_000, 0.3
_CACHE = platformdirs.user_cache_path("voice-host-benchmarks") / "kokoro"
# Each speaker is the mean of some voices. Only one voice is French.
_SPEAKERS = {
    "en": ("en-gb", [["af_heart"], ["bm_george"], ["bf_emma"], ["am_michael"]]),
    "fr": (
        "fr-fr",
        [["ff_siwis"], *(["ff_siwis", it] for it in ("im_nicola", "pf_dora", "pm_alex"))],
    ),
}
# Whatever is fitted hears these others.
_FITTING_SPEAKERS = {
    "en": ("en-us", [[it] for it in ("af_bella", "am_adam", "bf_isabella", "bm_lewis", "am_puck")]),
    "fr": ("fr-fr", [["ff_siwis", it] for it in ("if_sara", "pm_santa", "ef_dora", "em_alex")]),
}


class Kokoro:
    def __init__(self, voices: Path, for_fitting: bool = False):
        self._voices = voices
        self._speakers = _FITTING_SPEAKERS if for_fitting else _SPEAKERS

    def say(self, text: str, language: str, player: int) -> np.ndarray:
        accent, speakers = self._speakers[language]
        names, talk = speakers[player % len(speakers)], phrasebook(language).language
        path = _CACHE / f"{hashlib.sha256(f'{names}{text}'.encode()).hexdigest()[:20]}.npy"
        if not path.exists():
            words = in_words(respell(text, talk.respellings), talk.rules)
            _CACHE.mkdir(parents=True, exist_ok=True)
            np.save(path, self._render(words, accent, names))
        return np.load(path)

    def _render(self, text: str, accent: str, names: list[str]) -> np.ndarray:
        # espeak marks a foreign name with "(en)" and "(fr)", which Kokoro would say.
        phonemes = re.sub(r"\([a-z-]+\)", "", self._tokenizer.phonemize(text, accent))
        tokens = self._tokenizer.tokenize(phonemes)
        voices = [np.fromfile(self._voices / f"{name}.bin", np.float32) for name in names]
        style = np.mean(voices, axis=0).reshape(-1, 1, 256)[len(tokens)]
        inputs = {"input_ids": [[0, *tokens, 0]], "style": style, "speed": np.ones(1, np.float32)}
        samples = self._session.run(None, inputs)[0][0]
        return resample(samples * _PEAK / np.abs(samples).max(), _RATE, HEARING_RATE)

    @cached_property
    def _tokenizer(self) -> Tokenizer:
        return Tokenizer()

    @cached_property
    def _session(self) -> onnxruntime.InferenceSession:
        options = onnxruntime.SessionOptions()
        options.intra_op_num_threads = 1
        model = hf_hub_download("onnx-community/Kokoro-82M-v1.0-ONNX", "onnx/model.onnx")
        return onnxruntime.InferenceSession(model, options)
