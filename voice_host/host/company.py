"""Who is at the table, beyond the names in a game: children, teams, and the level they want."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field, replace
from typing import Any, Literal

from pydantic import TypeAdapter

MOST_PEOPLE = 24
Group = tuple[str, ...]  # the people who play as one


@dataclass(frozen=True)
class Company:
    """A game's *player* is a person or a team. The table may change any of this in mid-game."""

    children: frozenset[str] = frozenset()  # people
    # By the name that each plays under. One that has gone stays for the game, in case of an undo.
    teams: Mapping[str, Group] = field(default_factory=dict)
    level: Literal["easy", "hard"] | None = None  # None: the usual mix
    benched: tuple[Group, ...] = ()  # the line-up, during a game that is played without teams
    new_names: Mapping[str, str] = field(default_factory=dict)  # by the names that they replaced

    def is_team(self, player: str) -> bool:
        return player in self.teams

    def members(self, player: str) -> Group:
        return self.teams.get(player, (player,))

    def people(self, players: Iterable[str]) -> tuple[str, ...]:
        return tuple(person for player in players for person in self.members(player))

    def player_of(self, person: str, players: Iterable[str]) -> str:
        return next((player for player in players if person in self.members(player)), person)

    def is_child(self, player: str) -> bool:
        """A child, or a team with one."""
        return not self.children.isdisjoint(self.members(player))

    def has_child(self, players: Iterable[str]) -> bool:
        return any(map(self.is_child, players))

    def with_child(self, person: str, is_child: bool) -> "Company":
        others = self.children - {person}
        return replace(self, children=others | {person} if is_child else others)

    def renaming(self, old: str, new: str) -> "Company":
        earlier = {first: new if last == old else last for first, last in self.new_names.items()}
        return replace(self, new_names={**earlier, old: new})

    def name_now(self, name: str, players: Iterable[str]) -> str:
        """A name still in use stands: its change was undone, or someone else has taken it."""
        in_use = any(name == player or name in self.members(player) for player in players)
        return name if in_use else self.new_names.get(name, name)

    def as_saved(self) -> Any:
        return _SAVED.dump_python(self, mode="json")


_SAVED = TypeAdapter(Company)


def saved_company(options: Mapping[str, Any]) -> Company:
    """From the options of a saved game."""
    return _SAVED.validate_python(options.get("company", {}))
