"""The Vosk library, with its traps kept out of the way."""

import json
import mmap
import re
import struct
from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

import numpy as np
import vosk

from voice_host.audio.samples import HEARING_RATE, Samples
from voice_host.errors import InputError

UNKNOWN_WORD = "[unk]"

_MOST_GUESSES = 8
_NEEDED = ("am/final.mdl", "conf/mfcc.conf", "graph/HCLr.fst", "graph/Gr.fst")
_SYMBOL_TABLE = struct.pack("<i", 2125658996)  # OpenFst's mark
_DECIMAL_COMMA = re.compile(r'("confidence"\s*:\s*-?\d+),(?=\d)')
# The library looks for the end of a sentence only between calls, so the pieces are all one size.
_PIECE = HEARING_RATE // 5


class Guess(NamedTuple):
    text: str
    score: float  # a log-likelihood


class Model:
    def __init__(self, folder: Path):
        self._folder = _model_folder(folder)
        vosk.SetLogLevel(-2)
        try:
            # By path only: given a language, the library goes online and may end the process.
            self.handle = vosk.Model(str(self._folder))
        except Exception as error:  # the library raises nothing more exact
            raise InputError("this Vosk model is damaged: download it again", folder) from error

    def knows(self, word: str) -> bool:
        return bool(self.handle.vosk_model_find_word(word) > 0)  # -1 is unknown, 0 is no word

    def words(self) -> list[str]:
        """The library cannot list them, so they are read from the head of the graph."""
        listed = self._folder / "graph/words.txt"
        if listed.exists():
            lines = listed.read_text(encoding="utf-8", errors="replace").splitlines()
            return [line.split()[0] for line in lines if line.strip()]
        with (
            (self._folder / "graph/Gr.fst").open("rb") as file,
            mmap.mmap(file.fileno(), 0, access=mmap.ACCESS_READ) as graph,
        ):
            return _symbols(graph)


def _model_folder(folder: Path) -> Path:
    """The folder itself, or the only one in it, as unpacking the archive leaves it."""
    if not folder.is_dir():
        raise InputError("there is no such Vosk model folder", folder)
    inside = list(folder.glob(f"*/{_NEEDED[0]}"))
    if len(inside) == 1:
        folder = inside[0].parent.parent
    if (folder / "graph/HCLG.fst").exists():
        raise InputError("this Vosk model takes no grammar: use a small one", folder)
    for name in _NEEDED:
        if not (folder / name).is_file():
            raise InputError(f"not a Vosk model: {name} is missing", folder)
    return folder


def _symbols(graph: mmap.mmap) -> list[str]:
    start = graph.find(_SYMBOL_TABLE, 0, 1024)
    if start < 0:
        return []
    (name_length,) = struct.unpack_from("<i", graph, start + 4)
    _, count = struct.unpack_from("<qq", graph, start + 8 + name_length)
    at, words = start + 24 + name_length, []
    for _ in range(count):
        (length,) = struct.unpack_from("<i", graph, at)
        words.append(graph[at + 4 : at + 4 + length].decode(errors="replace"))
        at += 4 + length + 8
    return words


class Decoder:
    """Decodes one utterance. Changing a grammar leaks or aborts, so a decoder is never reused."""

    def __init__(self, model: Model, grammar: Sequence[str] | None = None):
        """Without a grammar, any words of the model may come out."""
        if grammar is not None and not grammar:
            raise ValueError("an empty grammar crashes Vosk")
        # Its JSON parser ignores \u escapes, which would lose every accented word.
        phrases = [json.dumps(list(grammar), ensure_ascii=False)] if grammar else []
        self._decoder = vosk.KaldiRecognizer(model.handle, HEARING_RATE, *phrases)
        self._decoder.SetMaxAlternatives(_MOST_GUESSES)
        self._guesses = [Guess("", 0.0)]
        self._waiting = np.zeros(0, "<i2")
        self._is_open = False

    def feed(self, samples: Samples) -> None:
        whole = (np.clip(np.nan_to_num(samples), -1, 1) * 32767).astype("<i2")
        self._waiting = np.concatenate([self._waiting, whole])
        while len(self._waiting) >= _PIECE:
            self._decode_piece()

    def guesses(self) -> list[Guess]:
        """For all the samples so far, best first. More may be fed afterwards."""
        if len(self._waiting):
            self._decode_piece()
        if self._is_open:
            self._add(self._decoder.FinalResult())
        return self._guesses

    def _decode_piece(self) -> None:
        piece, self._waiting = self._waiting[:_PIECE], self._waiting[_PIECE:]
        self._is_open = True
        if self._decoder.AcceptWaveform(piece.tobytes()):
            self._add(self._decoder.Result())

    def _add(self, result: str) -> None:
        self._is_open = False
        joined = (
            Guess(f"{before.text} {after.text}".strip(), before.score + after.score)
            for before in self._guesses
            for after in parse_guesses(result)
        )
        self._guesses = sorted(joined, key=lambda guess: -guess.score)[:_MOST_GUESSES]


def parse_guesses(result: str) -> list[Guess]:
    """Under a French locale the library writes 1,000000, which is not JSON."""
    alternatives = json.loads(_DECIMAL_COMMA.sub(r"\1.", result)).get("alternatives", [])
    guesses = [Guess(each["text"].strip(), each["confidence"]) for each in alternatives]
    return guesses or [Guess("", 0.0)]
