"""The questions put to the host about each clip, built as `voice-host judge` builds them."""

import random
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cache

from benchmarks.hearing.clips import Clip, Corpus, number
from voice_host.content import library
from voice_host.content.model import AnswerList, Entry
from voice_host.host.registry import commands_beside_answers
from voice_host.judging.cases import Case, Judge
from voice_host.judging.knowledge import Knowledge
from voice_host.text.normalise import fold, words

TASKS = ("choices", "prompt", "few", "trivia")
LONG_LIST, FEW_PHRASES = 100, 20
_GAPS = 8  # a list that lacks a word lacks one in this many
_PROMPT = "benchmark"


@dataclass(frozen=True)
class Trial:
    task: str  # prompt, choices, few or trivia
    listed: bool  # is the clip one of the entries, or the right answer?
    case: Case
    truth: str


def trials(clip: Clip, corpus: Corpus, tasks: Sequence[str]) -> Iterator[Trial]:
    texts, language = corpus.texts, corpus.language
    place, name = texts.index(clip.text), name_of(clip, language)
    others = [text for n, text in enumerate(texts) if n % _GAPS != place % _GAPS]
    if has_long_list(corpus):
        names = {each.text: name_of(each, language) for each in corpus.clips}
        for listed, entries in ((True, texts), (False, others)):
            if "prompt" in tasks:
                case = prompt_case(language, tuple(dict.fromkeys(names[t] for t in entries)))
                yield Trial("prompt", listed, case, name)
            if "choices" in tasks:
                yield Trial("choices", listed, choices_case(language, tuple(entries)), clip.text)
    elif "choices" in tasks:  # few words, so others make up the list
        entries = *texts, *(it for it in built_in_names(language)[::7] if it.islower())
        case = choices_case(language, tuple(dict.fromkeys(entries))[: LONG_LIST + len(texts)])
        yield Trial("choices", True, case, clip.text)
    if "few" in tasks:
        few = few_phrases(clip, corpus)
        yield Trial("few", True, choices_case(language, tuple(few)), clip.text)
        rest = tuple(text for text in few if text != clip.text)
        yield Trial("few", False, choices_case(language, rest), clip.text)
    if "trivia" in tasks:
        for right in (True, False):
            yield Trial("trivia", right, trivia_case(clip, corpus, right), name)


def has_long_list(corpus: Corpus) -> bool:
    return len(corpus.texts) >= LONG_LIST


def plotted_task(corpus: Corpus) -> str:
    return "choices" if has_long_list(corpus) else "few"


def few_phrases(clip: Clip, corpus: Corpus) -> list[str]:
    texts = corpus.texts
    groups = max(len(texts) // FEW_PHRASES, 1)
    return texts[texts.index(clip.text) % groups :: groups]


def trivia_case(clip: Clip, corpus: Corpus, right: bool) -> Case:
    """A wrong answer is the hard kind: the card's `not` list does not foresee it."""
    other, *wrong = (name_of(each, corpus.language) for each in _others_like(clip, corpus))
    answer = name_of(clip, corpus.language) if right else other
    return _judge(corpus.language).trivia([answer], wrong)


@cache
def prompt_case(language: str, names: tuple[str, ...]) -> Case:
    """A KIKANKOI turn on a list of these names, with the game's decoys, fillers and commands."""
    entries = tuple(Entry(name, f"{_PROMPT}:{fold(name)}") for name in names)
    judge = Judge(language, commands_beside_answers())
    ask = judge.book.language.words["koi"]
    lists = {**_lists(language), _PROMPT: AnswerList(_PROMPT, "koi", ask, _PROMPT, (), entries)}
    judge.known = Knowledge(judge.book, lists, library.pack())
    return judge.prompt(_PROMPT)


@cache
def choices_case(language: str, phrases: tuple[str, ...]) -> Case:
    return _judge(language).choices(phrases)


@cache
def built_in_names(language: str) -> list[str]:
    lists = (each for each in _lists(language).values() if each.category != "kan")
    return list(dict.fromkeys(entry.name for each in lists for entry in each.entries))


def _others_like(clip: Clip, corpus: Corpus) -> list[Clip]:
    """Four other things, of the clip's own kind as far as there are any."""
    others = list({each.text: each for each in corpus.clips if each.text != clip.text}.values())
    random.Random(number(clip.path.name)).shuffle(others)
    return sorted(others, key=lambda each: each.kind != clip.kind)[:4]


@cache
def name_of(clip: Clip, language: str) -> str:
    """As a deck would write it: no article, and capitals on a place."""
    first, _, rest = clip.text.partition(" ")
    rules = _judge(language).book.language.rules
    name = rest if first in rules.articles and words(rest, rules) else clip.text
    return name.title() if clip.kind == "place" and name.islower() else name


@cache
def _judge(language: str) -> Judge:
    return Judge(language, commands_beside_answers())


@cache
def _lists(language: str) -> dict[str, AnswerList]:
    return library.answer_lists(language)[0]
