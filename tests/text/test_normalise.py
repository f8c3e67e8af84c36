import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from voice_host.errors import InputError
from voice_host.languages.text_rules import text_rules
from voice_host.text.inflect import plural
from voice_host.text.normalise import fold, printable, words
from voice_host.text.sounds import sound_alike
from voice_host.text.spelling import cardinal, in_hundreds, ordinal


@pytest.mark.parametrize(
    ("text", "folded"),
    [
        ("  Zinédine  ZIDANE! ", "zinedine zidane"),
        ("Ze\u0301lie", "zelie"),
        ("l’œillet-d'Inde", "l oeillet d inde"),
        ("Straße Łódź Søren İpek", "strasse lodz soren ipek"),
        ("Ａｎｎ２", "ann2"),
        ("Наташа", "наташа"),
        ("민준", "민준"),
        ("सीता", "सीता"),
        ("He\u00adlium\u202e", "helium"),
        ("🦊", "🦊"),
        ("?!", ""),
    ],
)
def test_fold(text, folded):
    assert fold(text) == folded


@settings(derandomize=True, deadline=None)
@given(st.text())
def test_folding_twice_changes_nothing(text):
    assert fold(fold(text)) == fold(text)


def test_printable_drops_what_a_terminal_obeys():
    assert printable("Zoé\x1b[2J\u202e\x00\nBob\x9b") == "Zoé[2J Bob"


@pytest.mark.parametrize(
    ("code", "text", "expected"),
    [
        ("en", "The Lord of the Rings", "lord of rings"),
        ("en", "vitamin A", "vitamin a"),
        ("en", "a hundred and one", "101"),
        ("en", "one and two", "1 and 2"),
        ("en", "fifteen fifteen", "1515"),
        ("en", "nineteen oh five", "1905"),
        ("en", "July fourteen seventeen eighty-nine", "july 14 1789"),
        ("en", "zero zero seven", "007"),
        ("en", "1,234,567", "1234567"),
        ("en", "1.5 million", "1500000"),
        ("en", "three point one four", "3.14"),
        ("en", "-40°", "minus 40 degrees"),
        ("en", "Henry the Eighth", "henry 8"),
        ("en", "henry viii", "henry 8"),
        ("en", "MCMLXXXIV", "1984"),
        ("en", "CD mix", "cd mix"),
        ("en", "St Paul's", "saint paul"),
        ("fr", "quinze cent quinze", "1515"),
        ("fr", "mil neuf cent septante et un", "1971"),
        ("fr", "nonante-huit", "98"),
        ("fr", "quatre vingt dix sept", "97"),
        ("fr", "les mille et une nuits", "1001 nuits"),
        ("fr", "10 000", "10000"),
        ("fr", "trois virgule quatorze", "3.14"),
        ("fr", "3,14", "3.14"),
        ("fr", "François Ier", "francois 1"),
        ("fr", "le xixe siècle", "19 siecle"),
        ("fr", "le dix-neuvieme siecle", "19 siecle"),
        ("fr", "le VIe", "6"),
        ("fr", "la vie d'un ver en Inde", "vie d ver en inde"),
        ("fr", "Formule un", "formule 1"),
    ],
)
def test_words(code, text, expected):
    assert " ".join(words(text, text_rules(code))) == expected


@pytest.mark.parametrize("code", ["en", "fr"])
def test_numbers_are_read_as_they_are_spelt(code):
    rules = text_rules(code)
    spelt = [(n, cardinal(n, rules)) for n in [*range(300), *range(300, 2_000_000, 9973)]]
    spelt += [(n, ordinal(n, rules)) for n in range(1, 81)]
    spelt += [(n, in_hundreds(n, rules)) for n in range(1000, 2100)]
    assert [(n, text) for n, text in spelt if words(text, rules) != (str(n),)] == []


@pytest.mark.parametrize(
    ("code", "one", "several"),
    [
        ("en", "daisy", "daisies"),
        ("en", "monkey", "monkeys"),
        ("en", "iris", "irises"),
        ("en", "lotus", "lotuses"),
        ("en", "grey wolf", "grey wolves"),
        ("en", "Canada goose", "Canada geese"),
        ("en", "mongoose", "mongooses"),
        ("en", "dormouse", "dormice"),
        ("en", "caiman", "caimans"),
        ("en", "red deer", "red deer"),
        ("en", "lily of the valley", "lilies of the valley"),
        ("fr", "hibou", "hiboux"),
        ("fr", "coucou", "coucous"),
        ("fr", "cheval", "chevaux"),
        ("fr", "chacal", "chacals"),
        ("fr", "émeu", "émeus"),
        ("fr", "ours brun", "ours bruns"),
        ("fr", "chou-fleur", "choux-fleurs"),
        ("fr", "pomme de terre", "pommes de terre"),
        ("fr", "bouton-d'or", "boutons-d'or"),
    ],
)
def test_plural(code, one, several):
    assert plural(one, text_rules(code)) == several


@pytest.mark.parametrize(
    ("code", "a", "b", "alike"),
    [
        ("en", "Ann", "Anne", True),
        ("en", "Philip", "Filip", True),
        ("en", "Tom", "Tim", True),
        ("en", "Bob", "Rob", True),
        ("en", "Ann", "Bob", False),
        ("en", "Bob", "stop", False),
        ("en", "Team 1", "Team 2", False),
        ("en", "Team 2", "team two", True),
        ("en", "太郎", "花子", False),
        ("en", "🦊", "🐻", False),
        ("fr", "Léa", "Léo", True),
        ("fr", "Renaud", "Reno", True),
        ("fr", "Kikankoi", "qui quand quoi", True),
        ("fr", "Marc", "Marie", False),
        ("fr", "Léa", "Paul", False),
    ],
)
def test_sound_alike(code, a, b, alike):
    rules = text_rules(code)
    assert sound_alike(a, b, rules) == sound_alike(b, a, rules) == alike


def test_an_unknown_language_names_the_known_ones():
    with pytest.raises(InputError, match="en, fr"):
        text_rules("../xx")
