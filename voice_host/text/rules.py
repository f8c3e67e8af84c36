"""What text handling needs to know about a language."""

from dataclasses import dataclass


@dataclass(frozen=True, eq=False)
class TextRules:
    code: str
