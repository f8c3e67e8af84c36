"""Wherever a player's name is listened for, any member's name stands for the team's."""

from collections.abc import Sequence
from dataclasses import replace
from functools import lru_cache

from voice_host.hearing.expectation import Alternative, Heard, Option, Slot
from voice_host.host.company import Company, Group
from voice_host.host.dialogue.vocabulary import PERSONAL
from voice_host.languages.language import Language
from voice_host.text.normalise import words
from voice_host.text.rules import TextRules


def with_members(alternative: Alternative, company: Company, language: Language) -> Alternative:
    if not company.teams:
        return alternative
    teams = tuple(company.teams.items())
    slots = (
        _by_member(slot, teams, language) if slot.name == "player" else slot
        for slot in alternative.slots
    )
    return replace(alternative, slots=tuple(slots))


def for_the_team(heard: Heard, company: Company, players: Sequence[str]) -> Heard:
    """`person` is then who was named, and `player` whom they play as."""
    fill = heard.fills.get("player")
    if fill is None or fill.value is None:
        return heard
    player = company.player_of(fill.value, players)
    as_player = fill if heard.kind in PERSONAL else replace(fill, value=player)
    return replace(heard, fills={**heard.fills, "person": fill, "player": as_player})


@lru_cache(64)  # engines cache their work by slot
def _by_member(slot: Slot, teams: tuple[tuple[str, Group], ...], language: Language) -> Slot:
    options: list[Option] = []
    for option in slot.options:
        members = dict(teams).get(option.value)
        options += [_as_member(option, name, language) for name in members] if members else [option]
    return replace(slot, options=tuple(options))


def _as_member(team: Option, member: str, language: Language) -> Option:
    names = (member, *(form.format(member) for form in language.team_names))
    phrases = (phrase.replace(team.value, name) for name in names for phrase in team.phrases)
    return Option(member, tuple(dict.fromkeys(phrases)))


def one_named(text: str, names: Sequence[str], rules: TextRules) -> str | None:
    """The name that the text holds, if it holds just one."""
    said = set(words(text, rules))
    named = [name for name in names if (parts := words(name, rules)) and said.issuperset(parts)]
    return named[0] if len(named) == 1 else None
