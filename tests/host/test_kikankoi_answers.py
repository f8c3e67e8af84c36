import pytest

from tests.party import BIRD, DATE, FLOWER, FRUIT, SINGER, Party, aloud, kikankoi
from voice_host.storage.database import Database


def verdict(party):
    event = party.latest("verdict")[0]
    return event["verdict"], event["match"]


def test_the_game_opens_with_open_hands_and_the_dealer_naming_the_category():
    party = Party("kikankoi")
    assert "start-cardless" in party.keys and party.waits_for == ("category", "Ann")
    assert party.all("scores")[-1]["scores"] == {"Ann": 5, "Bob": 5, "Cy": 5}
    turn = party.say("thing").latest("turn")[0]
    assert (turn["player"], turn["category"], turn["pending"]) == ("Bob", "koi", 0)


def test_a_turn_names_the_count_and_only_what_can_be_played():
    party = kikankoi(hands={"Bob": [FLOWER, SINGER, "attack", "counter-attack"]})
    assert "4 cards" in party.said and "a flower, or play a special card: attack" in party.said
    assert party.latest("turn")[0]["prompts"] == ["flower"]
    assert party.listen["examples"] == ["attack", "I draw"]


def test_an_accepted_answer_is_named_and_plays_the_card_that_it_fits():
    party = kikankoi(hands={"Bob": [BIRD, FLOWER, SINGER]}).say("um, a daisy")
    assert verdict(party) == ("accept", "daisy") and "Daisy" in party.said
    assert party.cues == ["accepted"] and party.state.hands["Bob"] == (BIRD, SINGER)


@pytest.mark.parametrize(
    ("language", "card", "first", "again"),
    [
        ("en", FLOWER, "a daisy", "daisies"),
        ("fr", "ki:footballer", "Zinédine Zidane", "Zizou"),
        ("fr", FLOWER, "une marguerite", "des marguerites"),
        ("en", DATE, "1066, the battle of Hastings", "Hastings in 1066"),
    ],
)
def test_a_repeat_is_judged_by_thing_and_costs_a_card(language, card, first, again):
    hands = {name: [card] * 5 for name in ("Bob", "Cy")}
    party = kikankoi(card.split(":")[0], language, hands=hands).say(first, again)
    [event] = party.latest("verdict")
    assert (event["verdict"], event["first_by"]) == ("repeat", "Bob") and "Bob" in party.said
    assert party.state.counts["Cy"] == 6 and party.cues[0] == "repeat"


def test_a_repeat_crosses_prompts_but_a_namesake_does_not():
    hands = {"Bob": [BIRD] * 4, "Cy": ["koi:wild-animal"] * 4, "Ann": [FRUIT] * 4}
    party = kikankoi(hands=hands).say("eagle", "an eagle")
    assert verdict(party)[0] == "repeat"
    party.arrange(turn="Bob").say("kiwi").arrange(turn="Ann").say("kiwi")
    assert verdict(party)[0] == "accept"


def test_naming_the_card_settles_an_answer_that_fits_two():
    party = kikankoi(hands={"Bob": [FRUIT, BIRD, SINGER]}).say("a bird: kiwi")
    assert party.state.hands["Bob"] == (FRUIT, SINGER)


def test_two_things_of_one_name_are_each_good_once():
    party = kikankoi(hands=dict.fromkeys(("Ann", "Bob", "Cy"), (FRUIT, BIRD, SINGER)))
    assert [verdict(party.say("kiwi"))[0] for _ in range(3)] == ["accept", "accept", "repeat"]


def test_a_shared_surname_is_asked_about():
    party = kikankoi("ki", hands={"Bob": ["ki:tennis-woman"] * 3}).say("Williams")
    assert party.keys == ["again.ambiguous"]
    assert verdict(party.say("Venus Williams")) == ("accept", "Venus Williams")


def test_something_of_another_kind_is_refused_with_the_reason():
    party = kikankoi(hands={"Bob": [BIRD] * 3}).say("a carrot")
    assert verdict(party) == ("reject", "carrot") and "a vegetable" in party.said
    assert party.state.counts["Bob"] == 4


def test_a_word_that_is_only_someones_surname_is_not_refused():
    party = kikankoi(hands={"Bob": [BIRD] * 3}).say("rice")
    assert party.evening.match.known.worded("rice", ["footballer"])
    assert party.waits_for == ("confirm", None) and not party.latest("verdict")


def test_a_year_can_neither_prove_nor_disprove_a_yearly_day():
    party = kikankoi("kan", hands={"Bob": [DATE] * 3}).say("2020, Halloween", "2020, Halloween")
    assert party.waits_for == ("confirm", None)


def test_something_that_might_fit_goes_to_the_table():
    party = kikankoi(hands={"Bob": [FRUIT] * 3}).say("a carrot")
    assert party.waits_for == ("confirm", None)


def test_an_unknown_answer_goes_to_the_table_and_is_then_known():
    party = kikankoi().say("a zorblax")
    assert "zorblax" in party.said and party.waits_for == ("confirm", None)
    assert verdict(party.say("yes")) == ("accept", "zorblax")
    assert party.say("zorblaxes").latest("verdict")[0]["first_by"] == "Bob"
    assert verdict(party.say("a snarfle", "no"))[0] == "reject"


def test_an_unknown_answer_with_two_cards_to_play_needs_the_card_named():
    party = kikankoi(hands={"Bob": [FLOWER, BIRD, SINGER]}).say("zorblax", "yes")
    assert party.listen["examples"] == ["a flower", "a bird"]
    assert party.say("bird").state.hands["Bob"] == (FLOWER, SINGER)


def test_a_learned_answer_stays_once_accepted_on_a_second_evening_until_forgotten():
    database = Database(None)
    for _ in range(2):
        party = kikankoi(database=database).say("zorblax")
        assert party.waits_for == ("confirm", None)
        party.say("yes")
    party = kikankoi(database=database).say("zorblax")
    assert verdict(party) == ("accept", "zorblax")
    assert "forgotten" in party.say("forget that").keys
    assert kikankoi(database=database).say("zorblax").waits_for == ("confirm", None)


def test_an_undone_answer_is_neither_used_nor_learned():
    party = kikankoi().say("zorblax", "yes", "undo", "yes")
    assert not party.state.used and party.say("zorblax").waits_for == ("confirm", None)


def test_the_real_answer_ends_a_vote_on_table_talk():
    party = kikankoi().say(aloud("more wine"), aloud("cheers"), aloud("daisy"))
    assert verdict(party) == ("accept", "daisy")


def test_noise_that_nobody_voted_on_is_not_learned():
    party = kikankoi().say(aloud("mrf"), "", "", "", "")
    assert verdict(party) == ("accept", None) and not party.state.used


@pytest.mark.parametrize("replies", [["zorblax", "no"], ["carrot"]])
def test_an_answer_accepted_by_correction_is_used_like_any_other(replies):
    party = kikankoi().say(*replies, "correction for Bob", "yes", replies[0])
    assert verdict(party)[0] == "repeat"


def test_table_talk_in_a_turn_can_be_waved_away():
    party = kikankoi().say(aloud("did anyone see where I left my glasses this morning please"))
    assert not party.said
    party.say(aloud("more wine"), aloud("cheers"), "that's not my answer")
    assert party.waits_for == ("card", "Bob") and party.state.counts["Bob"] == 5


@pytest.mark.parametrize(
    ("language", "prompt", "answer", "expected"),
    [
        ("en", "spring", "21 March", "accept"),
        ("en", "spring", "March the twentieth", "accept"),
        ("en", "summer", "summer, the 21st of June", "accept"),
        ("en", "autumn", "21 September", "accept"),
        ("en", "winter", "21 December", "accept"),
        ("en", "winter", "25 December", "reject"),
        ("fr", "euro", "le premier janvier deux mille deux", "accept"),
        ("fr", "euro", "1er janvier 2001", "reject"),
        ("fr", "date", "1515, Marignan", "accept"),
        ("fr", "date", "Marignan en quinze cent quinze", "accept"),
        ("fr", "date", "1516, Marignan", "reject"),
        ("fr", "date", "14 juillet 1789, la prise de la Bastille", "accept"),
        ("fr", "date", "15 juillet 1789, la prise de la Bastille", "reject"),
        ("fr", "date", "1er janvier 2000, passage à l'an 2000", "accept"),
        ("fr", "date", "mai 68", "accept"),
        ("fr", "date", "1998, la Coupe du monde", "accept"),
        ("en", "date", "September 11 2001", "accept"),
        ("en", "date", "1916, the First World War", "accept"),
        ("en", "date", "1945, start of World War Two", "reject"),
        ("en", "date", "1939, start of World War Two", "accept"),
        ("fr", "date", "1453, début de la guerre de Cent Ans", "reject"),
        ("fr", "date", "1337, début de la guerre de Cent Ans", "accept"),
        ("en", "date", "44 BC, the assassination of Julius Caesar", "accept"),
        ("en", "date", "Christmas, December 25th", "accept"),
    ],
)
def test_dates(language, prompt, answer, expected):
    party = kikankoi("kan", language, hands={"Bob": [f"kan:{prompt}"] * 3}).say(answer)
    assert verdict(party)[0] == expected


def test_a_spoken_wrong_date_is_refused_by_the_table_alone():
    party = kikankoi("kan", hands={"Bob": ["kan:spring"] * 3}).say(aloud("2 March"))
    assert party.keys == ["again"]
    assert party.say(aloud("2 March")).played_back and not party.latest("verdict")
    assert verdict(party.say("no"))[0] == "reject"


def test_fixed_dates_may_be_repeated():
    hands = {name: ["kan:spring"] * 3 for name in ("Bob", "Cy")}
    assert verdict(kikankoi("kan", hands=hands).say("21 March", "21 March"))[0] == "accept"


@pytest.mark.parametrize("halves", [("1515", "Marignan"), ("Marignan", "1515")])
def test_half_a_date_gets_a_question_for_the_other_half(halves):
    party = kikankoi("kan", "fr", hands={"Bob": [DATE] * 3}).say(halves[0])
    assert party.keys[0].startswith("again.needs")
    assert verdict(party.say(halves[1]))[0] == "accept"


def test_an_unknown_event_is_learned_with_its_date():
    hands = {name: [DATE] * 3 for name in ("Bob", "Cy")}
    party = kikankoi("kan", hands=hands).say("1987, the zorblax treaty", "yes")
    assert verdict(party.say("zorblax treaty, 1987"))[0] == "repeat"


def test_a_prompt_failed_twice_running_is_swapped():
    party = kikankoi().say("I draw", "a carrot")
    assert "swapped" in party.keys
    assert not any(FLOWER in hand for hand in party.state.hands.values())


def test_a_prompt_whose_answers_are_all_used_is_swapped(own_home):
    (own_home / "decks").mkdir()
    (own_home / "decks/pets.yaml").write_text(
        "prompt: pet\ncategory: koi\nask: one of our pets\nanswers: [Biscuit]\n"
    )
    hands = {name: ["koi:pet"] * 3 for name in ("Bob", "Cy")}
    party = kikankoi(hands=hands).say("Biscuit")
    assert "swapped" in party.keys and "koi:pet" not in party.state.hands["Cy"]


def test_a_setting_keeps_to_the_printed_prompts():
    def prompts(**settings):
        parties = [Party("kikankoi", seed=seed, settings=settings) for seed in range(6)]
        cards = [card for party in parties for hand in party.state.hands.values() for card in hand]
        return {card.split(":")[1] for card in cards if ":" in card}

    pack = Party("kikankoi").evening.match.known.pack
    printed = {prompt for names in pack.printed.values() for prompt in names}
    assert prompts(printed_prompts_only=True) <= printed and prompts() - printed


def test_an_entry_named_like_a_card_is_asked_about(own_home):
    (own_home / "decks").mkdir()
    (own_home / "decks/villains.yaml").write_text(
        "prompt: villain\ncategory: ki\nask: a villain\nanswers: [Joker, Moriarty]\n"
    )
    party = kikankoi("ki", hands={"Bob": ["ki:villain", "joker", FLOWER]}).say("joker")
    assert party.keys == ["card-meant"]
    assert party.say("no").state.hands["Bob"] == ("joker", FLOWER)


@pytest.mark.parametrize(
    ("language", "said", "accepted"),
    [
        ("en", "and I've got a daisy, bam", True),
        ("en", "it's not a daisy?", True),
        ("en", "it's not a daisy", False),
        ("fr", "moi j'ai une marguerite du coup", True),
        ("fr", "c'est pas une marguerite ?", True),
        ("fr", "c'est pas une marguerite", False),
    ],
)
def test_padding_and_a_question_leave_an_answer_whole_but_a_denial_does_not(
    language, said, accepted
):
    verdicts = [each["verdict"] for each in kikankoi(language=language).say(said).latest("verdict")]
    assert verdicts == (["accept"] if accepted else [])


def test_a_refusal_names_the_likeliest_sense():
    party = kikankoi(language="fr", hands={"Bob": [BIRD] * 5}).say("une rose")
    assert "une fleur" in party.said
