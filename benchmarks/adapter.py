"""What the room adapter does to long phrases: python -m benchmarks.adapter --voices FOLDER

Kokoro's voices say the longest of the table's sentences to base with and without it.
"""

import argparse
import csv
import tempfile
from pathlib import Path
from unittest.mock import patch

import numpy as np
from rapidfuzz.distance import Levenshtein

from benchmarks.acoustics import in_room
from benchmarks.kokoro import Kokoro
from benchmarks.talk.moments import FOLDER
from voice_host.audio.activity import find_speech
from voice_host.audio.files import read_audio
from voice_host.hearing.expectation import Expectation
from voice_host.hearing.whisper import layers
from voice_host.hearing.whisper.convert import convert
from voice_host.hearing.whisper.model import Model
from voice_host.languages.folder import CODES
from voice_host.languages.text_rules import text_rules
from voice_host.models.install import install
from voice_host.text.normalise import fold

_SENTENCES = 40


def without_adapter(download: Path, folder: Path) -> Model:
    for name in ("config.json", "tokenizer.json", "model.safetensors"):
        (folder / name).symlink_to(download / name)
    np.savez(folder / "none.npz")
    with patch.object(layers, "ADAPTER", folder / "none.npz"):
        convert(folder)
    return Model(folder, threads=1)


def error_rate(model: Model, kokoro: Kokoro, code: str, noise: np.ndarray | None) -> float:
    with (FOLDER / f"sentences-{code}.tsv").open(encoding="utf-8") as file:
        texts = [
            row["said"] for row in csv.DictReader(file, delimiter="\t", quoting=csv.QUOTE_NONE)
        ]
    errors = letters = 0
    for number, text in sorted(enumerate(texts), key=lambda pair: -len(pair[1]))[:_SENTENCES]:
        said = kokoro.say(text, code, number)
        if noise is not None:
            said = find_speech(in_room(said, noise, 15, np.random.default_rng(number)))
        sound = model.encode(said)
        heard = model.listen(sound, Expectation(text_rules(code), ())).transcript
        errors += Levenshtein.distance(fold(text), fold(heard))
        letters += len(fold(text))
    return errors / letters


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--voices", type=Path, required=True, help="the folder of Kokoro's voices")
    parser.add_argument("--noise", type=Path, help="a recording, for the room")
    options = parser.parse_args()
    kokoro, download = Kokoro(options.voices), install("whisper-base")
    noise = options.noise and read_audio(options.noise)
    with tempfile.TemporaryDirectory() as folder:
        models = {"with": Model(download, 1), "without": without_adapter(download, Path(folder))}
        for code in CODES:
            for name, model in models.items():
                rate = error_rate(model, kokoro, code, noise)
                print(f"{code}, {name}: {rate:.1%} of letters wrong", flush=True)


if __name__ == "__main__":
    main()
