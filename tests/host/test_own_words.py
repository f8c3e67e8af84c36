"""Players who don't know the phrases."""

import pytest

from tests.party import BIRD, DATE, FLOWER, FRUIT, SINGER, Party, aloud, kikankoi
from voice_host.storage.database import Database


def verdict(party):
    event = party.latest("verdict")[0]
    return event["verdict"], event["match"]


def answering(language="en"):
    return Party(language=language).up_to_answers("earth" if language == "en" else "société")


@pytest.mark.parametrize(
    ("language", "said", "points"),
    [
        ("en", "oh go on then, I'll risk three", 3),
        ("en", "three, no wait, make it one", 1),
        ("en", "not three this time, two", 2),
        ("en", "three... two", 2),
        ("fr", "trois..., deux", 2),
        ("fr", "bon allez, je tente les trois points", 3),
        ("fr", "deux, ah non, un point finalement", 1),
    ],
)
def test_a_move_is_found_in_a_sentence_and_the_last_word_stands(language, said, points):
    party = Party(language=language).say("people", said)
    assert party.state.round.points("Bob") == points


@pytest.mark.parametrize(
    ("language", "said", "right"),
    [
        ("en", "there's no chance Cy knows this", False),
        ("en", "Cy's definitely got this one", True),
        ("fr", "Cy il va se planter, c'est sûr", False),
        ("fr", "moi j'ai confiance en Cy", True),
    ],
)
def test_a_bet_in_ones_own_words(language, said, right):
    party = Party(language=language).say("people")
    while party.listen["for"] == "square":
        party.say(party.listen["examples"][0])
    bet = party.say(said).state.round.bets["Bob"]
    assert (bet.on, bet.right) == ("Cy", right)


@pytest.mark.parametrize(
    ("language", "first", "again"),
    [
        ("en", "I've got a bird card here, so let's say penguin", "penguin"),
        ("fr", "bon, pour l'oiseau je vais dire un pingouin", "un pingouin"),
    ],
)
def test_the_answer_alone_is_judged_named_and_remembered(language, first, again):
    party = kikankoi(language=language, hands=dict.fromkeys(("Bob", "Cy"), [BIRD] * 4))
    assert verdict(party.say(first)) == ("accept", again.split()[-1])
    assert verdict(party.say(again))[0] == "repeat"


def test_an_unknown_answer_is_learned_without_its_sentence():
    party = kikankoi().say("my gran grows them, so I'll say a zorblax", "yes")
    assert verdict(party) == ("accept", "zorblax")
    assert verdict(party.say("zorblax"))[0] == "repeat"


def test_a_change_of_mind_takes_the_last_answer_and_two_at_once_are_none():
    party = kikankoi()
    assert party.say("a rose or a tulip").keys == ["one-answer"]
    assert verdict(party.say("a rose, no, wait, a tulip")) == ("accept", "tulip")


def test_two_moves_in_a_breath():
    party = kikankoi(hands={"Bob": ["joker", FLOWER, FLOWER], "Cy": ["kiff", DATE, SINGER, BIRD]})
    assert party.say("I'm playing my joker and I want dates").state.category == "kan"
    assert verdict(party.say("kiff, and then Adele")) == ("accept", "Adele")


@pytest.mark.parametrize(
    ("language", "said"),
    [
        ("en", "hang on, whose go is it now?"),
        ("en", "sorry, I didn't hear, could you say it again?"),
        ("en", "has anybody seen my glasses?"),
        ("en", "is the oven still on?"),
        ("fr", "attends, c'est à qui de jouer là ?"),
        ("fr", "quelqu'un veut encore du café ?"),
    ],
)
def test_a_question_or_an_aside_costs_nothing(language, said):
    for party in (answering(language), kikankoi(language=language)):
        before, waiting = party.state, party.waits_for
        assert party.say(said).state == before and party.waits_for == waiting


@pytest.mark.parametrize(
    "sentence", ["I'm fairly sure it's {}", "what does {} mean?", "{} or Belgium", "not {}, anyway"]
)
def test_the_reply_does_not_show_whether_a_sentence_held_the_right_answer(sentence, write):
    replies = []
    for answer in ("Leeds", "York"):
        deck = write("deck.csv", f"question,clue 1,clue 2,clue 3,answer\nWhere?,a,b,c,{answer}\n")
        party = Party(deck_files=(deck,)).say("next round").up_to_answers()
        replies.append((party.say(sentence.format("Leeds")).said, party.waits_for))
    assert replies[0] == replies[1]


def test_a_right_answer_in_a_sentence_is_right_and_one_taken_back_is_not():
    party = answering()
    right, wrong = party.card["answer"], party.card["not"][0]
    party.say(f"ooh, I know this, it's {right}", f"{right}, no wait, {wrong}", "pass")
    assert party.state.revealed.with_verdict("right") == ["Bob"]
    assert party.state.revealed.answers["Bob"].text == right


def test_the_player_gets_a_reply_and_at_the_second_miss_an_example():
    party = Party().say("earth")
    assert party.say("blorp flurb").keys == ["missed", "remind-square"]
    assert "three points" in party.say("blorp flurb").said and party.keys == ["missed", "help"]
    assert not Party().say("earth", "pass me the crisps, would you?").said


def test_a_spoken_miss_gets_its_reply_once_the_table_is_quiet():
    party = Party().say("earth")
    assert not party.say(aloud("blorp flurb")).said
    assert party.say("").keys == ["missed", "remind-square"]
    assert party.say(aloud("blorp flurb"), "").keys == ["missed", "help"]


def test_a_dispute_in_ordinary_words():
    party = Party().play_round(right=["Bob"])
    assert party.say("Bob was right").keys[0] == "already-right"
    assert party.say("hey, Cy got that right too", "yes").state.revealed.verdict("Cy") == "right"
    assert party.say("I was right", "yes").state.revealed.verdict("Ann") == "right"


def test_what_was_heard_is_played_back_and_what_was_no_answer_is_taken_back():
    party = kikankoi(hands={"Bob": [BIRD] * 3}).say(aloud("a carrot"), aloud("a carrot"))
    assert party.say("what did you hear?").played_back
    assert party.say("but that wasn't my answer!", "yes").state.counts["Bob"] == 3
    party = answering().say("Belgium", "hey, I never answered")
    assert party.waits_for == ("answer", "Bob")


@pytest.mark.parametrize(
    ("game", "question", "key"),
    [
        (None, "which games do you have?", "rule.iknow"),
        ("iknow", "how do you win this?", "rule.goal.iknow"),
        ("iknow", "what's heritage?", "rule.heritage"),
        ("iknow", "do I lose points if I'm wrong?", "rule.mistakes.iknow"),
        ("kikankoi", "what's the aim of the game?", "rule.goal.kikankoi"),
        ("kikankoi", "which special cards are there?", "rule.cards"),
    ],
)
def test_a_newcomers_question_gets_a_short_answer_and_then_the_prompt(game, question, key):
    party = Party(game)
    waiting = party.waits_for
    assert party.say(question).keys[0] == key and party.waits_for == waiting
    assert party.keys[-1].startswith(("ask-", "advice"))


def test_names_in_sentences_and_several_at_once():
    party = Party("iknow", ()).say("okay, there's me, I'm Siobhan", "yep, that's me")
    party.say("then we've got Mo and Priya", "that's everyone", "short game", "no")
    assert party.state.players == ("Siobhan", "Mo", "Priya")


@pytest.mark.parametrize("game", ["iknow", "kikankoi"])
def test_players_are_added_renamed_and_removed_in_one_sentence(game):
    party = Party(game).say("can Dave play too?", "please change Bob's name to Robert")
    assert party.state.players == ("Ann", "Robert", "Cy", "Dave")
    assert set(party.all("scores")[-1]["scores"]) == set(party.state.players)
    assert party.say("Cy's off to bed, carry on without him", "yes").state.players == (
        "Ann",
        "Robert",
        "Dave",
    )
    assert party.say("new player").keys == ["ask-newcomer"]


def test_a_spoken_name_is_read_back_and_new_players_may_be_one_more():
    party = Party().say(aloud("can Dave play too?"))
    assert party.keys == ["confirm-join"] and "Dave" in party.say("yes").state.players
    assert party.say(aloud("new players"), "yes").keys == ["ask-newcomer"]


def test_a_renamed_player_keeps_their_answers_and_can_be_corrected():
    database = Database(None)
    party = kikankoi("ki", players=("Ann", "Adele", "Cy"), hands={"Adele": [SINGER] * 3})
    party.say("Adele", "rename Adele", "Del", "yes")
    assert [(said.name, said.by) for said in party.state.used] == [("Adele", "Del")]
    assert party.say("correction for Del", "yes").state.counts["Del"] == 4
    party = Party(database=database).play_round().say("rename Bob", "Rob", "yes")
    party = Party(None, (), database=database, resume=True).say("Rob was right", "yes")
    assert party.state.revealed.with_verdict("right") == ["Rob"]


def test_an_abandoned_game_can_be_taken_up_again_and_is_then_the_one_resumed():
    database = Database(None)
    party = Party(database=database).say("earth", "three points")
    abandoned = party.state
    party.say("new game", "yes", "oops, can we have the old game back?", "yes")
    assert party.state == abandoned
    assert Party(None, (), database=database, resume=True).state == abandoned


@pytest.mark.parametrize(("said", "card"), [("a tulip", FLOWER), ("an apple", FRUIT)])
def test_an_answer_that_fits_two_cards_plays_the_likelier(said, card):
    party = kikankoi(hands={"Bob": ["koi:tree", card, SINGER]}).say(said)
    assert party.state.hands["Bob"] == ("koi:tree", SINGER)


@pytest.mark.parametrize(
    ("language", "question", "key"),
    [
        ("en", "is society mostly politics", "rule.society"),
        ("en", "if I use my bronka who goes next", "rule.bronka"),
        ("fr", "qu'est-ce que tu mets dans société", "rule.society"),
        ("fr", "si je pose ma bronka c'est à qui", "rule.bronka"),
    ],
)
def test_a_question_that_names_a_move_is_answered_and_makes_no_move_without_its_mark(
    language, question, key
):
    hands = {"Bob": ["bronka", FLOWER, FLOWER]}
    party = Party(language=language) if "society" in key else kikankoi("koi", language, hands=hands)
    before = party.state
    assert party.say(f"{question}?").keys[0] == key
    assert party.say(question).state == before


@pytest.mark.parametrize(("language", "said"), [("en", "yes"), ("fr", "oui")])
def test_a_stray_yes_in_an_answer_window_gets_a_reply_and_costs_nothing(language, said):
    for party in (answering(language), kikankoi(language=language)):
        before = party.state
        assert party.say(said).said and party.state == before


@pytest.mark.parametrize(("language", "word"), [("en", "wine"), ("en", "bread"), ("fr", "fromage")])
def test_a_lone_word_for_food_is_an_answer_like_any_other(language, word):
    party = Party(language=language).up_to_answers("terre" if language == "fr" else "earth")
    assert party.say(word).waits_for == ("answer", "Cy")


def test_a_listed_word_in_a_long_aside_costs_no_card():
    party = kikankoi(hands={"Bob": [FLOWER] * 3})
    party.say("hmm, well, I suppose that I could always try a nice big elephant")
    assert not party.latest("verdict") and party.state.counts["Bob"] == 3


@pytest.mark.parametrize(
    "said", ["Moi c'est Marc, avec un c", "je m'appelle Marc et j'ai perdu une dent"]
)
def test_the_rest_of_an_introduction_seats_nobody(said):
    assert Party("iknow", (), "fr").say(said).said.startswith("Marc.")
