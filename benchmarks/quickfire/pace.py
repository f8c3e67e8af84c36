"""How long a question of Quickfire takes, with the demo's players, on the audio clock.

python -m benchmarks.quickfire.pace --lang en --games 2
"""

import argparse
import statistics
from contextlib import closing
from itertools import pairwise

from voice_host.audio.room import SimulatedRoom
from voice_host.demo.evening import synthetic_evening
from voice_host.host import events
from voice_host.host.options import Options
from voice_host.settings import Settings
from voice_host.storage.database import Database
from voice_host.storage.journal import Journal


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--lang", default="en")
    parser.add_argument("--games", type=int, default=2)
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--show", action="store_true", help="print what is said")
    options = parser.parse_args()
    room, settings = SimulatedRoom(), Settings(language=options.lang, threads=1)
    marks: list[float] = []
    lengths: list[float] = []

    def show(who: str, text: str) -> None:
        if options.show:
            print(f"{room.now:6.1f} {who}: {text}", flush=True)

    def watch(event: events.Event) -> None:
        if isinstance(event, events.Question | events.End):
            marks.append(room.now)
        elif isinstance(event, events.Say | events.Heard):
            show(event.name, event.text)

    with (
        closing(Database(None)) as database,
        synthetic_evening(room, settings, Journal(database), options.seed, watch, show) as (
            _,
            play,
        ),
    ):
        for _ in range(options.games):
            marks.clear()
            play(Options(game="quickfire"))
            lengths += [end - start for start, end in pairwise(marks)]
    print(
        f"{len(lengths)} questions: mean {statistics.mean(lengths):.1f} s,"
        f" median {statistics.median(lengths):.1f} s, longest {max(lengths):.1f} s"
    )


if __name__ == "__main__":
    main()
