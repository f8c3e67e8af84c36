"""Damages a save at random, then resumes it, plays on, and starts once more.

python -m benchmarks.damage --damages 1000

Half the files are without checksums, like those of the first release.
"""

import argparse
import gc
import random
import shutil
import sqlite3
import sys
import tempfile
import traceback
from collections import Counter, defaultdict
from contextlib import closing
from pathlib import Path

from benchmarks.crashes import start_flags
from benchmarks.robot import Robot
from voice_host.errors import InputError
from voice_host.host.registry import games
from voice_host.storage import seals
from voice_host.storage.database import FILE_NAME

PAGE = 4096
KINDS = ("bit", "bit", "letter", "letter", "burst", "sector", "page", "cut")
OUTCOMES = ("no row changed", "set aside", "unnoticed", "refused", "traceback")


def damaged(whole: bytes, kind: str, chance: random.Random) -> bytes:
    """Where there is something to damage: most of a small file is zeros."""
    while not (whole[at := chance.randrange(len(whole))]) or (
        kind == "letter" and not whole[at : at + 1].isalnum()
    ):
        pass
    if kind == "cut":
        return whole[:at]
    if kind in ("sector", "page"):
        size = PAGE if kind == "page" else 512
        at, new = (
            at - at % size,
            chance.choice([bytes(size), b"\xff" * size, chance.randbytes(size)]),
        )
    elif kind == "letter":  # the JSON still parses
        others = b"123456789" if whole[at : at + 1].isdigit() else b"abcdefghijklmnopqrstuvwxyz"
        new = bytes([chance.choice(others.replace(whole[at : at + 1], b""))])
    else:
        flipped = bytes([whole[at] ^ 1 << chance.randrange(8)])
        new = flipped if kind == "bit" else chance.randbytes(chance.randint(2, 64))
    return (whole[:at] + new + whole[at + len(new) :])[: len(whole)]


def saves(home: Path) -> dict[tuple[str, bool], bytes]:
    """An evening of every game, by which is the latest and by whether it has checksums."""
    found = {}
    for number, game in enumerate([*games(), *games()]):
        Robot(number, 25, lambda event: None, False).play(home, [*start_flags(game), "--seed=1"])
        found[game, True] = (home / FILE_NAME).read_bytes()
        with closing(sqlite3.connect(":memory:")) as copy:
            copy.deserialize(found[game, True])
            copy.executescript(f"DROP TABLE {seals.TABLE}; VACUUM")
            found[game, False] = copy.serialize()
    return found


def rows(content: bytes) -> dict[str, list] | None:
    with closing(sqlite3.connect(":memory:")) as copy:
        try:
            copy.deserialize(content or b"\0")
            return {it: copy.execute(f"SELECT * FROM {it}").fetchall() for it in seals.tables(copy)}
        except (sqlite3.Error, UnicodeDecodeError, MemoryError):
            return None


def trial(home: Path, whole: bytes, broken: bytes, seed: int) -> tuple[str, float]:
    """One of OUTCOMES, and the share of the games that are still there."""
    shutil.rmtree(home)
    home.mkdir()
    (home / FILE_NAME).write_bytes(broken)
    try:
        if Robot(seed, 3, lambda event: None, False).play(home, ["--resume", "--seed=1"]):
            return "refused", 1
        set_aside = sorted(home.glob("*damaged*"))
        # What was mended must stay mended.
        if Robot(seed, 0, lambda event: None, False).play(home, ["--lang", "en"]):
            raise InputError("the second start failed")
        assert sorted(home.glob("*damaged*")) == set_aside
    except Exception:
        print(f"seed {seed}:", file=sys.stderr)
        traceback.print_exc()
        return "traceback", 0
    before, after = rows(whole), rows((home / FILE_NAME).read_bytes())
    kept = min(len(after["games"]) / len(before["games"]), 1)
    if set_aside:
        return "set aside", kept
    return "no row changed" if rows(broken) == before else "unnoticed", kept


def measure(seeds: range) -> dict[bool, list[tuple[str, float]]]:
    """By whether the file had checksums."""
    results = defaultdict(list)
    with tempfile.TemporaryDirectory() as folder:
        files = list(saves(Path(folder)).items())
        gc.freeze()
        for seed in seeds:
            (_, is_sealed), whole = files[seed % len(files)]
            chance = random.Random(seed)
            broken = damaged(whole, chance.choice(KINDS), chance)
            results[is_sealed].append(trial(Path(folder), whole, broken, seed))
    return results


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--damages", type=int, default=1000)
    parser.add_argument("--seed", type=int, default=0)
    options = parser.parse_args()
    results = measure(range(options.seed, options.seed + options.damages))
    print(f"| file | damages | {' | '.join(OUTCOMES)} | games kept |")
    for is_sealed, trials in results.items():
        counts, kept = Counter(it for it, _ in trials), sum(it for _, it in trials) / len(trials)
        cells = " | ".join(str(counts[outcome]) for outcome in OUTCOMES)
        print(
            f"| {'with' if is_sealed else 'no'} checksums | {len(trials)} | {cells} | {kept:.0%} |"
        )


if __name__ == "__main__":
    main()
