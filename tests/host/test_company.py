"""Children, the level, teams, the roll call and the language, all by voice."""

import random

import pytest

from tests.party import Party, aloud, kikankoi, mumbled
from voice_host.hearing.phrasebook import phrasebook
from voice_host.host.evening import lineup, mentions
from voice_host.storage.database import Database

SIX = ("Ann", "Bob", "Cy", "Dee", "Eve", "Fay")
NINE = (*SIX, "Gus", "Hal", "Lily")


def in_teams(**options):
    """Team Ann, Team Cy, Team Eve and Team Gus, who are three, at the start of iKNOW."""
    party = Party(None, NINE, **options).say("iKNOW", "no", "Ann and Bob, Cy and Dee")
    return party.say("Eve with Fay", "Gus, Hal and Lily", "short game", "no")


def groups(party):
    return [party.context.company.members(player) for player in party.evening.options.players]


@pytest.mark.parametrize(
    ("language", "said", "children"),
    [
        ("en", ["Cy is seven"], {"Cy"}),
        ("en", ["Bob and Cy are children", "Bob isn't a child"], {"Cy"}),
        ("en", ["Cy is twelve", "Bob is 13", "Ann is forty"], {"Cy"}),
        ("en", ["we have a child with us", "Cy", "I'm eight"], {"Cy", "Ann"}),
        ("fr", ["Cy a sept ans et demi", "Bob a quarante ans"], {"Cy"}),
        ("fr", ["Cy est une enfant", "il n'y a pas d'enfant"], set()),
    ],
)
def test_children_are_named_and_taken_back(language, said, children):
    party = Party(language=language).say(*said)
    assert party.context.company.children == children and party.waits_for == ("category", "Ann")


def test_the_childrens_rule_is_told_once_and_a_spoken_age_is_checked_in_a_game():
    party = Party().say(aloud("Cy is eight"))
    assert party.keys == ["confirm-child"] and not party.context.company.children
    assert "children.iknow" in party.say("yes").keys
    assert "children.iknow" not in party.say("Bob is six").keys + party.say("new game", "yes").keys


def test_the_level_moves_a_step_at_a_time():
    party, levels = Party(), []
    for said in ("easier questions", "easier", "harder", "harder questions", "normal questions"):
        levels.append(party.say(said).context.company.level)
    assert levels == ["easy", "easy", None, "hard", None]


@pytest.mark.parametrize(
    ("code", "said", "guests"),
    [
        ("en", "Ann, Bob, Mary-Jane and Zebulon", "Ann Bob Mary-Jane Zebulon"),
        ("en", "ann bob sam", "Ann Bob Sam"),
        ("en", "I'm Ann, I'm forty, and this is Lily, she's six and a half", "Ann Lily*"),
        ("en", "Lily's a child and Tom is 9", "Lily* Tom*"),
        ("en", "can somebody pass Ann the crisps", ""),
        ("fr", "moi c'est Léa, et voici Zoé qui a sept ans", "Léa Zoé*"),
        ("fr", "Jean-Luc, Inès et Léo, huit ans", "Jean-Luc Inès Léo*"),
    ],
)
def test_introductions(code, said, guests):
    found = mentions.introductions(said, phrasebook(code))
    assert [guest.name + "*" * guest.is_child for guest in found] == guests.split()


@pytest.mark.parametrize(
    ("replies", "players"),
    [
        (["Ann", "Sam", "Pam"], "Ann Sam Pam"),
        ([mumbled("Ann"), mumbled("Bob"), "yes"], "Ann Bob"),
        (["Ann", "Bob", "no", "Dee", "no, Eve"], "Ann Eve"),
        (["Ann, Bob and Dee", "no", "Bob", "Rob", "yes"], "Ann Rob Dee"),
        (["Ann, Bob and Dee", "no, Rob"], "Ann Rob Dee"),
        (["Ann", aloud("Bob"), aloud("Rob"), "no"], "Ann Rob"),
        (["Ann", aloud("Bob"), aloud("Rob"), aloud("Eve")], "Ann Bob Rob Eve"),
        ([aloud("Ben Charlotte and David")], "Ben Charlotte David"),
        (["Ann, Anne and Bob", "Annie", "yes"], "Ann Bob Annie"),
    ],
)
def test_the_roll_call_loses_nobody(replies, players):
    party = Party("iknow", ()).say(*replies, "that's everyone")
    assert party.evening.options.players == tuple(players.split())


def test_a_newcomers_name_is_not_lost_to_the_next_one():
    party = Party().say("add a player", "Dee", "Lily, she's seven", "yes")
    assert party.state.players[3:] == ("Dee", "Lily") and party.context.company.children == {"Lily"}


def test_nine_guests_reach_drawn_teams_with_the_children_apart():
    party = Party("iknow", (), "fr").say("Léa, Paul, Marie, Hugo, Inès, Marc et Nina")
    party.say("Zoé a sept ans", "Léo, neuf ans", "c'est tout", "oui")
    assert sorted(map(len, groups(party))) == [2, 2, 2, 3]
    assert all(name in party.said for group in groups(party) for name in group)
    assert sum(map(party.context.company.is_child, party.evening.options.players)) == 2


@pytest.mark.parametrize("size", range(3, 25))
def test_a_draw_is_even_in_size_and_in_children(size):
    people, chance = [str(number) for number in range(size)], random.Random(size)
    children = chance.sample(people, size // 3)
    teams = lineup.draw(people, children, lineup.usual_count(size, 6), chance)
    assert 2 <= len(teams) <= 6 and sorted(sum(teams, ())) == sorted(people)
    for counts in ([*map(len, teams)], [len(set(team) & set(children)) for team in teams]):
        assert max(counts) - min(counts) <= 1


def test_a_members_name_stands_for_the_teams():
    party = in_teams().say("earth")
    assert party.state.players == ("Team Ann", "Team Cy", "Team Eve", "Team Gus")
    while party.listen["for"] == "square":
        party.say(party.listen["examples"][0])
    party.say("against Lily", "there's no chance Bob knows this", "Team Dee is right")
    assert [bet.on for bet in party.state.round.bets.values()] == [
        "Team Gus",
        "Team Ann",
        "Team Cy",
    ]
    party.play_round().say("correction for Fay", "yes")
    assert party.state.revealed.with_verdict("right") == ["Team Eve"]
    assert "Gus, Hal and Lily" in party.say("who's with Hal").said
    assert "Team Cy" not in party.say("remove Dee", "yes").state.players


def test_one_member_leaves_or_moves_and_undo_brings_them_back():
    party = in_teams().say("remove Ann", "no", "yes")
    assert party.state.players[0] == "Bob"
    assert groups(party.say("put Bob with Dee", "yes"))[0] == ("Cy", "Dee", "Bob")
    assert groups(party.say("undo", "yes", "undo", "yes"))[:2] == [("Ann", "Bob"), ("Cy", "Dee")]


def test_a_seventh_person_joins_a_player_in_mid_game():
    party = kikankoi(players=SIX)
    hand = party.state.hands["Fay"]
    party.say("add a player", "Gus", "yes")
    assert party.state.hands["Team Fay"] == hand and groups(party)[-1] == ("Fay", "Gus")
    assert party.say("new game", "yes").state.players == (*SIX[:5], "Team Fay")


def test_nine_go_from_quickfire_to_iknow_and_back_and_keep_their_teams():
    party = Party("quickfire", NINE).say("let's play iKNOW", "yes", "yes", "short game", "no")
    drawn = groups(party)
    assert len(party.state.players) == len(drawn) == 4
    party.say("let's play Quickfire", "yes")
    assert sorted(party.state.players) == sorted(NINE)
    assert groups(party.say("let's play iKNOW", "yes")) == drawn


def test_a_small_table_asks_for_teams_and_gives_them_up():
    party = Party("kikankoi", SIX).say("three teams", "yes", "no")
    assert [*map(len, groups(party))] == [2, 2, 2] and party.evening.playing
    assert sorted(party.say("no teams", "yes").state.players) == list(SIX)
    assert in_teams().say("no teams").keys[0] == "illegal.teams-needed"


def test_the_company_survives_a_stop():
    database = Database(None)
    first = in_teams(database=database).say("Lily is seven", "harder questions", "earth")
    party = Party(None, (), database=database, resume=True)
    assert party.context.company == first.context.company and party.state == first.state
    assert "Gus, Hal and Lily" in party.said and party.context.company.is_child("Team Gus")


def test_the_tally_follows_a_rename_across_a_stop():
    database = Database(None)
    party = Party(database=database, settings={"target_score": 3}).play_round(right=["Bob"])
    party.say("rename Bob", "Robert", "yes")
    party = Party(None, (), database=database, resume=True).say("yes", "games won")
    assert party.latest("games")[0]["won"] == {"Robert": 1} and "Robert" in party.state.players


def test_the_language_is_remembered_unless_one_is_given_or_asked_for():
    database = Database(None)

    def evening(language=None):
        return Party(None, (), language, database=database)

    assert evening().say("French").listen["for"] == "game"
    assert evening("en").narrator.language.code == "en"
    party = evening()
    assert (party.narrator.language.code, party.listen["for"]) == ("fr", "game")
    assert party.say("English please").narrator.language.code == "en"
    assert (evening().narrator.language.code, party.listen["for"]) == ("en", "game")


@pytest.mark.parametrize(
    ("language", "said", "seated"),
    [
        ("en", "Not Sam, Pam, with a P.", ("Pam",)),
        ("en", "Uh, Christopher, well, just Chris is fine.", ("Sam", "Chris")),
        ("en", "Cy and Dee", ("Sam", "Cy", "Dee")),
        ("en", "You misheard, it's Stan.", ("Stan",)),
        ("en", "Cool, and I'm Hailey, Sam's roommate.", ("Sam", "Hailey")),
        ("en", "Sam, scooch over.", ("Sam",)),
        ("fr", "Pas Sam, Sarah.", ("Sarah",)),
        ("fr", "Quel temps pourri !", ("Sam",)),
    ],
)
def test_only_names_are_seated_and_a_misheard_one_gives_up_its_seat(language, said, seated):
    assert Party("iknow", (), language).say("Sam", said).evening.options.players == seated


def test_an_article_is_no_age():
    party = kikankoi(language="fr").say("Ajoute un joueur, Bastien, on vient de le servir.")
    assert "Bastien" in party.state.players and not party.context.company.children
