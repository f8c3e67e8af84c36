"""iKNOW's pace and banter."""

import re
from dataclasses import replace

import pytest

from benchmarks.pace import iknow as benchmark
from tests.party import Party, aloud, mumbled
from voice_host.games.core import RIGHT, WRONG
from voice_host.games.iknow.past import Outcome
from voice_host.games.iknow.rules import RULES
from voice_host.games.iknow.state import Answer, Bet, Round, new_game
from voice_host.host.company import Company
from voice_host.host.iknow import awards, remarks
from voice_host.languages.folder import CODES
from voice_host.languages.language import load_language

PLAYERS = ("Ann", "Bob", "Cy")


def brisk(**options):
    return Party(**options).arrange(rounds_played=3)


def says(party, key, **values):
    wordings = party.narrator.language.lines[key]
    return any(text.format(**values) in party.said for text in wordings)


def deck(tmp_path, more=""):
    path = tmp_path / "deck.yaml"
    card = (
        "category: earth, question: Which bird, answer: emu, not: [owl], clues: [Tall, Fast, Odd]"
    )
    path.write_text(f"format: 1\nlanguage: en\nquestions:\n  - {{{card}{more}}}\n")
    return (path,)


def test_a_turn_like_the_last_is_a_sound_and_a_name_but_not_after_an_aside():
    party = brisk().say("earth")
    assert "points" in party.aloud[-1]
    assert party.say("three points").aloud == ["Cy?"] and party.cues == ["placed"]
    assert "3 points" in party.latest("sound")[0]["text"]
    assert "points" in party.say("scores").aloud[-1]
    assert "bet" in party.say("two", "one").aloud[-1]
    assert party.say("against Ann").aloud == ["Cy?"] and party.cues == ["bet-against"]


def test_brisk_answers_sound_alike_whether_right_wrong_or_doubtful():
    def reply_to(answer):
        party = brisk().up_to_answers()
        return party.say(answer(party.card)).table.speech, party.latest("sound")

    right = reply_to(lambda card: aloud(card["answer"]))
    assert right == reply_to(lambda card: aloud(card["not"][0]))
    assert right == reply_to(lambda card: mumbled(card["answer"]))


@pytest.mark.parametrize("code", CODES)
@pytest.mark.parametrize("printed", [True, False])
def test_a_round_for_four_takes_120_words_at_most(code, printed):
    rounds = benchmark.play(code, 4, printed, seed=0)[benchmark.FROM_ROUND - 1 :]
    assert max(told.words for told in rounds) <= 120
    assert any(told.has_fact and told.has_quip for told in rounds)


def test_the_fact_follows_the_answer_and_more_gives_the_unread_clue_once(tmp_path):
    party = brisk(deck_files=deck(tmp_path, ", fact: It cannot walk backwards."))
    assert party.play_round().aloud[1] == "It cannot walk backwards."
    assert sum("backwards" in event["text"] for event in party.all("say")) == 1
    assert party.say("tell us more").aloud[1:-1] == ["Odd"]
    assert party.say("tell us more").keys[0] == "nothing-more"


def test_without_a_fact_the_next_clue_is_given_unless_told_to_talk_less(tmp_path):
    party = brisk(deck_files=deck(tmp_path))
    assert says(party.play_round(), "next-clue", clue="Odd")
    assert "Odd" not in party.say("talk less").play_round().said


def test_a_correction_is_one_sentence_with_the_new_totals():
    party = brisk().play_round(right=["Bob"]).say("correction for Ann", "yes")
    told, _ = party.aloud
    assert told.count(".") == 1 and party.latest("scores")[0]["scores"] == party.state.scores
    assert all(
        re.search(rf"{name}\D*: {total}", told) for name, total in party.state.scores.items()
    )


def test_a_childs_right_answer_is_worth_one_more_also_by_correction_and_on_replay():
    adult, child = Party(), Party()
    child.context.company = Company(children=frozenset({"Bob", "Cy"}))
    for party in adult, child:
        party.play_round(right=["Bob"])
    assert "child-bonus" in child.keys
    assert child.state.scores == adult.state.scores | {"Bob": adult.state.scores["Bob"] + 1}
    child.context.company = Company()
    for party in adult, child:
        party.say("correction for Cy", "yes")
    assert child.state.scores["Cy"] == adult.state.scores["Cy"] + 1
    replayed = child.journal.history(child.evening.match.record, RULES)
    assert replayed.line and replayed.state == child.state


def test_a_child_has_twice_the_time():
    party, windows = Party(), []
    party.context.company = Company(children=frozenset({"Bob"}))
    listen = party.table.listen
    party.table.listen = lambda what, seconds: windows.append(seconds) or listen(what, seconds)
    party.say("earth", "three points")
    assert windows[-2:] == [30, 15]


def test_the_champion_is_remembered_tonight_and_on_another_evening():
    party = Party(target=3).play_round(right=["Bob"]).say("yes")
    assert says(party, "quip.iknow.champion-tonight", player="Bob")
    assert says(Party(database=party.database), "quip.iknow.champion-last-time", player="Bob")
    assert "Bob" not in Party(players=["Ann", "Cy"], database=party.database).said


@pytest.mark.parametrize(
    ("before", "right", "line"),
    [({"Bob": 15}, ["Bob"], "match-point"), ({"Bob": 18, "Cy": 18}, ["Bob", "Cy"], "tie-break")],
)
def test_the_host_says_how_near_the_end_is(before, right, line):
    scores = dict.fromkeys(PLAYERS, 1) | before
    assert line in Party().arrange(scores=scores).play_round(right).keys


def test_a_streak_and_its_award_follow_a_renamed_player():
    party = Party(target=13).play_round(["Bob"]).play_round(["Bob"])
    party.say("rename Bob", "Rob", "yes").play_round(["Rob"])
    assert says(party, "quip.iknow.streak", player="Rob", count=3)
    while not party.state.winner:
        party.play_round(["Rob"])
    assert says(party, "award.iknow.streak", player="Rob", count=party.state.rounds_played)


def played(right=(), bets=None, copies=None, children=()):
    """Ann is on 3, Bob on 2 and Cy on 1."""
    answers = {name: Answer(RIGHT if name in right else WRONG, "…") for name in PLAYERS}
    answers |= {name: Answer(WRONG, copies=other) for name, other in (copies or {}).items()}
    squares = dict(zip(PLAYERS, (0, 2, 4), strict=True))
    return Round({}, PLAYERS, squares, bets or {}, answers, children=children)


def noticed(*rounds, before=(5, 3, 0), after=(5, 3, 0), champion=None):
    states = [
        replace(new_game(PLAYERS), scores=dict(zip(PLAYERS, scores, strict=True)))
        for scores in (before, after)
    ]
    found = remarks.remarks([Outcome(each, *states) for each in rounds], champion)
    return {remark.kind: remark.values.get("player") for remark in found}


AGAINST_ANN = played(bets={"Bob": Bet("Ann", False)})


@pytest.mark.parametrize(
    ("rounds", "scores", "kind", "player"),
    [
        ([played()], {}, "nobody", None),
        ([played(PLAYERS)], {}, "everybody", None),
        ([played(["Ann"])], {}, "bold-three", "Ann"),
        ([played(["Bob"])] * 3, {}, "streak", "Bob"),
        ([played()] * 3 + [played(["Cy"])], {}, "at-last", "Cy"),
        ([AGAINST_ANN] * 3, {}, "always-against", "Bob"),
        ([played(bets={"Cy": Bet("Bob", True)})] * 3, {}, "always-for", "Cy"),
        ([played(["Ann"], {"Cy": Bet("Ann", True)})], {}, "bold-bet", "Cy"),
        ([played(["Ann"], copies={"Cy": "Ann"})], {}, "copy-paid", "Cy"),
        ([played(["Cy"], children=("Cy",))], {}, "child-alone", "Cy"),
        ([played(["Cy"])], {"after": (5, 3, 4)}, "comeback", "Cy"),
        ([played(["Bob"])], {"after": (5, 6, 0)}, "lead-change", "Bob"),
        ([played(["Bob"])], {"after": (5, 6, 0), "champion": "Ann"}, "champion-passed", "Bob"),
    ],
)
def test_what_the_host_notices(rounds, scores, kind, player):
    assert noticed(*rounds, **scores)[kind] == player
    assert kind not in noticed(played(["Bob", "Cy"]))


@pytest.mark.parametrize(
    ("rounds", "kind", "target"),
    [
        ([AGAINST_ANN] * 3, "always-against", "Ann"),
        ([played()], "brave-try", "Ann"),
        ([played(copies={"Bob": "Ann"})], "copy-failed", "Bob"),
        ([played(["Ann"], {"Bob": Bet("Ann", False)})], "proved-wrong", "Bob"),
    ],
)
def test_neither_a_child_nor_the_last_is_teased(rounds, kind, target):
    assert kind in noticed(*rounds)
    assert kind not in noticed(*(replace(each, children=(target,)) for each in rounds))
    assert kind not in noticed(*rounds, after=[0 if name == target else 4 for name in PLAYERS])


def test_awards_are_drawn_from_the_moves():
    rounds = [played(["Ann"], {"Bob": Bet("Ann", False), "Cy": Bet("Bob", False)})] * 3
    given = {each.line.split(".")[-1]: (each.player, each.values) for each in awards.awards(rounds)}
    assert given["underrated"] == given["bold"] == ("Ann", {"count": 3})
    assert given["bets"] == ("Cy", {"count": 3})
    assert not {"streak", "child", "copies", "support"} & given.keys()


@pytest.mark.parametrize("code", CODES)
def test_every_remark_and_award_has_its_lines(code):
    lines = load_language(code).lines
    assert all(len(lines[f"quip.iknow.{kind}"]) >= 3 for kind in remarks.KINDS)
    assert all(lines[f"award.iknow.{kind}"] for kind in awards.LEAST)


def test_french_banter_suits_any_name_and_a_team():
    lines = load_language("fr").lines
    banter = [text for key in lines if re.match(r"\w+\.iknow\.", key) for text in lines[key]]
    unsuited = r"\b(de|que) \{(player|other)|\b(tu|toi|ta|tes|elle)\b"
    assert len(banter) > 100 and not [text for text in banter if re.search(unsuited, text)]
