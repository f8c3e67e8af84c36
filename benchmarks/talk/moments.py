"""The moments at which a sentence is tried, and the plain phrase that each code stands for."""

from functools import cache
from itertools import count
from pathlib import Path

from tests.party import BIRD, DATE, FLOWER, SINGER, Party, kikankoi
from voice_host.hearing.phrasebook import phrasebook

FOLDER = Path(__file__).parent
PLAYERS = {"en": ("Ann", "Mo", "Priya", "Xavier"), "fr": ("Hélène", "Yves", "Inès", "Marc")}
_WORDS = {
    "en": ("Kilimanjaro", "Everest", "a daisy", ["rose", "eagle", "banana", "oak"]),
    "fr": ("Kilimandjaro", "Everest", "une marguerite", ["rose", "aigle", "banane", "chêne"]),
}
_HANDS = {
    "thing": ("koi", [FLOWER, BIRD, "joker", "attack", "bronka", "reverse", "kiff"]),
    "person": ("ki", [SINGER, "ki:footballer", "multi-attack", FLOWER]),
    "date": ("kan", [DATE, "kan:summer", FLOWER, FLOWER]),
    "last-card": ("koi", [FLOWER] * 2),
    "uncalled": ("koi", [FLOWER] * 2),
    "attacked": ("koi", ["attack", FLOWER, FLOWER, FLOWER]),
}
_LOBBY = ("language", "game", "name", "name-check", "length", "explain", "real-cards")
_ROUND = ("category", "square", "paused", "bet", "answer", "vote", "revealed")
_BLANKS = {
    **{kind: [kind] for kind in ("language", "game", "category", "square", "family")},
    "card": ["special", "family"],
    "switch-game": ["game"],
    "set-count": ["player", "count"],
}


def party_at(moment: str, code: str) -> Party:
    if moment in _LOBBY:
        return _in_lobby(moment, code)
    if moment in ("buzz", "buzzed"):
        party = _in_quickfire(code, _quickfire_seed(code))
        return party.say(PLAYERS[code][1]) if moment == "buzzed" else party
    return _in_round(moment, code) if moment in _ROUND else _at_cards(moment, code)


@cache
def plain_phrases(means: str, code: str) -> tuple[str, ...]:
    """What a table that knew the manual by heart would say."""
    book, (kind, _, rest) = phrasebook(code), means.partition(" ")
    if kind in ("answer", "name", "buzz", "answer+call"):
        return (f"{rest}, {book.example('call')}" if "+" in kind else rest,)
    if kind == "buzz+answer":
        return tuple(rest.split(" ", 1))
    if kind in ("mend", "child"):
        return book.example("no" if kind == "mend" else kind), rest
    if kind == "add-player":
        return book.example(kind), rest, book.example("yes")
    if kind == "rename":
        old, new = rest.split(" ", 1)
        return book.example(kind, player=old), new, book.example("yes")
    values = dict(zip(_BLANKS.get(kind, ["player"]), rest.split(), strict=False))
    meaning = {"overturn": "correction"}.get(kind, kind)
    return (book.example(meaning, owner=values.get("player", ""), **values),)


def _in_lobby(moment: str, code: str) -> Party:
    book, players = phrasebook(code), PLAYERS[code]
    if moment in ("language", "game"):
        party = Party(None, (), code if moment == "game" else None)
        party.context.use_language(code)
        return party.arrange()
    if moment == "name-check":
        return Party("iknow", (), code).say("Sam")
    if moment == "name":
        return Party("iknow", (), code).say(*players[:2])
    party = Party(None, players, code).say("kikankoi" if moment == "real-cards" else "iKNOW")
    return party.say(book.example("short-game")) if moment == "explain" else party


def _in_round(moment: str, code: str) -> Party:
    book, (right, wrong, *_) = phrasebook(code), _WORDS[code]
    party = Party("iknow", PLAYERS[code], code, deck_files=(FOLDER / f"deck-{code}.yaml",))
    if moment == "category":
        return party
    party.say(book.example("category", category="earth"), book.example("square", square="3"))
    if moment in ("square", "paused"):
        return party.say(book.example("pause")) if moment == "paused" else party
    while party.listen["for"] == "square":
        party.say(party.listen["examples"][0])
    if moment == "bet":
        return party
    party.up_to_answers().say(right)
    if moment == "vote":
        return party.say(f"{right} Kibo", wrong, wrong)
    return party if moment == "answer" else party.say(wrong, wrong, wrong)


def _in_quickfire(code: str, seed: int) -> Party:
    deck = FOLDER / f"deck-{code}.yaml"
    return Party("quickfire", PLAYERS[code], code, seed=seed, deck_files=(deck,))


@cache
def _quickfire_seed(code: str) -> int:
    """One that starts with the question that the sentences answer."""
    return next(n for n in count() if _in_quickfire(code, n).card["answer"] == _WORDS[code][0])


def _at_cards(moment: str, code: str) -> Party:
    book, players, (*_, daisy, items) = phrasebook(code), PLAYERS[code], _WORDS[code]
    if moment in ("family", "item"):
        return Party("kikankoi", players, code, memory=moment == "item")
    if moment == "referee":
        return kikankoi("koi", code, players, referee=True)
    if moment == "memory":
        party = Party("kikankoi", players, code, memory=True)
        people, years = ("Adele", "Messi", "Picasso", "Madonna"), range(1990, 1994)
        for person, year, thing in zip(people, years, items, strict=True):
            for item in (person, book.example("date", day="3", month="5", year=str(year)), thing):
                party.say(item, book.example("yes"))
        return party.arrange(category="koi", namer=None, hands=dict.fromkeys(players, (BIRD,) * 5))
    category, hand = _HANDS.get(moment, ("koi", [FLOWER]))
    others = ["attack", "counter-attack"] if moment == "attacked" else []
    hands = dict.fromkeys(players, (FLOWER, SINGER, DATE, FLOWER, *others)) | {players[1]: hand}
    party = kikankoi(category, code, players, hands)
    if moment == "attacked":
        return party.say(book.example("card", special="attack"))
    return party.say(daisy) if moment in ("uncalled", "over") else party
