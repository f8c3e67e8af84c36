"""Writes a text as a voice should say it."""

from voice_host.text.normalise import printable
from voice_host.text.rules import TextRules, rewrite


def spoken_form(text: str, rules: TextRules) -> str:
    return rewrite(printable(text), rules.speech.rewrites)
