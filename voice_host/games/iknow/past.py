"""The rounds of a game so far, for whoever wants to comment on it."""

from collections.abc import Iterable
from dataclasses import dataclass

from voice_host.games.core import RENAME
from voice_host.games.history import History
from voice_host.games.iknow.state import Round, State
from voice_host.games.renaming import renamed


@dataclass(frozen=True)
class Outcome:
    round: Round
    before: State
    after: State


def outcomes(history: History[State]) -> tuple[Outcome, ...]:
    """Each revealed round, with everyone under today's name."""
    found: tuple[Outcome, ...] = ()
    for played in history.line:
        move = played.move
        if move.kind == RENAME:
            found = renamed(found, str(move.player), str(move.value), history.rules.free_text)
        elif move.kind == "reveal" and played.after.revealed:
            found += (Outcome(played.after.revealed, played.before, played.after),)
    return found


def last_run(happened: Iterable[bool | None]) -> int:
    """How many times running it has just happened. None is a round sat out, which breaks no run."""
    run = 0
    for each in happened:
        if each is not None:
            run = run + 1 if each else 0
    return run
