"""Grammars and decisions in English and French, on small word lists in place of a model."""

import pytest

from voice_host.hearing.expectation import Alternative, Certainty, Expectation, Option, Role, Slot
from voice_host.hearing.vosk.decide import decide
from voice_host.hearing.vosk.grammar import Grammars
from voice_host.hearing.vosk.lexicon import Lexicon
from voice_host.hearing.vosk.model import Guess
from voice_host.languages.text_rules import text_rules

SURE, UNSURE, OTHER = Certainty.SURE, Certainty.UNSURE, Certainty.OTHER
KNOWN = {
    "en": """[unk] a the not or um pizza kick an coy daisy blue tit austria australia albert
        einstein fifteen sixteen louis fourteenth philip it's pause hastings""",
    "fr": """qui quand quoi émeu l' aigle c'est quinze cent mille cinq quatre-vingt-dix
        rouge gorge""",
}


class Words:
    def __init__(self, code):
        self._words = KNOWN[code].split()

    def knows(self, word):
        return word in self._words

    def words(self):
        return self._words


@pytest.mark.parametrize(
    ("code", "phrase", "ways"),
    [
        ("en", "It’s a Daisy!", ["it's a daisy"]),
        ("en", "Louis XIV", ["louis the fourteenth"]),
        ("en", "1515", ["fifteen fifteen"]),
        ("en", "Filip", ["philip"]),
        ("en", "bluetit", ["blue tit"]),
        ("en", "Kikankoi", ["kick an coy"]),
        ("en", "blue wombat", []),
        ("fr", "Kikankoi", ["qui quand quoi"]),
        ("fr", "Emeu", ["émeu"]),
        ("fr", "c'est l'aigle", ["c'est l' aigle"]),
        ("fr", "rouge-gorge", ["rouge gorge"]),
        ("fr", "90", ["quatre-vingt-dix"]),
        ("fr", "1515", ["mille cinq cent quinze", "quinze cent quinze"]),
    ],
)
def test_phrases_are_written_in_the_models_words(code, phrase, ways):
    assert Lexicon(Words(code), text_rules(code)).ways_to_say(phrase) == ways


def slot(name, phrases, **more):
    return Slot(name, tuple(Option(text, (text,)) for text in phrases), **more)


@pytest.fixture(scope="module")
def grammar():
    names = ["daisy", "Australia", "Albert Einstein", "Filip", "Hastings", "blue wombat"]
    answer = slot("answer", names, role=Role.ANSWER, partial=True)
    alternatives = (
        Alternative("answer", (answer, slot("call", ["Kikankoi"], optional=True))),
        Alternative("date", (slot("year", ["1515", "1516"]), answer)),
        Alternative("command", (slot("command", ["pause"]),)),
    )
    return Grammars(Words("en"), text_rules("en")).of(Expectation(text_rules("en"), alternatives))


def test_a_grammar_holds_each_slots_phrases_and_decoys_in_known_words_only(grammar):
    assert {"daisy", "einstein", "kick an coy", "[unk]", "not", "pizza"} <= set(grammar.phrases)
    assert "blue" not in " ".join(grammar.phrases)
    assert set(" ".join(grammar.phrases).split()) <= set(KNOWN["en"].split())


def hear(grammar, bound, free):
    return decide([Guess(*pair) for pair in bound.items()], [Guess(free, 105)], grammar)


@pytest.mark.parametrize(
    ("bound", "free", "certainty", "value"),
    [
        ({"daisy": 100}, "daisy", SURE, "daisy"),
        ({"daisy": 100, "a daisy": 99.9, "pause": 95}, "daisies", SURE, "daisy"),
        ({"hastings": 100}, "hast ings", SURE, "Hastings"),
        ({"einstein": 100}, "einstein", SURE, "Albert Einstein"),
        ({"daisy": 100, "hastings": 99.5}, "daisy", UNSURE, "daisy"),
        ({"australia": 100}, "austria", UNSURE, "Australia"),
        ({"albert einstein": 100}, "not albert einstein", UNSURE, "Albert Einstein"),
        ({"[unk]": 100}, "daisy", UNSURE, "daisy"),
        ({"daisy": 100}, "quokka", OTHER, None),
        ({"[unk]": 100}, "quokka", OTHER, None),
        ({"not daisy": 100}, "not daisy", OTHER, None),
        ({"": 100}, "", Certainty.NOTHING, None),
    ],
)
def test_decision(grammar, bound, free, certainty, value):
    heard = hear(grammar, bound, free)
    assert (heard.certainty, heard.value("answer")) == (certainty, value)


def test_stand_ins_come_back_as_the_phrases_they_stand_for(grammar):
    heard = hear(grammar, {"philip kick an coy": 100}, "philip kick and coy")
    assert (heard.certainty, heard.text) == (SURE, "Filip Kikankoi")
    assert heard.fills["answer"].text == "Filip"


def test_a_doubt_about_the_year_leaves_the_event_sure(grammar):
    bound = {"fifteen fifteen hastings": 100, "fifteen sixteen hastings": 99.5}
    fills = hear(grammar, bound, "fifteen fifteen hastings").fills
    assert (fills["year"].sure, fills["year"].rivals, fills["answer"].sure) == (
        False,
        ("1516",),
        True,
    )


def test_a_call_after_an_unknown_answer_is_not_lost(grammar):
    heard = hear(grammar, {"[unk] kick an coy": 100}, "quokka key conquer")
    assert (heard.certainty, heard.value("call")) == (OTHER, "Kikankoi")


def test_a_hesitation_is_reported(grammar):
    assert hear(grammar, {"um the": 100}, "um the").hesitation
