"""The games that can be hosted. Each registers itself, from a `game.py` in its own folder."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Mapping
from functools import cache
from importlib import import_module
from pathlib import Path
from typing import Any, ClassVar, Generic

from voice_host.games.core import MAX_PLAYERS, Rules, S
from voice_host.games.history import History
from voice_host.host.dialogue.context import Context
from voice_host.host.dialogue.step import Step
from voice_host.host.match import Match
from voice_host.host.options import Options
from voice_host.judging.cases import Commands
from voice_host.storage.journal import Record

Choose = Callable[[str, object], None]  # settles one of the game's options


class Game(ABC, Generic[S]):
    rules: Rules[S]  # their name is the game's, and their state is what a save holds
    most_players: int = MAX_PLAYERS  # more people than this form teams
    options: tuple[str, ...] = ()  # saved with the game; read from the state, if it has them too
    flags: ClassVar[Mapping[str, str]] = {}  # options that `play --NAME` turns on, and their help
    commands: Commands | None = None  # what it listens for beside the answers of a deck or list
    talk: Path | None = None  # a folder of <language>.yaml, for a game outside this package

    def check(self, options: Options) -> None:
        """Raise InputError if the command line asks for what cannot be played."""

    def takes_teams(self, people: int) -> bool:
        """A game for a crowd has none, for as long as it has room."""
        return self.most_players <= MAX_PLAYERS or people > self.most_players

    def wishes_in(self, context: Context, text: str) -> dict[str, Any]:
        """The options that a sentence settles in passing, so that the lobby need not ask."""
        return {}

    def lobby_step(self, context: Context, options: Options, choose: Choose) -> Step | None:
        """The next question about its options, if one is left."""
        return None

    @abstractmethod
    def first_state(self, context: Context, options: Options, evening: int) -> S: ...

    @abstractmethod
    def match(self, context: Context, record: Record, history: History[S]) -> Match[S]: ...

    def saved_options(self, options: Options) -> dict[str, Any]:
        chosen = {name: options.chosen.get(name) for name in self.options}
        return {**chosen, "deck_files": [str(path) for path in options.deck_files]}

    def options_of(self, record: Record, state: S) -> Options:
        """For another game like this one."""
        chosen = {name: getattr(state, name, record.options.get(name)) for name in self.options}
        files = tuple(map(Path, record.options["deck_files"]))
        return Options(record.language, record.game, state.players, True, files, True, chosen)


_GAMES: dict[str, Game[Any]] = {}


def register(game: Game[Any]) -> None:
    _GAMES[game.rules.name] = game


def games() -> dict[str, Game[Any]]:
    _import_built_in()
    return dict(sorted(_GAMES.items()))


def talk_folders() -> tuple[Path, ...]:
    return tuple(game.talk for game in games().values() if game.talk)


def commands_beside_answers() -> tuple[Commands, ...]:
    return tuple(game.commands for game in games().values() if game.commands)


@cache
def _import_built_in() -> None:
    for path in Path(__file__).parent.glob("*/game.py"):
        import_module(f"{__package__}.{path.parent.name}.game")
