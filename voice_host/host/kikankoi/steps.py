"""What the host asks on a KIKANKOI turn, and when a category must be named."""

from collections import Counter
from dataclasses import replace
from typing import TYPE_CHECKING

from voice_host.games.core import Move
from voice_host.games.kikankoi import cards
from voice_host.games.kikankoi.state import SILENT
from voice_host.hearing.expectation import Certainty, Heard
from voice_host.hearing.typed import match_text
from voice_host.host.dialogues import yes_or_no
from voice_host.host.kikankoi.answers import Answers
from voice_host.host.step import Step

if TYPE_CHECKING:
    from voice_host.host.kikankoi.match import Kikankoi

_PLAYS = ("card", "printed-joker", "joker-or-pass", "draw")


def turn(match: "Kikankoi") -> Step:
    stage, book, state = match.stage, match.stage.book, match.state
    player, answers = state.turn, Answers(match)
    specials = [book.example("card", special=card) for card in state.special_cards]

    def prompt() -> None:
        match.narration.emit_turn(match.state)
        match.narration.say_turn(match.state)

    def reply(heard: Heard, step: Step) -> Step | None:
        if heard.kind == "answer":
            return _answer_or_card(match, answers, heard, step)
        return play_card(match, heard)

    def silence() -> None:
        match.silent_turns += 1
        if state.answer_cards:
            match.play(Move("answer", player, SILENT))
        else:
            match.play(Move("draw", player))

    return Step(
        "card",
        player,
        prompt,
        (*answers.alternatives, *book.alternatives(*_PLAYS)),
        (*specials, book.example("draw"), *match.calls.examples()),
        reply,
        on_silence=silence,
        on_doubt=answers.judge if state.answer_cards else None,
        reminder=lambda: stage.say("remind-turn", player=player, phrase=book.example("draw")),
        hint=lambda: stage.say("hint-turn", phrase=book.example("draw")),
        early=lambda heard: heard.kind != "answer" or answers.is_good(heard),
    )


def play_card(match: "Kikankoi", heard: Heard) -> Step | None:
    stage, player = match.stage, match.state.turn
    if heard.kind == "joker-or-pass" and cards.JOKER in match.state.special_cards:
        return yes_or_no(
            stage,
            lambda: stage.say("card-meant", card=stage.word(cards.JOKER)),
            lambda: match.play(Move("card", player, cards.JOKER)),
            lambda: match.play(Move("draw", player)),
            player,
        )
    if heard.kind in ("draw", "joker-or-pass"):
        return match.play(Move("draw", player))
    card, family = heard.value("special") or cards.JOKER, heard.value("family")
    named = family if card in (cards.JOKER, cards.REVERSE) else None
    called = heard.kind == "card" and "call" in heard.fills
    return match.play(Move("card", player, card), called, named)


def _answer_or_card(match: "Kikankoi", answers: Answers, heard: Heard, step: Step) -> Step | None:
    """Someone's own list may hold a "Joker"."""
    stage = match.stage
    as_card = match_text(heard.text, stage.book.expectation(stage.book.alternatives("card")))
    card = as_card.value("special")
    if as_card.certainty is not Certainty.SURE or card not in match.state.special_cards:
        return answers.judge(heard, step)
    return yes_or_no(
        stage,
        lambda: stage.say("card-meant", card=stage.word(str(card))),
        lambda: play_card(match, as_card),
        lambda: answers.judge(heard, step),
        step.player,
    )


def naming(match: "Kikankoi") -> Step:
    stage, book, player = match.stage, match.stage.book, match.state.to_play
    faces = Counter(map(cards.face, match.state.hands[player]))
    by_number = sorted(cards.CATEGORIES, key=lambda category: -faces[category])
    names = stage.language.join([stage.word(name) for name in cards.CATEGORIES], "or")

    def prompt() -> None:
        stage.say("ask-family", player=player, categories=names)
        if faces[by_number[0]]:
            stage.say(f"strongest.{by_number[0]}")

    def name(category: str | None, called: bool = False) -> None:
        match.play(Move("category", player, category), called)

    def silence() -> None:
        match.silent_turns += 1
        name(by_number[0])

    examples = [book.example("family", family=category) for category in cards.CATEGORIES]
    return Step(
        "category",
        player,
        prompt,
        book.alternatives("family"),
        (*examples, *match.calls.examples()),
        lambda heard, _: name(heard.value("family"), "call" in heard.fills),
        on_silence=silence,
        reminder=lambda: stage.say("remind-category", player=player, categories=names),
        early=lambda _: True,
    )


def claim(match: "Kikankoi", player: str) -> Step:
    """A referee's counts drift, so the table confirms a win."""
    step = yes_or_no(
        match.stage,
        lambda: match.stage.say("confirm-win", player=player),
        lambda: match.commit(Move("win", player)),
        lambda: match.commit(Move("set-count", player, "1")),
    )
    return replace(step, player=player)
