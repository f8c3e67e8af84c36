"""Who is at the table, beyond the names in a game: children, teams, and the level they want."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from typing import Literal


@dataclass(frozen=True)
class Company:
    """A game's *player* is a person or a team. The table may change any of this in mid-game."""

    children: frozenset[str] = frozenset()  # people
    # By the name that each plays under. A team that has gone stays here, for an undo.
    teams: Mapping[str, tuple[str, ...]] = field(default_factory=dict)
    level: Literal["easy", "hard"] | None = None  # None: the usual mix

    def is_team(self, player: str) -> bool:
        return player in self.teams

    def members(self, player: str) -> tuple[str, ...]:
        return self.teams.get(player, (player,))

    def people(self, players: Iterable[str]) -> tuple[str, ...]:
        return tuple(person for player in players for person in self.members(player))

    def is_child(self, player: str) -> bool:
        """A child, or a team with one."""
        return not self.children.isdisjoint(self.members(player))

    def has_child(self, players: Iterable[str]) -> bool:
        return any(map(self.is_child, players))
