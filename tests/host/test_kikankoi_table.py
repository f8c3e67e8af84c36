"""Special cards, the call and the catch, corrections, the referee and the Memory variant."""

import pytest

from tests.party import BIRD, FLOWER, SINGER, VOICE, Party, aloud, kikankoi, mumbled
from voice_host.hearing.expectation import Certainty, Heard

TWO_CARDS = {"Bob": [FLOWER] * 2}


def test_an_attack_chain_is_paid_by_whoever_cannot_answer_it():
    hands = {name: ["attack", FLOWER, FLOWER] for name in ("Bob", "Cy")}
    party = kikankoi(hands=hands).say("attack")
    assert party.cues == ["attack"] and party.latest("turn")[0]["pending"] == 2
    assert party.say("a daisy").keys == ["illegal.under-attack"]
    party.say("attack")
    assert party.state.counts["Ann"] == 9 and party.waits_for == ("card", "Bob")


ONLY_SPECIALS = {"Bob": ["reverse", "bronka", SINGER]}
BABBLE = aloud("mrf hmpf")


@pytest.mark.parametrize(("language", "no", "yes"), [("en", "no", "yes"), ("fr", "non", "oui")])
def test_a_card_that_the_host_cannot_make_out_is_played_with_a_yes(language, no, yes):
    party = kikankoi(language=language, hands=ONLY_SPECIALS).say(BABBLE, "")
    assert party.keys == ["missed", "remind-turn"]
    assert party.say(BABBLE).keys == ["card-meant"]
    assert "bronka" in party.said.lower() and party.say(no).keys == ["card-meant"]
    assert party.say(yes).state.hands["Bob"] == ("bronka", SINGER)


@pytest.mark.parametrize("third", [FLOWER, SINGER], ids=["with an answer card", "without"])
@pytest.mark.parametrize(
    ("language", "garbled", "yes"), [("en", "bronco", "yes"), ("fr", "branca", "oui")]
)
def test_unclear_words_that_sound_like_a_card_in_hand_bring_it_up(language, garbled, yes, third):
    party = kikankoi(language=language, hands={"Bob": ["reverse", "bronka", third]})
    assert party.say(lambda _: Heard(Certainty.OTHER, text=garbled).spoken(VOICE)).keys == [
        "card-meant"
    ]
    assert party.say(yes).state.hands["Bob"] == ("reverse", third)


def test_a_guess_that_got_a_no_is_not_offered_again():
    party = kikankoi(hands=ONLY_SPECIALS).say(mumbled("pause"))
    assert party.keys == ["did-you-say"]
    assert party.say("no", mumbled("pause")).keys == ["card-meant"]


def test_a_third_wait_from_a_player_with_only_special_cards_brings_them_up():
    party = kikankoi(language="fr", hands={"Bob": ["attack", SINGER, SINGER]})
    assert party.say(*[aloud("attends")] * 3).keys == ["card-meant"]


def test_an_attacked_player_who_is_not_understood_is_offered_the_defence():
    party = kikankoi(hands={"Bob": ["attack", FLOWER, FLOWER], "Cy": ["attack", FLOWER, FLOWER]})
    party.say("attack", BABBLE, BABBLE, "yes")
    assert party.state.counts == {"Ann": 9, "Bob": 2, "Cy": 2}


@pytest.mark.parametrize("declined", [("no", "no"), ("",)])
def test_table_talk_brings_up_the_cards_once_and_plays_none(declined):
    party = kikankoi(hands=ONLY_SPECIALS).say(BABBLE, BABBLE, *declined)
    assert party.say(BABBLE, BABBLE, BABBLE).keys == []
    assert party.waits_for == ("card", "Bob") and party.state.counts["Bob"] == 3


def test_a_player_may_draw_while_a_card_is_on_offer():
    party = kikankoi(hands=ONLY_SPECIALS).say(BABBLE, BABBLE, "I draw")
    assert party.state.counts["Bob"] == 4


def test_only_a_card_that_can_be_played_is_guessed():
    assert kikankoi(hands=ONLY_SPECIALS).say(mumbled("attack")).keys == []
    assert kikankoi(hands=ONLY_SPECIALS).say(mumbled("bronka")).keys == ["did-you-say"]


def test_a_player_with_nothing_to_play_draws_without_being_asked():
    party = kikankoi(hands={"Cy": [SINGER]}).say("daisy")
    assert party.state.counts["Cy"] == 2 and party.waits_for == ("card", "Ann")
    assert party.cues == ["accepted", "draw"]


@pytest.mark.parametrize(
    ("language", "replies"),
    [
        ("en", ["joker person"]),
        ("en", ["joker", "person"]),
        ("en", ["kikankoi", "yes", "ki"]),
        ("fr", ["carte joker", "personnalité"]),
        ("fr", ["joker", "oui", "une personnalité"]),
    ],
)
def test_the_joker_names_the_category(language, replies):
    hands = {"Bob": ["joker", BIRD, BIRD], "Cy": [SINGER] * 3}
    party = kikankoi(language=language, hands=hands).say(*replies)
    assert party.state.category == "ki" and party.waits_for == ("card", "Cy")


def test_in_french_joker_without_the_card_is_a_pass_and_quoi_is_repeat():
    party = kikankoi(language="fr").say("quoi ?")
    assert party.waits_for == ("card", "Bob") and "une fleur" in party.said
    assert party.say("joker").state.counts["Bob"] == 6


def test_kiff_plays_a_second_card_of_any_category():
    party = kikankoi(hands={"Bob": ["kiff", SINGER, SINGER, FLOWER]}).say("kiff", "Adele")
    assert party.state.category == "ki" and party.state.counts["Bob"] == 2


def test_a_card_that_cannot_be_played_is_refused_with_the_reason():
    party = kikankoi(hands={"Bob": [FLOWER, "counter-attack"]})
    assert party.say("bronka").keys[0] == "illegal.not-in-hand"
    assert party.say("counter attack").keys[0] == "illegal.nothing-to-counter"


@pytest.mark.parametrize("replies", [["a daisy, Kikankoi!"], ["daisy", "kikankoi"]])
def test_a_call_in_the_same_breath_or_while_the_next_player_thinks(replies):
    party = kikankoi(hands=TWO_CARDS).say(*replies)
    assert "call" in party.cues and party.waits_for == ("card", "Cy")
    party.say("gotcha")
    assert "false-catch" in party.keys and party.state.counts == {"Ann": 5, "Bob": 1, "Cy": 5}
    assert "illegal.already-challenged" in party.say("gotcha").keys


@pytest.mark.parametrize("where", ["in_gap", "over_host"])
def test_a_call_just_after_the_move_or_over_the_hosts_voice(where):
    party = kikankoi(hands=TWO_CARDS)
    getattr(party.table, where).append("kikankoi")
    assert party.say("daisy").state.windows[0].called
    assert "turn" in party.keys


def test_a_call_made_with_an_answer_over_the_prompt_counts():
    party = kikankoi(hands={"Cy": [FLOWER] * 2})
    party.table.over_host.extend(["", "daisy kikankoi"])  # over the news, then the prompt
    party.say("rose")
    assert party.state.counts["Cy"] == 1 and party.state.windows[0].called
    assert "false-catch" in party.say("gotcha").keys


def test_scores_held_back_by_an_interruption_never_follow_newer_ones():
    party = kikankoi(hands={**TWO_CARDS, "Cy": [SINGER] * 5})
    party.table.over_host.append("gotcha")
    party.say("daisy")
    assert [event["scores"]["Bob"] for event in party.latest("scores")] == [1, 1, 3]


def test_news_cut_short_by_a_call_is_told_after_it():
    party = kikankoi(hands={**TWO_CARDS, "Cy": [SINGER] * 5})
    party.table.over_host.append("kikankoi")
    party.say("daisy")
    assert sorted(party.aloud) == sorted(event["text"] for event in party.latest("say"))
    assert "stuck" in party.keys and "Bob" in party.aloud[0] and "Cy" in party.aloud[2]


@pytest.mark.parametrize(
    "replies",
    [
        ["a zorblax, kikankoi", "yes"],
        ["zorblax", "kikankoi", "yes"],
        [mumbled("daisy"), aloud("kikankoi"), aloud("daisy")],
        ["kikankoi", "daisy"],
        ["kikankoi, a daisy"],
    ],
)
def test_a_call_made_at_any_point_of_the_move_counts(replies):
    assert kikankoi(hands=TWO_CARDS).say(*replies).state.windows[0].called


def test_a_move_that_was_hard_to_hear_may_have_held_the_call():
    party = kikankoi(hands=TWO_CARDS).say(aloud("daisy kickoff"), aloud("daisy"), "gotcha")
    assert party.keys == ["did-call"]


def test_a_catch_can_be_corrected():
    party = kikankoi(hands=TWO_CARDS).say("daisy", "gotcha", "correction for Bob", "yes")
    assert party.state.counts["Bob"] == 1


def test_a_special_card_with_other_words_is_still_the_card():
    party = kikankoi(hands={"Bob": ["kiff", FLOWER, SINGER]}).say("I play my kiff")
    assert party.state.hands["Bob"] == (FLOWER, SINGER)


def test_a_call_that_a_referee_did_not_expect_corrects_the_count():
    party = kikankoi(referee=True).say("daisy", "kikankoi", "yes")
    assert party.state.counts == {"Ann": 5, "Bob": 1, "Cy": 5}


def test_a_referee_adds_no_card_on_silence_even_under_attack():
    party = kikankoi(referee=True).say("attack", "", "")
    assert party.keys == ["did-draw"] and party.state.counts["Cy"] == 5
    assert party.say("yes").state.counts["Cy"] == 7


def test_a_referee_lets_players_read_their_card_aloud():
    party = kikankoi(referee=True).say("a flower", "that's wrong", "daisy", "a vegetable: carrot")
    assert party.state.counts == {"Ann": 5, "Bob": 4, "Cy": 4}


@pytest.mark.parametrize(
    ("language", "answer", "catch"),
    [
        ("en", "daisy", "gotcha"),
        ("en", "daisy", "you didn't say Kikankoi"),
        ("en", "daisy", "hey hey, Bob, you didn't say Kikankoi my friend"),
        ("fr", "une rose", "tu n'as pas dit kikankoi"),
    ],
)
def test_a_missing_call_is_caught_and_a_catch_is_never_a_call(language, answer, catch):
    party = kikankoi(language=language, hands=TWO_CARDS).say(answer, catch)
    assert party.state.counts["Bob"] == 3 and party.waits_for == ("card", "Cy")


def test_the_host_neither_reminds_nor_hints_and_leaves_the_same_gap_after_every_move():
    last, other = (kikankoi(hands={"Bob": [FLOWER] * n}).say("daisy") for n in (2, 4))
    assert last.said == other.said and last.table.gaps == other.table.gaps != []
    assert last.say("help").said == other.say("help").said


def test_the_next_spoken_move_closes_the_window_but_not_within_three_seconds():
    for seconds, cards in ((4.0, 1), (1.0, 3)):
        party = kikankoi(hands=TWO_CARDS)
        party.table.seconds_a_reply = seconds
        assert party.say(aloud("daisy"), aloud("rose"), "gotcha").state.counts["Bob"] == cards


def test_in_an_open_window_kikankoi_is_the_call_and_never_the_card():
    party = kikankoi(hands=TWO_CARDS | {"Cy": ["joker", FLOWER, FLOWER]})
    assert party.say("daisy", "kikankoi", "kikankoi").state.counts["Cy"] == 3


@pytest.mark.parametrize(("vote", "cards"), [(["yes"], 1), (["no"], 3), (["", ""], 1)])
@pytest.mark.parametrize("deafness", ["unclear speech", "no echo cancellation", "talked over"])
def test_a_host_that_may_have_missed_the_call_asks_the_table(deafness, vote, cards):
    party = kikankoi(hands=TWO_CARDS).say("daisy")
    if deafness == "unclear speech":
        party.say(mumbled("kikankoi"))
    elif deafness == "talked over":
        party.table.missed_speech_at = 0.5
    else:
        party.table.hears_while_speaking = False
    assert party.say("gotcha").keys == ["did-call"]
    assert party.say(*vote).state.counts["Bob"] == cards


def test_an_early_answer_is_taken_but_an_echo_of_the_last_one_is_not():
    party = kikankoi()
    party.table.in_gap.extend(["tulip", "tulip"])
    assert party.say("daisy").state.counts == {"Ann": 5, "Bob": 4, "Cy": 4}
    assert party.waits_for == ("card", "Ann")


def test_a_correction_takes_the_penalty_back_after_the_turn_has_moved_on():
    party = kikankoi().say("a carrot", "rose", "correction for Bob", "yes")
    assert party.state.counts == {"Ann": 5, "Bob": 4, "Cy": 4}
    assert party.waits_for == ("card", "Ann")


def test_a_correction_can_overturn_a_repeat_or_the_winning_answer():
    party = kikankoi(hands={"Cy": [FLOWER]}).say("rose", "rose", "correction for Cy", "yes")
    assert party.all("end")[-1]["winner"] == "Cy"
    assert party.say("correction for Cy", "yes").state.counts["Cy"] == 2


def test_already_said_challenges_the_last_answer():
    party = kikankoi().say("rose", "already said", "yes")
    assert party.state.counts["Bob"] == 4
    assert party.say("already said", "no").state.counts["Bob"] == 6


def test_undo_takes_back_a_move_with_its_call_and_its_draws():
    party = kikankoi(hands={"Bob": [FLOWER] * 2, "Cy": [SINGER]})
    before = party.state
    assert party.say("daisy kikankoi", "undo", "yes").state == before


def test_no_command_lists_the_used_answers():
    party = kikankoi().say("rose", "tulip")
    for command in ("help", "repeat", "my cards", "scores", "how many cards", "whose turn"):
        assert party.say(command).said and "rose" not in party.said.lower()


def test_a_table_that_is_silent_all_round_pauses_the_game():
    party = kikankoi(referee=True).say(*[""] * 6)
    assert party.evening.paused and set(party.state.counts.values()) == {5}


def test_used_answers_stay_used_in_the_next_game_and_wins_are_counted_across_games():
    party = kikankoi(hands={"Bob": [FLOWER]}).say("rose", "yes")
    assert "still-used" in party.keys and party.waits_for == ("category", "Bob")
    party.arrange(category="koi", namer=None, hands=dict.fromkeys(party.state.players, (FLOWER,)))
    assert party.say("rose").latest("verdict")[0]["first_by"] == "Bob"
    party.say("tulip", "let's play iKNOW", "short game", "no")
    while not party.state.winner:
        party.play_round(right=["Bob"])
    assert party.latest("games")[0]["won"] == {"Bob": 2, "Ann": 1}


def test_a_referee_checks_a_bare_answer_against_the_whole_category():
    party = kikankoi(referee=True)
    assert party.latest("turn")[0]["prompts"] == []
    party.say("a daisy", "a bird: robin", "an oak", "a bird: tulip", "Adele", "I draw")
    assert party.state.counts == {"Ann": 5, "Bob": 5, "Cy": 5}
    assert party.say("a carrot").waits_for == ("confirm", None)
    assert party.say("yes", "carrots").latest("verdict")[0]["verdict"] == "repeat"


def test_the_table_corrects_a_referee():
    party = kikankoi(referee=True).say("Cy has three cards", "Ann's turn", "the category is date")
    assert (party.state.counts["Cy"], party.state.turn, party.state.category) == (3, "Ann", "kan")
    assert party.say("21 June").state.counts["Ann"] == 4
    assert party.say("Bob has won", "yes").all("end")[-1]["winner"] == "Bob"


def test_the_table_corrects_a_referee_in_french():
    party = kikankoi(language="fr", referee=True)
    party.say("Cy a une carte", "c'est au tour d'Ann", "la catégorie est personnalité")
    assert (party.state.counts["Cy"], party.state.turn, party.state.category) == (1, "Ann", "ki")


def test_a_referee_has_a_win_confirmed():
    party = kikankoi(referee=True).say("Bob has one card", "daisy")
    assert party.waits_for == ("confirm", "Bob") and not party.all("end")
    assert party.say("no", "Bob's turn", "rose", "yes").state.winner == "Bob"


ITEMS = {
    "Ann": ("Adele", "1066, Hastings", "a rose"),
    "Bob": ("Messi", "Waterloo", "an eagle"),
    "Cy": ("Picasso", "3 May 1990", "a teapot"),
    "Dee": ("Madonna", "1987, my birthday", "a banana"),
}


def memory():
    party = Party("kikankoi", list(ITEMS), memory=True)
    for item in (item for items in ITEMS.values() for item in items):
        party.say(item, "yes")
    return party


def test_memory_reads_the_items_back_once_and_takes_nothing_else():
    party = memory()
    assert all(
        word in party.said for word in ("Adele", "1066, battle of Hastings", "May 1990", "Teapot")
    )
    hands = dict.fromkeys(ITEMS, (BIRD,) * 5)
    party.arrange(category="koi", namer=None, hands=hands)
    party.say("a teapot", "teapot", "tulip", "rose", "a teapot")
    verdicts = [event["verdict"] for event in party.all("verdict")]
    assert verdicts == ["accept", "repeat", "reject", "accept", "accept"]
    party.arrange(category="kan", hands=dict.fromkeys(ITEMS, ("kan:spring",) * 5))
    for date in ("1815", "my birthday", "the third of May 1990"):
        assert party.say(date).latest("verdict")[0]["verdict"] == "accept"


def test_help_and_rules_speak_of_the_memory_variant():
    party = memory().arrange(category="koi", namer=None, hands=dict.fromkeys(ITEMS, (BIRD,) * 5))
    assert "hint-memory" in party.say("help").keys
    assert party.say("rules").keys[:2] == ["rules.kikankoi", "rules.memory"]


def test_memory_refuses_a_duplicate_and_offers_three_after_two_failures():
    party = Party("kikankoi", list(ITEMS), memory=True)
    for item in ITEMS["Ann"]:
        party.say(item, "yes")
    assert "illegal.item-taken" in party.say("Adele").keys
    party.say(aloud("mrf hmpf"), mumbled("Messi"), "no")
    offered = party.listen["examples"]
    assert len(offered) == 3 and party.say(offered[1]).state.items[-1].name == offered[1]
