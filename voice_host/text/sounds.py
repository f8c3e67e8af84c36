"""How words sound, roughly, from their spelling."""

import unicodedata
from functools import lru_cache

from rapidfuzz.distance import Levenshtein

from voice_host.text.letters import CharacterMap, plain
from voice_host.text.phrase import phrase
from voice_host.text.rules import TextRules, rewrite

VOWELS = frozenset("aeiouAEIOU")
# The accents that change a sound reach the language's rules; the others are dropped.
_SOUNDING = CharacterMap(lambda char: char if char in "éèêëç" else plain(char))
# Pairs that a noisy room blurs.
_BLURRED = str.maketrans("bdgvzmT", "ptkfsnf")


@lru_cache(maxsize=2048)
def sound_key(word: str, rules: TextRules) -> str:
    """The same for spellings that are said alike: "Filip" and "Philip"."""
    letters = unicodedata.normalize("NFC", word.lower()).translate(_SOUNDING)
    return rewrite(letters, rules.sounds) if letters.isalpha() else letters


def consonants(key: str) -> str:
    return "".join(sound for sound in key if sound not in VOWELS)


def phrase_sound(text: str, rules: TextRules) -> str:
    tokens = phrase(text, rules).tokens
    return "".join(t.word if t.is_number else sound_key(t.written, rules) or t.word for t in tokens)


def sound_alike(a: str, b: str, rules: TextRules) -> bool:
    """Whether two names or phrases would be confused by ear."""
    first, second = (phrase_sound(text, rules).translate(_BLURRED) for text in (a, b))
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
