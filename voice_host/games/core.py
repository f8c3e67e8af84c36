"""What the games share: moves, events, and the shape of a set of rules."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from functools import partial, reduce
from typing import Any, Generic, Protocol, TypeVar

from voice_host.games.renaming import renamed

MIN_PLAYERS = 2
MAX_PLAYERS = 6
RENAME = "rename"  # the player, to the value. No game's rules need know of it
SEAT_CHANGES = ("join", "leave", RENAME)  # kinds of move that every game has
ACCEPT, REJECT, REPEAT, SILENT = "accept", "reject", "repeat", "nothing"
RIGHT, WRONG, DOUBT = "right", "wrong", "doubt"  # of a trivia answer
VERDICTS = (ACCEPT, REJECT, REPEAT, SILENT)


@dataclass(frozen=True)
class Move:
    """One step of a game. Chance and verdicts are written in it, so replaying decides nothing."""

    kind: str
    player: str | None = None
    value: str | None = None
    data: Mapping[str, Any] = field(default_factory=dict)
    # False for what follows from an earlier move: undo takes those back along with it.
    spoken: bool = True


@dataclass(frozen=True)
class Event:
    """A consequence of a move that the table should hear of."""

    kind: str
    player: str | None = None
    count: int = 0


class IllegalMove(Exception):
    """`reason` is a key that the host turns into a sentence."""

    def __init__(self, reason: str):
        super().__init__(reason)
        self.reason = reason


class GameState(Protocol):
    @property
    def players(self) -> tuple[str, ...]: ...

    @property
    def winner(self) -> str | None: ...


S = TypeVar("S", bound=GameState)


@dataclass(frozen=True)
class Rules(Generic[S]):
    name: str
    state_type: type[S]
    apply: Callable[[S, Move], tuple[S, list[Event]]]
    # Kinds of spoken move that a correction can make pointless without upsetting what followed.
    lapsing: tuple[str, ...] = ()
    free_text: tuple[str, ...] = ()  # fields of the state that never name a player

    def after(self, state: S, move: Move) -> tuple[S, list[Event]]:
        if move.kind != RENAME:
            return self.apply(state, move)
        require(move.value and move.value not in state.players, "name-taken")
        return renamed(
            state, seated(state.players, move.player), str(move.value), self.free_text
        ), []

    def allows(self, state: S, move: Move) -> bool:
        try:
            self.after(state, move)
        except IllegalMove:
            return False
        return True


def require(condition: object, reason: str) -> None:
    if not condition:
        raise IllegalMove(reason)


def seat_after(players: Sequence[str], player: str, steps: int = 1) -> str:
    """Positive steps go clockwise, to the player's left."""
    return players[(players.index(player) + steps) % len(players)]


def clockwise_from(players: Sequence[str], first: str) -> tuple[str, ...]:
    return tuple(seat_after(players, first, steps) for steps in range(len(players)))


def seated(players: tuple[str, ...], player: str | None) -> str:
    if player is None or player not in players:
        raise IllegalMove("unknown-player")
    return player


def full_table(
    players: Sequence[str], fewest: int = MIN_PLAYERS, most: int = MAX_PLAYERS
) -> tuple[str, ...]:
    """The players of a new game."""
    require(len(players) >= fewest, "too-few-players")
    return reduce(partial(with_player, most=most), players, tuple[str, ...]())


def with_player(
    players: tuple[str, ...], player: str | None, most: int = MAX_PLAYERS
) -> tuple[str, ...]:
    if not player or player in players:
        raise IllegalMove("name-taken")
    require(len(players) < most, "table-full")
    return (*players, player)


def without_player(players: tuple[str, ...], player: str) -> tuple[str, ...]:
    require(len(players) > MIN_PLAYERS, "too-few-players")
    return tuple(name for name in players if name != player)


V = TypeVar("V")


def without_key(mapping: Mapping[str, V], key: str) -> dict[str, V]:
    return {name: value for name, value in mapping.items() if name != key}
