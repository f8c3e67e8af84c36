"""What each move of Quickfire does."""

from collections.abc import Callable
from dataclasses import replace

from voice_host.games.core import (
    DOUBT,
    RIGHT,
    WRONG,
    Event,
    IllegalMove,
    Move,
    Rules,
    require,
    seated,
    with_player,
    without_player,
)
from voice_host.games.quickfire.state import MOST_PLAYERS, Answer, Round, State


def apply(state: State, move: Move) -> tuple[State, list[Event]]:
    require(not state.winner or move.kind == "ruling", "game-over")
    require(move.kind in _MOVES, "not-now")
    return _MOVES[move.kind](state, move), []


def _question(state: State, move: Move) -> State:
    require(state.phase == "question", "not-now")
    return replace(state, round=Round(move.data))


def _clue(state: State, _: Move) -> State:
    """Nobody buzzed."""
    current = _round(state, "reading")
    if current.is_last_clue:
        return _closed(state, current)
    return replace(state, round=replace(current, clue=current.clue + 1))


def _buzz(state: State, move: Move) -> State:
    current, player = _round(state, "reading"), seated(state.players, move.player)
    require(player in state.may_buzz, "locked-out")
    return replace(state, round=replace(current, buzzer=player))


def _withdraw(state: State, move: Move) -> State:
    """It was no buzz, or someone else's."""
    return replace(state, round=replace(_buzzed(state, move), buzzer=None))


def _answer(state: State, move: Move) -> State:
    current, verdict = _buzzed(state, move), WRONG if move.kind == "pass" else str(move.value)
    require(verdict in (RIGHT, WRONG, DOUBT), "not-now")
    points = current.value + move.data.get("bonus", 0)
    answer = Answer(str(move.player), verdict, points, current.clue, move.data.get("text", ""))
    return _going_on(state, replace(current, buzzer=None, answers=(*current.answers, answer)))


def _ruling(state: State, move: Move) -> State:
    """The table's word on a player's last answer."""
    player, verdict = seated(state.players, move.player), str(move.value)
    old = state.last_round_of(player)
    if old is None or verdict not in (RIGHT, WRONG):
        raise IllegalMove("nothing-to-correct")
    answers = (replace(it, verdict=verdict) if it.player == player else it for it in old.answers)
    new = replace(old, answers=tuple(answers))
    if state.phase == "doubt":
        require(old is state.round and not new.first(DOUBT), "doubts-first")
        return _closed(state, new)  # the table had to be told the answer
    require(new != old, "nothing-to-correct")
    if old is state.round:
        return _going_on(state, new)
    return replace(state, past=tuple(new if each is old else each for each in state.past))


def _skip(state: State, _: Move) -> State:
    require(state.phase != "doubt", "doubts-first")
    require(state.round, "no-question")
    return replace(state, round=None)


def _join(state: State, move: Move) -> State:
    return replace(state, players=with_player(state.players, move.player, MOST_PLAYERS))


def _leave(state: State, move: Move) -> State:
    player = seated(state.players, move.player)
    require(state.phase != "doubt", "doubts-first")
    past = tuple(_without(each, player) for each in state.past)
    after = replace(state, players=without_player(state.players, player), past=past)
    return _going_on(after, _without(state.round, player)) if state.round else after


def _without(old: Round, player: str) -> Round:
    """Points that they took go with them."""
    is_theirs = old.taken_by is not None and old.taken_by.player == player
    answers = tuple(each for each in old.answers if each.player != player and not is_theirs)
    return replace(old, answers=answers, buzzer=None if old.buzzer == player else old.buzzer)


def _round(state: State, phase: str) -> Round:
    if state.round is None or state.phase != phase:
        raise IllegalMove("not-now")
    return state.round


def _buzzed(state: State, move: Move) -> Round:
    current = _round(state, "answering")
    require(move.player == current.buzzer, "not-your-turn")
    return current


def _going_on(state: State, current: Round) -> State:
    after = replace(state, round=current)
    is_open = after.may_buzz or current.first(DOUBT)
    return after if is_open and not current.taken_by else _closed(state, current)


def _closed(state: State, current: Round) -> State:
    return replace(state, past=(*state.past, replace(current, buzzer=None)), round=None)


_MOVES: dict[str, Callable[[State, Move], State]] = {
    "question": _question,
    "clue": _clue,
    "buzz": _buzz,
    "withdraw": _withdraw,
    "answer": _answer,
    "pass": _answer,
    "ruling": _ruling,
    "skip": _skip,
    "join": _join,
    "leave": _leave,
}

RULES = Rules("quickfire", State, apply, free_text=("question", "verdict", "text"))
