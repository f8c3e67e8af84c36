"""KIKANKOI behind the interface that every game has."""

from collections.abc import Callable

from voice_host.games.core import Event, Move, Rules, require
from voice_host.games.kikankoi import asides, turns
from voice_host.games.kikankoi.state import State

_MOVES: dict[str, Callable[[State, Move], turns.Outcome]] = {
    "answer": turns.answer,
    "card": turns.special,
    "draw": turns.take_cards,
    "stuck": turns.stuck,
    "deadlock": turns.deadlock,
    "category": turns.name_category,
    "item": turns.give_item,
    "deal": asides.deal,
    "swap": asides.swap,
    "call": asides.call,
    "catch": asides.catch,
    "set-count": asides.set_count,
    "set-turn": asides.set_turn,
    "set-category": asides.set_category,
    "win": asides.win,
    "join": asides.join,
    "leave": asides.leave,
}


def apply(state: State, move: Move) -> tuple[State, list[Event]]:
    require(not state.winner, "game-over")
    require(move.kind in _MOVES, "not-now")
    after, events = _MOVES[move.kind](state, move)
    return after, [*events, Event("won", after.winner)] if after.winner else events


def forced_move(state: State) -> Move | None:
    """A player with nothing to play draws without being asked."""
    if state.phase == "playing" and state.is_stuck:
        return Move("stuck", state.turn, spoken=False)
    return None


def deadlock_move(state: State) -> Move | None:
    """When nobody can play, the next player with a category card names a new category.

    So whoever must draw has someone after them who can play: draws never go round twice.
    """
    if state.phase != "playing" or not (state.is_stuck and state.is_deadlocked):
        return None
    for player in map(state.next_player, range(len(state.players))):
        if held := state.categories_held(player):
            return Move("deadlock", player, held[0] if len(held) == 1 else None, spoken=False)
    return None


RULES = Rules("kikankoi", State, apply, lapsing=("catch",), free_text=("name", "thing"))
