"""Choosing the next question, and writing it into the game."""

import random
from collections.abc import Mapping, Sequence
from typing import Any

from voice_host.content.model import Question
from voice_host.games.core import Move
from voice_host.games.history import History
from voice_host.host.dialogue.context import Context

CHILD = "child"
# For each level that may be wanted, the levels that serve, the best first. "" is no stated level.
_LEVELS: Mapping[str | None, Sequence[Sequence[str]]] = {
    None: (("easy", "medium", "hard", ""), (CHILD,)),
    CHILD: ((CHILD,), ("easy",), ("",), ("medium",), ("hard",)),
    "easy": (("easy",), ("",), ("medium",), ("hard",), (CHILD,)),
    "hard": (("hard",), ("",), ("medium",), ("easy",), (CHILD,)),
}
_FORGOTTEN_AFTER = 100  # questions


def next_question(
    context: Context, history: History[Any], deck: Sequence[Question], category: str | None = None
) -> Move:
    """Its "again" marks the first of a game that was asked before, in any game."""
    asked, company = context.journal.asked(context.book.language.code), context.company
    for_child = company.has_child(history.state.players) and _last_level(history) != CHILD
    question = pick(deck, category, asked, context.chance, CHILD if for_child else company.level)
    first_repeat = question.key in asked and history.last(_is_repeat) is None
    return Move("question", data={**to_card(question), "again": first_repeat})


def pick(
    deck: Sequence[Question],
    category: str | None,
    asked: Mapping[str, int],
    chance: random.Random,
    level: str | None = None,
) -> Question:
    """One never asked, as near the level as can be; else one of those asked longest ago."""
    pool = [question for question in deck if question.category == category] or list(deck)
    fresh = [question for question in pool if question.key not in asked]
    if level == CHILD and not any(question.level == CHILD for question in fresh):
        # A child is better served by a question long forgotten than by an adult's.
        long_ago = max(asked.values(), default=0) - _FORGOTTEN_AFTER
        old = [each for each in pool if each.level == CHILD and asked[each.key] <= long_ago]
        if old:
            return _among_oldest(old, asked, chance)
    if not fresh:
        return _among_oldest(pool if level else _nearest(pool, None), asked, chance)
    # In a mix, a few of the user's own would be lost among the built-in ones: they get half.
    own = [each for each in fresh if not each.is_built_in and _may_serve(each, level)]
    if own and any(each.is_built_in for each in fresh) and chance.random() < 0.5:
        return chance.choice(own)
    return chance.choice(_nearest(fresh, level))


def _may_serve(question: Question, level: str | None) -> bool:
    return question.level in _LEVELS[level][0] or not (question.level or level == CHILD)


def _nearest(questions: Sequence[Question], level: str | None) -> list[Question]:
    by_level = ([each for each in questions if each.level in tier] for tier in _LEVELS[level])
    return next(filter(None, by_level))


def _among_oldest(
    questions: Sequence[Question], asked: Mapping[str, int], chance: random.Random
) -> Question:
    by_age = sorted(questions, key=lambda question: asked[question.key])
    return chance.choice(by_age[: max(1, len(by_age) // 10)])


def _last_level(history: History[Any]) -> str | None:
    """That of the last question that was not skipped."""
    levels: list[str] = []
    for played in history.line:
        if played.move.kind == "question":
            levels.append(played.move.data.get("level", ""))
        elif played.move.kind == "skip":
            del levels[-1:]
    return levels[-1] if levels else None


def _is_repeat(move: Move) -> bool:
    return move.kind == "question" and move.data.get("again", False)


def to_card(question: Question) -> dict[str, Any]:
    return {"key": question.key, **question.as_written()}


def from_card(card: Mapping[str, Any]) -> Question:
    return Question(
        card["key"],
        card["category"],
        card["question"],
        tuple(card["clues"]),
        card["answer"],
        tuple(card["also"]),
        tuple(card["not"]),
        card["spoken"],
        # Older saves have neither.
        card.get("level", ""),
        card.get("fact", ""),
    )
