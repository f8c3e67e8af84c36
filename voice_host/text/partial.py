"""The ways in which a trivia answer may be shorter or longer than the card's and surely right."""

from collections.abc import Sequence

from voice_host.text.alignment import Alignment, separators
from voice_host.text.phrase import Phrase
from voice_host.text.tokens import Token

_MOST_NAMES = 4  # words in a person's name


def is_enough(found: Alignment) -> bool:
    """For an answer that lacks some words."""
    return (
        is_surname(found)
        or only_describe(found.missing, found.expected, found)
        or _only_count(found.missing, found.expected, found)
        or _is_main_part(found)
    )


def adds_nothing(found: Alignment) -> bool:
    """For an answer that has more words."""
    return (
        only_describe(found.extra, found.given, found)
        or _adds_middle_names(found)
        or _adds_day_to_year(found)
        or _holds_the_number(found)
        or _ends_a_statement(found)
    )


def _is_personal(name: Phrase, found: Alignment) -> bool:
    known = found.known
    not_personal = (known.links - known.particles) | known.qualifiers | known.kinds
    return (
        name.is_name
        and len(name.content) <= _MOST_NAMES
        and not found.figures(name.content)
        and name.tokens[0].literal not in known.articles
        and not any(word.word in not_personal for word in name.words[:-1])
        and not any(word.after_pause for word in name.words[1:])
    )


def is_surname(found: Alignment) -> bool:
    """The end of a person's name, or its first and last words."""
    words = tuple(w for w in found.expected.content if w in found.shared or w in found.missing)
    shared = tuple(found.shared)
    is_end = shared in (words[-len(shared) :], (words[0], words[-1]))
    return is_end and _is_personal(found.expected, found)


def has_short_first_names(found: Alignment) -> bool:
    """The surname, after initials or short forms: "B. R. Ambedkar", "Ray Bolger"."""
    given, expected = found.given.content, found.expected.content
    if not 2 <= len(given) <= len(expected) or not _is_personal(found.expected, found):
        return False
    if given[-1] in found.extra or found.shared[-1] != expected[-1]:
        return False
    return all(
        a not in found.extra or _shortens(*sorted((a.word, b.word), key=len))
        for a, b in zip(given[:-1], expected, strict=False)
    )


def _shortens(short: str, long: str) -> bool:
    return long.startswith(short) and (len(short) == 1 or 3 <= len(short) <= len(long) - 3)


def only_describe(words: Sequence[Token], within: Phrase, found: Alignment) -> bool:
    """Whether `words` only say what the thing is: "Mount" Everest, "Queen" Anne, oak "tree"."""
    known = found.known
    is_name = all(word.written[0].isupper() or word.is_number for word in found.shared)
    is_leading = list(within.content[: len(words)]) == list(words)
    if is_name and is_leading and words[-1].word in known.titles:
        # Anything may describe the title itself: "the French singer", but not "the wife of King".
        before = [word for word in within.words if word.start < words[-1].start]
        return not any(word.word in known.links or word.after_pause for word in before)
    return all(
        word.word in known.classes or (is_name and word.word in known.kinds) for word in words
    ) and not any(word.is_number for word in found.shared)


def _only_count(words: Sequence[Token], within: Phrase, found: Alignment) -> bool:
    """Whether `words` only say what a number counts: eight "legs"."""
    number, *rest = within.content
    is_pair = len(rest) == 1 and rest == list(words)
    return number.is_number and is_pair and _leave_the_number(rest, found)


def _leave_the_number(words: Sequence[Token], found: Alignment) -> bool:
    changing = found.known.eras | found.known.bounds
    return (
        not found.expected.is_name
        and not found.figures(words)
        and not any(word.word in changing or len(word.word) == 1 for word in words)
    )


def _holds_the_number(found: Alignment) -> bool:
    """The answer is a number, and the only one said: "it has eight legs"."""
    expected = found.expected.content
    is_number = expected[0].is_number and len(expected) <= 2
    return is_number and found.in_order and _leave_the_number(found.extra, found)


def _is_main_part(found: Alignment) -> bool:
    """All that comes before a bracket, or before the comma of "Lisbon, Portugal"."""
    expected, count = found.expected, len(found.shared)
    if list(expected.content[:count]) != found.shared:
        return False
    following = expected.content[count]
    is_place = (
        expected.is_name and separators(expected) == 1 and not found.figures(expected.content)
    )
    return "(" in following.gap or ("," in following.gap and is_place)


def _adds_middle_names(found: Alignment) -> bool:
    given = found.given
    inner = found.known.links - found.known.particles
    return (
        _is_personal(found.expected, found)
        and sum(word.word not in found.known.particles for word in found.shared) == 2
        and found.in_order
        and len(found.extra) <= 2
        and not found.figures(found.extra)
        and not {given.content[0], given.content[-1]} & set(found.extra)
        and not any(word.word in inner for word in given.words)
        and not separators(given)
    )


def _adds_day_to_year(found: Alignment) -> bool:
    months = [word for word in found.given.content if word.word in found.known.months]
    days = [word for word in found.given.content if word.is_number and len(word.word) <= 2]
    return (
        len(months) == 1
        and len(days) <= 1
        and set(found.extra) <= {*months, *days}
        and any(word.is_number and len(word.word) == 4 for word in found.shared)
    )


def _ends_a_statement(found: Alignment) -> bool:
    """As in "the capital of France is Paris"."""
    given = found.given
    if list(given.content[: len(found.extra)]) != found.extra or not found.in_order:
        return False
    start = given.content[len(found.extra)].start
    before = " ".join(token.literal for token in given.tokens if token.start < start)
    return not separators(given) and given.rules.statement.search(before + " ") is not None
