import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tests.party import Party, kikankoi
from training.sentences.examples import BLANKS, FOLDER, Cases, read_examples
from voice_host.hearing.expectation import TALK, Certainty, Chat
from voice_host.hearing.phrasebook import phrasebook
from voice_host.hearing.sentences import network as networks
from voice_host.hearing.sentences.understand import understand
from voice_host.hearing.sentences.words import PLAYER, split
from voice_host.languages.folder import CODES


def test_any_players_name_is_one_word():
    words = split("No way Big Sam's right, is he? In 1984!", ["Big Sam", "Sam"])
    assert [word.key for word in words] == [
        *("no", "way", PLAYER, "s", "right", "is", "he", "in", "0000")
    ]
    assert [word.after_pause for word in words].count(True) == 2


@pytest.mark.parametrize("code", CODES)
def test_the_network_was_fitted_to_the_labels_of_the_examples(code):
    sections = read_examples(sorted((FOLDER / code).glob("*.txt")))
    model = networks.network(code)
    assert model.labels == sorted(label for label in sections if not label.startswith("{"))
    assert {blank for blanks in model.blanks_of.values() for blank in blanks} == set(BLANKS)


@pytest.mark.parametrize("code", CODES)
def test_the_recipe_can_fill_every_example_and_phrase(code):
    cases = Cases(code, read_examples(sorted((FOLDER / code).glob("*.txt"))), ["a"], seed=0)
    for lines in cases.sentences.values():
        assert not any("{" in cases.filled(line)[0] for line in lines)
    assert set().union(*cases.blanks_of.values()) == set(BLANKS)


def test_a_language_without_a_network_is_played_by_its_phrases(monkeypatch):
    book = phrasebook("en")
    expectation = book.expectation(book.alternatives("square"), chat=Chat())
    assert understand("ugh, fine, two it is", expectation).value("square") == "2"
    assert understand("who wants more cake?", expectation).kind == TALK
    monkeypatch.setattr(networks, "FILE_NAME", "none.npz")
    networks.network.cache_clear()
    try:
        assert understand("ugh, fine, two it is", expectation).certainty is Certainty.OTHER
        assert understand("two points", expectation).value("square") == "2"
    finally:
        networks.network.cache_clear()


PIECES = ["Bob", "rose", "1066", "joker", "no", ",", "?", "{0}", "-", "$", "♭", "🙂", "'", "é", " "]


@settings(max_examples=60, deadline=None, derandomize=True)
@given(st.lists(st.sampled_from(PIECES) | st.text(max_size=4), max_size=12))
def test_any_line_is_read_without_a_fault(pieces):
    for party in (Party("iknow", ()), kikankoi()):
        assert party.say(" ".join(pieces), "".join(pieces)).events[-1]["event"] == "listen"
