"""Whether an answer, as given, is an expected phrase that it does not equal."""

from collections.abc import Sequence
from dataclasses import dataclass
from enum import IntEnum
from typing import NamedTuple

from voice_host.text.likeness import Likeness, likeness, spelling_likeness
from voice_host.text.phrase import Phrase
from voice_host.text.tokens import Token
from voice_host.text.vocabulary import Vocabulary, vocabulary


class Level(IntEnum):
    EXACT = 0
    CLOSE = 1  # sure all the same
    DOUBTFUL = 2
    UNKNOWN = 3


class Fit(NamedTuple):
    """Sorts best first."""

    level: Level
    cost: int


_WORD_COST = 4  # a word too many or too few is worse than any misspelling


@dataclass(frozen=True)
class _Alignment:
    given: Phrase
    expected: Phrase
    shared: list[Token]  # the expected words that were given, in the order given
    extra: list[Token]
    missing: list[Token]
    likenesses: list[Likeness]
    known: Vocabulary

    @property
    def in_order(self) -> bool:
        return self.shared == [word for word in self.expected.content if word in self.shared]

    def figures(self, words: Sequence[Token]) -> list[Token]:
        """The words that are right or wrong, never nearly right."""
        return [word for word in words if word.is_number or word.word in self.known.months]


def compare(given: Phrase, expected: Phrase, partial: bool) -> Fit | None:
    """None when they are different things. `partial` lets a part stand for the whole."""
    fits = (_by_words(given, expected, partial), _as_one_word(given, expected, partial))
    return min((fit for fit in fits if fit), default=None)


def initials(name: Phrase) -> str:
    words = name.content
    return "".join(word.word[0] for word in words) if len(words) > 2 and name.is_name else ""


def _as_one_word(given: Phrase, expected: Phrase, partial: bool) -> Fit | None:
    """For words that are cut differently: "space walk" and "spacewalks"."""
    if len(given.words) == len(expected.words):
        return None
    if partial and (given.loose_key == initials(expected) or expected.loose_key == initials(given)):
        return Fit(Level.DOUBTFUL, _WORD_COST)
    if abs(len(given.loose_key) - len(expected.loose_key)) > 2:
        return None
    if any(len(word.word) == 1 or word.is_number for word in (given.words[-1], expected.words[-1])):
        return None  # "vitamin C" is no misspelling of "vitamins"
    first, second = ("".join(word.written for word in p.words) for p in (given, expected))
    like = spelling_likeness(first, second, given.rules)
    if like is Likeness.DIFFERENT or _is_hedged(given, expected):
        return None
    return Fit(Level.DOUBTFUL if like is Likeness.DOUBTFUL else Level.CLOSE, like + 1)


def _by_words(given: Phrase, expected: Phrase, partial: bool) -> Fit | None:
    found = _align(given, expected)
    if not found.shared or _contradicts(found) or _is_hedged(given, expected):
        return None
    if not found.extra and not found.missing:
        level = _level_when_whole(found, partial)
    elif not found.extra:
        level = _level_when_shorter(found, partial)
    elif not found.missing:
        level = _level_when_longer(found, partial)
    else:
        level = _level_when_overlapping(found, partial)
    if level is None:
        return None
    if Likeness.DOUBTFUL in found.likenesses:
        if level is Level.DOUBTFUL and min(found.likenesses) is Likeness.DOUBTFUL and not partial:
            return None  # doubt upon doubt
        level = Level.DOUBTFUL
    return Fit(level, 1 + sum(found.likenesses) + _WORD_COST * len(found.extra + found.missing))


def _align(given: Phrase, expected: Phrase) -> _Alignment:
    pairs = sorted(
        (like, i, j)
        for i, a in enumerate(given.content)
        for j, b in enumerate(expected.content)
        if (like := likeness(a, b, given.rules)) is not Likeness.DIFFERENT
    )
    partners: dict[int, int] = {}
    likenesses = []
    for like, i, j in pairs:
        if i not in partners and j not in partners.values():
            partners[i] = j
            likenesses.append(like)
    return _Alignment(
        given,
        expected,
        shared=[expected.content[partners[i]] for i in sorted(partners)],
        extra=[word for i, word in enumerate(given.content) if i not in partners],
        missing=[word for j, word in enumerate(expected.content) if j not in partners.values()],
        likenesses=likenesses,
        known=vocabulary(given.rules),
    )


def _contradicts(found: _Alignment) -> bool:
    """Another number, month, letter or point of the compass."""
    if found.figures(found.extra) and found.figures(found.missing):
        return True
    if len(found.extra) != 1 or len(found.missing) != 1:
        return False
    pair = {found.extra[0].word, found.missing[0].word}
    return pair <= found.known.qualifiers or all(len(word) == 1 for word in pair)


def _is_hedged(given: Phrase, expected: Phrase) -> bool:
    """A negation or a list of guesses, unless the words are the answer's own."""
    known = vocabulary(given.rules)
    said, own = f" {given.literal} ", f" {expected.literal} "
    if any(f" {w} " in said and f" {w} " not in own for w in known.negations | known.alternatives):
        return True
    return _separators(given) - _separators(expected) >= 2 and len(given.content) > len(
        expected.content
    )


def _separators(words: Phrase) -> int:
    conjunctions = vocabulary(words.rules).conjunctions
    return sum(token.after_pause or token.word in conjunctions for token in words.tokens[1:])


def _level_when_whole(found: _Alignment, partial: bool) -> Level | None:
    if found.in_order:
        return Level.CLOSE
    numbers = [word for word in found.shared if word.is_number]
    if numbers:  # "4 July 1776", "First World War"; but 2-1 is not 1-2
        in_order = numbers == [word for word in found.expected.content if word.is_number]
        return Level.CLOSE if in_order else Level.DOUBTFUL
    return Level.CLOSE if partial and found.expected.is_name else Level.DOUBTFUL


def _level_when_shorter(found: _Alignment, partial: bool) -> Level | None:
    known = found.known
    vague = known.kinds | known.qualifiers | known.particles
    if all(word.word in vague or len(word.literal) < 2 for word in found.shared) and not any(
        word.is_number for word in found.shared
    ):
        return (
            Level.DOUBTFUL if partial and found.shared[-1] == found.expected.content[-1] else None
        )
    if _is_surname(found) or _only_describes(found.missing, found.expected, found):
        return Level.CLOSE if partial else Level.DOUBTFUL
    if not partial:
        return None
    return Level.CLOSE if _counts(found.expected, found.missing, found) else Level.DOUBTFUL


def _is_surname(found: _Alignment) -> bool:
    """The end of a person's name, with or without the first name."""
    name, known = found.expected, found.known
    if not name.is_name or not found.in_order or found.shared[-1] != name.content[-1]:
        return False
    not_personal = (known.links - known.particles) | known.qualifiers | known.kinds
    return (
        len(name.content) <= 4
        and not found.figures(found.missing)
        and not found.shared[0].is_number
        and name.tokens[0].literal not in known.articles
        and not any(word.word in not_personal for word in name.words[:-1])
        and not any(word.after_pause for word in name.words[1:])
    )


def _only_describes(words: Sequence[Token], within: Phrase, found: _Alignment) -> bool:
    """Whether `words` only say what the name is: "Mount" Everest, "Queen" Victoria."""
    if not found.expected.is_name and not all(word.written[0].isupper() for word in found.shared):
        return False
    leading = within.content[: len(words)]
    return all(
        word.word in found.known.kinds or (word.word in found.known.titles and word in leading)
        for word in words
    )


def _counts(longer: Phrase, words: Sequence[Token], found: _Alignment) -> bool:
    """Whether `words` only say what a number counts: eight "legs"."""
    return (
        len(longer.content) == 2
        and longer.content[0].is_number
        and list(words) == [longer.content[1]]
        and not found.expected.is_name
        and not found.figures(words)
        and len(words[0].word) > 2
        and words[0].word not in found.known.eras
    )


def _level_when_longer(found: _Alignment, partial: bool) -> Level | None:
    if not partial:
        return Level.DOUBTFUL if len(found.extra) <= 2 else None
    is_sure = (
        _only_describes(found.extra, found.given, found)
        or _counts(found.given, found.extra, found)
        or _adds_middle_names(found)
        or _adds_day_to_year(found)
    )
    return Level.CLOSE if is_sure else Level.DOUBTFUL


def _adds_middle_names(found: _Alignment) -> bool:
    given = found.given
    return (
        found.expected.is_name
        and found.in_order
        and len(found.extra) <= 2
        and not found.figures(found.extra)
        and not {given.content[0], given.content[-1]} & set(found.extra)
        and _separators(given) <= _separators(found.expected)
    )


def _adds_day_to_year(found: _Alignment) -> bool:
    months = [word for word in found.given.content if word.word in found.known.months]
    days = [word for word in found.given.content if word.is_number and len(word.word) <= 2]
    return (
        len(months) == 1
        and len(days) <= 1
        and set(found.extra) <= {*months, *days}
        and any(word.is_number and len(word.word) == 4 for word in found.shared)
    )


def _level_when_overlapping(found: _Alignment, partial: bool) -> Level | None:
    """Each has words that the other lacks."""
    if not partial:
        return None
    known = found.known
    vague = known.kinds | known.qualifiers | known.titles | known.particles
    telling = [word for word in found.shared if word.word not in vague and not word.is_number]
    if len(telling) >= 2:
        return Level.DOUBTFUL
    if telling and all(word.word in vague for word in found.missing):
        return Level.DOUBTFUL
    # A nickname or an initial: "Dave Franco" for David Franco.
    given, expected = found.given.content[0].word, found.expected.content[0].word
    same_start = given[:2] == expected[:2] or given == expected[0] or expected == given[0]
    if found.expected.content[-1] in telling and same_start:
        return Level.DOUBTFUL
    return None
