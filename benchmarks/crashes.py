"""Kills games at random moments, and checks that each resumes with every announced move.

python -m benchmarks.crashes --kills 1900 --spoken 100

The host is loaded once and forked for each kill, so that a kill costs little more than its moves.
"""

import argparse
import gc
import json
import math
import os
import random
import select
import signal
import tempfile
import time
import traceback
from contextlib import closing
from itertools import cycle
from pathlib import Path

from benchmarks.robot import Robot
from voice_host.host.registry import games
from voice_host.storage.database import Database
from voice_host.storage.journal import Journal

# Typed and spoken.
_KILLS_A_FILE = {False: 10, True: 4}
_MOST_REPLIES = {False: 6, True: 3}  # before a kill


def start_flags(game: str) -> list[str]:
    return ["--game", game, "--lang", "en", "--players", "Ann,Bob,Cy"]


def play_until_killed(home: Path, flags: list[str], seed: int, spoken: bool) -> list[dict]:
    """The events that came out before a SIGKILL, which falls anywhere in the host's work."""
    chance, (reading, writing) = random.Random(seed), os.pipe()
    if not (host := os.fork()):
        try:
            robot = Robot(seed, math.inf, lambda it: os.write(writing, _line(it)), spoken)
            robot.play(home, [*flags, f"--seed={seed}"])
        except BaseException:
            traceback.print_exc()
        finally:
            os._exit(1)
    os.close(writing)
    with open(reading, "rb", buffering=0) as pipe:  # noqa: PTH123
        output, started = b"", time.monotonic()
        listens = chance.randint(1, _MOST_REPLIES[spoken])
        while output.count(b'"event": "listen"') < listens and (more := pipe.read(2**16)):
            output += more
        # Somewhere within the next exchange or so, however busy the machine is.
        end = time.monotonic() + chance.uniform(0, 1.5) * (time.monotonic() - started) / listens
        while (left := end - time.monotonic()) > 0 and select.select([pipe], [], [], left)[0]:
            output += pipe.read(2**16)
        os.kill(host, signal.SIGKILL)
        if os.waitstatus_to_exitcode(os.waitpid(host, 0)[1]) != -signal.SIGKILL:
            raise AssertionError(f"the host left by itself, with seed {seed}")
        return [json.loads(line) for line in (output + pipe.readall()).split(b"\n")[:-1]]


def _line(event: dict) -> bytes:
    return f"{json.dumps(event)}\n".encode()


def stored(home: Path) -> tuple[list[tuple], dict]:
    """Every move, oldest first, and the latest game's scores."""
    with closing(Database(home, reader=True)) as database:
        journal = Journal(database)
        records = journal.records()
        moves = [move for record in reversed(records) for move in journal.log(record)]
        state = journal.state(records[0], games()[records[0].game].rules)
    scores = state.counts if records[0].game == "kikankoi" else dict(state.scores)
    return [(move.player, move.kind) for move in moves], scores


def survive(game: str, seeds: range, spoken: bool) -> int:
    """One evening, killed once for each seed. Gives the announced moves; raises if one is lost."""
    flags, before, scores, checked = start_flags(game), [], {}, 0
    with tempfile.TemporaryDirectory() as folder:
        for seed in seeds:
            events = play_until_killed(Path(folder), flags, seed, spoken)
            resumed = next((each["scores"] for each in events if each["event"] == "scores"), None)
            # A kill between storing a new game and dealing it leaves the hands empty.
            if any(scores.values()) and resumed != scores:
                raise AssertionError(f"resumed with {resumed}, not {scores}")
            announced = [(it["player"], it["kind"]) for it in events if it["event"] == "move"]
            moves, scores = stored(Path(folder))
            since = iter(moves[len(before) :])  # which also holds moves that are never announced
            if moves[: len(before)] != before or not all(move in since for move in announced):
                raise AssertionError(f"the kill of {game} with seed {seed} lost an announced move")
            before, flags, checked = moves, ["--resume"], checked + len(announced)
        if list(Path(folder).glob("*damaged*")):
            raise AssertionError("a kill damaged the database")
    return checked


def load(game: str, spoken: bool) -> None:
    with tempfile.TemporaryDirectory() as folder:
        Robot(0, 1 if spoken else 20, lambda event: None, spoken).play(
            Path(folder), start_flags(game)
        )
    gc.freeze()


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--kills", type=int, default=200, help="of typed games")
    parser.add_argument("--spoken", type=int, default=0, help="kills of spoken games")
    parser.add_argument("--seed", type=int, default=0)
    options = parser.parse_args()
    for spoken, total in ((False, options.kills), (True, options.spoken)):
        how, size = "spoken" if spoken else "typed", _KILLS_A_FILE[spoken]
        seeds, names, moves = range(options.seed, options.seed + total), cycle(games()), 0
        for number, at in enumerate(range(0, total, size)):
            game = next(names)
            if number < len(games()):
                load(game, spoken)
            moves += survive(game, seeds[at : at + size], spoken)
            so_far = f"{min(at + size, total)} {how} kills so far, the last in {game}"
            print(f"{so_far}: {moves} announced moves, none lost", flush=True)


if __name__ == "__main__":
    main()
