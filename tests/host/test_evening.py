"""The lobby, the commands of every moment, resuming, and the box's sleep."""

from itertools import pairwise

import pytest

from tests.party import FLOWER, Party, aloud, kikankoi, mumbled
from voice_host.storage.database import Database
from voice_host.table.protocol import MicrophoneMuted, SoundRestored


def lobby(**options):
    return Party(None, (), options.pop("language", None), **options)


def test_the_lobby_asks_language_game_names_and_length():
    party = lobby().say("French", "iKNOW", aloud("je m'appelle Camille"))
    assert "Camille" in party.said
    party.say("oui", aloud("Nicolas"), "oui", "c'est tout", "partie courte", "oui")
    assert "rules.iknow" in party.keys and party.waits_for == ("category", "Camille")
    assert (party.state.players, party.state.target) == (("Camille", "Nicolas"), 10)


def test_the_lobby_asks_only_what_the_flags_leave_open():
    party = Party(None, ("Ann", "Bob", "Cy", "Dee")).say("kikankoi", "yes", "no", "no")
    assert party.state.referee and not party.state.memory and "rules.kikankoi" not in party.keys


def test_a_typed_name_is_kept_as_typed():
    party = Party("iknow", ()).say("Anne", "yes", "the {Red} Team", "yes", "that's everyone")
    assert party.say("full game", "no").state.players == ("Anne", "The {Red} Team")


@pytest.mark.parametrize(
    "replies", [[mumbled("Bob"), "no", mumbled("Rob"), "no"], [aloud("Ann"), "yes", "Anne"]]
)
def test_a_nickname_is_offered_for_a_name_that_is_not_heard_or_sounds_like_another(replies):
    party = Party("iknow", ()).say(*replies)
    assert party.keys[-1] == "offer-nickname"
    nickname = next(name for name in party.narrator.language.nicknames if name in party.said)
    party.say("yes", "Dee", "yes", "that's all", "short game", "no")
    assert nickname in party.state.players


def test_no_is_not_a_name_and_a_wrong_name_can_be_mended():
    party = Party("iknow", ()).say("Bob", "no, Rob", "yes", "no")
    assert party.keys[0] == "illegal.too-few-players"
    party.say("Eve", "yes", "undo", "Dee", "yes", "no", "to twelve", "no")
    assert (party.state.players, party.state.target) == (("Rob", "Dee"), 12)
    assert party.say("add a player", "never mind").waits_for == ("category", "Rob")


def test_returning_players_are_offered_greeted_and_spared_the_rules():
    database = Database(None)
    Party(database=database, settings={"target_score": 3}).play_round(right=["Bob"]).say("no")
    party = lobby(database=database, language="en").say("iKNOW")
    assert "Ann, Bob and Cy" in party.said
    assert party.say("yes").keys[:2] == ["welcome-all-back", "champion"]
    assert party.say("short game").waits_for == ("category", "Ann")


def test_a_deck_in_the_users_folder_is_chosen_by_voice_and_a_broken_one_is_mentioned(own_home):
    (own_home / "decks").mkdir()
    (own_home / "decks/broken.yaml").write_text("questions: [")
    (own_home / "decks/birthday.csv").write_text(
        "question,clue 1,clue 2,clue 3,answer\nWhich town?,Rainy,Northern,Mum's home,Leeds\n"
    )
    party = Party(None).say("iKNOW")
    assert "deck-problem" in party.keys and "broken.yaml" in party.all("warning")[0]["text"]
    party.say("birthday", "short game", "no", "next round")
    assert party.card["answer"] == "Leeds"


@pytest.mark.parametrize(
    ("language", "said", "sources"),
    [
        ("en", "oh, the birthday one", {"Leeds"}),
        ("en", "let's do Grandma's", {"Leeds"}),
        ("en", "a mix of both", {"Leeds", "Paris", "built-in"}),
        ("en", "mix the birthday questions in with the others", {"Leeds", "built-in"}),
        ("en", "just the normal ones, thanks", {"built-in"}),
        ("fr", "celui des vacances, tiens", {"Paris"}),
        ("fr", "on fait un mélange", {"Leeds", "Paris", "built-in"}),
    ],
)
def test_a_deck_is_chosen_loosely_or_mixed_in(own_home, language, said, sources):
    (own_home / "decks").mkdir()
    for name, answer in (("Grandma's birthday", "Leeds"), ("vacances", "Paris")):
        rows = "".join(f"Town {number}?,a,b,c,{answer}\n" for number in range(20))
        (own_home / f"decks/{name}.csv").write_text(f"question,clue 1,clue 2,clue 3,answer\n{rows}")
    party = Party(None, language=language).say("iKNOW", said)
    book, seen = party.context.book, set()
    party.say(
        *map(book.example, ("short-game", "no")), book.example("category", category="society")
    )
    for _ in range(16):
        seen.add(party.card["answer"] if party.card["question"][:4] == "Town" else "built-in")
        party.say(book.example("skip"), book.example("yes"))
    assert seen == sources


@pytest.mark.parametrize(
    ("reply", "dealt"), [("yes", {"pet", "aunt"}), ("an aunt", {"aunt"}), ("no", set())]
)
def test_prompts_in_the_users_folder_are_chosen_by_voice(own_home, reply, dealt):
    (own_home / "decks").mkdir()
    for prompt, ask, category in (("pet", "one of our pets", "koi"), ("aunt", "an aunt", "ki")):
        (own_home / f"decks/{prompt}.yaml").write_text(
            f"prompt: {prompt}\ncategory: {category}\nask: {ask}\nanswers: [Biscuit]\n"
        )
    party, seen = Party(None).say("kikankoi", "no", reply, "no"), set()
    for _ in range(6):
        seen |= {card.partition(":")[2] for hand in party.state.hands.values() for card in hand}
        party.say("new game", "yes")
    assert seen & {"pet", "aunt"} == dealt


def test_while_paused_only_resume_and_stop_count():
    party = Party().say("earth", "pause")
    before = party.state
    for ignored in ("three points", "undo", "scores", "", ""):
        assert not party.say(ignored).said
    party.say("stop", "undo", "no")
    assert party.evening.paused and party.state == before
    assert (
        party.say("resume").waits_for == ("square", "Bob") and party.card["question"] in party.said
    )


@pytest.mark.parametrize(
    "command", ["stop", "new game", "undo", "skip this question", "remove Cy", "play kikankoi"]
)
@pytest.mark.parametrize("refusal", ["no", ""])
def test_drastic_commands_are_confirmed(command, refusal):
    party = Party().say("earth")
    before = party.state
    assert party.say(command).listen["for"] == "confirm"
    assert party.say(refusal).state == before and party.waits_for == ("square", "Bob")


def test_volume_and_speed_change_within_limits():
    party = Party().say("louder", "slower")
    volume, speed = party.table.adjustments[-1]
    assert volume > 1 > speed
    assert "at-limit" in party.say(*["louder"] * 3).keys


def test_pardon_is_a_command_only_from_a_player_who_was_asked():
    party = Party().up_to_answers()
    assert party.card["clues"][0] in party.say("pardon?").said
    assert not party.play_round().say("pardon?").said


def test_more_time_starts_the_window_afresh():
    party = Party().say("earth", "", "more time", "")
    assert party.keys == ["remind-square"]


def test_a_window_ends_on_time_even_in_endless_talk():
    party = Party().say("earth")
    party.table.seconds_a_reply = 8
    assert party.say(*[aloud("this cake is lovely")] * 2).keys == ["remind-square"]


@pytest.mark.parametrize(
    ("language", "question", "key"),
    [
        ("en", "what does Bronka do?", "rule.bronka"),
        ("en", "how do bets work", "rule.bets"),
        ("fr", "à quoi sert la carte kiff ?", "rule.kiff"),
        ("fr", "les règles", "rules.kikankoi"),
    ],
)
def test_rule_questions(language, question, key):
    assert kikankoi(language=language).say(question).keys[0] == key


@pytest.mark.parametrize("game", ["iknow", "kikankoi"])
def test_players_join_and_leave(game):
    party = Party(game).say("add a player", "Dee", "yes", "remove Bob", "yes")
    assert party.state.players == ("Ann", "Cy", "Dee")
    party.say("undo", "yes", "remove a player", "Cy", "yes", "new game", "yes")
    assert party.state.players == ("Ann", "Bob", "Dee")
    assert "illegal.too-few-players" in party.say("remove Bob", "yes", "remove Dee").keys


def test_an_answer_beats_a_name_that_sounds_the_same():
    party = kikankoi(players=("Rose", "Bob", "Iris")).say("Rose")
    assert party.latest("verdict")[0]["match"] == "rose"


def test_the_host_offers_to_resume_and_recaps_turn_scores_and_clues():
    database = Database(None)
    first = Party(database=database).up_to_answers().say("pass", "pass")
    party = lobby(database=database)
    assert "offer-resume" in party.keys
    party.say("yes")
    assert party.state == first.state and party.waits_for == ("answer", "Ann")
    assert party.latest("scores") and all(clue in party.said for clue in first.card["clues"][:2])
    assert party.say("undo", "yes").waits_for == ("answer", "Cy")


def test_a_declined_game_is_not_offered_again_but_can_still_be_resumed():
    database = Database(None)
    first = Party(database=database, language="fr").say("société")
    assert lobby(database=database).say("non").listen["for"] == "game"
    assert lobby(database=database).listen["for"] == "game"
    assert lobby(database=database, resume=True).state == first.state


def test_a_doubt_survives_a_restart_without_its_recording():
    database = Database(None)
    first = Party(database=database).up_to_answers()
    first.say(mumbled(first.card["answer"]), "pass", "pass")
    party = lobby(database=database, resume=True)
    assert "doubt-lost" in party.keys and party.latest("question")
    assert party.say("yes").state.revealed.with_verdict("right") == ["Bob"]


def test_a_game_outlives_its_deck(tmp_path):
    deck = tmp_path / "deck.csv"
    deck.write_text("question,clue 1,clue 2,clue 3,answer\nWhich town?,a,b,c,Leeds\n")
    database = Database(None)
    Party(database=database, deck_files=(deck,)).say("next round")
    deck.unlink()
    party = lobby(database=database, resume=True).up_to_answers().say("Leeds", "pass", "pass")
    assert party.state.revealed.with_verdict("right") == ["Bob"]
    assert party.say("next round").card["answer"] != "Leeds"


def test_the_box_sleeps_between_games_until_its_wake_phrase():
    party = kikankoi(hands={"Bob": [FLOWER]}, service=True).say("rose", "no")
    assert "sleeping" in party.keys and party.listen["for"] == "wake"
    for ignored in ("yes", "stop", "", mumbled("hello host")):
        assert not party.say(ignored).said
    assert "hello" in party.say("hello host").keys


def test_a_box_that_nobody_answers_goes_to_sleep():
    assert lobby(service=True).say("", "").listen["for"] == "wake"


def test_lost_sound_and_a_muted_microphone_cost_nobody_a_turn():
    party = Party().up_to_answers()
    before = party.state
    assert party.say(SoundRestored()).keys[0] == "sound-restored"
    assert party.card["clues"][0] in party.said
    assert party.say(MicrophoneMuted()).keys == ["microphone-muted"]
    assert party.state == before and party.waits_for == ("answer", "Bob")


def test_no_line_comes_in_the_same_words_twice_running():
    party = Party()
    said = [party.say("more time").said for _ in range(5)]
    assert all(said) and all(one != other for one, other in pairwise(said))


@pytest.mark.parametrize(
    ("language", "said"),
    [("en", "Hi, I'm Zebulon"), ("en", "and Zebulon"), ("fr", "non, moi c'est Zebulon")],
)
def test_a_name_is_taken_out_of_its_introduction(language, said):
    party = Party("iknow", (), language).say(said)
    assert party.evening.options.players == ("Zebulon",) and party.said.startswith("Zebulon.")


@pytest.mark.parametrize(
    ("text", "line"), [("a date!", "A date!"), ("l'euro.", "L'euro."), ("iPhone.", "iPhone.")]
)
def test_a_line_begins_with_a_capital(text, line):
    assert Party().narrator.line(text).text == line
