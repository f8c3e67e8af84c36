"""Thousands of seeded random games. A failure names its seed."""

from collections import Counter

import pytest

from tests.games.harness import play_game
from tests.games.random_iknow import RandomIKnow
from tests.games.random_kikankoi import RandomKikankoi
from tests.games.random_quickfire import RandomQuickfire

ALWAYS = {"join", "leave", "probed", "undone", "replayed", "4 players", "5 players", "6 players"}
CORRECTIONS = {"corrected", "corrected, with moves dropped"}
SMALL_TABLES = {"2 players", "3 players"}
CARDLESS = {"deal", "stuck", "swap"}
REFEREE = {"set-count", "set-turn", "set-category", "win"}


def play_many(new_table, tables, games_each=1):
    seen = Counter()
    for seed in range(tables):
        table = new_table(seed)
        try:
            for _ in range(games_each):
                play_game(table)
        except Exception as error:
            error.add_note(f"seed {seed}")
            raise
        seen += table.seen
    return set(seen)


@pytest.mark.parametrize("reader_sits_out", [False, True])
def test_random_games_of_iknow(reader_sits_out):
    seen = play_many(lambda seed: RandomIKnow(seed, reader_sits_out), 1000)
    wanted = {"skip", "reopen", "keep", "copy", "pass", "ruling", "rotate", "tie"}
    assert seen >= wanted | ALWAYS | CORRECTIONS | SMALL_TABLES


@pytest.mark.parametrize(
    ("options", "tables", "games_each", "wanted"),
    [
        ({}, 400, 1, CARDLESS | SMALL_TABLES),
        ({}, 60, 3, CARDLESS | SMALL_TABLES),
        ({"thin_pack": True}, 220, 1, {"pile remade", "no card left to draw"}),
        ({"referee": True}, 350, 2, REFEREE | SMALL_TABLES),
        ({"memory": True}, 150, 1, CARDLESS | {"item"}),
        ({"memory": True, "referee": True}, 350, 1, REFEREE | {"item"}),
    ],
    ids=["cardless", "successive", "exhausted-pile", "referee", "memory", "referee-memory"],
)
def test_random_games_of_kikankoi(options, tables, games_each, wanted):
    seen = play_many(lambda seed: RandomKikankoi(seed, **options), tables, games_each)
    assert seen >= wanted | {"answer", "card", "draw", "call", "catch"} | ALWAYS | CORRECTIONS


def test_random_games_of_quickfire():
    wanted = {"buzz", "withdraw", "clue", "pass", "ruling", "skip", "12 players"}
    assert play_many(RandomQuickfire, 80) >= wanted | ALWAYS | SMALL_TABLES
