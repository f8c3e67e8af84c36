"""How words sound, roughly, from their spelling."""

import unicodedata
from functools import cache, lru_cache

from rapidfuzz.distance import Levenshtein
from rapidfuzz.fuzz import ratio

from voice_host.text.letters import CharacterMap, plain
from voice_host.text.phrase import phrase
from voice_host.text.rules import TextRules, rewrite

VOWELS = frozenset("aeiouAEIOU")
_NEAR = 55  # per cent


@lru_cache(maxsize=2048)
def sound_key(word: str, rules: TextRules) -> str:
    """The same for spellings that are said alike: "Filip" and "Philip"."""
    written = unicodedata.normalize("NFC", word.lower())
    letters = written.translate(_without_silent_accents(rules))
    return rewrite(letters, rules.sounds) if letters.isalpha() else letters


@cache
def _without_silent_accents(rules: TextRules) -> CharacterMap:
    return CharacterMap(lambda char: char if char in rules.sounding_accents else plain(char))


def consonants(key: str) -> str:
    return "".join(sound for sound in key if sound not in VOWELS)


@lru_cache(maxsize=512)
def phrase_sound(text: str, rules: TextRules) -> str:
    tokens = phrase(text, rules).tokens
    return "".join(t.word if t.is_number else sound_key(t.written, rules) or t.word for t in tokens)


def sound_alike(a: str, b: str, rules: TextRules) -> bool:
    """Whether two names or phrases would be confused by ear."""
    blurred = str.maketrans(dict(rules.blurred))
    first, second = (phrase_sound(text, rules).translate(blurred) for text in (a, b))
    if first == second:
        return True
    if max(len(first), len(second)) < 3 or Levenshtein.distance(first, second, score_cutoff=1) > 1:
        return False
    (edit,) = Levenshtein.editops(first, second)
    changed = first[edit.src_pos : edit.src_pos + 1], second[edit.dest_pos : edit.dest_pos + 1]
    if any(sound.isdigit() for sound in changed):
        return False
    # A vowel for a consonant changes the rhythm, which is heard well: Marc and Marie.
    return edit.tag != "replace" or (changed[0] in VOWELS) == (changed[1] in VOWELS)


def sounds_near(text: str, other: str, rules: TextRules) -> bool:
    """Roughly: one may be the other, misheard."""
    return ratio(phrase_sound(text, rules), phrase_sound(other, rules)) > _NEAR
