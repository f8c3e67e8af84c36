"""Whole numbers in words."""

from functools import cache, lru_cache

from unicode_rbnf import RbnfEngine

from voice_host.text.rules import TextRules

_MOST_DIGITS = 15


@cache
def _engine(code: str) -> RbnfEngine:
    return RbnfEngine.for_language(code)


@lru_cache(maxsize=8192)
def _spell(number: int, rule_set: str, code: str) -> str:
    words = _engine(code).format_number(number, ruleset_names=[rule_set]).text
    return words.replace(",", "").replace("\u00ad", "")


def cardinal(number: int, rules: TextRules, feminine: bool = False) -> str:
    speech = rules.speech
    return _spell(number, speech.feminine_cardinal if feminine else speech.cardinal, rules.code)


def ordinal(number: int, rules: TextRules, feminine: bool = False) -> str:
    speech = rules.speech
    return _spell(number, speech.feminine_ordinal if feminine else speech.ordinal, rules.code)


def ordinal_ending_in(number: int, ending: str, rules: TextRules) -> str | None:
    """The ordinal that a numeral with this ending stands for: "Ier" has one, "Inde" has none."""
    if ending not in rules.speech.ordinals:
        return None
    word = ordinal(number, rules, feminine=ending in rules.speech.feminine_ordinals)
    return word if word.endswith(ending) else None


def year(number: int, rules: TextRules) -> str:
    return _spell(number, rules.speech.year, rules.code)


def in_hundreds(number: int, rules: TextRules) -> str:
    """A year in two halves, as some players say it: "quinze cent quinze"."""
    return _spell(number, "spellout-numbering-year", rules.code)


def one_by_one(digits: str, rules: TextRules) -> str:
    return " ".join(cardinal(int(digit), rules) for digit in digits)


def is_code(digits: str) -> bool:
    """Whether digits are read one by one, like 007."""
    return len(digits) > _MOST_DIGITS or (len(digits) > 2 and digits[0] == "0")
