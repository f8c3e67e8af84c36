import pytest

from tests.party import Party, aloud, mumbled
from voice_host.content import library
from voice_host.storage.database import Database


def scores(party):
    return party.all("scores")[-1]["scores"]


def test_a_round_from_category_to_totals():
    party = Party()
    assert party.waits_for == ("category", "Ann")
    party.say("earth")
    assert party.latest("question")[0]["category"] == "earth"
    assert party.waits_for == ("square", "Bob")
    assert not any(clue in party.said for clue in party.card["clues"])
    card = party.card
    party.say("three points", "one point", "2", "Ann is right", "against Cy", "Bob is wrong")
    assert card["clues"][0] in party.said and card["clues"][1] not in party.said
    party.say(f"I think it's {card['answer']}")
    assert party.waits_for == ("answer", "Ann") and card["clues"][1] in party.said
    party.say("same as Bob", card["not"][0])
    verdicts = {event["player"]: event["verdict"] for event in party.latest("verdict")}
    assert verdicts == {"Bob": "accept", "Ann": "accept", "Cy": "reject"}
    assert scores(party) == {"Ann": 4, "Bob": 5, "Cy": 0}
    assert "correction for Cy" in party.said
    assert party.waits_for == ("category", "Bob")


def test_a_round_in_french():
    party = Party(language="fr").say("planète terre", "trois points", "deux points", "un point")
    answer = party.card["answer"]
    party.say("Ann a raison", "Ann a tort", "contre Bob", f"c'est {answer}", "joker", "je passe")
    assert scores(party) == {"Ann": 0, "Bob": 3, "Cy": 2}
    party.say("correction pour Ann", "oui")
    assert scores(party) == {"Ann": 1, "Bob": 5, "Cy": 0}


@pytest.mark.parametrize("language", ["en", "fr"])
@pytest.mark.parametrize("how", [str, aloud])
def test_all_that_a_listener_gets_is_the_same_for_right_wrong_and_doubtful_answers(language, how):
    def before_the_reveal(answer):
        party = Party(language=language).up_to_answers("people")
        speech = []
        for _ in range(2):
            speech += party.say(answer(party.card)).table.speech
        if how is str:
            for event in party.all("heard"):
                event["text"] = None  # the player's own typing
        return party.events, speech, party.table.gaps

    right = before_the_reveal(lambda card: how(card["answer"]))
    assert right == before_the_reveal(lambda card: how(card["not"][0]))
    assert right == before_the_reveal(lambda card: how("blorp fizzle"))
    assert right == before_the_reveal(lambda card: mumbled(card["answer"]))
    assert [event["sure"] for event in right[0] if event["event"] == "heard"][-2:] == [None, None]


@pytest.mark.parametrize("command", ["help", "repeat", "spell the answer", "the clues", "details"])
def test_no_command_gives_the_answer_away(command):
    party = Party().up_to_answers()
    answer = party.card["answer"]
    party.say(command)
    assert answer not in party.said and ", ".join(answer.upper()[:3]) not in party.said
    assert answer not in " ".join(party.listen["examples"])
    assert party.card["clues"][2] not in party.said
    assert party.waits_for == ("answer", "Bob")


def test_clues_stop_after_the_last_occupied_value_and_none_is_left_out():
    party = Party(players=["Ann", "Bob"]).say("earth", "two points", "two points")
    clues = party.card["clues"]
    party.say("Ann is right", "Bob is right")
    assert clues[0] in party.said and clues[1] in party.said
    party.say("pass", "pass")
    assert not any(clues[2] in event["text"] for event in party.all("say"))


def test_a_taken_square_is_refused_and_the_last_value_is_given_without_asking():
    party = Party(players=["Ann", "Bob", "Cy", "Dee", "Eve"]).say("earth", "the second three")
    assert party.state.round.squares == {"Bob": 1}
    party.say("three", "three points")
    assert "squares-taken" in party.keys and party.waits_for == ("square", "Dee")
    assert "three points" not in party.listen["examples"]
    party.say("two", "two")
    assert party.state.round.points("Ann") == 1 and party.waits_for == ("bet", "Cy")


def test_a_refused_bet_lists_the_free_ones():
    party = Party().say("earth", "three", "two", "one", "Ann is right", "Ann is right")
    assert "illegal.circle-taken" in party.keys
    assert " Bob. " in party.said and ": Ann is wrong." in party.said
    assert "illegal.bet-on-self" in party.say("Cy is right").keys


def test_silence_gets_a_reminder_and_then_the_default():
    party = Party().say("earth", "")
    assert party.keys == ["remind-square"]
    assert party.say("").state.round.points("Bob") == 1
    party.say("three", "two", "", "")
    assert party.state.round.bets == {"Cy": None}
    party.up_to_answers().say("", "")
    assert party.state.round.verdict("Cy") == "wrong"


def test_speech_that_the_host_missed_is_not_taken_for_silence():
    party = Party().say("earth", aloud("mumble mumble"), "", "")
    assert party.waits_for == ("square", "Bob") and party.keys == ["remind-square"]


def test_a_table_that_is_silent_for_a_round_pauses_the_game():
    party = Party(players=["Ann", "Bob"]).say("earth", *[""] * 12)
    assert party.evening.paused and "deserted" in party.keys
    assert party.say("resume").listen["examples"] == ["next round"]


def test_table_talk_and_heckles_change_nothing():
    party = Party().play_round(right=["Bob"])
    before = party.state
    for said in ("that's wrong!", "pass the crisps", "is there any more wine in the kitchen?"):
        assert not party.say(said).said and party.state == before


def test_wait_reopens_the_window_until_the_next_player_has_answered():
    party = Party().up_to_answers()
    answer = party.card["answer"]
    party.say("pass the crisps", "wait")
    assert party.waits_for == ("answer", "Bob")
    party.say(answer, "wait", "", "", "pass", "wait")
    assert party.waits_for == ("answer", "Cy")
    party.say("pass")
    party.table.in_gap.append("wait")
    assert party.say("pass").waits_for == ("answer", "Ann")
    assert party.say(answer).state.revealed.with_verdict("right") == ["Bob", "Ann"]


@pytest.mark.parametrize(
    ("votes", "verdict"),
    [(["yes"], "right"), (["no"], "wrong"), (["yes no", "no"], "wrong"), (["", ""], "right")],
)
def test_a_doubtful_answer_is_played_to_the_table_at_the_reveal(votes, verdict):
    party = Party().up_to_answers()
    answer = party.card["answer"]
    party.say(mumbled(answer), "same as Bob", "pass")
    assert party.played_back and answer in party.said and party.waits_for == ("confirm", None)
    assert not party.all("verdict")
    party.say(*votes)
    assert [party.state.revealed.verdict(name) for name in ("Bob", "Cy")] == [verdict, verdict]


def test_a_doubtful_move_is_offered_as_a_guess():
    party = Party().say("earth", mumbled("three points"))
    assert "three points?" in party.said
    assert party.say("yes").state.round.points("Bob") == 3
    party.say(mumbled("three points"), "no")
    assert party.waits_for == ("square", "Cy")
    assert party.say(mumbled("three points"), "one point").state.round.points("Cy") == 1


def test_the_same_doubtful_move_twice_is_taken():
    party = Party().say("earth", mumbled("three points"), aloud("cheers"), mumbled("three"))
    assert party.state.round.points("Bob") == 3


def test_talk_in_a_reopened_window_does_not_wipe_out_a_right_answer():
    party = Party().up_to_answers()
    party.say(party.card["answer"], "wait", aloud("mrf"), "same", "pass")
    assert party.say("yes").state.revealed.with_verdict("right") == ["Bob", "Cy"]


def test_a_move_repeated_over_its_acknowledgement_is_not_the_next_players():
    party = Party().say("earth")
    party.table.over_host.append("three points")
    assert party.say("three points").state.round.squares == {"Bob": 0}


def test_a_clue_cut_short_by_a_false_stop_is_read_again():
    party = Party().say("earth", "three", "two", "one", "Ann's right", "I doubt Bob")
    party.table.over_host.append("stop")
    assert party.card["clues"][0] not in party.say("no bet").aloud
    assert party.card["clues"][0] in party.say("no").aloud
    assert (
        party.keys.count("ask-answer") == 1 and party.aloud[-1] == party.latest("say")[-1]["text"]
    )


def test_a_clue_cut_short_by_a_pause_is_read_once_on_resuming():
    party = Party().say("earth", "three", "two", "one", "Ann's right", "I doubt Bob")
    party.table.over_host.append("pause")
    assert party.card["clues"][0] not in party.say("no bet").aloud
    assert party.say("resume").aloud.count(party.card["clues"][0]) == 1


def test_a_correction_after_the_next_round_began_hands_the_category_back():
    party = Party().play_round(right=["Cy"]).say("society", "two points")
    assert "would-drop" in party.say("correction", "Bob").keys
    party.say("yes")
    assert party.keys == ["corrected-back", "ask-category"] and party.waits_for == (
        "category",
        "Bob",
    )
    assert party.latest("verdict")[0]["verdict"] == "accept"


def test_a_correction_keeps_later_moves_that_stay_legal():
    party = Party().play_round(right=["Bob"]).say("society", "two points")
    card = party.card
    party.say("correction for Ann", "yes")
    assert party.card == card and party.state.round.points("Cy") == 2


def test_a_correction_can_take_a_win_away_and_give_it_back():
    party = Party(settings={"target_score": 3}).play_round(right=["Bob"])
    assert party.all("end") == [{"event": "end", "winner": "Bob"}]
    assert party.say("correction for Bob", "yes").state.winner is None
    assert party.journal.records()[0].winner is None
    assert party.say("correction for Bob", "yes").latest("end")[0]["winner"] == "Bob"


def test_undo_takes_back_one_spoken_move_but_never_reopens_a_revealed_question():
    party = Party().say("earth")
    before = party.state
    party.say("three points", "undo")
    assert "Bob" in party.said and party.say("no").state != before
    assert party.say("undo", "yes").state == before
    party.play_round().say("undo")
    assert party.keys[0] == "illegal.revealed"


def test_a_skipped_question_gives_way_to_another_of_its_category():
    party = Party().say("heritage", "three points")
    first = party.card
    party.say("skip this question", "yes")
    assert party.card["key"] != first["key"] and party.card["category"] == "heritage"
    assert party.waits_for == ("square", "Bob")


def test_with_nobody_right_the_host_waits_and_the_category_moves_on():
    party = Party().play_round(category="society").say("", "", "")
    assert party.waits_for == ("command", None)
    assert party.say("next round").card["category"] == "heritage"


def test_a_full_table_hears_its_totals_before_the_fact():
    names = ["Ann", "Bob", "Cy", "Dee", "Eve", "Flo"]
    party = Party(players=names).play_round(right=names[:5])
    assert "all-but" in party.keys
    assert party.said.index(f"Flo: {scores(party)['Flo']}") < party.said.index(
        party.state.revealed.question["fact"]
    )


def test_the_reader_sits_out_and_gains_two_points():
    party = Party(settings={"reader_sits_out": True}).play_round()
    assert scores(party)["Ann"] == 3
    assert {event["player"] for event in party.all("verdict")} == {"Bob", "Cy"}


def test_the_answer_is_spelt_and_the_points_explained_on_request():
    party = Party().play_round(right=["Bob"])
    first_word = party.state.revealed.question["answer"].split()[0]
    assert ", ".join(filter(str.isalnum, first_word.upper())) in party.say("spell the answer").said
    assert party.say("details").keys[:2] == ["detail-right", "bet-lost"]


@pytest.mark.parametrize("language", ["en", "fr"])
def test_thirty_games_repeat_no_question_across_restarts(language, own_home):
    categories = {"en": ["people", "earth", "society", "heritage"]}
    categories["fr"] = ["people", "planète terre", "société", "héritage"]
    asked = []
    for _ in range(30):
        database = Database(own_home)
        database.run("PRAGMA synchronous = OFF")  # waiting for the disk would triple the time
        party = Party(players=["Ann", "Bob"], language=language, database=database)
        while not party.state.winner:
            party.up_to_answers(categories[language][len(asked) % 4])
            asked.append(party.card["key"])
            party.play_round(right=["Ann"])
        database.close()
    assert len(asked) >= 300 and len(set(asked)) == len(asked)


def test_a_category_that_has_run_out_starts_again_with_its_oldest_question(tmp_path):
    deck = tmp_path / "deck.yaml"
    card = '  - {{category: earth, question: "Which?", clues: [a, b, c], answer: {}, not: [owl]}}\n'
    cards = "".join(card.format(bird) for bird in ("emu", "kiwi", "dodo"))
    deck.write_text(f"format: 1\nlanguage: en\nquestions:\n{cards}")
    assert len(library.load_deck(deck, "en").questions) == 3
    party = Party(deck_files=(deck,))
    assert party.listen["examples"] == ["earth", "next round"]
    assert "illegal.empty-category" in party.say("people").keys
    answers = [party.play_round().state.revealed.question["answer"] for _ in range(6)]
    assert sorted(answers[:3]) == ["dodo", "emu", "kiwi"] and answers[3:] == answers[:3]


def test_wait_is_taught_once():
    party = Party().up_to_answers()
    assert "teach-wait" in party.say("a zebra").keys
    assert "teach-wait" not in party.say("wait", "a camel").keys


def test_a_missed_reply_is_owned_up_to_soon_and_costs_no_time():
    party, windows = Party().say("earth"), []
    listen = party.table.listen
    party.table.listen = lambda expected, seconds: (
        windows.append(seconds) or listen(expected, seconds)
    )
    party.say(aloud("whatever is left over"))
    assert windows[-1] == 3
    assert party.say("").keys == ["missed", "remind-square"] and windows[-1] == 15
    assert party.say("").keys == ["remind-square"]
    assert party.say("").latest("move")[0]["kind"] == "square"
