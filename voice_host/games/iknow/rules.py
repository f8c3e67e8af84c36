"""What each move of iKNOW does."""

from collections.abc import Callable
from dataclasses import replace
from typing import Any

from voice_host.games import core
from voice_host.games.core import (
    DOUBT,
    RIGHT,
    WRONG,
    Event,
    IllegalMove,
    Move,
    Rules,
    require,
    seat_after,
    without_key,
)
from voice_host.games.iknow.state import (
    READER_BONUS,
    SQUARES,
    STARTING_POINTS,
    Answer,
    Bet,
    Round,
    State,
)


def apply(state: State, move: Move) -> tuple[State, list[Event]]:
    require(not state.winner, "game-over")
    require(move.kind in _MOVES, "not-now")
    after = _MOVES[move.kind](state, move)
    return after, [Event("won", after.winner)] if after.winner else []


def forced_move(state: State) -> Move | None:
    """The move that leaves nobody a choice."""
    player, current = state.to_play, state.round
    if current and state.phase == "revealing" and not current.with_verdict(DOUBT):
        return Move("reveal", spoken=False)
    if not (player and current):
        return None
    if state.phase == "placing" and len({SQUARES[i] for i in current.free_squares}) == 1:
        return square_move(player, current.free_squares[0])
    if state.phase == "betting" and not current.free_bets(player):
        return Move("bet", player)
    return None


def square_move(player: str, square: int) -> Move:
    return Move("square", player, str(SQUARES[square]), {"square": square})


def bet_move(player: str, bet: Bet) -> Move:
    return Move("bet", player, bet.on, {"right": bet.right})


def _round(state: State) -> Round:
    if state.round is None:
        raise IllegalMove("not-now")
    return state.round


def _turn(state: State, move: Move, phase: str) -> tuple[Round, str]:
    require(state.phase == phase, "not-now")
    require(move.player == state.to_play, "not-your-turn")
    return _round(state), core.seated(state.players, move.player)


def _change(state: State, **changes: Any) -> State:
    return replace(state, round=replace(_round(state), **changes))


def _category(state: State, move: Move) -> State:
    require(state.phase == "category", "not-now")
    require(move.player == state.chooser, "not-your-turn")
    if move.kind == "rotate":
        names = state.categories
        category = seat_after(names, state.category) if state.category else names[0]
    else:
        require(state.chooser, "nobody-chooses")
        require(move.value in state.categories, "empty-category")
        category = str(move.value)
    return replace(state, category=category, needs_question=True)


def _question(state: State, move: Move) -> State:
    require(state.phase == "question", "not-now")
    order = core.clockwise_from(state.players, seat_after(state.players, state.reader))
    if state.reader_sits_out and len(order) > 2:
        order = order[:-1]
    current = Round(move.data, order, reader=state.reader)
    return replace(state, needs_question=False, round=current)


def _skip(state: State, move: Move) -> State:
    require(not _round(state).disclosed, "not-now")
    return replace(state, round=None, needs_question=True)


def _square(state: State, move: Move) -> State:
    current, player = _turn(state, move, "placing")
    require(move.data.get("square") in current.free_squares, "square-taken")
    return _change(state, squares={**current.squares, player: move.data["square"]})


def _bet(state: State, move: Move) -> State:
    current, player = _turn(state, move, "betting")
    bet = Bet(move.value, bool(move.data.get("right"))) if move.value else None
    if bet:
        require(bet.on != player, "bet-on-self")
        require(bet.on in current.squares, "not-on-board")
        require(bet in current.free_bets(player), "circle-taken")
    return _change(state, bets={**current.bets, player: bet})


def _answer(state: State, move: Move) -> State:
    current, player = _turn(state, move, "answering")
    if move.kind == "copy":
        require(move.value in current.answers and move.value != player, "nothing-to-copy")
        answer = Answer(WRONG, copies=move.value)
    elif move.kind == "pass":
        answer = Answer(WRONG)
    else:
        require(move.value in (RIGHT, WRONG, DOUBT), "not-now")
        answer = Answer(str(move.value), move.data.get("text", ""))
    return _change(state, answers={**current.answers, player: answer}, reopened=None)


def _reopen(state: State, move: Move) -> State:
    current = _round(state)
    require(move.player and move.player == current.last_to_answer, "not-now")
    require(not current.disclosed and not current.reopened, "not-now")
    return _change(state, reopened=move.player)


def _keep(state: State, move: Move) -> State:
    current, player = _turn(state, move, "answering")
    require(current.reopened == player, "not-now")
    return _change(state, reopened=None)


def _disclose(state: State, move: Move) -> State:
    require(state.phase == "closing", "not-now")
    return _change(state, disclosed=True, children=tuple(move.data.get("children", ())))


def _ruling(state: State, move: Move) -> State:
    require(state.phase == "revealing" and move.value in (RIGHT, WRONG), "not-now")
    current = _round(state)
    require(move.player in current.answers, "not-on-board")
    return _change(state, rulings={**current.rulings, str(move.player): str(move.value)})


def _reveal(state: State, move: Move) -> State:
    require(state.phase == "revealing", "not-now")
    current = _round(state)
    require(not current.with_verdict(DOUBT), "not-now")
    right = current.with_verdict(RIGHT)
    scores = dict(state.scores)
    for player in right:
        scores[player] += current.worth(player)
    for player, bet in current.bets.items():
        if bet:
            scores[player] += 1 if current.bet_won(bet) else -1
    if current.sitting_out:
        scores[current.sitting_out] += READER_BONUS
    scores = {player: max(0, points) for player, points in scores.items()}
    best = max(scores.values())
    leaders = [player for player, points in scores.items() if points == best]
    return replace(
        state,
        scores=scores,
        round=None,
        revealed=current,
        rounds_played=state.rounds_played + 1,
        # A reader who left has handed the seat on already.
        reader=seat_after(state.players, state.reader) if current.reader else state.reader,
        chooser=right[0] if right else None,
        winner=leaders[0] if best >= state.target and len(leaders) == 1 else None,
    )


def _join(state: State, move: Move) -> State:
    players = core.with_player(state.players, move.player)
    state = replace(state, players=players, scores={**state.scores, players[-1]: STARTING_POINTS})
    if state.phase == "placing":
        return _change(state, contestants=(*_round(state).contestants, players[-1]))
    return state


def _leave(state: State, move: Move) -> State:
    player = core.seated(state.players, move.player)
    current = _round_without(state.round, player) if state.round else None
    abandoned = current is not None and not current.contestants
    reader = seat_after(state.players, player) if state.reader == player else state.reader
    next_chooser = None if state.category else reader  # the first category is the reader's
    return replace(
        state,
        players=core.without_player(state.players, player),
        scores=without_key(state.scores, player),
        reader=reader,
        chooser=next_chooser if state.chooser == player else state.chooser,
        round=None if abandoned else current,
        needs_question=state.needs_question or abandoned,
    )


def _round_without(current: Round, player: str) -> Round:
    """Bets on the player are void, and whoever copied their answer keeps it, as it was ruled."""
    theirs = current.answers.get(player, Answer(WRONG))
    if player in current.rulings:
        theirs = Answer(current.rulings[player], theirs.text)
    return replace(
        current,
        contestants=tuple(name for name in current.contestants if name != player),
        squares=without_key(current.squares, player),
        bets={
            name: None if bet and bet.on == player else bet
            for name, bet in without_key(current.bets, player).items()
        },
        answers={
            name: theirs if answer.copies == player else answer
            for name, answer in without_key(current.answers, player).items()
        },
        rulings=without_key(current.rulings, player),
        reopened=None if current.reopened == player else current.reopened,
        reader=None if current.reader == player else current.reader,
    )


_MOVES: dict[str, Callable[[State, Move], State]] = {
    "category": _category,
    "rotate": _category,
    "question": _question,
    "skip": _skip,
    "square": _square,
    "bet": _bet,
    "answer": _answer,
    "copy": _answer,
    "pass": _answer,
    "reopen": _reopen,
    "keep": _keep,
    "disclose": _disclose,
    "ruling": _ruling,
    "reveal": _reveal,
    "join": _join,
    "leave": _leave,
}

RULES = Rules("iknow", State, apply, free_text=("question", "text", "verdict"))
