"""A doubt goes to a larger model before it goes to the table."""

from dataclasses import replace
from threading import Event

import pytest

from tests.audio.speech import WaveformRecogniser, said
from tests.party import Party, aloud, mumbled
from tests.table.test_spoken import SECRET, WORDS, seated
from voice_host.audio.room import SimulatedRoom
from voice_host.hearing.expectation import Certainty


def doubted(first, second):
    return lambda expected: replace(first(expected), second_opinion=lambda: second(expected))


@pytest.mark.parametrize("verdict", ["right", "wrong"])
def test_in_iknow_it_spares_the_table_a_vote(verdict):
    party = Party().up_to_answers()
    answer = party.card["answer"]
    really = answer if verdict == "right" else party.card["not"][0]
    party.say(doubted(mumbled(answer), aloud(really)), "same as Bob", "pass")
    assert not party.played_back
    assert [party.state.revealed.verdict(name) for name in ("Bob", "Cy")] == [verdict, verdict]


def test_the_table_still_settles_what_both_models_doubt():
    party = Party().up_to_answers()
    party.say(doubted(*[mumbled(party.card["answer"])] * 2), "pass", "pass")
    assert party.played_back and party.waits_for == ("confirm", None)


class TwoModels(WaveformRecogniser):
    """The second is sure of what the first doubts, once it is let go."""

    def __init__(self):
        super().__init__(unsure={"daisy"})
        self.may_answer = Event()

    def recognise(self, utterance, expectation):
        def again():
            assert self.may_answer.wait(30)
            return WaveformRecogniser().recognise(utterance, expectation)

        return replace(super().recognise(utterance, expectation), second_opinion=again)


def test_an_open_answer_waits_for_it():
    room, recogniser = SimulatedRoom(), TwoModels()
    table = seated(room, recogniser)
    recogniser.may_answer.set()
    room.speak(said("daisy"), 0.5)
    assert table.listen(WORDS, 5).certainty is Certainty.SURE


def test_a_secret_answer_does_not_wait_for_it():
    room, recogniser = SimulatedRoom(), TwoModels()
    table = seated(room, recogniser)
    room.speak(said("daisy"), 0.5)
    heard = table.listen(SECRET, 5)
    recogniser.may_answer.set()
    assert (heard.certainty, heard.reconsidered().certainty) == (Certainty.UNSURE, Certainty.SURE)
