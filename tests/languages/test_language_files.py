import re
from pathlib import Path
from string import Formatter

import pytest

import voice_host
from voice_host.hearing.expectation import Certainty
from voice_host.hearing.phrasebook import phrasebook
from voice_host.hearing.text.reader import match_text
from voice_host.host.dialogue import vocabulary
from voice_host.host.iknow.match import COMMANDS as IKNOW
from voice_host.host.kikankoi.match import COMMANDS as KIKANKOI
from voice_host.host.kikankoi.match import REFEREE_COMMANDS
from voice_host.languages.folder import CODES
from voice_host.languages.language import load_language

PLAYERS = ("Ann", "Bob")
ENGLISH = load_language("en")
SOURCE = "\n".join(path.read_text() for path in Path(voice_host.__file__).parent.rglob("*.py"))

# What is listened for at the same time.
MOMENTS = [
    ("category", "next-round", *IKNOW),
    ("square", *IKNOW),
    ("bet-right", "bet-wrong", *IKNOW),
    ("pass", "copy", "heckle", "pardon", *IKNOW),
    ("yes", "no", "mixed", *IKNOW, *KIKANKOI),
    (
        "draw",
        "joker-or-pass",
        "heckle",
        "yes",
        "no",
        "call",
        "catch",
        *KIKANKOI,
        *REFEREE_COMMANDS,
    ),
    ("short-game", "full-game", "everyone", "wake", *vocabulary.BASIC),
]

ALWAYS_WORK = {
    "en": {
        "square": ["three points"],
        "bet-right": ["Ann is right"],
        "bet-wrong": ["Ann is wrong"],
        "category": ["people", "earth", "society", "heritage"],
        "family": ["person", "date", "thing"],
        "card": ["attack", "counter attack", "attack everyone", "joker", "reverse", "joker person"],
        "correction": ["correction for Ann"],
        "catch": ["gotcha"],
    },
    "fr": {
        "square": ["trois points"],
        "bet-right": ["Ann a raison", "je parie qu'Ann va trouver"],
        "bet-wrong": ["Ann a tort"],
        "category": ["people", "planète terre", "société", "héritage"],
        "family": ["personnalité", "une date", "une chose"],
        "card": ["attaque", "contre attaque", "multi attaque", "carte joker", "demi-tour", "kiff"],
        "correction": ["correction pour Ann"],
        "catch": ["tu n'as pas dit kikankoi"],
    },
}


def blanks(wordings):
    return {name.lower() for text in wordings for _, name, _, _ in Formatter().parse(text) if name}


@pytest.mark.parametrize("code", CODES)
def test_every_language_has_every_line_phrase_and_word(code):
    language = load_language(code)
    assert language.lines.keys() == ENGLISH.lines.keys()
    assert language.phrases.keys() == ENGLISH.phrases.keys()
    assert ENGLISH.words.keys() <= language.words.keys()
    for blank, values in ENGLISH.choices.items():
        assert language.choices[blank].keys() == values.keys()
    for key, wordings in language.lines.items():
        assert len(set(wordings)) == len(wordings) >= 2, key
        assert blanks(wordings) <= blanks(ENGLISH.lines[key.removesuffix(".short")]), key


def test_a_french_team_is_never_called_tu():
    french = load_language("fr")
    assert french.for_a_team("Prends ton temps, {player} : tu répètes ?") == (
        "Prenez votre temps, {player} : vous répétez ?"
    )
    said = [french.for_a_team(text) for wordings in french.lines.values() for text in wordings]
    assert not [text for text in said if re.search(r"(?i)\b(tu|toi|te|ton|ta|tes)\b", text)]


@pytest.mark.parametrize(
    ("wording", "said"),
    [
        ("{player}, ta réponse ?", "équipe Ann, votre réponse ?"),
        ("Alors, {player} : on y va ?", "Alors, équipe Ann : on y va ?"),
        ("Bravo, {players} !", "Bravo, équipe Ann et équipe Bob !"),
        ("{players} ont trouvé.", "l'équipe Ann et l'équipe Bob ont trouvé."),
        ("Le prix va à {player}, bravo.", "Le prix va à l'équipe Ann, bravo."),
        ("Attention, {player} arrive.", "Attention, l'équipe Ann arrive."),
    ],
)
def test_a_french_team_loses_its_article_only_when_addressed(wording, said):
    values = {"player": "l'équipe Ann", "players": "l'équipe Ann et l'équipe Bob"}
    assert load_language("fr").fill_for_a_team(wording, values) == said


def test_a_team_is_called_without_its_article():
    assert load_language("fr").call("l'équipe Ann") == "équipe Ann ?"
    assert ENGLISH.call("Team Ann") == "Team Ann?"


def test_every_line_that_the_code_names_exists():
    said = set(re.findall(r'narrator\.(?:say|text|prompt|wordings)\(\s*"([a-z.-]+)"', SOURCE))
    reasons = re.findall(r'(?:IllegalMove\(|require\([^\n]*, )"([a-z-]+)"\)', SOURCE)
    assert len(said) > 80 and len(reasons) > 30
    assert said | {f"illegal.{reason}" for reason in reasons} <= ENGLISH.lines.keys()


@pytest.mark.parametrize("code", CODES)
@pytest.mark.parametrize("meanings", MOMENTS)
def test_no_phrase_steals_anothers_meaning(code, meanings):
    book = phrasebook(code)
    expectation = book.expectation(book.alternatives(*meanings, players=PLAYERS))
    for meaning in meanings:
        phrases = book.wordings(meaning)
        # A meaning with hundreds of wordings is heard at every moment, so they are shared out.
        if len(phrases) > 300:
            phrases = phrases[MOMENTS.index(meanings) :: len(MOMENTS)]
        for phrase in phrases:
            heard = match_text(phrase, expectation)
            assert (heard.kind, heard.certainty) == (meaning, Certainty.SURE), phrase


@pytest.mark.parametrize("code", ALWAYS_WORK)
def test_the_phrases_that_programs_rely_on(code):
    book = phrasebook(code)
    for meaning, phrases in ALWAYS_WORK[code].items():
        alternatives = book.alternatives(meaning, *IKNOW, players=PLAYERS)
        for phrase in phrases:
            heard = match_text(phrase, book.expectation(alternatives))
            assert (heard.kind, heard.certainty) == (meaning, Certainty.SURE), phrase


@pytest.mark.parametrize(
    ("code", "moment", "said", "meaning"),
    [
        ("en", 0, "so let's try heritage this time", "category"),
        ("en", 1, "I'll go with two points again", "square"),
        ("en", 2, "I don't think Ann will get it", "bet-wrong"),
        ("en", 2, "and Bob is right too", "bet-right"),
        ("en", 3, "me too", "copy"),
        ("en", 4, "yeah, go on", "yes"),
        ("en", 4, "yes and no", "mixed"),
        ("en", 5, "you never said Kikankoi", "catch"),
        ("en", 5, "what's the kiff for?", "rule"),
        ("fr", 0, "moi je pars sur société", "category"),
        ("fr", 1, "du coup trois points aussi", "square"),
        ("fr", 2, "je pense pas qu'Ann trouve", "bet-wrong"),
        ("fr", 2, "Bob il va trouver", "bet-right"),
        ("fr", 3, "moi aussi", "copy"),
        ("fr", 4, "non, on accepte pas", "no"),
        ("fr", 4, "oui et non", "mixed"),
        ("fr", 5, "moi je pioche", "draw"),
        ("fr", 5, "le kiff, c'est quoi ?", "rule"),
    ],
)
def test_friends_need_not_speak_like_the_manual(code, moment, said, meaning):
    book = phrasebook(code)
    heard = match_text(said, book.expectation(book.alternatives(*MOMENTS[moment], players=PLAYERS)))
    assert (heard.kind, heard.certainty) == (meaning, Certainty.SURE)
