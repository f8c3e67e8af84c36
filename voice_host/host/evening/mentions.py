"""Reads people out of a sentence: those who introduce themselves, their ages, and their teams."""

import re
from collections.abc import Collection, Sequence
from dataclasses import dataclass, replace
from functools import cache
from itertools import pairwise

from voice_host.content import library
from voice_host.hearing.phrasebook import Phrasebook
from voice_host.hearing.sentences.network import network
from voice_host.hearing.sentences.words import split
from voice_host.host.company import Group
from voice_host.text.normalise import fold
from voice_host.text.rules import TextRules
from voice_host.text.tokens import Token, tokenise

OLDEST_CHILD = 12
_YOUNGEST = 3  # smaller numbers are seldom ages: "un joueur", "the two of us"
_LONGEST_NAME = 2  # words


@dataclass(frozen=True)
class Guest:
    name: str
    is_child: bool = False


@dataclass(frozen=True)
class _Word:
    text: str
    after_pause: bool
    number: int | None


@dataclass(frozen=True)
class _Mention:
    person: str
    after: tuple[Token, ...]  # up to the next mention


def introductions(text: str, book: Phrasebook, typed: bool = True) -> list[Guest]:
    """ "I'm Ann, this is Bob, and Lily is seven". Nobody, if it holds anything else."""
    fillers, childish = _folded(book, "introduction"), _folded(book, "childhood")
    fillers |= {fold(word) for word in book.language.rules.hesitations}
    runs: list[list[str]] = []
    children, goes_on = set(), False
    for word in _words(text, book.language.rules):
        goes_on = goes_on and not word.after_pause
        is_of_age = word.number is not None or fold(word.text) in childish
        if fold(word.text) in fillers:
            goes_on = False
        elif is_of_age and not (goes_on and not is_first_name(" ".join(runs[-1]), book)):
            if not runs:
                return []
            children |= {len(runs) - 1} if (word.number or 0) <= OLDEST_CHILD else set()
            goes_on = False
        elif goes_on:
            runs[-1].append(word.text)
        else:
            runs, goes_on = [*runs, [word.text]], True
    guests = []
    for place, run in enumerate(runs):
        # A transcript drops commas, so there "Ben Charlotte and David" is three people.
        may_be_list = len(run) > _LONGEST_NAME or (len(runs) > 1 and not typed)
        is_list = may_be_list and all(is_first_name(each, book) for each in run)
        if not (is_list or _could_be_a_name(run, book)):
            return []
        *others, last = map(capitalised, run if is_list else [" ".join(run)])
        guests += [*map(Guest, others), Guest(last, place in children)]
    return guests


def named_first(text: str, book: Phrasebook) -> list[Guest]:
    """Bob, in "Bob, and last of all comes Cy": the rest need not be a plain introduction."""
    first, *rest = re.split(rf"(?i)\s{book.language.words['and']}\s", text)
    guests = introductions(first, book) if rest else []
    return [guest for guest in guests if is_first_name(guest.name, book)]


def is_first_name(text: str, book: Phrasebook) -> bool:
    return fold(text) in _first_names(book.language.code)


def is_common(text: str, book: Phrasebook) -> bool:
    """Everyday words, and no first name."""
    model = network(book.language.code)
    return bool(model and all(map(model.knows, split(text)))) and not is_first_name(text, book)


def capitalised(name: str) -> str:
    return name[:1].upper() + name[1:]


def ages_in(text: str, people: Collection[str], rules: TextRules) -> dict[str, int | None]:
    """Each person named, with the number that follows their name."""
    return {each.person: _number(each.after) for each in _mentions(text, people, rules)}


def age_in(text: str, rules: TextRules) -> int | None:
    age = _number(tokenise(text, rules))
    return age if age and age >= _YOUNGEST else None


def groups_in(text: str, people: Collection[str], book: Phrasebook) -> list[Group]:
    """ "Ann, Bob and Cy" is one team; "Ann and Bob, Cy and Dee" and "A with B and C with D" two."""
    language, mentions = book.language, _mentions(text, people, book.language.rules)
    gaps = [{token.word for token in each.after} for each in mentions[:-1]]
    withs = [fold(language.words["with"]) in gap for gap in gaps]
    links = [
        has or fold(language.words["and"]) in gap for has, gap in zip(withs, gaps, strict=True)
    ]
    if sum(withs) > 1:
        links = withs
    ends = [False, *(was_linked and not link for was_linked, link in pairwise(links))]
    groups: list[Group] = []
    for mention, is_new in zip(mentions, [True, *ends], strict=False):
        if not any(mention.person in group for group in groups):
            groups.append((mention.person,) if is_new else (*groups.pop(), mention.person))
    return groups


def _could_be_a_name(run: Sequence[str], book: Phrasebook) -> bool:
    if fold(run[0]) in map(fold, book.language.rules.negations):  # "Not Sam, Pam"
        return False
    written_as_one = all(word[0].isupper() or is_first_name(word, book) for word in run)
    return len(run) == 1 or (len(run) <= _LONGEST_NAME and written_as_one)


def _words(text: str, rules: TextRules) -> list[_Word]:
    """As they are written: "Mary-Jane" and "I'm" are one each, but "Lily's" is two."""
    words: list[_Word] = []
    for token in tokenise(text, rules):
        written = text[token.start : token.end]
        is_joined = words and token.gap and " " not in token.gap and not token.after_pause
        if is_joined and not token.is_number and token.word != "s":
            words[-1] = replace(words[-1], text=words[-1].text + token.gap + written)
        else:
            words.append(_Word(written, token.after_pause or "." in token.gap, _number([token])))
    return words


def _mentions(text: str, people: Collection[str], rules: TextRules) -> list[_Mention]:
    names = {tuple(token.word for token in tokenise(name, rules)): name for name in people}
    tokens, at = tokenise(text, rules), 0
    mentions: list[_Mention] = []
    while at < len(tokens):
        rest = tuple(token.word for token in tokens[at:])
        key = max((key for key in names if rest[: len(key)] == key), key=len, default=())
        if key:
            mentions.append(_Mention(names[key], ()))
        elif mentions:
            mentions[-1] = replace(mentions[-1], after=(*mentions[-1].after, tokens[at]))
        at += len(key) or 1
    return mentions


def _number(tokens: Sequence[Token]) -> int | None:
    return max((int(token.word) for token in tokens if token.word.isdecimal()), default=None)


def _folded(book: Phrasebook, name: str) -> set[str]:
    return {fold(word) for word in book.language.words[name].split()}


@cache
def _first_names(code: str) -> frozenset[str]:
    return frozenset(map(fold, library.first_names(code)))
