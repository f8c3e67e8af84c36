import random

import pytest

from tests.party import Party
from voice_host.content import library
from voice_host.content.model import LEVELS, Question
from voice_host.host.company import Company
from voice_host.host.trivia.questions import from_card, pick, to_card

SHEET = "question,clue 1,clue 2,clue 3,answer,not\nWho?,,,,Jo,\nWho?,Knits,Sings,,Flo,\n"


def test_questions_short_of_clues_are_passed_over(write):
    party = Party(deck_files=(write("quiz.csv", SHEET + "Who?,a,b,c,Granny,Grandad"),))
    assert "deck-without-clues" not in party.keys
    answers = {
        party.play_round(category="society").state.revealed.question["answer"] for _ in range(3)
    }
    assert answers == {"Granny"}


@pytest.mark.parametrize("language", ["en", "fr"])
def test_a_deck_with_none_to_play_gives_way_to_the_built_in_one(write, language):
    party = Party(language=language, deck_files=(write("quiz.csv", SHEET),))
    assert party.keys.count("deck-without-clues") == 1
    assert party.say(party.listen["examples"][0]).card["key"].startswith(f"{language}:")


def test_a_card_holds_the_whole_question_and_an_older_card_still_opens():
    question = Question("k", "earth", "Which?", ("a", "b", "c"), "emu", level="easy", fact="Big.")
    card = to_card(question)
    assert from_card(card) == question
    del card["level"], card["fact"]
    assert from_card(card) == Question("k", "earth", "Which?", ("a", "b", "c"), "emu")


def levelled(count=4, levels=LEVELS):
    return [
        Question(f"{level}{number}", "earth", "Which?", (), "emu", level=level)
        for level in levels
        for number in range(count)
    ]


def draw(deck, count, level=None, asked=None):
    asked, chance, drawn = dict(asked or {}), random.Random(1), []
    for _ in range(count):
        drawn.append(pick(deck, None, asked, chance, level))
        asked[drawn[-1].key] = max(asked.values(), default=0) + 1
    return drawn


@pytest.mark.parametrize(
    ("level", "order"),
    [
        ("easy", ["easy", "medium", "hard", "child"]),
        ("hard", ["hard", "medium", "easy", "child"]),
        ("child", ["child", "easy", "medium", "hard"]),
    ],
)
def test_the_wanted_level_comes_first_and_nothing_returns_before_the_deck_is_out(level, order):
    drawn = draw(levelled(), 16, level)
    assert [each.level for each in drawn] == [name for name in order for _ in range(4)]
    assert len({each.key for each in drawn}) == 16


def test_adults_get_childrens_questions_only_when_nothing_else_is_new():
    levels = [each.level for each in draw(levelled(), 28)]
    assert "child" not in levels[:12] + levels[16:] and set(levels[12:16]) == {"child"}
    assert len(draw(levelled(levels=["child"]), 6)) == 6


def test_a_child_gets_a_long_forgotten_question_before_an_adults():
    deck = levelled(1)
    assert draw(deck, 1, "child", {"child0": 1, "other": 20})[0].level == "easy"
    assert draw(deck, 1, "child", {"child0": 1, "other": 200})[0].level == "child"


@pytest.mark.parametrize("children", [(), ("Cy",)])
def test_every_other_question_is_a_childs_when_one_plays(children):
    party = Party()
    party.context.company = Company(children=frozenset(children))
    levels = [party.play_round().state.revealed.question["level"] for _ in range(4)]
    assert [level == "child" for level in levels] == [bool(children), False] * 2


def test_a_deck_is_read_once_and_again_when_it_changes(write, monkeypatch):
    reads, read = [], library.read_deck
    monkeypatch.setattr(library, "read_deck", lambda *a, **k: reads.append(a) or read(*a, **k))
    path = write("quiz.csv", SHEET + "Who?,a,b,c,Granny,Grandad")
    Party(deck_files=(path,))
    assert len(reads) == 1
    write("quiz.csv", SHEET + "Who?,a,b,c,Auntie Flo,Grandad")
    assert Party(deck_files=(path,)).say("society").card["answer"] == "Auntie Flo"
