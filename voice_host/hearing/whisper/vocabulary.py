"""Whisper's tokens, and the classes of them that the search needs."""

from pathlib import Path

import numpy as np
from numpy.typing import NDArray
from tokenizers import Tokenizer

from voice_host.errors import InputError
from voice_host.hearing.whisper.decoder import Following, Tokens
from voice_host.hearing.whisper.encoder import Floats

_PAUSES = (".", ",", "!", "?", "...", "…", ":", ";", " !", " ?", " ...", " :", " .", " ,")
# Whisper opens its descriptions of noise and its speakers' names with these.
_NOT_SPEECH = frozenset('[](){}*<>#♪"«»_=~|/\\@^`')
_SPACE = "Ġ"  # a leading space, as the tokenizer writes it


class Vocabulary:
    def __init__(self, folder: Path):
        self._tokenizer = Tokenizer.from_file(str(folder / "tokenizer.json"))
        self.end = self._special("endoftext")
        self._tokenizer.encode_special_tokens = True  # "<|endoftext|>" in a deck stays text
        pieces = [self._tokenizer.id_to_token(token) or "" for token in range(self.end)]
        self.pauses = np.array([it[0] for it in map(self.encode, _PAUSES) if len(it) == 1], "i4")
        self.is_pause = np.isin(np.arange(self.end + 1), self.pauses)
        self.starts_word = np.array([piece.startswith(_SPACE) for piece in pieces] + [True])
        noises = [token for token in range(self.end) if _NOT_SPEECH & set(self.decode((token,)))]
        self._barred = np.zeros(self.end + 1, np.float32)
        self._barred[noises] = -np.inf

    def prompt(self, language: str) -> Tokens:
        names = ("startoftranscript", language, "transcribe", "notimestamps")
        return tuple(map(self._special, names))

    def _special(self, name: str) -> int:
        token = self._tokenizer.token_to_id(f"<|{name}|>")
        if token is None:
            raise InputError(f"Whisper does not know {name!r}")
        return int(token)

    def encode(self, text: str) -> Tokens:
        return tuple(self._tokenizer.encode(text, add_special_tokens=False).ids)

    def decode(self, tokens: Tokens) -> str:
        return str(self._tokenizer.decode(tokens)).strip()

    def likeliest(self, following: Floats) -> int:
        """The next token of a free transcript."""
        return int((following[: self.end + 1] + self._barred).argmax())

    def likeliest_few(self, following: Floats, count: int) -> NDArray[np.intp]:
        return np.argpartition(following[: self.end + 1] + self._barred, -count)[-count:]

    def pool_pauses(self, following: Following) -> None:
        """Give each punctuation mark the probability of all: which one is written is not heard."""
        own = following.of(self.pauses)
        # A trace of the difference stays, so that the likeliest mark is still the one chosen.
        following.change(self.pauses, np.logaddexp.reduce(own, 1, keepdims=True) + 1e-3 * own)

    def end_at(self, token: int, following: Following) -> None:
        """Give the end of the text the probability of that token too."""
        following.change(self.end, np.logaddexp(following.of(self.end), following.of(token)))
        following.change(token, following.of(token) - 1)  # so that a free transcript ends there
