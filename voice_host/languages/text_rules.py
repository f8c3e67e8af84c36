"""Loads a language's rules for text."""

from functools import cache

from voice_host.text.rules import TextRules


@cache
def text_rules(code: str) -> TextRules:
    return TextRules(code)
