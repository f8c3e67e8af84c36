"""What hearing costs a table, in whole games: see docs/hearing.md.

python -m benchmarks.games --lang fr --voices FOLDER [--noise FILE] [--second-opinion]
"""

import argparse
import os
import tempfile
from contextlib import closing
from pathlib import Path

from benchmarks.games import iknow, kikankoi
from benchmarks.games.ear import Ear
from benchmarks.remembering import Memory


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--lang", default="en")
    parser.add_argument("--voices", type=Path, required=True, help="the folder of Kokoro's voices")
    parser.add_argument("--noise", type=Path, help="a recording, for the room")
    parser.add_argument("--second-opinion", action="store_true", help="from Whisper small")
    parser.add_argument("--answers", type=int, default=300, help="in KIKANKOI")
    parser.add_argument("--questions", type=int, default=100, help="each answered twice")
    parser.add_argument("--seed", type=int, default=0, help="another deals other games")
    parser.add_argument("--cache", type=Path, help="a folder that keeps scores between runs")
    parser.add_argument("--show", action="store_true", help="print what was not taken at once")
    options = parser.parse_args()
    with (
        tempfile.TemporaryDirectory() as home,
        closing(Memory((options.cache or Path(home)) / "scores")) as memory,
    ):
        os.environ["VOICE_HOST_HOME"] = home
        ear = Ear(options, memory)
        if options.answers:
            print(kikankoi.play(ear, options.answers, options.seed, options.show), flush=True)
        if options.questions:
            print(iknow.ask(ear, options.questions, options.seed, options.show))


if __name__ == "__main__":
    main()
