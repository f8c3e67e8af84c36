"""Whole games by the rules and the dealer alone, and what their turns were spent on."""

import random
from collections import Counter
from collections.abc import Mapping, Sequence
from itertools import groupby
from statistics import mean, median, quantiles

from benchmarks.cardless.players import Players, Skill
from voice_host.games.core import ACCEPT, REPEAT, Move
from voice_host.games.history import History
from voice_host.games.kikankoi.rules import RULES
from voice_host.games.kikankoi.state import State, new_game
from voice_host.host.kikankoi.dealer import Dealer
from voice_host.judging.knowledge import Knowledge

TURNS = {"answer": "answers", "card": "special cards", "stuck": "forced draws", "draw": "passes"}
_GIVE_UP = 300  # turns: players who know too few answers can run out of them


def play(
    known: Knowledge, pack: Mapping[str, int], seats: int, skill: Skill, seed: int
) -> History[State]:
    chance = random.Random(seed)
    dealer, players = Dealer(known, chance), Players(known, chance, skill)
    start = new_game([f"seat {number}" for number in range(seats)], pack)
    history = History(RULES, start).settle(dealer.automatic)
    while not history.state.winner and history.state.turns_played < _GIVE_UP:
        history = history.play(players.moves(history.state)).settle(dealer.automatic)
    return history


def figures(games: Sequence[History[State]]) -> dict[str, float]:
    turns = [[each.move for each in game.line if each.move.kind in TURNS] for game in games]
    kinds = Counter(move.kind for game in turns for move in game)
    runs = (run for game in turns for run in groupby(move.kind for move in game))
    repeats = [sum(move.value == REPEAT for move in game) for game in turns]
    wins = Counter(game.state.winner for game in games)
    return {
        **{f"{name}, %": 100 * kinds[kind] / kinds.total() for kind, name in TURNS.items()},
        "most forced draws running": max(len([*run]) for kind, run in runs if kind == "stuck"),
        "turns a game, median": median(map(len, turns)),
        "turns a game, 90th percentile": quantiles(map(len, turns), n=10)[-1],
        "games given up": wins.pop(None, 0),
        "answers already given to the card played": mean(n for g in turns for n in _earlier(g)),
        "repeats a game": mean(repeats),
        "games with a repeat, %": 100 * mean(map(bool, repeats)),
        "wins of the luckiest seat, %": 100 * max(wins.values()) / len(games),
    }


def _earlier(turns: Sequence[Move]) -> list[int]:
    """For each answer, how many there were to remember."""
    given: Counter[str] = Counter()
    counts = []
    for move in turns:
        if move.kind == "answer":
            counts.append(given[move.data["card"]])
            given[move.data["card"]] += move.value == ACCEPT and "thing" in move.data
    return counts
