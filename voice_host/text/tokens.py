"""Cuts a text into words and numbers, each of which knows where it was written."""

import re
from collections.abc import Sequence
from decimal import Decimal
from functools import lru_cache
from typing import NamedTuple

from text_to_num import text2num

from voice_host.text.letters import PICTURE, plain, shape
from voice_host.text.rules import TextRules
from voice_host.text.vocabulary import vocabulary

_PAUSE = re.compile(r"[,;:/!?()…]|\.\.")
_LONGEST_NUMBER = 16  # words


class Token(NamedTuple):
    word: str  # plain; a number is in digits, however it was written
    literal: str  # plain, but a number stays as it was written
    written: str
    start: int
    end: int
    gap: str  # the spaces and punctuation before it

    @property
    def is_number(self) -> bool:
        return self.word[0].isdigit()

    @property
    def is_spelt_number(self) -> bool:
        return self.is_number and not self.literal[0].isdigit()

    @property
    def is_picture(self) -> bool:
        return len(self.word) == 1 and shape(self.word) == PICTURE

    @property
    def after_pause(self) -> bool:
        return _PAUSE.search(self.gap) is not None


def tokenise(text: str, rules: TextRules) -> tuple[Token, ...]:
    tokens = _split(text, rules)
    joined = []
    at = 0
    while at < len(tokens):
        word, length = _number_at(tokens, at, rules) or (tokens[at].word, 1)
        first, last = tokens[at], tokens[at + length - 1]
        if length > 1 or word != first.word:
            literal = " ".join(token.literal for token in tokens[at : at + length])
            first = Token(
                word, literal, text[first.start : last.end], first.start, last.end, first.gap
            )
        joined.append(first)
        at += length
    return tuple(joined)


def _split(text: str, rules: TextRules) -> list[Token]:
    tokens = []
    previous_end = 0
    for found in vocabulary(rules).token.finditer(shape(text)):
        start, end = found.span()
        written = text[start:end]
        if found["whole"]:
            word = plain(text[slice(*found.span("whole"))]).replace(" ", "")
            if found["fraction"]:
                word += "." + plain(text[slice(*found.span("fraction"))])
            literal = word
            word = word.removeprefix("0") if len(word) == 2 else word  # 01, but not 007
        elif found["picture"]:
            word = literal = written
        elif found["word"]:
            word = literal = plain(written).replace(" ", "")
        else:
            word = literal = plain(
                rules.numbers.minus if found["minus"] else rules.symbols[written]
            )
        if word:
            tokens.append(Token(word, literal, written, start, end, text[previous_end:start]))
            previous_end = end
    return tokens


def _number_at(tokens: Sequence[Token], at: int, rules: TextRules) -> tuple[str, int] | None:
    """The number that starts here, in digits, and how many tokens it takes."""
    whole = _whole_number_at(tokens, at, rules)
    if whole is None:
        return None
    digits, end = whole[0], at + whole[1]
    if end < len(tokens) and tokens[end].word == rules.numbers.point and digits.isdecimal():
        fraction, after = "", end + 1
        while (part := _whole_number_at(tokens, after, rules)) and part[0].isdecimal():
            if tokens[after].after_pause:
                break
            fraction, after = fraction + part[0], after + part[1]
        if fraction:
            digits, end = f"{digits}.{fraction}", after
    if end < len(tokens) and not tokens[end].after_pause:
        following = tokens[end]
        if following.word in vocabulary(rules).ordinal_endings and not following.gap:
            end += 1
        elif following.word in rules.numbers.scales and not tokens[at].word.isalpha():
            scaled = Decimal(digits) * (_value((following.word,), rules.code) or 1)
            digits, end = f"{scaled.normalize():f}", end + 1
    return digits, end - at


def _whole_number_at(tokens: Sequence[Token], at: int, rules: TextRules) -> tuple[str, int] | None:
    known = vocabulary(rules)
    if at >= len(tokens):
        return None
    if tokens[at].written[0].isdecimal():
        return tokens[at].word, 1
    if tokens[at].word not in known.number_words:
        return None
    run: list[str] = []
    for token in tokens[at : at + _LONGEST_NUMBER]:
        is_part = token.word in known.number_words or token.word in rules.numbers.joiners
        if not is_part or (run and token.after_pause):
            break
        run.append(known.number_words.get(token.word, token.word))
        if token.word in known.ordinals or _value((run[-1],), rules.code) == 0:
            break
    for length in range(len(run), 0, -1):
        if run[length - 1] not in rules.numbers.joiners:
            value = _value(tuple(run[:length]), rules.code)
            if value is not None:
                return str(value), length
    return None


@lru_cache(maxsize=4096)
def _value(words: tuple[str, ...], code: str) -> int | None:
    try:
        return int(text2num(" ".join(words), code))
    except ValueError:
        return None
