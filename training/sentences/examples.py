"""Turns a language's example sentences into endless varied cases, with their right readings."""

import random
import re
from collections import defaultdict
from dataclasses import dataclass
from itertools import accumulate, product
from pathlib import Path

import yaml

from training.sentences.mishearing import Mishearing
from voice_host.content import library
from voice_host.hearing.phrasebook import phrasebook
from voice_host.hearing.sentences.words import Word, split
from voice_host.languages.language import Blank
from voice_host.text.spoken import in_words

FOLDER = Path(__file__).parent
BLANKS = (
    *("player", "name", "answer", "~answer", "date", "square", "category", "family", "special"),
    *("prompt", "call", "count", "game", "language", "topic", "deck"),
)
_BLANK = re.compile(r"\{(~?)([a-z]+)(?::([a-z]+))?\}")  # {topic:special} is filled with a card
_CLAUSE = re.compile(r"(?:^|(?<=[,.!?:] ))[^,.!?:]+(?=[,.!]|$)")
# Shares of the cases.
_OUT_OF_MOMENT, _WITH_A_REMARK, _SECOND_THOUGHTS, _BARE = 0.12, 0.2, 0.07, 0.25
_AGAINST_ALL = 0.35
# The other clauses of these examples are reasons and asides, which could go with any meaning.
_NAMED_BY_A_BLANK = ("answer", "category", "square", "family", "game", "language")
_WEIGHTS = {"answer": 2, "talk": 1.7, "more-time": 1.5}  # the commonest at a table
_PHRASES_A_MEANING = 20


@dataclass(frozen=True)
class Case:
    words: list[Word]
    label: str
    moment: int
    blanks: dict[str, list[bool]]  # for those that the meaning can have: which words fill them


def meaning_of(label: str) -> str:
    return label.partition("=")[0]


def read_examples(paths: list[Path]) -> dict[str, list[str]]:
    """The sentences under each [header]."""
    sections: dict[str, dict[str, None]] = defaultdict(dict)
    for path in paths:
        for line in filter(None, map(str.strip, path.read_text(encoding="utf-8").splitlines())):
            if header := re.fullmatch(r"\[(.+)\]", line):
                section = sections[header[1]]
            elif not line.startswith("#"):
                section[line] = None
    return {label: list(lines) for label, lines in sections.items()}


class Cases:
    def __init__(self, code: str, sections: dict[str, list[str]], vocabulary: list[str], seed: int):
        self._random, self._book = random.Random(seed), phrasebook(code)
        self.rules = self._book.language.rules
        # Sections in braces are not meanings, but words to vary the sentences with.
        self._extras = {name[1:-1]: lines for name, lines in sections.items() if name[0] == "{"}
        self.sentences = {name: [*lines] for name, lines in sections.items() if name[0] != "{"}
        for meaning in self.sentences.keys() & self._book.language.phrases.keys():
            self.sentences[meaning] += self._phrases(meaning)
        self.labels = sorted(self.sentences)
        self._plan = yaml.safe_load((FOLDER / "moments.yaml").read_text(encoding="utf-8"))
        groups = self._plan["groups"]
        self.moments = [
            {"talk", *(meaning for name in names for meaning in groups.get(name, [name]))}
            for names in self._plan["moments"]
        ]
        self.moments.append(set().union(*self.moments))
        self.blanks_of: dict[str, set[str]] = defaultdict(set)
        for label, lines in self.sentences.items():
            named = {name for line in lines for mark, name, _ in _BLANK.findall(line) if not mark}
            self.blanks_of[meaning_of(label)] |= named | (
                {"~answer"} if "answer" in named else set()
            )
        self._values = self._all_values(code)
        self.rows = {word: row for row, word in enumerate(vocabulary, 1)}
        self._mishearing = Mishearing(vocabulary, self.rules, self._random)
        weights = (
            len(self.sentences[label]) ** 0.8 * _WEIGHTS.get(label, 1) for label in self.labels
        )
        self._weights = list(accumulate(weights))
        meant = {line.lower().rstrip(".!") for lines in self.sentences.values() for line in lines}
        self._reasons = [
            clause
            for label in _NAMED_BY_A_BLANK
            for line in self.sentences[label]
            for clause in _CLAUSE.findall(line)
            if clause.count(" ") >= 2 and "{" not in clause and clause.lower() not in meant
        ]
        self._short = {
            label: [line for line in lines if line.count(" ") < 5 and "~" not in line]
            for label, lines in self.sentences.items()
        }

    def draw(self) -> Case:
        [label] = self._random.choices(self.labels, cum_weights=self._weights)
        bare = self._random.random() < _BARE and self._extras.get(f"bare {label}")
        return self.case(label, self._random.choice(bare or self.sentences[label]), varied=True)

    def case(self, label: str, sentence: str, varied: bool = False) -> Case:
        chance = self._random.random
        moment, meant = self._moment_for(label, anywhere=varied and chance() < _OUT_OF_MOMENT)
        if varied and meaning_of(label) in self._plan["against_all"] and chance() < _AGAINST_ALL:
            moment, meant = len(self.moments) - 1, label
        if varied and chance() < _SECOND_THOUGHTS:
            sentence = self._after_a_first_choice(label, sentence)
        text, spans, players = self.filled(self._padded(sentence) if varied else sentence)
        words = split(text, players)
        words = self._mishearing.spoilt(words) if varied else words
        blanks = {
            blank: [any(a < word.end and word.start < b for a, b in spans[blank]) for word in words]
            for blank in self.blanks_of[meaning_of(meant)]
        }
        return Case(words, meant, moment, blanks)

    def _after_a_first_choice(self, label: str, sentence: str) -> str:
        choice, meaning = self._random.choice, meaning_of(label)
        groups = [group for group in self._plan["choices"] if meaning in group]
        if not groups or "~" in sentence:
            return sentence
        other = choice([meaning, choice(choice(groups))])
        first = choice(self._short[other]).rstrip(".!? ").replace("{", "{~")
        if self._random.random() < 0.5 and self._short[label]:
            sentence = choice(self._short[label])
        turn = choice(self._extras["second thoughts"])
        return f"{first}{choice([',', '.', '...'])} {turn}, {sentence}"

    def _moment_for(self, label: str, anywhere: bool) -> tuple[int, str]:
        meaning, number = meaning_of(label), self._random.randrange(len(self.moments) - 1)
        moment = self.moments[number]
        if meaning in moment:
            return number, label
        for other in self._plan["stands_for"].get(meaning, ()):
            if other in moment:
                return number, other if label == meaning else self._with_value(other, label)
        relatives = {each for group in self._plan["alike"] if meaning in group for each in group}
        if anywhere and moment.isdisjoint(relatives):
            return number, "talk"
        return self._moment_for(label, anywhere)

    def _with_value(self, meaning: str, label: str) -> str:
        valued = f"{meaning}={label.partition('=')[2]}"
        return valued if valued in self.sentences else meaning

    def _padded(self, sentence: str) -> str:
        chance, choice = self._random.random, self._random.choice
        if chance() < _WITH_A_REMARK:
            remark = choice(self._reasons if chance() < 0.7 else self._extras["remark"])
            sentence = choice([f"{remark}, {sentence}", f"{sentence.rstrip('.')}, {remark}"])
        if chance() < 0.25:
            sentence = f"{choice(self._extras['before'])}{choice([',', ''])} {sentence}"
        if chance() < 0.1:
            sentence = f"{sentence.rstrip('.')}{choice([',', ''])} {choice(self._extras['after'])}"
        return sentence

    def filled(self, sentence: str) -> tuple[str, dict[str, list[tuple[int, int]]], list[str]]:
        text, spans, players, done = "", defaultdict(list), [], 0
        for blank in _BLANK.finditer(sentence):
            text, done, name = text + sentence[done : blank.start()], blank.end(), blank[2]
            value = self._value(blank[3] or name, text)
            text = self._elided(text, value)
            spans[blank[1] + name].append((len(text), len(text) + len(value)))
            text += value
            # A recogniser misspells names; and an answer may hold one, as Bob Dylan does.
            if self._random.random() < {"player": 0.88, "answer": 0.03, "name": 0.04}.get(name, 0):
                players.append(value if name == "player" else value.split()[0])
        return text + sentence[done:], spans, players

    def _value(self, blank: str, before: str) -> str:
        value = self._random.choice(self._random.choice(self._values[blank]))
        last = re.findall(r"\w+'?", before.lower())[-1:]
        has_article = last and last[0] in (*self.rules.articles, *self._extras["determiner"])
        first, _, rest = value.partition(" ")
        if has_article and rest and first.lower() in self.rules.articles:
            return rest
        if (
            blank == "answer"
            and not has_article
            and self._random.random() < 0.4 * (1 + value.islower()) / 2
        ):
            article = self._random.choice(self.rules.articles)
            return f"{article}{'' if article.endswith(chr(39)) else ' '}{value}"
        return value

    def _elided(self, before: str, value: str) -> str:
        for rule in self._extras.get("elision", ()):
            ending, replacement, letters = rule.split(" / ")
            if f" {before}".endswith(f" {ending} ") and value[0].lower() in letters:
                return before.removesuffix(f"{ending} ") + replacement
        return before

    def _phrases(self, meaning: str) -> list[str]:
        """A sample of the language's own templates."""
        phrases = []
        for sentence in self._book.language.sentences(meaning):
            parts = [
                [_as_blank(part)] if isinstance(part, Blank) else part.phrases[:4]
                for part in sentence
            ]
            parts = [
                [*each, *[""] * part.optional] for each, part in zip(parts, sentence, strict=True)
            ]
            phrases += [" ".join(filter(None, words)) for words in product(*parts)]
        return random.Random(0).sample(phrases, min(len(phrases), _PHRASES_A_MEANING))

    def _all_values(self, code: str) -> dict[str, list[list[str]]]:
        """For each blank, pools that are equally likely."""
        book, lists = self._book, library.built_in_lists(code)[0].values()
        questions, names = library.built_in_deck(code).questions, [*library.first_names(code)]
        years = [str(year) for year in range(1000, 2025)]
        days = [
            book.example("date", day=str(day), month=str(month))
            for day, month in product(range(1, 29), range(1, 13))
        ]
        days += [f"{month} {day}" for day, month in product(range(1, 29, 4), self.rules.months)]
        said = [in_words(date, self.rules) for date in (*years[::2], *days)]
        listed = [
            [form for entry in each.entries[:150] for form in (entry.name, *entry.also[:1])]
            for each in lists
        ]
        trivia = [form for each in questions for form in (each.answer, *each.also, *each.wrong)]
        values = {
            blank: [[*option.phrases] for option in book.slot(blank).options]
            for blank in book.language.choices
        }
        values |= {
            "answer": [*listed, *[trivia] * len(listed), years],
            "date": [
                years,
                years,
                said,
                days,
                [f"{day} {self._random.choice(years)}" for day in days],
            ],
            "name": [names] * 4,
            "prompt": [[each.ask for each in lists]],
            "count": [],
            "deck": [],
        }
        for blank in (*BLANKS, "event"):
            values.setdefault(blank, []).extend(
                [self._extras[blank]] if blank in self._extras else []
            )
        return values | {"player": values["name"]}


def _as_blank(blank: Blank) -> str:
    return {"owner": "{player}", "age": "{~count}"}.get(blank.name, f"{{{blank.name}}}")
