"""Turns a language's phrases into the alternatives of an expectation, and into examples."""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from functools import cache, lru_cache
from itertools import chain, product
from pathlib import Path

from voice_host.hearing.expectation import Alternative, Chat, Expectation, Option, Role, Slot
from voice_host.languages.language import Blank, Language, Words, expand, load_language
from voice_host.text.normalise import fold

LAST_YEAR = 2099
MOST_CARDS = 40
OLDEST = 99

# Engines cache their work by slot, so the same slot is handed out again wherever it can be.
_KEPT = 256


class Phrasebook:
    def __init__(self, language: Language):
        self.language = language
        rules = language.rules
        self.lead = _filler(Words((*rules.wrappers, *rules.hesitations), optional=True))
        self.article = _filler(Words(tuple(rules.articles), optional=True))
        years = {str(year): [str(year)] for year in range(1, LAST_YEAR + 1)}
        phrases_by_blank = {
            "day": {str(day): [language.ordinal(day), str(day)] for day in range(1, 32)},
            "month": {str(number): [name] for number, name in enumerate(rules.months, 1)},
            "year": years,
            "until": {year: text for year, text in years.items() if not 99 < int(year) < 1000},
            "age": {str(number): [str(number)] for number in range(1, OLDEST + 1)},
            "count": {str(number): [str(number)] for number in range(1, MOST_CARDS + 1)},
        } | {
            blank: {value: _wordings(templates) for value, templates in values.items()}
            for blank, values in language.choices.items()
        }
        self._slots = {
            blank: choice_slot(blank, values.items()) for blank, values in phrases_by_blank.items()
        }

    def slot(self, blank: str) -> Slot:
        return self._slots[blank]

    def alternatives(self, *meanings: str, players: Sequence[str] = ()) -> tuple[Alternative, ...]:
        by_meaning = (_alternatives(self, meaning, tuple(players)) for meaning in meanings)
        return tuple(chain.from_iterable(by_meaning))

    def answer(self, slot: Slot) -> Alternative:
        """An answer with whatever people wrap it in."""
        return Alternative("answer", (self.lead, self.article, slot))

    def expectation(
        self, alternatives: Iterable[Alternative], secret: bool = False, chat: Chat | None = None
    ) -> Expectation:
        return Expectation(self.language.rules, tuple(alternatives), secret, chat)

    def example(self, meaning: str, **values: str) -> str:
        """The plainest way to say it, given the values of its blanks."""
        words = []
        for part in self.language.sentences(meaning)[0]:
            if isinstance(part, Blank) and part.name in values:
                words.append(self.phrase(part.name, values[part.name]))
            elif isinstance(part, Words) and not part.optional:
                words.append(part.phrases[0])
            elif not part.optional and isinstance(part, Blank) and part.name in self._slots:
                words += self._only_phrase(part.name)
        return " ".join(words)

    def _only_phrase(self, blank: str) -> list[str]:
        """A blank with one option needs no value."""
        options = self._slots[blank].options
        return [options[0].phrases[0]] if len(options) == 1 else []

    def wordings(self, meaning: str) -> list[str]:
        """Ways to say a meaning that has no blank to choose."""
        return [
            " ".join(words)
            for alternative in self.alternatives(meaning)
            for words in product(*(_phrases(s) for s in alternative.slots if not s.optional))
        ]

    def mentions(self, text: str, name: str) -> bool:
        """Whether the text holds this entry of the language's words; commas part its variants."""
        variants = self.language.words[name].split(",")
        return any(f" {fold(variant)} " in f" {fold(text)} " for variant in variants)

    def phrase(self, blank: str, value: str) -> str:
        if blank == "owner":
            return self.language.words["possessive"].format(value)
        options = self._slots[blank].options if blank in self._slots else ()
        return next((option.phrases[0] for option in options if option.value == value), value)


@cache
def phrasebook(code: str, *talk_folders: Path) -> Phrasebook:
    return Phrasebook(load_language(code, *talk_folders))


def choice_slot(name: str, phrases: Iterable[tuple[str, Sequence[str]]]) -> Slot:
    options = (Option(value, tuple(dict.fromkeys(texts))) for value, texts in phrases)
    return Slot(name, tuple(options))


@lru_cache(_KEPT)
def optional(slot: Slot) -> Slot:
    return replace(slot, optional=True)


def _phrases(slot: Slot) -> list[str]:
    return [phrase for option in slot.options for phrase in option.phrases]


def _wordings(templates: Sequence[str]) -> list[str]:
    return [phrase for template in templates for phrase in expand(template).phrases]


@cache
def _filler(words: Words) -> Slot:
    return Slot("filler", (Option("", words.phrases),), Role.FILLER, words.optional)


@cache
def _fixed_phrases(book: Phrasebook, meaning: str) -> tuple[Alternative, ...]:
    templates = [text for text in book.language.phrases[meaning] if "{" not in text]
    slot = choice_slot("phrase", [(meaning, _wordings(templates))])
    return (Alternative(meaning, (slot,)),) if templates else ()


@lru_cache(_KEPT)
def player_slot(players: tuple[str, ...], form: str = "{}") -> Slot:
    return choice_slot("player", [(name, [form.format(name)]) for name in players])


@lru_cache(_KEPT)
def _alternatives(
    book: Phrasebook, meaning: str, players: tuple[str, ...]
) -> tuple[Alternative, ...]:
    def slot(part: Blank | Words) -> Slot:
        if isinstance(part, Words):
            return _filler(part)
        if part.name in ("player", "owner"):
            return player_slot(players, book.phrase(part.name, "{}"))
        return optional(book.slot(part.name)) if part.optional else book.slot(part.name)

    with_blanks = [
        Alternative(meaning, tuple(slot(part) for part in sentence))
        for sentence in book.language.sentences(meaning)
        if any(isinstance(part, Blank) for part in sentence)
    ]
    return (*_fixed_phrases(book, meaning), *with_blanks)
