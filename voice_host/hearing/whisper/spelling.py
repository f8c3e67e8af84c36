"""The ways in which Whisper may write a phrase."""

import re
import string
from collections.abc import Iterable
from functools import lru_cache

from text_to_num import alpha2digit
from unicode_rbnf import FormatPurpose, RbnfEngine

from voice_host.hearing.expectation import Alternative, Certainty, Expectation, Option, Role, Slot
from voice_host.hearing.text.reader import match_text
from voice_host.text.inflect import plural
from voice_host.text.rules import TextRules
from voice_host.text.spoken import in_words
from voice_host.text.wordings import other_wordings

# The search allows punctuation between any two words, so phrases hold none.
_PUNCTUATION = re.compile(r"[.,!?:;…]+(?=\s|$)|[\"«»“”()¿¡]")
_SMALL_NUMBER = re.compile(r"(?<!\S)(?:0|[1-9]\d?)(?!\S)")
_LONGEST_PHRASE = 200


def spellings(option: Option, slot: Slot, rules: TextRules) -> set[str]:
    forms = {_plain(phrase) for phrase in option.phrases if len(phrase) <= _LONGEST_PHRASE}
    if slot.partial and not option.decoy:
        forms |= {_plain(said) for phrase in option.phrases for said in _as_said(phrase, rules)}
    if slot.role is Role.ANSWER:
        forms |= {_without_article(form, rules) for form in forms}
        if not option.decoy:
            forms |= {plural(form, rules) for form in forms if form.islower()}
    if slot.partial and not option.decoy:
        forms |= {part for form in forms for part in _parts(form, option, slot, rules)}
    if slot.role is not Role.FILLER:
        forms |= {form.replace("-", " ") for form in forms}
        forms |= {other for form in forms for other in _other_numerals(form, rules)}
    bare = {form for form in forms if _without_article(form, rules) == form}
    if slot.role is Role.CHOICE:
        forms |= {form.replace(" ", "-") for form in bare if form.count(" ") == 1}
    if slot.role is not Role.FILLER and not option.decoy:  # a name typed without its capitals
        forms |= {_as_name(form) for form in bare}
    forms |= {form.capitalize() for form in forms if form.isupper() and len(form) > 3}
    forms |= {form[:1].upper() + form[1:] for form in forms}
    return {form for form in forms if form.strip()}


def long_numbers(phrases: Iterable[str], language: str) -> list[str]:
    """Years in words and in halves. They are too many to spell for a whole slot."""
    forms: list[str] = []
    for digits in (each for each in phrases if each.isdecimal() and len(each) > 2):
        speller = _number_speller(language)
        for purpose in (FormatPurpose.CARDINAL, FormatPurpose.YEAR):
            forms += speller.format_number(int(digits), purpose).text_by_ruleset.values()
        forms += [f"{digits[:-2]} {digits[-2:]}", f"{digits[:-2]}-{digits[-2:]}"]
    return forms


def _as_said(phrase: str, rules: TextRules) -> list[str]:
    """With its signs, units and abbreviations in words: "B flat" for B♭."""
    if len(phrase) > _LONGEST_PHRASE or phrase.isdecimal():
        return []
    return [in_words(form, rules) for form in (phrase, *other_wordings(phrase, rules))]


def _plain(phrase: str) -> str:
    return " ".join(_PUNCTUATION.sub(" ", phrase.replace("’", "'")).split())


def _as_name(form: str) -> str:
    return string.capwords(form) if form.islower() and form.count(" ") < 3 else form


def _without_article(form: str, rules: TextRules) -> str:
    for article in sorted(rules.articles, key=len, reverse=True):
        start = article if article.endswith("'") else f"{article} "
        if form.lower().startswith(start):
            return form[len(start) :]
    return form


def _parts(form: str, option: Option, slot: Slot, rules: TextRules) -> list[str]:
    """The beginnings and ends of a phrase that typed play would take for the whole."""
    words = form.split()
    parts = [" ".join(part) for n in range(1, len(words)) for part in (words[:n], words[n:])]
    alone = Expectation(rules, (Alternative("", (slot,)),))
    readings = ((part, match_text(part, alone)) for part in parts)
    return [
        part
        for part, heard in readings
        if heard.certainty is Certainty.SURE and heard.value(slot.name) == option.value
    ]


def _other_numerals(form: str, rules: TextRules) -> list[str]:
    try:
        in_words = _SMALL_NUMBER.sub(lambda number: _in_words(number[0], rules.code), form)
        # Where the only number may be an article, Whisper never writes a digit.
        is_noun = _without_article(form, rules) != form
        return [in_words, alpha2digit(form, rules.code, 2 if is_noun else 0)]
    except ValueError:  # a language that these libraries lack
        return []


@lru_cache(maxsize=512)
def _in_words(digits: str, language: str) -> str:
    return _number_speller(language).format_number(int(digits)).text


@lru_cache(maxsize=4)
def _number_speller(language: str) -> RbnfEngine:
    return RbnfEngine.for_language(language)
