"""Who plays with whom: drawing teams, naming them, and keeping them as people come and go."""

import random
from collections.abc import Collection, Sequence
from dataclasses import replace

from voice_host.games.core import MIN_PLAYERS
from voice_host.host.company import Company, Group
from voice_host.languages.language import Language


def draw(
    people: Sequence[str], children: Collection[str], count: int, chance: random.Random
) -> list[Group]:
    """Dealt like cards, the grown-ups first: so children are spread, and seldom left alone."""
    order = sorted(chance.sample(people, len(people)), key=lambda person: person in children)
    return [tuple(order[first::count]) for first in range(count)]


def usual_count(people: int, most: int) -> int:
    """Pairs, as far as the seats allow: everyone gets a say."""
    return max(MIN_PLAYERS, min(people // 2, most))


def name_of(group: Group, language: Language, taken: Collection[str]) -> str:
    """A team is called after a member, which nobody has to learn, and is singular in any line."""
    if len(group) == 1:
        return group[0]
    names = [language.team_names[0].format(each) for each in (*group, language.join(group))]
    return next((name for name in names if name not in taken), names[-1])


def seat(
    groups: Sequence[Group], company: Company, language: Language
) -> tuple[tuple[str, ...], Company]:
    """The players of a new line-up, and the company that knows their members."""
    people = {person for group in groups for person in group}
    players = {name_of(group, language, people): group for group in groups}
    teams = {name: group for name, group in players.items() if len(group) > 1}
    return tuple(players), replace(company, teams=teams, benched=())


def off_the_bench(company: Company, people: Sequence[str]) -> list[Group]:
    """The earlier teams, without those who have left since, and with those who have come."""
    renamed = ([company.name_now(name, people) for name in group] for group in company.benched)
    kept = (tuple(name for name in group if name in people) for group in renamed)
    groups = [group for group in kept if group]
    if len(groups) < MIN_PLAYERS:
        return [(person,) for person in people]
    for person in people:
        if not any(person in group for group in groups):
            groups[groups.index(min(groups, key=len))] += (person,)
    return groups


def after_undo(company: Company, before: Sequence[str], players: Sequence[str]) -> Company:
    """The players that an undo brings back take their members back too."""
    reclaimed = company.people(player for player in players if player not in before)
    stayed = {
        team: tuple(person for person in members if person not in reclaimed) or members
        for team, members in company.teams.items()
        if team in before and team in players
    }
    return replace(company, teams={**company.teams, **stayed})
