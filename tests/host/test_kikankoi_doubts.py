"""What the host's doubt costs the table: guesses, objections, and words that it couldn't read."""

from dataclasses import replace

import pytest

from tests.party import BIRD, DATE, FLOWER, FRUIT, SINGER, aloud, kikankoi, likely, mumbled
from voice_host.demo.kikankoi import Players
from voice_host.hearing.expectation import Fill
from voice_host.host import events
from voice_host.host.kikankoi.game import KikankoiGame
from voice_host.judging.cases import Judge


def used(party):
    return [(said.by, said.name) for said in party.state.used]


def everything_said(party):
    return " ".join(event["text"] for event in party.all("say")).lower()


def test_a_likely_guess_is_named_and_play_goes_on():
    party = kikankoi().say(likely("dahlia"))
    assert "first-guess" in party.keys and "dahlia" in party.said.lower()
    assert party.waits_for == ("card", "Cy") and party.state.counts["Bob"] == 4
    assert "guessed" in party.say(likely("rose")).keys


def test_the_same_guess_twice_is_named():
    party = kikankoi().say(mumbled("dahlia"))
    assert party.keys == ["again"]
    assert "dahlia" in party.say(mumbled("dahlia")).said.lower()
    assert party.waits_for == ("card", "Cy")


def test_two_different_guesses_go_to_the_table_and_neither_is_said():
    party = kikankoi().say(mumbled("dahlia"), mumbled("daisy"))
    assert party.played_back and party.say("yes").state.counts["Bob"] == 4
    assert "dahlia" not in everything_said(party) and "daisy" not in everything_said(party)


@pytest.mark.parametrize(("vote", "cards"), [("yes", 4), ("no", 6)])
def test_a_guess_that_would_be_a_repeat_is_put_to_the_table_unnamed(vote, cards):
    party = kikankoi().say("rose", likely("rose"))
    assert party.played_back and "rose" not in party.said.lower()
    assert party.say(vote).state.counts["Cy"] == cards and "rose" not in party.said.lower()


def test_a_guess_that_would_be_a_penalty_is_not_acted_on():
    party = kikankoi(hands={"Bob": [BIRD] * 3}).say(likely("carrot"), likely("carrot"))
    assert party.waits_for == ("confirm", None) and party.state.counts["Bob"] == 3


def test_a_date_misheard_in_two_ways_is_not_refused():
    party = kikankoi("kan", hands={"Bob": ["kan:spring"] * 3})
    assert party.say(aloud("2 March"), aloud("31 March")).waits_for == ("confirm", None)


def test_a_guess_never_convicts_a_later_answer():
    party = kikankoi().say(likely("dahlia"), aloud("dahlia"))
    assert "repeat-of-guess" in party.keys and not party.played_back
    assert party.say("yes").state.counts["Cy"] == 4


@pytest.mark.parametrize(
    ("language", "guess", "objection", "name"),
    [
        ("en", "dahlia", aloud("no, I said a daisy"), "daisy"),
        ("en", "dahlia", aloud("I said daisy"), "daisy"),
        ("en", "dahlia", likely("no, she said daisy"), "daisy"),
        ("fr", "rose", aloud("mais non, j'ai dit une tulipe"), "tulipe"),
    ],
)
def test_an_objection_puts_a_guess_right_in_one_exchange(language, guess, objection, name):
    party = kikankoi(language=language).say(likely(guess), objection)
    assert used(party) == [("Bob", name)] and name in party.said.lower()
    assert party.waits_for == ("card", "Cy") and party.state.counts["Bob"] == 4


def test_an_objection_to_a_date():
    party = kikankoi("kan", hands=dict.fromkeys(("Bob", "Cy"), [DATE] * 3))
    party.say(likely("1815, Waterloo"), aloud("no, I said 1066, Hastings"))
    assert used(party) == [("Bob", "battle of Hastings")]


def test_an_objection_after_the_turn_has_moved_on_frees_the_guess_and_changes_the_card():
    party = kikankoi(hands={"Bob": [FLOWER, BIRD, SINGER]})
    party.say(likely("dahlia"), aloud("rose"), aloud("no, I said robin"))
    assert used(party) == [("Bob", "robin"), ("Cy", "rose")]
    assert party.state.hands["Bob"] == (FLOWER, SINGER)
    assert party.say(aloud("dahlia")).state.counts["Ann"] == 4


def test_an_objection_costs_nothing_to_whoever_gave_that_answer_since():
    party = kikankoi().say(likely("dahlia"), aloud("rose"), aloud("no, I said rose"))
    assert party.state.counts == {"Ann": 5, "Bob": 4, "Cy": 4} and used(party) == [("Cy", "rose")]


@pytest.mark.parametrize("objection", ["that's not what I said", "no"])
def test_a_bare_objection_gets_one_question(objection):
    party = kikankoi().say(likely("dahlia"), aloud(objection))
    assert party.waits_for == ("answer", "Bob")
    assert used(party.say(aloud("daisy"))) == [("Bob", "daisy")]


@pytest.mark.parametrize(
    "replies",
    [
        [mumbled("no, I said zorblax")],
        [likely("no, I said dahlia")],
        [aloud("you misheard"), aloud("zorblax")],
        [aloud("you misheard"), ""],
    ],
)
def test_an_objection_that_the_host_cannot_make_out_strikes_the_guess(replies):
    party = kikankoi().say(likely("dahlia"), *replies)
    assert "taken-on-trust" in party.keys and not used(party)
    assert party.state.counts["Bob"] == 4 and party.waits_for == ("card", "Cy")


def test_an_objection_that_owns_up_to_a_repeat_is_for_the_table():
    party = kikankoi().say("rose", likely("dahlia"), aloud("no, I said rose"))
    assert party.state.counts["Cy"] == 4 and party.say("no").state.counts["Cy"] == 6


def test_the_table_confirms_an_objection_to_a_penalty():
    party = kikankoi().say("rose", aloud("rose"), aloud("no, I said primrose"), "yes")
    assert used(party) == [("Bob", "rose"), ("Cy", "primrose")]
    assert party.keys[0] == "corrected.accept" and party.state.counts["Cy"] == 4


@pytest.mark.parametrize("before", [["rose"], [likely("rose"), mumbled("dahlia")]])
def test_i_said_is_ones_own_answer_with_no_guess_about_or_when_asked_again(before):
    assert used(kikankoi().say(*before, aloud("I said daisy")))[-1] == ("Cy", "daisy")


@pytest.mark.parametrize("verdict", [["yes"], ["no", "correction for Bob", "yes"]])
def test_a_transcript_is_never_said_or_learned_and_needs_no_card_named(verdict):
    party = kikankoi(hands={"Bob": [FLOWER, BIRD, SINGER]})
    party.say(aloud("zorblax"), aloud("zorblax"), *verdict)
    assert party.waits_for == ("card", "Cy") and party.state.counts["Bob"] == 2
    party.say("what did you hear", "spell it", "forget that")
    assert "zorblax" not in everything_said(party)
    assert not used(party) and not party.journal.learned("en", party.evening.match.record.evening)


def test_a_plain_word_from_a_neighbouring_list_goes_straight_to_the_table():
    party = kikankoi(hands={"Bob": [BIRD, FRUIT, SINGER]}).say(aloud("a carrot"), "yes")
    assert party.state.hands["Bob"] == (BIRD, SINGER) and used(party) == [("Bob", "carrot")]


@pytest.mark.parametrize(("language", "guess"), [("en", "zinnia"), ("fr", "zinnia")])
def test_the_demos_players_object_to_a_wrong_guess(language, guess):
    party, spoken = kikankoi(language=language), []
    players = Players(party.evening, 1, lambda player, text: spoken.append((player, text)))
    players(events.Listen("card", "Bob", ["I draw"]))
    [(_, meant)] = spoken
    party.say(likely(guess))
    players(events.Move("Bob", "answer", guess))
    players(events.Listen("card", "Cy", ["I draw"]))
    assert spoken[-1][0] == "Bob" and used(party.say(aloud(spoken[-1][1]))) == [("Bob", meant)]


def test_judge_marks_the_guesses_that_a_game_would_name():
    case = Judge("en", [KikankoiGame.commands]).prompt("flower", used=["rose"])
    heard = [say(case.expectation) for say in (likely("daisy"), likely("rose"), mumbled("daisy"))]
    assert [case.judge(each)[0] for each in heard] == ["unsure"] * 3
    assert [case.is_named(each) for each in heard] == [True, False, False]


@pytest.mark.parametrize("taken_for", ["oh", "wait a moment", "who wants more cake?"])
def test_the_same_words_three_times_are_an_answer_that_was_misheard(taken_for):
    party = kikankoi().say(aloud(taken_for), aloud(taken_for))
    assert "again" not in party.keys
    assert "again" in party.say(aloud(taken_for)).keys
    assert party.say(aloud(taken_for)).waits_for[0] == "confirm" and party.played_back
    assert party.say("yes").state.counts["Bob"] == 4


def test_after_a_wrong_guess_at_a_command_the_next_doubt_is_about_an_answer():
    party = kikankoi().say(mumbled("pause"))
    assert "did-you-say" in party.keys
    assert "again" in party.say("no", mumbled("pause")).keys


def test_a_doubt_about_a_family_does_not_hold_up_an_attack():
    def heard(expectation):
        guess = mumbled("attack people")(expectation)
        return replace(guess, fills={**guess.fills, "special": Fill("attack", True)})

    party = kikankoi(hands={"Bob": ["attack", FLOWER, FLOWER]}).say(heard)
    assert party.state.counts["Bob"] == 2 and "did-you-say" not in party.keys


def test_the_very_same_question_three_times_is_an_answer_misheard():
    cards = (aloud(f"what does the {card} do?") for card in ("joker", "bronka", "kiff"))
    assert "again" not in kikankoi().say(*cards).keys
    assert kikankoi().say(*[aloud("what does the joker do?")] * 3).keys == ["again"]
