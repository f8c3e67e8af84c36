"""Evenings saved by each release. Never regenerate them: every later release must open them."""

import shutil
from pathlib import Path

import pytest

from tests.party import Party
from voice_host.storage.database import FILE_NAME, Database

SAVES = Path(__file__).parent / "saves"


@pytest.fixture
def resume(own_home):
    def resumed(name):
        shutil.copy(SAVES / name, own_home / FILE_NAME)
        party = Party(None, (), database=Database(own_home), resume=True)
        assert not {"save-damaged", "cannot-save"} & set(party.keys)
        return party

    return resumed


def test_an_evening_of_iknow_from_0_1(resume):
    party = resume("0.1-iknow.sqlite")
    assert party.all("scores")[-1]["scores"] == {"Ann": 0, "Bob": 5, "Cy": 5}
    assert party.waits_for == ("answer", "Ann") and len(party.journal.asked("en")) == 4
    assert party.say("games won").latest("games")[0]["won"] == {"Bob": 1}
    assert party.say("undo", "yes").waits_for == ("answer", "Cy")
    assert party.play_round(right=["Cy"]).state.revealed.with_verdict("right") == ["Cy"]


def test_an_evening_of_kikankoi_from_0_1(resume):
    party = resume("0.1-kikankoi.sqlite")
    assert party.all("scores")[-1]["scores"] == {"Léa": 5, "Paul": 4, "Zoé": 4}
    assert party.waits_for == ("card", "Paul")
    assert party.say("parties gagnées").latest("games")[0]["won"] == {"Paul": 1}
    assert party.say("une marguerite").latest("verdict")[0]["first_by"] == "Paul"
    assert party.say("un zorglub").latest("verdict")[0]["first_by"] == "Zoé"
    assert party.say("annule", "oui").waits_for == ("card", "Zoé")


def test_the_language_of_an_evening_from_0_1_is_remembered(own_home):
    shutil.copy(SAVES / "0.1-kikankoi.sqlite", own_home / FILE_NAME)
    party = Party(None, (), None, database=Database(own_home)).say("non")
    assert (party.narrator.language.code, party.listen["for"]) == ("fr", "game")


def test_a_cardless_game_from_0_1(resume):
    party = resume("0.1-cardless.sqlite")
    assert party.state.counts == {"Ann": 5, "Bob": 6, "Cy": 6}
    assert party.listen["examples"] == ["joker", "bronka", "I draw"]
    assert party.say("a lion").state.counts["Ann"] == 4
