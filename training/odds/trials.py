"""Things said at a table, each with expectations that it does and does not answer."""

import random
from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import cache, cached_property
from pathlib import Path

from rapidfuzz import fuzz, process

from benchmarks.answers import BEST_KNOWN, dated, in_words, is_for_fitting, worded
from benchmarks.hearing.clips import Corpus
from benchmarks.hearing.trials import TASKS, name_of, prompt_case, trials
from benchmarks.talk.moments import PLAYERS, party_at
from training.sentences.examples import FOLDER, read_examples
from voice_host.content import library
from voice_host.hearing.expectation import NOTHING, Expectation, Role
from voice_host.host.registry import commands_beside_answers
from voice_host.judging.cases import Judge
from voice_host.judging.dates import date_text
from voice_host.text.sounds import phrase_sound

_MOMENTS = (
    *("game", "name", "name-check", "length", "category", "square", "bet", "bet", "answer"),
    *("vote", "vote", "revealed", "family", "thing", "thing", "attacked", "uncalled", "over"),
)
_ANSWERS, _DATES, _TRIVIA, _MOVES, _TALK, _NOISES = 90, 45, 70, 100, 25, 70


@dataclass(frozen=True)
class Trial:
    text: str
    expectation: Expectation
    recording: Path | None = None  # without one, a synthetic voice says it


class Script:
    """Each part has its own seed, so a change to one leaves the others' speech in the cache."""

    def __init__(self, language: str):
        self._language, self._judge = language, Judge(language, commands_beside_answers())
        self._book, self._known = self._judge.book, self._judge.known

    def synthetic(self) -> Iterator[Trial]:
        for part in (self._answers, self._dates, self._trivia, self._moves, self._talk):
            yield from part(random.Random(part.__name__))

    def wordless(self) -> Iterator[Trial]:
        chance = random.Random("wordless")
        return (Trial("", self._moment(chance)) for _ in range(_NOISES))

    def recorded(self, corpus: Corpus) -> Iterator[Trial]:
        chance = random.Random(corpus.name)
        for clip in corpus.clips:
            name = name_of(clip, self._language)
            own = [each.case.expectation for each in trials(clip, corpus, [chance.choice(TASKS)])]
            stray = chance.choice([self._question_like(name), self._moment(chance)])
            for expectation in (own[0], chance.choice([own[1], own[1], stray])):
                yield Trial(clip.text, expectation, clip.path)

    def _answers(self, chance: random.Random) -> Iterator[Trial]:
        known = self._known
        prompts = [*known.prompts("ki"), *known.prompts("koi")]
        for _ in range(_ANSWERS):
            prompt = chance.choice(prompts)
            entries = known[prompt].entries
            entry = chance.choice([it for it in entries[:BEST_KNOWN] if is_for_fitting(it.name)])
            text = in_words(entry, self._book)
            text += f", {self._book.example('call')} !" if chance.random() < 0.2 else ""
            lacking = prompt_case(self._language, tuple(it.name for it in entries if it != entry))
            other = chance.choice([lacking, lacking, self._prompt(chance.choice(prompts))])
            for case in (self._prompt(prompt), self._prompt(prompt), other):
                yield Trial(text, case.expectation)

    def _dates(self, chance: random.Random) -> Iterator[Trial]:
        events = [it for it in self._known["date"].entries if is_for_fitting(it.name) and it.date]
        for event in chance.sample(events[:BEST_KNOWN], _DATES):
            date = event.date
            if date.year and chance.random() < 0.25:
                date = replace(date, year=date.year + chance.choice((-100, -10, -2, -1, 1, 3, 10)))
            text = dated(event.name, date, self._book)
            yield from [Trial(text, self._prompt("date").expectation)] * 3
        for prompt, days in self._known.pack.fixed_dates.items():
            for asked in (prompt, prompt, "summer"):
                yield Trial(date_text(self._book, days[0]), self._prompt(asked).expectation)

    def _trivia(self, chance: random.Random) -> Iterator[Trial]:
        questions = [each for each in self._questions if is_for_fitting(each.answer)]
        for question in chance.sample(questions, _TRIVIA):
            text = worded(question.answer, self._book)
            alike = [it for it in self._questions if it.category == question.category]
            for asked in (question, question, chance.choice(alike)):
                case = self._judge.trivia([asked.answer, *asked.also], asked.wrong)
                yield Trial(text, case.expectation)
            yield Trial(text, self._question_like(question.answer))

    def _moves(self, chance: random.Random) -> Iterator[Trial]:
        for _ in range(_MOVES):
            expectation = self._moment(chance)
            shapes = [
                each
                for each in expectation.alternatives
                if all(slot.options and slot.role is not Role.ANSWER for slot in each.slots)
            ]
            # What the host has asked for comes first, and so does the plainest phrase.
            kinds = list(dict.fromkeys(each.kind for each in shapes))
            kind = _early(kinds, chance)
            shape = _early([each for each in shapes if each.kind == kind], chance)
            options = (chance.choice(slot.options) for slot in shape.slots if not slot.optional)
            text = " ".join(_early(option.phrases, chance) for option in options)
            for asked in (expectation, expectation, self._moment(chance)):
                yield Trial(text, asked)

    def _talk(self, chance: random.Random) -> Iterator[Trial]:
        examples = read_examples([FOLDER / self._language / "table-a.txt"])["talk"]
        rules = self._book.language.rules
        texts = chance.sample([it for it in examples if "{" not in it and len(it) < 35], _TALK)
        texts += [f"{each}..." for each in (*rules.hesitations[:3], *rules.wrappers[:3])]
        for text in (*texts, *PLAYERS[self._language]):
            for moment in ("thing", "answer", chance.choice(_MOMENTS), chance.choice(_MOMENTS)):
                yield Trial(text, _expectation_at(moment, self._language))

    def _question_like(self, answer: str) -> Expectation:
        """The hardest kind of wrong answer sounds like the right one."""
        rules = self._book.language.rules
        near = process.extract(phrase_sound(answer, rules), self._sounds, scorer=fuzz.ratio)
        name = next((name for _, likeness, name in near if likeness < 85), near[-1][2])
        return self._judge.trivia([name]).expectation

    def _moment(self, chance: random.Random) -> Expectation:
        return _expectation_at(chance.choice(_MOMENTS), self._language)

    @cached_property
    def _prompt(self):
        return cache(self._judge.prompt)

    @cached_property
    def _questions(self):
        return library.built_in_deck(self._language).questions

    @cached_property
    def _sounds(self) -> dict[str, str]:
        rules = self._book.language.rules
        return {each.answer: phrase_sound(each.answer, rules) for each in self._questions}


def _early(items, chance: random.Random):
    return chance.choices(items, [1 / (1 + place) ** 1.2 for place in range(len(items))])[0]


@cache
def _expectation_at(moment: str, language: str) -> Expectation:
    seen = []
    party_at(moment, language).say(lambda expectation: seen.append(expectation) or NOTHING)
    return seen[0]
