"""The cardless game: what is dealt, to whom, and what happens when nobody can play."""

import pytest

from benchmarks.cardless.games import figures, play
from benchmarks.cardless.players import Skill
from tests.party import DATE, FLOWER, SINGER, Party, kikankoi
from voice_host.content import library
from voice_host.games.core import Move
from voice_host.games.kikankoi import cards
from voice_host.hearing.phrasebook import phrasebook
from voice_host.host.company import Company
from voice_host.judging.knowledge import Knowledge

PACK = library.pack()
FOR_CHILDREN = {prompt for prompts in PACK.children.values() for prompt in prompts}


def simulated(counts, seats, games):
    known = Knowledge(phrasebook("en"), library.built_in_lists("en")[0], PACK)
    return [play(known, counts, seats, Skill(), seed) for seed in range(games)]


def prompts_held(party, player):
    return {cards.prompt_of(card) for card in party.state.hands[player]} - {""}


def test_most_turns_are_answers_and_a_retired_prompt_stays_out():
    games = simulated(PACK.counts, 4, 40)
    assert figures(games)["answers, %"] >= 60
    swaps = 0
    for game in games:
        retired = set()
        for move in (played.move for played in game.line):
            if move.kind in ("deal", "swap"):
                assert move.data.get("for", move.value) not in retired
            if move.kind == "swap":
                retired.add(move.value)
                swaps += 1
    assert swaps > 3


@pytest.mark.parametrize("seats", [2, 4, 6])
def test_forced_draws_never_go_round_twice_even_with_a_pack_of_dead_cards(seats):
    counts = {"ki": 20, "koi": 20, "kan": 20, "attack": 10, "counter-attack": 8, "bronka": 30}
    assert figures(simulated(counts, seats, 10))["most forced draws running"] <= seats


def test_when_nobody_can_play_the_next_player_names_a_category_and_plays():
    hands = {"Ann": [SINGER] * 3, "Bob": [FLOWER, DATE, DATE, DATE], "Cy": [SINGER, DATE, DATE]}
    party = kikankoi(hands=hands).say("daisy")
    assert "deadlock" in party.keys and party.waits_for == ("category", "Cy")
    assert party.listen["examples"] == ["person", "date"]
    assert party.say("date").waits_for == ("card", "Cy")
    assert party.state.counts == {"Ann": 3, "Bob": 3, "Cy": 3}


def test_a_player_with_one_category_is_not_asked_and_one_with_none_is_passed_over():
    hands = {"Ann": [SINGER] * 3, "Bob": [FLOWER, DATE, DATE], "Cy": ["counter-attack"] * 2}
    party = kikankoi(hands=hands).say("daisy")
    assert party.state.category == "ki" and party.waits_for == ("card", "Ann")
    assert party.say("undo", "yes").state.category == "koi"


def test_a_run_of_forced_draws_is_one_sentence():
    party = kikankoi(hands={"Cy": [SINGER] * 3, "Ann": [SINGER] * 3}).say("daisy")
    assert party.keys == ["accepted", "all-stuck", "turn"] and "Cy and Ann" in party.said
    assert [event["player"] for event in party.latest("move")] == ["Bob", "Cy", "Ann"]


def test_a_prompt_retired_in_one_game_stays_out_of_the_next():
    party = kikankoi(hands={"Ann": ["attack"]}).say("I draw", "I draw")
    assert "swapped" in party.keys
    party.say("attack", "yes")
    match = party.evening.match
    assert match.record.id == 2
    for name in ("Dee", "Eve", "Flo"):
        match.commit(Move("join", name))
    assert not any("flower" in prompts_held(party, name) for name in party.state.players)


@pytest.mark.parametrize("language", ["en", "fr"])
def test_a_childs_cards_are_changed_and_then_dealt_for_a_child(language):
    hands = {"Bob": [FLOWER, SINGER, DATE, "attack"], "Cy": [FLOWER, SINGER, DATE]}
    party = kikankoi(language=language, hands=hands)
    party.say({"en": "Bob is seven", "fr": "Bob a sept ans"}[language])
    assert set(party.latest("turn")[-1]["prompts"]) <= FOR_CHILDREN
    party.context.company = Company(children=frozenset({"Bob", "Dee"}))
    assert "swapped" not in party.keys and party.state.counts["Bob"] == 4
    assert party.state.hands["Cy"] == (FLOWER, SINGER, DATE)
    party.evening.match.commit(Move("join", "Dee"))
    assert prompts_held(party, "Bob") | prompts_held(party, "Dee") <= FOR_CHILDREN


def test_only_a_child_is_asked_for_a_day_without_its_date():
    parties = [Party("kikankoi", seed=seed) for seed in range(8)]
    held = {it for party in parties for name in ["Ann", "Bob"] for it in prompts_held(party, name)}
    assert "date" in held and "special-day" not in held


@pytest.mark.parametrize(
    ("language", "said", "name"),
    [
        ("en", "Christmas", "Christmas"),
        ("en", "my birthday", "birthday"),
        ("en", "Easter, the 5th of April", "Easter"),
        ("en", "25 December", "Christmas"),
        ("fr", "la fête des mamans", "fête des Mères"),
        ("fr", "le 14 juillet", "fête nationale"),
    ],
)
def test_a_day_is_enough_for_a_child(language, said, name):
    party = kikankoi("kan", language, hands={"Bob": ["kan:special-day"] * 3}).say(said)
    assert [(e["verdict"], e["match"]) for e in party.latest("verdict")] == [("accept", name)]


@pytest.mark.parametrize("referee", [False, True])
def test_a_child_has_twice_the_time(referee):
    party = kikankoi(referee=referee)
    usual = party.context.window(party.evening.match.step().expected)
    party.context.company = Company(children=frozenset({"Bob"}))
    assert party.context.window(party.evening.match.step().expected) == 2 * usual
