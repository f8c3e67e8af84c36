"""The fitted odds and the decision, on made-up evidence."""

from dataclasses import replace

import pytest

from voice_host.hearing.expectation import (
    Alternative,
    Certainty,
    Expectation,
    Heard,
    Option,
    Role,
    Slot,
)
from voice_host.hearing.whisper import costs
from voice_host.hearing.whisper.decision import decide
from voice_host.hearing.whisper.evidence import Evidence, Reading, Score
from voice_host.hearing.whisper.grammar import HESITATION, Said, Sentence
from voice_host.hearing.whisper.odds import pooled, weigh
from voice_host.hearing.whisper.recogniser import is_only_transcribed
from voice_host.languages.text_rules import text_rules

CLEAR, FAIR, POOR = Score(-1, -14), Score(-7, -20), Score(-20, -16)


def expect(*kinds, partial=False):
    """One alternative for each list of phrases. Those that begin with a minus are decoys."""
    alternatives = []
    for number, phrases in enumerate(kinds):
        options = tuple(Option(x, (x.lstrip("-"),), x.startswith("-")) for x in phrases)
        slot = Slot("answer", options, Role.ANSWER, partial=partial)
        alternatives.append(Alternative(f"kind {number}", (slot,)))
    return Expectation(text_rules("en"), tuple(alternatives))


def reading(text, score, *options, alternative=0, cost=0):
    sentence = Sentence(alternative, (Said(0, options, 0, 1),), cost)
    return Reading(sentence, text, (text,), score, shares=(score.contrast,))


def hear(expectation, *readings, transcript=None, free=CLEAR, seconds=1):
    transcript = readings[0].text if transcript is None else transcript
    return decide(weigh(Evidence(readings, transcript, free, seconds), expectation), expectation)


def test_a_phrase_of_two_options_is_ambiguous():
    heard = hear(expect(["Serena", "Venus"]), reading("Williams", CLEAR, 0, 1))
    assert heard.certainty is Certainty.UNSURE
    assert {heard.value("answer"), *heard.fills["answer"].rivals} == {"Serena", "Venus"}


def test_a_decoy_in_the_same_words_loses():
    expectation = expect(["rose", "-Rose", *(f"flower {n}" for n in range(500))])
    [slot] = expectation.alternatives[0].slots
    decoy = reading("Rose", CLEAR, 1, cost=costs.of_option(slot, decoy=True))
    real = reading("rose", CLEAR, 0, cost=costs.of_option(slot, decoy=False))
    heard = hear(expectation, decoy, real)
    assert (heard.certainty, heard.value("answer")) == (Certainty.SURE, "rose")


def test_the_same_words_go_to_the_earlier_alternative():
    later = reading("Joker", CLEAR, 0, alternative=1)
    heard = hear(expect(["joker"], ["Joker"]), later, reading("joker", FAIR, 0))
    assert (heard.certainty, heard.kind) == (Certainty.SURE, "kind 0")


@pytest.mark.parametrize(("first", "certainty"), [("-", Certainty.SURE), ("", Certainty.UNSURE)])
def test_doubt_between_decoys_is_none(first, certainty):
    expectation = expect([f"{first}carrot", "-parrot"])
    heard = hear(expectation, reading("carrot", CLEAR, 0), reading("parrot", CLEAR, 1))
    assert heard.certainty is certainty


@pytest.mark.parametrize(
    ("answer", "transcript", "sure"),
    [
        ("thirteen", "13", True),
        ("thirteen", "14", False),
        ("1515", "1516", False),
        ("Australia", "Austria", False),
        ("hippopotamus", "it's not a hippopotamus I think", False),
        ("Smith", "Smyth", True),
    ],
)
def test_a_clear_transcript_of_a_neighbour_raises_a_doubt(answer, transcript, sure):
    heard = hear(expect([answer], partial=True), reading(answer, FAIR, 0), transcript=transcript)
    assert (heard.certainty is Certainty.SURE) == sure


def test_the_poorer_the_sound_the_likelier_that_the_right_answer_was_lost():
    expectation, guess = expect(["emu", "-kiwi"], partial=True), reading("kiwi", POOR, 1)
    clear = weigh(Evidence((guess,), "penguin", CLEAR, 1), expectation)
    muffled = weigh(Evidence((guess,), "and you", Score(-9, -10), 1), expectation)
    assert decide(clear, expectation).certainty is Certainty.OTHER
    assert muffled.lost > 2 * clear.lost


def test_speech_too_long_to_hear_whole_is_never_sure():
    heard = hear(expect(["emu"]), reading("emu", CLEAR, 0), seconds=40)
    assert heard.certainty is Certainty.UNSURE


def with_odds(expectation, *chances, other=0.0, lost=0.0):
    """Each option of the one slot is found, and given one of these probabilities."""
    [slot] = expectation.alternatives[0].slots
    found = (reading(each.phrases[0], FAIR, n) for n, each in enumerate(slot.options))
    odds = weigh(Evidence(tuple(found), "mrf", CLEAR, 1), expectation)
    meanings = zip((meaning for meaning, _ in odds.meanings), chances, strict=True)
    return replace(odds, meanings=tuple(meanings), other=other, lost=lost)


@pytest.mark.parametrize(
    ("chance", "certainty", "likely"),
    [
        (0.95, Certainty.SURE, False),
        (0.7, Certainty.UNSURE, True),
        (0.4, Certainty.UNSURE, True),
        (0.3, Certainty.UNSURE, False),
        (0.1, Certainty.OTHER, False),
    ],
)
def test_the_host_acts_names_asks_or_lets_pass_as_the_odds_fall(chance, certainty, likely):
    birds = expect(["emu", "kiwi"])
    heard = decide(with_odds(birds, chance, 0.01, other=0.99 - chance), birds)
    assert (heard.value("answer"), heard.certainty, heard.likely) == ("emu", certainty, likely)


def test_a_right_answer_that_the_search_may_have_lost_is_not_turned_down():
    trivia = expect(["emu", "-kiwi"], partial=True)
    assert decide(with_odds(trivia, 0, 0.3, other=0.7), trivia).certainty is Certainty.OTHER
    scored = with_odds(trivia, 0, 0.3, other=0.5, lost=0.2)
    assert decide(scored, trivia).certainty is Certainty.OTHER
    decoys = tuple(pair for pair in scored.meanings if pair[0].decoy)
    heard = decide(replace(scored, meanings=decoys), trivia)
    assert (heard.certainty, heard.fills["answer"].rivals) == (Certainty.UNSURE, ("emu",))


def test_two_opinions_are_surer_when_they_agree_and_doubt_when_they_differ():
    birds = expect(["emu", "kiwi"])
    emu, kiwi = (with_odds(birds, *each, other=0.05) for each in ((0.85, 0.1), (0.1, 0.85)))
    assert pooled(emu, emu).of(lambda each: each.value("answer") == "emu") > 0.85
    assert decide(pooled(emu, kiwi), birds).certainty is Certainty.UNSURE


@pytest.mark.parametrize(("transcript", "hesitation"), [("Um", True), ("Zah", False)])
def test_a_short_word_that_may_be_a_filler_is_not_left_without_a_reply(transcript, hesitation):
    birds = expect(["emu"])
    filler = Reading(Sentence(HESITATION, ()), "the", (), FAIR)
    odds = weigh(Evidence((filler, reading("emu", POOR, 0)), transcript, CLEAR, 1), birds)
    meanings = tuple((each, 0.01 if each.kind else 0.55) for each, _ in odds.meanings)
    assert decide(replace(odds, meanings=meanings, other=0.44), birds).hesitation is hesitation


def test_a_trivia_answer_with_no_transcript_goes_to_the_table():
    trivia = expect(["emu", "-kiwi"], partial=True)
    odds = with_odds(trivia, 0.001, 0.001, other=0.998)
    blank = replace(odds, evidence=replace(odds.evidence, transcript=""))
    assert decide(odds, trivia).certainty is Certainty.OTHER
    assert decide(blank, trivia).certainty is Certainty.UNSURE


@pytest.mark.parametrize(
    ("text", "chance", "kept"),
    [("what", 0.2, True), ("what", 0.8, False), ("what was that again", 0.2, False)],
)
def test_a_second_transcript_of_a_word_or_two_does_not_oust_a_guess(text, chance, kept):
    odds = with_odds(expect(["what"]), chance, other=1 - chance)
    guess, read = Heard(Certainty.UNSURE, "square"), Heard(Certainty.SURE, "kind 0", text=text)
    assert is_only_transcribed(read, guess, odds) is kept
