"""What the host asks in each phase of an iKNOW round."""

from collections.abc import Sequence

from voice_host.games.core import DOUBT, WRONG, IllegalMove, Move
from voice_host.games.iknow.rules import bet_move, square_move
from voice_host.games.iknow.state import SQUARES, Bet, Round, State
from voice_host.hearing.expectation import Alternative, Certainty, Heard
from voice_host.hearing.phrasebook import Phrasebook
from voice_host.host.dialogue.step import Expected, Gap, Prompts, Reactions, Step
from voice_host.host.match import Match
from voice_host.host.trivia.votes import VERDICTS
from voice_host.judging.trivia import trivia_verdict

_SECOND_THOUGHTS = 1.5  # seconds in which the last player can still say "wait"


def by_name_alone(match: Match[State], step: Step) -> Step:
    """For a turn like the one just taken. Once anything has come between, a name would puzzle."""
    narrator, player, in_full = match.narrator, step.expected.player, step.prompts.ask
    words_said = narrator.words_said

    def ask() -> None:
        is_known = narrator.pace.is_brief(f"ask-{step.expected.purpose}", player)
        if is_known and narrator.words_said == words_said:
            narrator.read_out(narrator.language.call(str(player)))
        elif in_full:
            in_full()

    return step.prompting(ask=ask)


def category(match: Match[State]) -> Step:
    narrator, book, state = match.narrator, match.book, match.state
    player, names = state.chooser, book.language.one_of(state.categories)
    alternatives = book.alternatives("category", "next-round", "any")
    next_round = book.example("next-round")
    ask = narrator.prompt("ask-next-round", phrase=next_round)

    def reply(heard: Heard, _: Step) -> None:
        name = heard.value("category")
        match.commit(Move("category" if name else "rotate", player, name))

    if player is None:
        expected = Expected("command", None, alternatives, [next_round])
        return Step(expected, Prompts(ask, reminder=ask), Reactions(reply))
    if len(state.categories) > 1:
        ask = narrator.prompt("ask-category", player=player, categories=names)
    picks = [book.example("category", category=name) for name in state.categories]
    return Step(
        Expected("category", player, alternatives, (*picks, next_round)),
        Prompts(ask, reminder=narrator.prompt("remind-category", player=player, categories=names)),
        Reactions(reply, silence=lambda: match.commit(Move("rotate", player))),
    )


def square(match: Match[State], current: Round, player: str) -> Step:
    narrator, book, free = match.narrator, match.book, current.free_squares
    values = [str(value) for value in dict.fromkeys(SQUARES[index] for index in free)]
    choices = book.language.join([book.phrase("square", value) for value in values], "or")
    first_free = {SQUARES[index]: index for index in reversed(free)}
    names = [f"{SQUARES[index]}{'' if index in first_free.values() else 'b'}" for index in free]
    examples = [book.example("square", square=name) for name in names]

    def reply(heard: Heard, step: Step) -> Step | None:
        value = heard.value("square") or _same_value(current, heard.value("player"))
        if value is None:
            return step.missed()
        points = int(value[0])
        wanted = SQUARES.index(points) + 1 if value.endswith("b") else first_free.get(points)
        if wanted is None or wanted not in free:
            key = "square-taken" if points in first_free else "squares-taken"
            narrator.say(key, points=book.language.count(points, "point"), choices=choices)
            return step.quietly()
        match.commit(square_move(player, wanted))
        return None

    def take_lowest() -> None:
        match.commit(square_move(player, first_free[min(first_free)]))

    return Step(
        Expected("square", player, book.alternatives("square", "same-square"), examples),
        Prompts(
            narrator.prompt("ask-square", player=player, choices=choices),
            reminder=narrator.prompt("remind-square", player=player, choices=choices),
        ),
        Reactions(reply, silence=take_lowest, early=lambda _: True),
    )


def _same_value(current: Round, other: str | None) -> str | None:
    other = other or next(reversed(list(current.squares)), None)
    return str(current.points(other)) if other and other in current.squares else None


def bet(match: Match[State], current: Round, player: str) -> Step:
    narrator, book = match.narrator, match.book
    free = [_bet_phrase(book, each) for each in current.free_bets(player)]

    def ask(with_examples: bool) -> None:
        narrator.say("ask-bet", player=player)
        if with_examples:
            narrator.say("for-example", examples=book.language.join(free[:2], "or"))

    def first_ask() -> None:
        """While all are learning, one example a round does for the table."""
        is_lost = not narrator.pace.is_brief("ask-bet", player)
        ask(is_lost and (narrator.pace.table_knows or not current.bets))

    def no_bet() -> None:
        match.commit(Move("bet", player))

    def reply(heard: Heard, step: Step) -> Step | None:
        other = str(heard.value("player"))
        if heard.kind == "player":
            sides = [_bet_phrase(book, Bet(other, right)) for right in (True, False)]
            narrator.say("for-or-against", examples=book.language.join(sides, "or"))
            return step.quietly()
        try:
            chosen = bet_move(player, Bet(other, heard.kind == "bet-right"))
            match.commit(Move("bet", player) if heard.kind == "no-bet" else chosen)
        except IllegalMove as refusal:
            narrator.say(f"illegal.{refusal.reason}")
            _say_free_bets(match, current.free_bets(player))
            return step.quietly()
        return None

    meanings = "bet-right", "bet-wrong", "no-bet", "player"
    return Step(
        Expected("bet", player, book.alternatives(*meanings, players=match.state.players), free),
        Prompts(first_ask, reminder=lambda: ask(True)),
        Reactions(reply, silence=no_bet, early=lambda _: True),
    )


def _say_free_bets(match: Match[State], free: list[Bet]) -> None:
    narrator, join = match.narrator, match.book.language.join
    both = [each.on for each in free if each.right and Bet(each.on, False) in free]
    if both:
        narrator.say("either-way", players=join(both, "or"))
    if rest := [_bet_phrase(match.book, each) for each in free if each.on not in both]:
        narrator.say("free-bets", examples=join(rest, "or"))


def _bet_phrase(book: Phrasebook, bet: Bet) -> str:
    return book.example("bet-right" if bet.right else "bet-wrong", player=bet.on)


def answer(
    match: Match[State],
    current: Round,
    alternatives: Sequence[Alternative],
) -> Step:
    """Right, wrong and doubtful answers must look exactly alike from here."""
    narrator, book, player = match.narrator, match.book, str(match.state.to_play)
    others = [name for name in current.answers if name != player]
    examples = [book.example("pass"), *(book.example("copy", player=name) for name in others)]

    def reply(heard: Heard, step: Step) -> Step | None:
        sure = heard.certainty is Certainty.SURE
        if not sure and heard.kind != "answer" and heard.in_own_words:
            return step.missed()
        if sure and heard.kind == "copy":
            match.commit(Move("copy", player, heard.value("player") or (others or [player])[-1]))
        elif sure and heard.kind == "pass":
            match.commit(Move("pass", player))
        else:
            match.record_answer(player, heard)
            verdict = VERDICTS[trivia_verdict(heard)]
            # Talk that reaches a reopened window must not wipe out an answer that stood.
            talk = heard.certainty is Certainty.OTHER and not heard.typed
            if talk and current.reopened and current.verdict(player) != WRONG:
                verdict = DOUBT
            match.commit(Move("answer", player, verdict, {"text": heard.answer_text or "…"}))
        return None

    def silence() -> None:
        silent = Move("pass", player, data={"silent": True})
        match.commit(Move("keep", player) if current.reopened else silent)

    return Step(
        Expected("answer", player, alternatives, examples, secret=True),
        Prompts(
            narrator.prompt(
                "ask-answer-again" if current.reopened else "ask-answer", player=player
            ),
            reminder=narrator.prompt("remind-answer", player=player),
            hint=narrator.prompt("hint-answer"),
        ),
        Reactions(reply, silence, doubt=reply),
    )


def last_chance(match: Match[State]) -> Step:
    def disclose() -> None:
        children = list(filter(match.context.company.is_child, match.state.players))
        match.commit(Move("disclose", data={"children": children}, spoken=False))

    return Step(
        Expected("command", commands=("wait", "undo", "pause", "stop")),
        on=Reactions(silence=disclose),
        gap=Gap(_SECOND_THOUGHTS, is_all=True),
    )


def second_opinion(match: Match[State], state: State) -> Move | None:
    """The ruling on a doubt that a larger model has settled since: it spares a vote."""
    doubted = state.round.with_verdict(DOUBT) if state.round and state.round.disclosed else ()
    for player in doubted:
        if (first := match.recordings.get(player)) and first.second_opinion:
            verdict = VERDICTS.get(trivia_verdict(first.reconsidered()), DOUBT)
            if verdict != DOUBT:
                return Move("ruling", player, verdict, spoken=False)
    return None
