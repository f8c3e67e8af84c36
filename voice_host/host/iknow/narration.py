"""What the host says as an iKNOW game moves on."""

from dataclasses import dataclass

from voice_host.games.core import RIGHT, Move
from voice_host.games.history import Played
from voice_host.games.iknow.state import SQUARES, Round, State
from voice_host.host import events
from voice_host.host.dialogue.narrator import Narrator
from voice_host.judging import ACCEPT, REJECT

ROUNDS_TO_LEARN = 2
_ANSWERS = ("answer", "copy", "pass", "keep")


@dataclass(frozen=True)
class SquareTaken(events.Move):
    square: int


@dataclass(frozen=True)
class BetMade(events.Move):
    right: bool


def announce(narrator: Narrator, played: Played[State], picked: str | None) -> None:
    """Any move but the reveal. `picked` is the round's category, if a player named it."""
    move, before, after = played.move, played.before, played.after
    if move.kind not in ("question", "disclose"):
        narrator.will_tell(_move_event(move))
    if move.kind == "question" and after.round:
        _ask(narrator, after.round, picked)
    elif current := after.round:
        _acknowledge(narrator, played, current)
        if before.phase == "placing" and after.phase != "placing":
            say_board(narrator, current)
        say_clues(narrator, current, before.round.clues_read if before.round else 0)


def _move_event(move: Move) -> events.Move:
    if move.kind in ("square", "bet") and move.data:
        detailed = SquareTaken if move.kind == "square" else BetMade
        return detailed(move.player, move.kind, move.value, **move.data)
    # An answer's value is its verdict, which is a secret until the reveal.
    return events.Move(move.player, move.kind, None if move.kind == "answer" else move.value)


def _ask(narrator: Narrator, current: Round, picked: str | None) -> None:
    tell_question(narrator, current)
    if current.question.get("again"):
        narrator.say("asked-before")
    is_known = narrator.pace.is_brief() and current.question["category"] == picked
    say_question(narrator, current, with_category=not is_known)


def _acknowledge(narrator: Narrator, played: Played[State], current: Round) -> None:
    move, player = played.move, str(played.move.player)
    if move.kind == "square" and move.spoken:
        points = _points(narrator, current.points(player))
        if played.after.phase == "placing" or narrator.pace.is_brief("placed", player):
            narrator.acknowledge("placed", "placed", player=player, points=points)
    elif move.kind == "bet" and (bet := current.bets[player]):
        side = "bet-for" if bet.right else "bet-against"
        narrator.acknowledge(side, side, player=player, other=bet.on)
    elif move.kind == "bet":
        narrator.say("no-bet", player=player)
    elif move.data.get("silent"):
        narrator.say("no-answer", player=player)
    elif move.kind in _ANSWERS:
        narrator.acknowledge("noted", "noted", player=player)
        is_first = not (played.after.rounds_played or (played.before.round or current).answers)
        if is_first and not narrator.pace.table_knows:
            narrator.say("teach-wait")
    elif move.kind == "disclose":
        narrator.cue("reveal")
        say_answer(narrator, current)


def tell_question(narrator: Narrator, current: Round) -> None:
    card = current.question
    narrator.will_tell(events.Question(card["category"], card["question"]))


def say_question(narrator: Narrator, current: Round, with_category: bool = True) -> None:
    narrator.respellings = current.question["spoken"]
    if with_category:
        narrator.say("category", category=narrator.language.words[current.question["category"]])
    narrator.read_out(current.question["question"])


def say_answer(narrator: Narrator, current: Round) -> None:
    narrator.say("the-answer", answer=current.question["answer"])


def say_clues(narrator: Narrator, current: Round, already_read: int = 0) -> None:
    for index in range(already_read, current.clues_read):
        narrator.cue("clue")
        narrator.say(f"clue-{index + 1}", points=_points(narrator, SQUARES[0] - index))
        narrator.read_out(current.question["clues"][index])


def say_board(narrator: Narrator, current: Round) -> None:
    by_points: dict[int, list[str]] = {}
    for player in current.board_order:
        by_points.setdefault(current.points(player), []).append(player)
    squares = [
        narrator.language.words["on-square"].format(
            players=narrator.language.join(names),
            points=points if narrator.pace.is_brief() else _points(narrator, points),
        )
        for points, names in by_points.items()
    ]
    if squares and narrator.pace.is_brief():
        narrator.read_out(f"{', '.join(squares)}.")
    elif squares:
        narrator.say("board", squares=", ".join(squares))
    else:
        narrator.say("empty-board")


def say_bets(narrator: Narrator, current: Round) -> None:
    for player in current.bets:
        narrator.read_out(_bet(narrator, current, player))


def say_scores(narrator: Narrator, state: State) -> None:
    narrator.read_out(scores_line(narrator, state))


def say_details(narrator: Narrator, revealed: Round) -> None:
    for player in revealed.board_order:
        if revealed.verdict(player) == RIGHT:
            narrator.say(
                "detail-right", player=player, points=_points(narrator, revealed.worth(player))
            )
        if bet := revealed.bets[player]:
            narrator.say("bet-won" if revealed.bet_won(bet) else "bet-lost", player=player)


def tell_verdict(narrator: Narrator, revealed: Round, player: str) -> None:
    right = revealed.verdict(player) == RIGHT
    match = revealed.question["answer"] if right else None
    narrator.will_tell(events.Verdict(player, ACCEPT if right else REJECT, match))


def scores_line(narrator: Narrator, state: State) -> str:
    if len(set(state.scores.values())) == 1:
        return narrator.text("all-level", points=_points(narrator, max(state.scores.values())))
    # One sentence for each score, so that the voice can reuse them from round to round.
    return narrator.text("scores", scores=" ".join(f"{each}." for each in totals(narrator, state)))


def totals(narrator: Narrator, state: State) -> list[str]:
    by_score: dict[int, list[str]] = {}
    for player in sorted(state.players, key=lambda name: -state.scores[name]):
        by_score.setdefault(state.scores[player], []).append(player)
    language = narrator.language
    return [
        language.words["has"].format(players=language.join(names), score=score)
        for score, names in by_score.items()
    ]


def _bet(narrator: Narrator, current: Round, player: str) -> str:
    bet = current.bets[player]
    if bet is None:
        return narrator.text("no-bet", player=player)
    return narrator.text("bet-for" if bet.right else "bet-against", player=player, other=bet.on)


def _points(narrator: Narrator, points: int) -> str:
    return narrator.language.count(points, "point")
