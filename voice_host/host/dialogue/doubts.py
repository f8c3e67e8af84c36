"""The yes-or-no questions: confirming a command, offering a guess, and asking the table."""

from collections.abc import Callable, Sequence
from dataclasses import replace

from voice_host.games.core import IllegalMove
from voice_host.hearing.expectation import ANSWER, TALK, Certainty, Fill, Heard
from voice_host.host.dialogue.context import Context
from voice_host.host.dialogue.members import one_named
from voice_host.host.dialogue.narrator import Narrator
from voice_host.host.dialogue.step import (
    Action,
    Expected,
    Handler,
    Prompt,
    Prompts,
    Reactions,
    Step,
)

_VOTES = {"was-right": "yes", "was-wrong": "no"}


def unless_refused(context: Context, action: Action, back: Step) -> Step | None:
    """An illegal move is explained, and the table goes back to where it was."""
    try:
        return action()
    except IllegalMove as refusal:
        context.narrator.pace.puzzled = True
        context.narrator.say(f"illegal.{refusal.reason}")
        return back.again()


def yes_or_no(
    context: Context, ask: Prompt, on_yes: Action, on_no: Action, player: str | None = None
) -> Step:
    """Waits for as long as it takes."""
    book = context.book
    examples = book.example("yes"), book.example("no")
    return Step(
        Expected("confirm", player, book.alternatives("yes", "no"), examples),
        Prompts(ask, reminder=ask),
        Reactions(lambda heard, _: on_yes() if heard.kind == "yes" else on_no()),
    )


def confirm(context: Context, ask: Prompt, action: Action, back: Step) -> Step:
    """Anything but a yes leaves things as they were."""

    def cancel() -> Step:
        context.narrator.say("cancelled")
        return back.again()

    step = yes_or_no(context, ask, action, cancel).once(cancel)
    return step.expecting(commands=back.expected.commands)


def ask_whom(context: Context, key: str, players: Sequence[str], then: Handler, back: Step) -> Step:
    def reply(heard: Heard, _: Step) -> Step | None:
        if heard.kind == "no":
            return back.again()
        return unless_refused(context, lambda: then(heard, back), back)

    def reread(heard: Heard) -> Heard:
        """One name among other words will do: the question says what it is for."""
        is_lost = heard.in_own_words and heard.certainty is Certainty.OTHER and heard.kind != TALK
        if not is_lost or not (name := one_named(heard.text, players, context.book.language.rules)):
            return heard
        fills = {"player": Fill(name, True)}
        return replace(heard, certainty=Certainty.SURE, kind="player", fills=fills)

    alternatives = context.book.alternatives("player", "no", players=players)
    return Step(
        Expected("player", None, alternatives, players),
        Prompts(context.narrator.prompt(key)),
        Reactions(reply, silence=back.again, reread=reread),
    )


def as_phrase(context: Context, guess: Heard) -> str:
    values = _values(guess)
    if "player" in values:
        values["owner"] = values["player"]
    return context.book.example(str(guess.kind), **values)


def offer_guess(context: Context, guess: Heard, back: Step, act: Handler) -> Step:
    """ "Did you say three points?" Saying it again, or something else, works as well as a yes."""
    phrase = as_phrase(context, guess)
    back = back.progressing(guesses_left=back.progress.guesses_left - 1)

    def take() -> Step | None:
        return act(replace(guess, certainty=Certainty.SURE), back)

    def doubt(heard: Heard, step: Step) -> Step | None:
        """The same guess twice is taken as sure."""
        if heard.certainty is Certainty.OTHER:
            return step.missed() if heard.typed else step
        same = heard.kind == guess.kind and _values(heard) == _values(guess)
        return take() if same or heard.kind == "yes" else back.again()

    def drop() -> Step:
        """If it was no command, it was most likely an answer: so is the next doubt."""
        step = back.progressing(refused=(*back.progress.refused, phrase), overheard=True)
        return (step.progressing(guesses_left=0) if step.expects(ANSWER) else step).again()

    ask = context.narrator.prompt("did-you-say", phrase=phrase)
    step = yes_or_no(context, ask, take, drop, back.expected.player)
    step = step.also(back.expected.alternatives, lambda heard, _: act(heard, back))
    return step.once(back.again).reacting(doubt=doubt).expecting(commands=back.expected.commands)


def check_answer(context: Context, heard: Heard, back: Step, act: Handler) -> Step:
    """It may have been table talk, so it costs nothing until the player owns it."""
    meant, ask = replace(heard, may_be_talk=False), context.narrator.prompt("is-that-your-answer")
    step = yes_or_no(context, ask, lambda: act(meant, back), back.again, back.expected.player)
    step = step.also(back.expected.alternatives, lambda other, _: act(other, back))

    def doubt(other: Heard, asked: Step) -> Step | None:
        if other.kind == "yes" and other.certainty is Certainty.UNSURE:
            return act(meant, back)
        return act(other, back) if other.kind == ANSWER else asked.missed()

    step = step.once(back.again).reacting(doubt=doubt)
    return step.expecting(commands=back.expected.commands, secret=back.expected.secret)


def put_to_table(narrator: Narrator, player: str, heard: Heard, text: str) -> None:
    """Let everyone hear what the player said: their own voice, never the host's reading of it."""
    narrator.say("doubt-text" if heard.typed else "doubt-listen", player=player, text=text)
    if heard.audio is not None:
        narrator.play_back(heard.audio)


def ask_table(
    context: Context,
    ask: Prompt,
    decided: Callable[[bool], Step | None],
    no_vote: Action | None = None,
) -> Step:
    """A mixed or missing vote is asked once more, then goes the player's way: yes."""

    def vote(prompt: Prompt, undecided: Action) -> Step:
        def doubt(heard: Heard, asked: Step) -> Step | None:
            # The table may talk it over for as long as the window lasts.
            if heard.certainty is Certainty.OTHER or heard.kind == ANSWER:
                return asked.missed() if heard.typed else asked
            # No clear vote would go the player's way too, so a likely yes is not asked for again.
            return decided(True) if heard.kind == "yes" and heard.likely else undecided()

        step = yes_or_no(context, prompt, lambda: decided(True), lambda: decided(False))
        step = step.also(context.book.alternatives("mixed"), lambda *_: undecided())
        return step.once(undecided).reacting(doubt=doubt).expecting(same=_VOTES)

    def benefit_of_the_doubt() -> Step | None:
        context.narrator.say("benefit-of-doubt")
        return no_vote() if no_vote else decided(True)

    return vote(ask, lambda: vote(context.narrator.prompt("vote-again"), benefit_of_the_doubt))


def _values(heard: Heard) -> dict[str, str]:
    return {name: fill.value for name, fill in heard.fills.items() if fill.value}
