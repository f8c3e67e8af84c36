from dataclasses import replace

import pytest

from voice_host.hearing.expectation import NOTHING, Certainty, Chat, Heard
from voice_host.hearing.phrasebook import phrasebook
from voice_host.hearing.sentences.understand import understand
from voice_host.hearing.whisper.evidence import Evidence, Score
from voice_host.hearing.whisper.odds import Odds
from voice_host.hearing.whisper.sentences import in_own_words
from voice_host.judging.cases import Judge


def reread(phrase, evidence, expectation, other=0.9):
    return in_own_words(phrase, Odds(evidence, NOTHING, (), other, 0), expectation, None)


def square(phrase, dictation, free):
    book = phrasebook("en")
    expectation = book.expectation(book.alternatives("square"), chat=Chat())
    evidence = Evidence((), free, Score(-2), 3.0, (dictation, Score(-4)))
    heard = reread(understand(phrase, expectation), evidence, expectation)
    return heard.certainty, heard.value("square")


def test_a_phrase_that_is_only_a_part_gives_way_to_the_sentence():
    said = "Three points, no wait, make it one point"
    assert square("three points", said, said) == (Certainty.SURE, "1")


def test_the_free_transcript_is_read_when_the_dictation_settles_nothing():
    heard = square("blorp", "Blorp flurb zorblax", "I think I'll go for two this time")
    assert heard == (Certainty.SURE, "2")


def test_a_sure_answer_is_not_given_up_for_a_dictation_that_garbles_it():
    expectation = Judge("en", ()).trivia(["Nefertiti"]).expectation
    sure = understand("Nefertiti", expectation)
    evidence = Evidence((), "Nefertiti", Score(-1), 2.0, ("Nah for tea, dear?", Score(-6)))
    assert reread(sure, evidence, expectation) == sure


@pytest.mark.parametrize(
    ("dictation", "score", "other", "kind"),
    [
        ("Who has to play now?", -3, 0.9, "whose-turn"),
        ("Who has to play now?", -10, 0.9, "answer"),
        ("Could you tell me who has to play now?", -14, 0.9, "whose-turn"),
        ("Could you tell me who has to play now?", -14, 0.1, "answer"),
    ],
)
def test_a_poor_dictation_makes_no_question_of_a_strange_answer(dictation, score, other, kind):
    expectation = Judge("en", ()).prompt("singer").expectation
    expectation = replace(
        expectation,
        chat=Chat(meanings=frozenset({"whose-turn"}), harmless=frozenset({"whose-turn"})),
    )
    unknown = Heard(Certainty.OTHER, "answer", text="Hugh has toupee")
    evidence = Evidence((), unknown.text, Score(-6), 2.0, (dictation, Score(score)))
    assert reread(unknown, evidence, expectation, other).kind == kind
