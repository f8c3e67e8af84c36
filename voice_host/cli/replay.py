"""`voice-host replay`: a saved game, move by move."""

from contextlib import closing
from typing import Annotated

import typer

from voice_host import paths
from voice_host.errors import InputError
from voice_host.games.core import Move
from voice_host.storage.database import FILE_NAME, Database
from voice_host.storage.journal import REWIND, UNREADABLE, Journal, Record
from voice_host.text.normalise import printable

_DETAILS = ("question", "answer", "card", "name", "text", "for", "first_by", "reason")


def replay(
    number: Annotated[int | None, typer.Argument(help="Default: the latest game.")] = None,
    list_games: Annotated[bool, typer.Option("--list", help="List the saved games.")] = False,
) -> None:
    """Print a saved game move by move, for a bug report."""
    with closing(Database(paths.home(), reader=True)) as database:
        try:
            lines = _lines(Journal(database), number, list_games)
        except UNREADABLE:
            raise InputError("the saved games are damaged", paths.home() / FILE_NAME) from None
    for line in lines:
        print(printable(line))


def _lines(journal: Journal, number: int | None, list_games: bool) -> list[str]:
    records = [record for record in journal.records(most=-1) if number in (None, record.id)]
    if not records:
        which = "" if number is None else f" number {number}"
        raise InputError(f"there is no saved game{which}", paths.home())
    if list_games:
        return [_heading(record) for record in reversed(records)]
    lines, standing = [_heading(records[0])], 0
    for move in journal.log(records[0]):
        if move.kind == REWIND:
            standing = int(str(move.value))
            lines.append(f"Taken back to move {standing}.")
        else:
            standing += 1
            lines.append(f"{standing}. {_describe(move)}")
    return lines


def _heading(record: Record) -> str:
    outcome = f"won by {record.winner}" if record.winner else "unfinished"
    players = ", ".join(record.players)
    game = f"{record.game} ({record.language})"
    return f"Game {record.id}, evening {record.evening}: {game}; {players}; {outcome}"


def _describe(move: Move) -> str:
    details = [f"{key}: {move.data[key]}" for key in _DETAILS if move.data.get(key)]
    if "right" in move.data:
        details.append("right" if move.data["right"] else "wrong")
    words = " ".join(filter(None, (move.player and f"{move.player}:", move.kind, move.value)))
    return f"{words} ({'; '.join(details)})" if details else words
