"""What the host listens for: a buzz, then the answer, then maybe the table's word on it."""

from collections.abc import Sequence
from dataclasses import replace

from voice_host.games.core import DOUBT, Move
from voice_host.games.quickfire.state import CHILD_BONUS, Round, State
from voice_host.hearing.expectation import ANSWER, TALK, Alternative, Certainty, Fill, Heard
from voice_host.host.dialogue.members import one_named
from voice_host.host.dialogue.step import Expected, Prompts, Reactions, Step
from voice_host.host.match import Match
from voice_host.host.quickfire import narration
from voice_host.host.quickfire.buzzer import BLURT, BUZZ, OTHER_PLAYER, Buzzer
from voice_host.host.trivia.votes import VERDICTS
from voice_host.judging.trivia import trivia_verdict

# Seconds. A host that can't hear while it speaks must leave more room.
_GAP, _GAP_IF_DEAF, _LAST_GAP, _GAP_WITHOUT_CLUES = 1.0, 2.5, 2.5, 5.0
_TO_ANSWER = 5.0
_CHILDS_PATIENCE = 2
_SENTENCE = 4  # words


def buzz(match: Match[State], current: Round, buzzer: Buzzer, was_heard: bool) -> Step:
    """`was_heard`: the table has just had the whole clue."""
    narrator, table, may_buzz = match.narrator, match.context.table, match.state.may_buzz
    opened_at: list[float] = []

    def ask() -> None:
        if was_heard and not opened_at:
            narrator.say("anyone-else")
        else:
            narration.read_clue(narrator, current)
        opened_at.append(table.now)

    def is_in_time(heard: Heard) -> bool:
        """A cheer for the last answer is no buzz for a question that nobody has heard."""
        is_new = not current.clue and not current.answers
        return not is_new or (bool(opened_at) and (heard.at or table.now) >= opened_at[0])

    def let_pass() -> None:
        match.commit(Move("clue", spoken=False))

    def reply(heard: Heard, step: Step) -> Step | None:
        called = _names_in(heard)
        names = [name for name in called if name in may_buzz]
        if heard.kind == "pass":
            let_pass()
        elif len(names) > 1:
            return _who_was_first(match, names)
        elif names:
            _take_buzz(match, names[0], heard, step.progress.announced and not heard.typed)
        else:
            narrator.say("still-out", player=called[0])
            return step.quietly()
        return None

    def no_buzz(heard: Heard, step: Step) -> Step:
        if heard.kind == BLURT:
            narrator.say("name-first")
            return step.quietly()
        return step.missed() if heard.typed else step

    def stops_the_voice(heard: Heard) -> bool:
        return heard.kind == BUZZ and is_in_time(heard) and bool({*_names_in(heard)} & {*may_buzz})

    alternatives = (*buzzer.alternatives, *match.book.alternatives("pass"))
    return Step(
        Expected(BUZZ, None, alternatives, may_buzz, seconds=_gap(match, current), open_floor=True),
        Prompts(ask, hint=narrator.prompt("hint-buzz")),
        Reactions(
            reply,
            silence=let_pass,
            doubt=no_buzz,
            may_guess=lambda heard: heard.typed,
            early=stops_the_voice,
            reread=lambda heard: _as_buzz(match, buzzer, heard),
        ),
    )


def _as_buzz(match: Match[State], buzzer: Buzzer, heard: Heard) -> Heard:
    """ "I know this one, Ann!" asks for the floor, not for time."""
    book, (claim, _, ending) = match.book, heard.text.rpartition(",")
    name = one_named(ending, match.state.may_buzz, book.language.rules)
    is_lost = heard.in_own_words and heard.certainty is Certainty.OTHER and heard.kind != TALK
    if name and (heard.kind == "more-time" or (is_lost and book.mentions(claim, "knowing"))):
        fills = {"player": Fill(name, True)}
        return replace(heard, certainty=Certainty.SURE, kind=BUZZ, fills=fills)
    return buzzer.read(heard)


def _gap(match: Match[State], current: Round) -> float:
    if not current.question["clues"]:
        return _GAP_WITHOUT_CLUES
    if current.is_last_clue:
        return _LAST_GAP
    return _GAP if match.context.table.hears_while_speaking else _GAP_IF_DEAF


def _names_in(heard: Heard) -> list[str]:
    """Voices on top of each other leave the recogniser torn between their names."""
    fill = heard.fills.get("player")
    rivals = fill.rivals[:1] if fill and not fill.sure else ()
    names = (heard.value("player"), heard.value(OTHER_PLAYER), *rivals)
    return list(dict.fromkeys(filter(None, names)))


def _take_buzz(match: Match[State], player: str, heard: Heard, is_in_gap: bool) -> None:
    name, said = heard.fills["player"], heard.fills.get(ANSWER)
    moves = [Move("buzz", player, data={"guessed": not name.sure, "in_gap": is_in_gap})]
    if said and said.sure:
        match.record_answer(player, heard)
        moves.append(_answer_move(match, player, heard))
    match.commit(*moves)


def _who_was_first(match: Match[State], names: Sequence[str]) -> Step:
    narrator, book = match.narrator, match.book
    ask = narrator.prompt("who-was-first", players=book.language.join(names, "or"))

    def reply(heard: Heard, step: Step) -> Step | None:
        if heard.kind != "no-buzz":
            match.commit(Move("buzz", heard.value("player")))
        return None

    def first_heard() -> None:
        match.commit(Move("buzz", names[0], data={"guessed": True}))

    meanings = "player", "was-first", "no-buzz"
    alternatives = book.alternatives(*meanings, players=match.state.players)
    expected = Expected("player", None, alternatives, names, seconds=_TO_ANSWER)
    return Step(expected, Prompts(ask), Reactions(reply, silence=first_heard))


def answer(match: Match[State], player: str, said: Alternative, buzzer: Buzzer) -> Step:
    narrator, book, history = match.narrator, match.book, match.history
    place = history.last(lambda move: move.kind == "buzz")
    is_guess = place is not None and history.line[place].move.data.get("guessed", False)
    withdraw = Move("withdraw", player)

    def judge(heard: Heard, step: Step) -> Step | None:
        if heard.kind != ANSWER and heard.in_own_words and heard.typed:
            return step.missed()
        move = _answer_move(match, player, heard)
        # A whole sentence that holds no known answer may have been a protest, misheard.
        is_lost = heard.certainty is not Certainty.SURE and len(heard.text.split()) >= _SENTENCE
        if (move.value == DOUBT or is_lost) and not heard.typed and not step.progress.misses:
            narrator.say("answer-again", player=player)
            return step.quietly().progressing(misses=1)
        match.record_answer(player, heard)
        match.commit(move)
        return None

    def reply(heard: Heard, step: Step) -> Step | None:
        other = heard.value("player")
        if heard.kind == ANSWER or (other == player and ANSWER in heard.fills):
            return judge(heard, step)
        if heard.kind == "pass":
            match.commit(Move("pass", player, data=_bonus(match, player)))
        elif heard.kind == "no-buzz":
            match.commit(withdraw)
        elif other != player and (is_guess or heard.kind == "was-first"):
            match.commit(withdraw, Move("buzz", other))
        else:  # a name once more, or one that came too late
            if heard.typed and other != player:
                narrator.say("too-late", player=player)
            return step.progressing(announced=True)
        return None

    def silence() -> None:
        silent = Move("pass", player, data={"silent": True, **_bonus(match, player)})
        match.commit(withdraw if is_guess else silent)

    others = book.alternatives("pass", "no-buzz", "was-first", players=match.state.players)
    patience = _CHILDS_PATIENCE if match.context.company.is_child(player) else 1
    alternatives = (said, *others, *buzzer.alternatives)
    examples = [book.example("pass")]
    return Step(
        Expected("answer", player, alternatives, examples, seconds=_TO_ANSWER, patience=patience),
        Prompts(narrator.prompt("buzzed", player=player), hint=narrator.prompt("hint-buzzed")),
        Reactions(
            reply,
            silence,
            doubt=judge,
            may_guess=lambda heard: heard.kind != BUZZ,
            early=lambda heard: ANSWER in heard.fills,
            reread=lambda heard: _named_or_not(heard, buzzer),
        ),
    )


def _named_or_not(heard: Heard, buzzer: Buzzer) -> Heard:
    """An answer beats a name that sounds the same; but a late buzz is nobody's wrong answer."""
    if heard.certainty is Certainty.SURE and heard.kind == ANSWER:
        return heard
    named = buzzer.read(heard, may_guess=False)
    said = named.fills.get(ANSWER)
    if named.kind == BUZZ and (said is None or said.sure):
        return named
    if heard.kind != BUZZ:
        return heard
    if heard.in_own_words:  # a sentence that opens with a name
        return replace(heard, certainty=Certainty.OTHER, kind=None, fills={})
    certainty = Certainty.OTHER if heard.typed else Certainty.UNSURE
    return replace(heard, certainty=certainty, kind=ANSWER, fills={})


def _answer_move(match: Match[State], player: str, heard: Heard) -> Move:
    data = {"text": heard.answer_text or "…", **_bonus(match, player)}
    return Move("answer", player, VERDICTS[trivia_verdict(heard)], data)


def _bonus(match: Match[State], player: str) -> dict[str, int]:
    """Even a pass has it, as a correction may make it right."""
    return {"bonus": CHILD_BONUS} if match.context.company.is_child(player) else {}
