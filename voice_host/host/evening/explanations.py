"""Answers to a newcomer's questions. Each is short, and the prompt follows it."""

from dataclasses import replace

from voice_host.hearing.expectation import Heard
from voice_host.host.evening import clauses
from voice_host.host.evening.evening import Evening
from voice_host.host.registry import games

MEANINGS = ("rules", "rule", "which-games", "how-long", "question", "hint")


def explain(evening: Evening, heard: Heard) -> None:
    narrator, game, topic = evening.context.narrator, evening.options.game, heard.value("topic")
    lines = narrator.language.lines
    if heard.kind in ("question", "hint"):
        narrator.say("no-idea" if heard.kind == "question" else "no-hint")
    elif heard.kind == "how-long":
        if game and evening.context.book.mentions(heard.text, "short-wish"):
            _shorten(evening, game, heard.text)
        _say_those(evening, [f"how-long.{name}" for name in ([game] if game else games())])
    elif heard.kind == "which-games" or game is None:
        _say_those(evening, [f"rule.{name}" for name in ([topic] if topic in games() else games())])
    elif key := next(filter(lines.get, (f"rule.{topic}.{game}", f"rule.{topic}")), None):
        narrator.say(key)
        if topic == "goal" and evening.match:
            evening.match.say_goal()
    elif evening.match:
        evening.match.explain()
    else:
        narrator.say(f"rules.{game}")
        evening.options = replace(evening.options, explained=True)


def _shorten(evening: Evening, game: str, text: str) -> None:
    if evening.playing:
        evening.context.narrator.say("fixed-length")
    else:
        evening.options = clauses.with_wishes(evening.context, evening.options, game, text)


def _say_those(evening: Evening, keys: list[str]) -> None:
    narrator = evening.context.narrator
    for key in [key for key in keys if key in narrator.language.lines] or ["no-idea"]:
        narrator.say(key)
