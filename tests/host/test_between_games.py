"""Replies that come with other words, in the lobby and after a game."""

import pytest

from tests.party import FLOWER, Party, kikankoi
from voice_host.hearing.expectation import Certainty, Heard


def not_understood(text):
    return lambda _: Heard(Certainty.OTHER, text=text, in_own_words=True)


def after_a_game(language="en"):
    party = Party("quickfire", language=language)
    while not party.state.winner:
        party.say("Ann", party.card["answer"])
    return party


@pytest.mark.parametrize(
    ("language", "said"),
    [
        ("en", "No thanks, it's Bob's bedtime. Goodbye!"),
        ("fr", "Non merci, Bob doit aller au lit. Au revoir !"),
    ],
)
def test_a_no_and_a_goodbye_end_the_evening(language, said):
    assert after_a_game(language).say(said).keys == ["goodbye"]


def test_a_goodbye_in_ones_own_words_needs_no_confirming_after_a_game():
    party = after_a_game().say("remove Bob", "We're all done. Goodbye!")
    assert party.keys == ["goodbye"]


def test_a_game_named_in_unclear_words_is_offered():
    for party in after_a_game(), Party(None, ()):
        assert party.say(not_understood("a spot of Kikankoi, maybe")).keys == ["did-you-say"]
        assert party.say("yes").evening.options.game == "kikankoi"


def test_the_roll_call_ends_though_a_question_follows():
    party = Party("iknow", ()).say("Ann", "Bob")
    party.say(not_understood("That's everyone. Oh, wait for Sarah"))
    assert not party.evening.options.seated
    party.say(not_understood("That's everyone. Can we have a short game?"))
    assert party.evening.options.seated


def test_no_guest_is_dropped_from_a_sentence():
    party = Party("iknow", (), "fr").say("Ann", "Sarah, et le dernier c'est Tom")
    assert party.evening.people == ("Ann", "Sarah", "Tom")


def test_a_short_window_is_not_called_leisurely():
    assert Party("quickfire").say("Ann", "let me think").keys == ["little-time"]


def test_a_fact_is_told_once_and_never_passes_for_the_next_clue():
    party = Party("quickfire").say("talk less")
    card = party.card
    party.say("Ann", card["answer"], "tell us more")
    assert party.keys[0] == "back-to" and card["answer"] in party.said
    assert party.say("tell us more").keys[0] == "no-idea"


def test_quickfire_does_not_repeat_the_rules_just_given():
    party = Party(None, ()).say("Quickfire", "Ann", "Bob", "that's everyone", "yes")
    assert party.keys[:2] == ["rules.quickfire", "start-quickfire-explained"]


def test_what_was_said_with_the_games_name_is_not_asked_again():
    party = Party(None, ()).say("Kikankoi, but we don't have the cards")
    assert party.evening.options.chosen["referee"] is False
    party = after_a_game().say(not_understood("iKNOW then, a short game"), "yes", "no")
    assert party.state.target == party.context.settings.short_target_score


def test_a_request_for_a_short_game_gets_a_reply():
    party = Party("quickfire").say(not_understood("Can we make it a short game?"))
    assert party.keys[:2] == ["fixed-length", "how-long.quickfire"]


def test_a_complaint_after_the_game_opens_a_correction():
    party = after_a_game().say(not_understood("Wait, you misheard us back there"))
    assert party.keys == ["ask-whose"]
    assert party.say(not_understood("the one from Ann")).keys == ["confirm-wrong"]


def test_a_name_after_i_know_this_is_a_buzz():
    assert Party("quickfire").say("Oh I know this, Bob!").waits_for == ("answer", "Bob")


def test_a_lobby_question_takes_a_no_that_goes_on():
    party = Party(None, ()).say("Kikankoi", "Ann", "Bob", "that's everyone")
    party.say(not_understood("No, they're in the attic, and make it a short game"))
    assert party.evening.options.chosen["referee"] is False


def test_the_leader_is_named_first_in_the_card_counts():
    party = kikankoi(hands={"Cy": [FLOWER] * 2})
    assert party.say("scores").said.startswith("Cy, 2 cards.")


def test_a_linking_word_is_no_guest():
    party = Party("iknow", (), "fr").say("Moi c'est Camille, et après y a Julien")
    assert party.evening.people == ("Camille", "Julien")
