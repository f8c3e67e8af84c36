"""The moves of the player in turn: an answer, a special card, a draw, naming the category."""

from dataclasses import replace

from voice_host.games.core import (
    ACCEPT,
    SILENT,
    VERDICTS,
    Event,
    Move,
    clockwise_from,
    require,
    seated,
)
from voice_host.games.kikankoi import cards
from voice_host.games.kikankoi.handling import draw, end_turn, give_turn, lay
from voice_host.games.kikankoi.state import PENALTY, Said, State

Outcome = tuple[State, list[Event]]


def _begin(state: State, move: Move) -> State:
    require(state.phase == "playing", "not-now")
    require(move.player == state.turn, "not-your-turn")
    # The next spoken move ends the time for a catch, unless it came too fast to leave any.
    if move.spoken and not move.data.get("hasty"):
        return replace(state, windows=())
    return state


def answer(state: State, move: Move) -> Outcome:
    """`value` is the verdict; `data` has the card, and the thing if it can be repeated."""
    state = _begin(state, move)
    require(not state.pending, "under-attack")
    card = move.data.get("card")
    require(move.value in VERDICTS, "not-now")
    require(card in state.answer_cards or (card is None and move.value != ACCEPT), "not-in-hand")
    require(state.answer_cards, "not-in-hand")
    if move.value == SILENT and state.referee:
        return end_turn(state), []
    if move.value != ACCEPT:
        return _fail(state, [card] if card else state.answer_cards)
    state = _remember(state, move)
    failures = {name: count for name, count in state.failures.items() if name != card}
    state = replace(lay(state, str(card)), category=cards.face(str(card)), failures=failures)
    return end_turn(state), []


def _remember(state: State, move: Move) -> State:
    thing, category = move.data.get("thing"), cards.face(move.data["card"])
    if thing is None:
        return state
    require(not state.said_before(thing), "already-said")
    name = move.data.get("name") or thing
    said = Said(thing, name, state.turn, category, move.data.get("doubtful", False))
    if not state.memory:
        return replace(state, used=(*state.used, said))
    items = {(item.thing, item.category) for item in state.items}
    require((thing, category) in items, "no-item")
    return replace(state, barred=(*state.barred, said))


def _fail(state: State, failed: list[str]) -> Outcome:
    if not (state.referee or state.memory):
        running = {card: state.failures.get(card, 0) + 1 for card in failed}
        state = replace(state, failures={**state.failures, **running})
    return _take(state, 1)


def _take(state: State, count: int) -> Outcome:
    after = end_turn(draw(replace(state, pending=0), state.turn, count))
    return after, [Event("draws", state.turn, _due(after, state.turn) - _due(state, state.turn))]


def _due(state: State, player: str) -> int:
    return len(state.hands[player]) + state.owed.count(player)


def take_cards(state: State, move: Move) -> Outcome:
    """The player chooses to draw, or gives in to an attack."""
    state = _begin(state, move)
    require(not state.is_stuck, "not-now")
    return _take(state, state.pending) if state.pending else _fail(state, state.answer_cards)


def stuck(state: State, move: Move) -> Outcome:
    """The player holds nothing that can be played."""
    state = _begin(state, move)
    require(state.is_stuck, "not-now")
    return (end_turn(state), []) if state.second_card else _take(state, state.pending or 1)


def deadlock(state: State, move: Move) -> Outcome:
    """Nobody can play, so `player` names a category and starts it. `value` is their only one."""
    require(state.phase == "playing" and state.is_deadlocked, "not-now")
    player = seated(state.players, move.player)
    require(move.value in (None, *state.categories_held(player)), "not-in-hand")
    state = give_turn(state, player)
    return (replace(state, category=move.value) if move.value else replace(state, namer=player)), []


def special(state: State, move: Move) -> Outcome:
    state = _begin(state, move)
    card, player = str(move.value), state.turn
    require(card in cards.SPECIALS, "not-in-hand")
    reason = state.why_not(card)
    require(not reason, str(reason))
    state = replace(lay(state, card), second_card=False)
    if state.winner:
        return state, []
    if card == cards.KIFF:
        return replace(state, second_card=True), []
    if card in (cards.JOKER, cards.REVERSE):
        direction = -state.direction if card == cards.REVERSE else state.direction
        return replace(end_turn(replace(state, direction=direction)), namer=player), []
    if card == cards.BRONKA:
        return end_turn(state, steps=2), [Event("skipped", state.next_player())]
    if card == cards.MULTI_ATTACK:
        for other in clockwise_from(state.players, player)[1:]:
            state = draw(state, other, PENALTY)
        return end_turn(state), []
    pending = state.pending + PENALTY if card == cards.ATTACK else 0
    return end_turn(replace(state, pending=pending)), []


def name_category(state: State, move: Move) -> Outcome:
    require(state.phase == "naming" and move.value in cards.CATEGORIES, "not-now")
    require(move.player == state.namer, "not-your-turn")
    return replace(state, category=move.value, namer=None), []


def give_item(state: State, move: Move) -> Outcome:
    require(state.phase == "items", "not-now")
    require((move.player, move.value) == state.missing_item, "not-your-turn")
    thing = move.data.get("thing", "")
    require(thing, "not-now")
    require(all(item.thing != thing for item in state.items), "item-taken")
    item = Said(thing, move.data.get("name") or thing, str(move.player), str(move.value))
    return replace(state, items=(*state.items, item)), []
