"""Which questions a game draws on: the built-in ones, the user's own, or a mix."""

import re
from collections.abc import Iterable, Sequence

from voice_host.content import library
from voice_host.content.model import Deck, Question
from voice_host.errors import InputError
from voice_host.games.categories import OF_QUESTIONS
from voice_host.hearing.expectation import Alternative, Certainty, Heard
from voice_host.hearing.phrasebook import choice_slot
from voice_host.host.dialogue.context import Context
from voice_host.host.dialogue.step import Expected, Prompts, Reactions, Step
from voice_host.host.options import Options
from voice_host.host.registry import Choose
from voice_host.text.normalise import fold

# A deck is one of the user's, by name; "" is the built-in one or, if mixed, all of them.
OPTIONS = ("deck", "mixed")
_USUAL, _MIX = "usual", "mix"


def lobby_step(context: Context, options: Options, choose: Choose) -> Step | None:
    """Which questions, if the user has some of their own and has not said."""
    if options.chosen.get("deck") is not None or options.deck_files:
        return None
    names = [deck.name for deck in _own_decks(context)]
    return _ask_deck(context, names, choose) if names else None


def questions_for(context: Context, options: Options, clues: int = 0) -> Sequence[Question]:
    """A deck short of clues, or gone since the game was saved, gives way to the built-in one."""
    own = [each for each in _own_questions(context, options) if len(each.clues) >= clues]
    built_in = library.BuiltInQuestions(context.book.language.code)
    return (*own, *built_in) if options.chosen.get("mixed") else own or built_in


def categories_for(context: Context, options: Options, clues: int) -> list[str]:
    """Those that a new game has questions for."""
    own = _own_questions(context, options)
    playable = [each for each in own if len(each.clues) >= clues]
    if own and not playable:
        context.narrator.say("deck-without-clues")
    filled = set() if options.chosen.get("mixed") else {each.category for each in playable}
    return [name for name in OF_QUESTIONS if name in filled or not filled]


def _own_decks(context: Context) -> list[Deck]:
    decks, errors = library.user_decks(context.book.language.code)
    context.report_deck_faults(errors)
    return decks


def _own_questions(context: Context, options: Options) -> list[Question]:
    code, decks = context.book.language.code, []
    name, is_mixed = options.chosen.get("deck"), options.chosen.get("mixed")
    for path in options.deck_files:
        try:
            decks.append(library.load_deck(path, code))
        except InputError as error:
            context.report_deck_faults([error])
    if name or is_mixed:
        decks += [deck for deck in _own_decks(context) if name in (deck.name, "")]
    questions = {question.key: question for deck in decks for question in deck.questions}
    return list(questions.values())


def _ask_deck(context: Context, names: Sequence[str], choose: Choose) -> Step:
    book = context.book
    ways = {option.value: option.phrases for option in book.slot("deck").options}
    # One of its longer words names a deck too: "birthday" for "Grandma's birthday".
    own = {name: (name, *re.findall(r"\w{4,}", name)) for name in names}
    slot = choice_slot("deck", [*ways.items(), *((f"own:{name}", own[name]) for name in names)])
    examples = [ways[_USUAL][0], *names, ways[_MIX][0]]
    ask = context.narrator.prompt("ask-deck", options=book.language.join(examples, "or"))

    def settle(name: str, is_mixed: bool = False) -> None:
        choose("deck", name)
        choose("mixed", is_mixed)

    def reply(heard: Heard, step: Step) -> Step | None:
        said = f" {fold(heard.text)} "

        def mentions(phrases: Iterable[str]) -> int:
            return sum(f" {fold(phrase)} " in said for phrase in phrases)

        value = heard.value("deck") if heard.certainty is Certainty.SURE else None
        best = max(mentions(phrases) for phrases in own.values())
        named = [name for name in names if best and mentions(own[name]) == best]
        if value == _MIX or (mentions(ways[_MIX]) and said.strip() not in map(fold, names)):
            settle(named[0] if len(named) == 1 else "", is_mixed=True)
        elif value or heard.kind == "any":
            settle((value or "").partition("own:")[2])
        elif len(named) == 1:
            settle(named[0])
        else:
            return step.missed()
        return None

    alternatives = [Alternative("deck", (book.lead, book.article, slot)), *book.alternatives("any")]
    return Step(
        Expected("deck", None, alternatives, examples, same={"talk": "deck"}),
        Prompts(ask, reminder=ask),
        Reactions(reply, silence=lambda: settle(""), doubt=reply, may_guess=lambda _: False),
    )
