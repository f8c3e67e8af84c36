"""A language's `talk` folder, loaded: the host's lines, and the phrases that it listens for."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from functools import cache, partial, reduce
from pathlib import Path
from typing import Any

from hassil.parse_expression import parse_sentence
from hassil.sample import sample_expression

from voice_host.languages.folder import folder_of, parse
from voice_host.languages.text_rules import text_rules
from voice_host.text.rules import TextRules

_BLANK = re.compile(r"\{([a-z-]+\??)\}")
# A name that punctuation sets apart is being spoken to: "Well done, {player}!"
_ADDRESSED = re.compile(r"(?:^|, )\{(players?)\} ?[,.:?!]")


@dataclass(frozen=True)
class Blank:
    """A place in a sentence for a player, a number, a card..."""

    name: str
    optional: bool = False


@dataclass(frozen=True)
class Words:
    """A stretch of a sentence, in every wording."""

    phrases: tuple[str, ...]
    optional: bool = False


Sentence = tuple[Blank | Words, ...]


@dataclass(frozen=True, eq=False)
class Language:
    code: str
    rules: TextRules
    words: Mapping[str, str]  # what the host calls things
    respellings: Mapping[str, str]  # how the voice says the made-up words
    singular: Sequence[str]  # the numbers that take the singular
    counts: Mapping[str, Sequence[str]]  # noun → singular and plural
    ordinals: Mapping[str, str]  # days of the month as they are written
    nicknames: Sequence[str]
    demo_players: Sequence[str]
    team_names: Sequence[str]  # how a team is called after a member
    to_a_team: Mapping[str, str]  # pattern → replacement, in a line that is said to a team
    choices: Mapping[str, Mapping[str, Sequence[str]]]  # blank → value → templates
    phrases: Mapping[str, Sequence[str]]  # meaning → templates
    lines: Mapping[str, Sequence[str]]  # key → wordings
    when_addressed: Mapping[str, str] = field(default_factory=dict)  # changes to a team's name

    def count(self, number: int, noun: str) -> str:
        return self.counts[noun][0 if str(number) in self.singular else 1].format(number)

    def join(self, items: Sequence[str], conjunction: str = "and") -> str:
        if len(items) < 2:
            return "".join(items)
        return f"{', '.join(items[:-1])} {self.words[conjunction]} {items[-1]}"

    def one_of(self, keys: Sequence[str]) -> str:
        return self.join([self.words[key] for key in keys], "or")

    def for_a_team(self, wording: str) -> str:
        for one, many in self.to_a_team.items():
            wording = re.sub(
                rf"(?i)(?<![\w{{])(?:{one})(?![\w}}])", partial(_in_its_case, many), wording
            )
        return wording

    def addressed(self, names: str) -> str:
        for spoken_of, spoken_to in self.when_addressed.items():
            names = names.replace(spoken_of, spoken_to)
        return names

    def fill_for_a_team(self, wording: str, values: Mapping[str, object]) -> str:
        called = {key: self.addressed(str(values[key])) for key in _ADDRESSED.findall(wording)}
        return self.for_a_team(wording).format_map({**values, **called})

    def call(self, name: str) -> str:
        return self.words["call"].format(self.addressed(name))

    def ordinal(self, day: int) -> str:
        return self.ordinals.get(str(day), self.ordinals["other"]).format(day)

    def sentences(self, meaning: str) -> list[Sentence]:
        return [_split(template) for template in self.phrases[meaning]]


@cache
def load_language(code: str, *talk_folders: Path) -> Language:
    """`talk_folders` hold more of it, each in a file named after the language."""
    files = sorted((folder_of(code) / "talk").glob("*.yaml"))
    parts = map(parse, [*files, *(folder / f"{code}.yaml" for folder in talk_folders)])
    return Language(code, text_rules(code), **reduce(_merged, parts))


def _in_its_case(replacement: str, found: re.Match[str]) -> str:
    text = found.expand(replacement)
    return text[0].upper() + text[1:] if found[0][0].isupper() else text


def _merged(ours: Any, more: Any) -> Any:
    if not isinstance(ours, dict):
        return more
    return ours | {key: _merged(ours.get(key), value) for key, value in more.items()}


@cache
def expand(template: str) -> Words:
    """Every wording of a hassil template, the plainest first."""
    expression = parse_sentence(template).expression
    wordings = [
        " ".join(text.split())
        for plain in (True, False)
        for text in sample_expression(expression, skip_optionals=plain)
    ]
    return Words(tuple(filter(None, dict.fromkeys(wordings))), optional="" in wordings)


@cache
def _split(template: str) -> Sentence:
    parts: list[Blank | Words] = []
    for place, text in enumerate(_BLANK.split(template)):  # words and blanks, by turns
        if place % 2:
            parts.append(Blank(text.removesuffix("?"), optional=text.endswith("?")))
        elif text.strip():
            parts.append(expand(text.strip()))
    return tuple(parts)
