"""Short forms, quips and awards."""

import pytest

from tests.party import BIRD, FLOWER, SINGER, Party, kikankoi, likely
from voice_host.storage.database import Database


def quips(party):
    return [key.rpartition(".")[2] for key, _ in party.narrator.recent if key.startswith("quip.")]


def rare_bird(party):
    return party.evening.match.known["bird"].entries[200].name


@pytest.mark.parametrize(
    ("language", "words"),
    [("en", ("your reverse", "draw")), ("fr", ("joues demi-tour", "pioches"))],
)
def test_a_short_prompt_for_a_special_card_is_a_choice(language, words):
    party = kikankoi(language=language, hands={"Bob": ["reverse", SINGER]}).arrange(turns_played=9)
    assert all(word in party.said for word in words) and party.said.endswith("?")


def test_the_long_prompt_comes_back_after_a_refusal():
    party = kikankoi(hands={"Bob": ["reverse", FLOWER]}).arrange(turns_played=9)
    assert "special card" not in party.said and "special card" in party.say("bronka").said


def test_advice_on_the_category_is_taken_with_a_yes():
    party = kikankoi(hands={"Bob": ["joker", SINGER, SINGER, BIRD], "Cy": [SINGER] * 3})
    assert "advice" in party.say("joker").keys and party.say("yes").state.category == "ki"


def test_a_correction_is_one_sentence():
    party = kikankoi().say("a carrot", "correction for Bob", "yes")
    assert party.keys == ["corrected.accept", "turn"] and "4 cards" in party.aloud[0]


@pytest.mark.parametrize(("last", "quip"), [("I draw", "chain"), ("block", "blocked")])
def test_a_chain_of_attacks_is_noticed(last, quip):
    hands = dict.fromkeys(("Ann", "Bob", "Cy"), ("attack", "counter-attack", FLOWER, FLOWER))
    party = kikankoi(hands=hands).say("attack", "attack")
    assert not quips(party) and quips(party.say(last)) == [quip]


def test_a_caught_call_is_noticed():
    assert quips(kikankoi(hands={"Bob": [FLOWER] * 2}).say("rose", "gotcha")) == ["caught"]


def test_a_big_hand_is_noticed_and_so_is_a_comeback():
    assert quips(kikankoi(hands={"Bob": [FLOWER] * 8}).say("I draw")) == ["big-hand"]
    party = kikankoi(players=("Ann", "Bob"), hands={"Bob": ["bronka"] * 4 + [FLOWER] * 3})
    assert not quips(party.say(*["bronka"] * 3)) and quips(party.say("bronka")) == ["comeback"]


def test_a_clean_run_is_noticed():
    party = kikankoi(hands=dict.fromkeys(("Ann", "Bob", "Cy"), [FLOWER] * 6))
    flowers = [entry.name for entry in party.evening.match.known["flower"].entries[:10]]
    assert not quips(party.say(*flowers[:-1])) and quips(party.say(flowers[-1])) == ["clean-run"]


@pytest.mark.parametrize(
    ("cards", "how", "due"), [(4, str, ["rare"]), (4, likely, []), (2, str, [])]
)
def test_a_rare_answer_is_noticed_unless_it_was_guessed_or_a_call_is_due(cards, how, due):
    party = kikankoi(hands={"Bob": [BIRD] * cards})
    assert quips(party.say(how(rare_bird(party)))) == due


def test_awards_follow_the_win_and_the_champion_is_greeted_next_time():
    database = Database(None)
    party = kikankoi(database=database, hands={"Bob": [BIRD] * 3, "Cy": [FLOWER]})
    bird = rare_bird(party)
    party.say(bird, "rose")
    assert "award.kikankoi.rare" in party.keys and bird in party.said
    again = Party("kikankoi", database=database)
    assert quips(again) == ["champion"] and "Cy" in again.said
