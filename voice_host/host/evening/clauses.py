"""Finds the reply in a sentence that says other things too."""

import re
from dataclasses import replace

from voice_host.hearing.expectation import ANSWER, TALK, Certainty, Fill, Heard
from voice_host.hearing.phrasebook import Phrasebook
from voice_host.hearing.text.reader import match_text
from voice_host.host.dialogue.context import Context
from voice_host.host.options import Options
from voice_host.host.registry import games


def opens_with(heard: Heard, meaning: str, book: Phrasebook) -> bool:
    """ "That's everyone. Can we have a short game?" """
    clauses = _clauses(heard)
    return len(clauses) > 1 and _is_phrase(clauses[0], meaning, book)


def with_yes_or_no(heard: Heard, book: Phrasebook) -> Heard:
    """ "No, just the normal game, a short one." """
    if heard.certainty is Certainty.OTHER or heard.kind == "how-long":
        for kind in ("yes", "no"):
            if opens_with(heard, kind, book):
                return replace(heard, certainty=Certainty.SURE, kind=kind, fills={})
    return heard


def with_farewell(heard: Heard, book: Phrasebook) -> Heard:
    """ "No thanks, it's Lily's bedtime. Goodbye!" is a no, whatever stands in the middle."""
    if opens_with(heard, "no", book) and _is_phrase(_clauses(heard)[-1], "stop", book):
        return replace(heard, certainty=Certainty.SURE, kind="no", fills={})
    return heard


def with_game(heard: Heard, book: Phrasebook, just_played: str | None = None) -> Heard:
    """Words that were not understood, but name one game, are worth a "did you say?"."""
    if heard.certainty is not Certainty.OTHER:
        return heard
    named = [name for name in games() if book.mentions(heard.text, name)]
    if len(named) != 1 or (heard.kind == TALK and named == [just_played]):
        return heard
    fills = {"game": Fill(named[0], True)}
    return replace(heard, certainty=Certainty.UNSURE, kind="game", fills=fills)


def taken_for(meaning: str, keywords: str, heard: Heard, book: Phrasebook) -> Heard:
    """Words that were not understood mean this, if they hold one of these of the language's."""
    is_lost = heard.in_own_words and heard.certainty is Certainty.OTHER and heard.kind != ANSWER
    if is_lost and book.mentions(heard.text, keywords):
        return replace(heard, certainty=Certainty.SURE, kind=meaning, fills={})
    return heard


def with_wishes(context: Context, options: Options, game: str, text: str) -> Options:
    """What was asked for in the same breath as the game is not asked again."""
    wishes = games()[game].wishes_in(context, text)
    if not wishes and context.book.mentions(text, "short-wish"):
        context.narrator.say("fixed-length")
    return replace(options, chosen={**options.chosen, **wishes})


def _clauses(heard: Heard) -> list[str]:
    return [clause for clause in re.split(r"[,.;!?]", heard.text) if clause.strip()]


def _is_phrase(clause: str, meaning: str, book: Phrasebook) -> bool:
    expectation = book.expectation(book.alternatives(meaning))
    return match_text(clause, expectation, exact_only=True).kind == meaning
