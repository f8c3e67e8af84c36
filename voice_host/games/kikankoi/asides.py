"""The moves made out of turn: chance, the call and the catch, a referee's corrections, seats."""

from collections import Counter
from dataclasses import replace

from voice_host.games import core
from voice_host.games.core import Event, IllegalMove, Move, require, seat_after, without_key
from voice_host.games.kikankoi import cards
from voice_host.games.kikankoi.handling import draw, give_turn, refill, with_hand
from voice_host.games.kikankoi.state import HAND_SIZE, MOST_CARDS, PENALTY, State, Window
from voice_host.games.kikankoi.turns import Outcome

CAUGHT, CLEARED = "caught", "cleared"


def deal(state: State, move: Move) -> Outcome:
    require(state.owed and move.player == state.owed[0], "not-now")
    card, player = str(move.value), state.owed[0]
    face = cards.face(card)
    require(state.pile.get(face) and (card == face or face in cards.CATEGORIES), "not-in-pile")
    state = with_hand(state, player, (*state.hands[player], card))
    pile = {**state.pile, face: state.pile[face] - 1}
    return refill(replace(state, pile=pile, owed=state.owed[1:])), []


def swap(state: State, move: Move) -> Outcome:
    """Every card `value` in any hand, or in `player`'s, becomes `data["for"]`: another prompt."""
    old, new = str(move.value), move.data.get("for", "")
    holders = [core.seated(state.players, move.player)] if move.player else state.players
    require(any(old in state.hands[player] for player in holders), "not-in-hand")
    require(old != new and cards.face(old) == cards.face(new), "not-now")
    require(cards.face(old) in cards.CATEGORIES, "not-now")
    hands = {
        player: tuple(new if card == old and player in holders else card for card in hand)
        for player, hand in state.hands.items()
    }
    failures = without_key(without_key(state.failures, old), new)
    return replace(state, hands=hands, failures=failures), []


def _window(state: State, player: str | None) -> Window:
    for window in state.windows:
        if window.player == player:
            return window
    raise IllegalMove("nobody-to-catch")


def _with_window(state: State, changed: Window) -> State:
    windows = (changed if window.player == changed.player else window for window in state.windows)
    return replace(state, windows=tuple(windows))


def call(state: State, move: Move) -> Outcome:
    window = _window(state, move.player)
    require(not window.called and not window.challenged, "not-now")
    return _with_window(state, replace(window, called=True)), []


def catch(state: State, move: Move) -> Outcome:
    """`player` is the one accused, and `value` says whether they were caught."""
    window = _window(state, move.player)
    require(not window.challenged, "already-challenged")
    require(move.value == CLEARED or (move.value == CAUGHT and not window.called), "did-call")
    state = _with_window(state, replace(window, challenged=True))
    return (draw(state, window.player, PENALTY) if move.value == CAUGHT else state), []


def set_count(state: State, move: Move) -> Outcome:
    require(state.referee, "cardless")
    player, count = core.seated(state.players, move.player), str(move.value)
    require(count.isdecimal() and 0 < int(count) <= MOST_CARDS, "not-now")
    windows = tuple(window for window in state.windows if window.player != player)
    claimant = None if state.claimant == player else state.claimant
    state = with_hand(state, player, (cards.HIDDEN,) * int(count))
    return replace(state, windows=windows, claimant=claimant), []


def set_turn(state: State, move: Move) -> Outcome:
    require(state.referee, "cardless")
    return give_turn(state, core.seated(state.players, move.player)), []


def set_category(state: State, move: Move) -> Outcome:
    require(state.referee, "cardless")
    require(move.value in cards.CATEGORIES, "not-now")
    return replace(state, category=move.value, namer=None), []


def win(state: State, move: Move) -> Outcome:
    require(state.referee, "cardless")
    player = core.seated(state.players, move.player)
    return replace(with_hand(state, player, ()), claimant=None, winner=player), []


def join(state: State, move: Move) -> Outcome:
    players = core.with_player(state.players, move.player)
    state = with_hand(replace(state, players=players), players[-1], ())
    state = draw(state, players[-1], HAND_SIZE)
    # With a short hand, a newcomer would start ahead of everyone.
    require(state.referee or state.owed.count(players[-1]) == HAND_SIZE, "no-cards-left")
    return state, [Event("draws", players[-1], HAND_SIZE)]


def leave(state: State, move: Move) -> Outcome:
    player = core.seated(state.players, move.player)
    players = core.without_player(state.players, player)
    require(not state.owed, "not-now")
    heir = seat_after(state.players, player, state.direction)
    if state.turn == player:
        state = replace(give_turn(state, heir), pending=0)
    returned = Counter(cards.face(card) for card in state.hands[player] if not state.referee)
    return replace(
        state,
        players=players,
        hands=without_key(state.hands, player),
        pile=dict(Counter(state.pile) + returned),
        namer=heir if state.namer == player else state.namer,
        claimant=None if state.claimant == player else state.claimant,
        barred=tuple(said for said in state.barred if said.by != player),
        windows=tuple(window for window in state.windows if window.player != player),
    ), []
