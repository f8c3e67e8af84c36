"""What the turns of cardless KIKANKOI are spent on: python -m benchmarks.cardless"""

import argparse
from dataclasses import fields
from pathlib import Path

from benchmarks.cardless.games import figures, play
from benchmarks.cardless.players import Skill
from voice_host.content import library
from voice_host.content.formats.pack import read_pack
from voice_host.hearing.phrasebook import phrasebook
from voice_host.judging.knowledge import Knowledge


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--players", type=int, default=4)
    parser.add_argument("--games", type=int, default=200)
    parser.add_argument("--seed", type=int, default=0, help="of the first game")
    parser.add_argument("--pack", type=Path, help="a file like decks/pack.yaml")
    for field in fields(Skill):
        flag = f"--{field.name.replace('_', '-')}"
        parser.add_argument(flag, type=type(field.default), default=field.default)
    given = parser.parse_args()
    skill = Skill(*(getattr(given, field.name) for field in fields(Skill)))
    pack = read_pack(given.pack) if given.pack else library.pack()
    known = Knowledge(phrasebook("en"), library.built_in_lists("en")[0], pack)
    seeds = range(given.seed, given.seed + given.games)
    games = [play(known, pack.counts, given.players, skill, seed) for seed in seeds]
    for name, value in figures(games).items():
        print(f"{name:42} {round(value, 1):g}")


if __name__ == "__main__":
    main()
