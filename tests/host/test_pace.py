"""Short forms, sounds, quips, awards and windows: what every game shares."""

import pytest

from tests.party import Party
from voice_host.host.dialogue.quips import Quips
from voice_host.host.dialogue.step import Expected
from voice_host.host.match import Award


def practised(**options):
    return Party(**options).arrange(rounds_played=3).say("earth")


def is_long(party, key, **values):
    return any(text.format(**values) in party.said for text in party.narrator.language.lines[key])


def asks_in_full(party):
    return "two points or one point" in party.said or "three points or two points" in party.said


def test_the_long_form_comes_back_after_a_miss_until_the_next_move():
    party = practised()
    assert not asks_in_full(party)
    party.say("xyzzy plugh")
    assert asks_in_full(party) and not party.narrator.pace.is_brief()
    assert not asks_in_full(party.say("three points"))


def test_a_newcomer_hears_each_long_form_twice_and_the_others_do_not():
    party = practised().say("add a player", "Dee", "yes")
    assert "Dee" in party.state.players
    narrator = party.narrator
    asked = [narrator.text("ask-square", player="Dee", choices="THESE") for _ in range(3)]
    assert ["THESE" in text for text in asked] == [True, True, False]
    assert "THESE" not in narrator.text("ask-square", player="Bob", choices="THESE")


def test_a_second_game_is_brisk_from_the_start():
    party = Party(target=2).play_round(["Bob"])
    assert asks_in_full(Party().say("earth"))
    assert not asks_in_full(party.say("yes", "earth"))


@pytest.mark.parametrize(("has_cues", "shown"), [(True, "sound"), (False, "say")])
def test_an_acknowledgement_is_a_sound_where_there_are_sounds(has_cues, shown):
    party = practised(settings={"sound_cues": has_cues})
    party.narrator.acknowledge("noted", "noted")
    party.narrator.flush()
    assert party.events[-1]["event"] == shown
    assert party.events[-1]["text"] in party.narrator.wordings("noted")


def test_quips_are_rationed_and_never_repeated_in_an_evening_even_after_a_restart():
    party = Party()
    wordings = party.narrator.language.lines["awards"]
    quips = Quips(party.context, evening=1, spacing=2)
    assert quips.say("awards") and not quips.say("awards")
    quips.count_move()
    assert not quips.say("awards")
    quips.count_move()
    assert not quips.say("awards", most_words=2) and quips.say("awards")
    again = Party(database=party.database, resume=True).context
    assert sum(Quips(again, 1, 0).say("awards") for _ in wordings) == len(wordings) - 2
    assert Quips(again, 2, 0).say("awards")


@pytest.mark.parametrize(
    ("code", "less", "more"),
    [("en", "talk less", "talk more"), ("fr", "parle moins", "parle davantage")],
)
def test_told_to_talk_less_it_is_brief_and_makes_no_quip(code, less, more):
    party = Party(language=code).say(less)
    quips = party.evening.match.quips
    assert party.narrator.pace.is_brief() and not quips.say("awards")
    party.say(more)
    assert not party.narrator.pace.is_brief() and quips.say("awards")


def test_awards_go_one_a_player_and_are_given_once():
    party = Party(target=2)
    lines = [("joined", "Bob"), ("joined", "Ann"), ("left", "Ann"), ("left", "Bob")]
    party.evening.match.awards = lambda: [Award(*each) for each in lines]
    keys = party.play_round(["Bob"]).keys
    assert keys[keys.index("winner") :][:4] == ["winner", "awards", "joined", "left"]
    assert is_long(party, "joined", player="Ann") and is_long(party, "left", player="Bob")
    assert "awards" not in Party(database=party.database, resume=True).keys


def test_a_window_can_be_stretched_for_one_player():
    window = Party().context.window
    assert window(Expected("answer")) == 15
    assert window(Expected("answer", patience=2)) == 30
    assert window(Expected("answer", seconds=5, patience=2)) == 10
