"""Quickfire, as a table meets it."""

import pytest

from tests.party import VOICE, Party, aloud, mumbled
from voice_host.hearing.expectation import Certainty, Fill, Heard
from voice_host.host.company import Company

DECK = """format: 1
language: {language}
questions:
"""
CARD = """  - category: earth
    question: Which bird, number {number}?
    clues: [Ask Bob about it., It can't fly., It lives in Australia.]
    answer: emu
    not: [ostrich, kiwi]
    fact: It can't walk backwards.
"""
TWELVE = ("Ann", "Bob", "Cy", "Dee", "Eve", "Flo", "Gus", "Hal", "Ivy", "Jo", "Kim", "Mary Lou")


@pytest.fixture
def quickfire(write):
    def start(language="en", players=("Ann", "Bob", "Cy"), **options):
        cards = "".join(CARD.format(number=number) for number in range(20))
        deck = write("birds.yaml", DECK.format(language=language) + cards)
        return Party("quickfire", players, language, deck_files=(deck,), **options)

    return start


def scores(party):
    return {name: score for name, score in party.all("scores")[-1]["scores"].items() if score}


@pytest.mark.parametrize("language", ["en", "fr"])
@pytest.mark.parametrize(("passed", "points"), [(0, 3), (1, 2), (2, 1)])
def test_a_right_answer_takes_the_value_of_the_clue(quickfire, language, passed, points):
    party = quickfire(language).say(*[""] * passed)
    assert party.waits_for == ("buzz", None) and party.listen["examples"] == ["Ann", "Bob", "Cy"]
    assert party.say("Bob").waits_for == ("answer", "Bob")
    party.say("emu")
    assert scores(party) == {"Bob": points} and "backwards" in party.said
    assert party.waits_for == ("buzz", None) and len(party.all("question")) == 2


def test_a_question_that_nobody_takes_is_answered_and_three_such_pause_the_game(quickfire):
    party = quickfire().say("", "", "")
    assert "emu" in party.said and scores(party) == {} and not party.evening.paused
    assert party.say(*[""] * 6).evening.paused
    assert party.say("resume").waits_for == ("buzz", None) and "Which bird" in party.said


@pytest.mark.parametrize("miss", ["ostrich", "zebra", "pass", ""])
def test_a_miss_locks_out_until_the_next_question(quickfire, miss):
    party = quickfire().say("", "Ann", miss)
    assert "It can't fly." in party.said and "emu" not in party.said
    assert party.listen["examples"] == ["Bob", "Cy"]
    assert party.say("Ann").waits_for == ("buzz", None) and "still-out" in party.keys
    party.say("Bob", miss, "Cy", miss)
    assert "emu" in party.said and party.listen["examples"] == ["Ann", "Bob", "Cy"]


@pytest.mark.parametrize("way", [str, aloud])
@pytest.mark.parametrize(
    "said", ["Ann, emu", "ann emu", "Ann! It's an emu!", "uh, Ann, I think it's the emu"]
)
def test_name_and_answer_in_one_breath(quickfire, way, said):
    assert scores(quickfire().say(way(said))) == {"Ann": 3}


@pytest.mark.parametrize("said", ["Ann, kiwi", "Ann kiwi", "Ann, zebra"])
def test_a_wrong_answer_in_one_breath(quickfire, said):
    assert quickfire().say(said).listen["examples"] == ["Bob", "Cy"]


@pytest.mark.parametrize("way", [str, aloud])
@pytest.mark.parametrize(
    ("language", "talk"),
    [
        ("en", "Ann, pass the crisps"),
        ("en", "Ann knows this one"),
        ("en", "come on Bob"),
        ("en", "thanks Ann"),
        ("en", "Ann cheats"),
        ("en", "I think it's Bob"),
        ("en", "Bob, do you want a drink?"),
        ("en", "Bob's phone is ringing"),
        ("en", "Ann once rode an emu"),
        ("fr", "Ann, passe-moi les chips"),
        ("fr", "allez Bob"),
        ("fr", "merci Ann"),
        ("fr", "Bob va trouver"),
        ("fr", "Ann, tu veux du vin ?"),
    ],
)
def test_talk_that_holds_a_name_is_no_buzz(quickfire, language, talk, way):
    party = quickfire(language).say(way(talk))
    assert not party.all("move") and party.waits_for == ("buzz", None)


def test_an_answer_without_a_name_scores_nothing_and_tells_nothing(quickfire):
    party = quickfire()
    assert party.say("emu").keys == ["name-first"] and party.say("kiwi").keys == ["name-first"]


def test_an_answer_that_holds_a_players_name(write):
    deck = write("quiz.csv", "question,answer\nWho?,Paul McCartney\nWho else?,Paul McCartney\n")
    party = Party("quickfire", ("Paul", "Ann"), deck_files=(deck,)).say("Paul McCartney")
    assert not party.all("move")
    assert scores(party.say("Ann, McCartney", "Ann", "Paul McCartney")) == {"Ann": 2}


@pytest.mark.parametrize("both", ["Ann Bob", "Ann, Bob!", "Ann and Bob"])
def test_two_names_together(quickfire, both):
    party = quickfire().say(both)
    assert "Ann or Bob" in party.said
    assert party.say("Bob").waits_for == ("answer", "Bob")
    assert party.say("kiwi", both).waits_for == ("answer", "Ann")


def test_a_late_name_is_nobodys_answer_but_the_table_can_say_who_was_first(quickfire):
    party = quickfire().say("Ann Ann", "Bob", aloud("Ann"), "Cy, emu")
    assert party.waits_for == ("answer", "Ann") and not party.all("verdict")
    assert party.say("Bob was first").waits_for == ("answer", "Bob")
    assert party.say("I didn't buzz").listen["examples"] == ["Ann", "Bob", "Cy"]


def test_a_guessed_name_costs_nobody_their_go(quickfire):
    party = quickfire().say(mumbled("Ann"))
    assert party.waits_for == ("answer", "Ann")
    assert party.say("").listen["examples"] == ["Ann", "Bob", "Cy"]
    assert party.say(mumbled("Ann"), aloud("Bob")).waits_for == ("answer", "Bob")


def test_a_buzz_over_the_voice_stops_it_and_talk_does_not(quickfire):
    party = quickfire()
    party.table.over_host += ["Ann, pass the crisps"]
    assert "It can't fly." in party.say("").aloud
    party.narrator.pace.table_knows = True
    party.table.over_host += ["Bob"]
    party.say("")
    assert party.waits_for == ("answer", "Bob") and "It lives in Australia." not in party.aloud


@pytest.mark.parametrize(("vote", "after"), [("yes", {"Ann": 3}), ("no", {})])
def test_a_doubt_is_asked_again_then_goes_to_the_table(quickfire, vote, after):
    party = quickfire().say("Ann", mumbled("emu"))
    assert party.waits_for == ("answer", "Ann") and "emu" not in party.said
    assert party.say(mumbled("emu")).played_back and "emu" in party.said
    assert scores(party.say(vote)) == after and len(party.all("question")) == 2


def test_a_childs_answer_is_worth_one_more_and_questions_alternate():
    party = Party("quickfire")
    party.context.company = Company(children=frozenset({"Cy"}))
    levels = []
    for name in ("Ann", "Cy", "Bob", "Cy"):
        party.say(name, party.card["answer"])
        levels.append(party.card["level"] == "child")
    assert scores(party) == {"Ann": 3, "Bob": 3, "Cy": 8} and levels == [True, False] * 2


def test_a_correction_moves_the_points_to_whoever_was_right_first(quickfire):
    party = quickfire().say("Ann, kiwi", "", "Bob, emu", "Cy, emu", "correction for Ann", "yes")
    assert scores(party) == {"Ann": 3, "Cy": 3}
    assert party.latest("verdict")[0]["verdict"] == "accept"
    assert scores(party.say("undo", "yes")) == {"Bob": 2, "Cy": 3}


def test_a_correction_ends_the_question_or_takes_back_the_win(quickfire):
    party = quickfire().say(*["Ann, emu"] * 3, "Ann, kiwi", "Ann was right", "yes")
    assert party.all("end") == [{"event": "end", "winner": "Ann"}]
    assert any(key.startswith("award.") for key in party.keys)
    party.say("correction for Ann", "yes")
    assert scores(party) == {"Ann": 9} and party.waits_for == ("buzz", None)


def test_undo_and_skip(quickfire):
    party = quickfire().say("Ann", "kiwi", "undo", "yes")
    assert party.waits_for == ("answer", "Ann")
    assert party.say("undo", "yes").waits_for == ("buzz", None)
    card = party.card
    assert party.say("skip this question", "yes").card != card and "emu" not in party.said
    assert scores(party.say("Bob, emu", "undo", "yes")) == {}
    assert "illegal.revealed" in party.say("Ann, kiwi", "", "", "", "undo").keys


def test_twelve_players_come_and_go_and_the_game_is_resumed(quickfire):
    party = quickfire(players=TWELVE).say("Mary Lou, emu", "Kim, emu", "", "Jo", "kiwi")
    party.say("remove Kim", "yes", "add a player", "Zoe", "yes", "Zoe")
    again = Party(None, (), database=party.database, resume=True)
    assert again.state == party.state and again.waits_for == ("answer", "Zoe")
    assert "It can't fly." in " ".join(event["text"] for event in again.all("say"))
    assert scores(again.say("emu")) == {"Mary Lou": 3, "Zoe": 2}


@pytest.mark.parametrize(("clues", "points"), [(",", 1), ("a,", 1), ("a,b", 2)])
def test_fewer_clues_start_lower(write, clues, points):
    deck = write("quiz.csv", f"question,clue 1,clue 2,answer\nWho?,{clues},Granny\n")
    assert scores(Party("quickfire", deck_files=(deck,)).say("Ann, Granny")) == {"Ann": points}


def test_no_question_returns_in_the_other_game(write):
    rows = "".join(f"Who is number {number}?,a,b,c,Granny\n" for number in range(4))
    deck = write("quiz.csv", f"question,clue 1,clue 2,clue 3,answer\n{rows}")
    first = Party("quickfire", deck_files=(deck,)).say("Ann, Granny", "Ann, Granny")
    second = Party("iknow", deck_files=(deck,), database=first.database).say("society")
    assert len({each["question"] for each in first.all("question") + second.all("question")}) == 4


@pytest.mark.parametrize(("language", "name"), [("en", "quick fire"), ("fr", "du tac au tac")])
def test_it_is_chosen_by_its_name(language, name):
    assert Party(None, (), language).say(name).evening.options.game == "quickfire"


def test_a_member_buzzes_for_the_team(quickfire):
    party = quickfire(players=("Team Ann", "Cy"))
    party.context.company = Company(teams={"Team Ann": ("Ann", "Bob")})
    assert scores(party.say("", "Bob", "emu", "Ann Bob", "emu")) == {"Team Ann": 5}


def test_aloud_a_clue_is_read_again_only_if_it_was_cut_short(quickfire):
    party = quickfire().say("", aloud("Ann"), aloud("kiwi"))
    assert "It can't fly." not in party.aloud and "anyone-else" in party.keys
    assert "It can't fly." in party.say("repeat").aloud
    party.table.over_host += ["Bob"]
    assert "It lives in Australia." in party.say("", aloud("kiwi")).aloud


@pytest.mark.parametrize(("seconds", "is_told"), [(5.0, True), (30.0, False)])
def test_a_built_in_fact_is_told_when_there_is_time_or_on_request(seconds, is_told):
    party = Party("quickfire")
    party.table.seconds_a_reply, card = seconds, party.card
    assert (card["fact"] in party.say(f"Ann, {card['answer']}").said) == is_told
    assert (card["fact"] in party.say("tell us more").said) != is_told


@pytest.mark.parametrize(
    ("certainty", "transcript", "player"),
    [("OTHER", "Bop", "Bob"), ("OTHER", "Wow", None), ("UNSURE", "Thanks, Bob", None)],
)
def test_a_lone_word_that_sounds_like_a_name_is_a_guess(quickfire, certainty, transcript, player):
    heard = Heard(Certainty[certainty], "buzz", {"player": Fill("Bob", False)}, transcript)
    assert quickfire().say(lambda _: heard.spoken(VOICE)).listen["player"] == player


@pytest.mark.parametrize("said", ["Ooh, ooh, Bob, Bob!", "Bob here, I've got it!"])
def test_an_excited_buzz_is_a_buzz(quickfire, said):
    assert quickfire().say(said).waits_for == ("answer", "Bob")
