"""How long the host works on each typed reply, in a new process: the first of each kind shows.

python -m benchmarks.stalls --game kikankoi --lang fr

Times are the processor's, from the reply to the next question.
Every third reply is a sentence of no use.
"""

import argparse
import statistics
import tempfile
import time
from pathlib import Path

from benchmarks.robot import Robot

_RAMBLE = {"en": "well I would say the big zorblat", "fr": "bon je dirais le grand zorblat"}


class Typist(Robot):
    def __init__(self, language: str, replies: int):
        super().__init__(0, replies, self._hear, spoken=False)
        self.waits: list[tuple[float, str]] = []
        self._language = language
        self._since, self._what = time.thread_time(), "the start"

    def _hear(self, event: dict) -> None:
        if event["event"] == "listen":
            self.waits.append((time.thread_time() - self._since, self._what))
            self._what = event["for"]

    def readline(self, most: int = -1) -> str:
        line = _RAMBLE[self._language] if len(self.waits) % 3 == 0 else super().readline().strip()
        self._what += f": {line}"
        self._since = time.thread_time()
        return f"{line}\n"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--game", default="iknow")
    parser.add_argument("--lang", default="en")
    parser.add_argument("--replies", type=int, default=40)
    options = parser.parse_args()
    typist = Typist(options.lang, options.replies)
    with tempfile.TemporaryDirectory() as folder:
        flags = ["--game", options.game, "--lang", options.lang, "--players", "Ann,Bob,Cy"]
        typist.play(Path(folder), [*flags, "--seed=1"])
    (start, _), *waits = typist.waits
    median = statistics.median(seconds for seconds, _ in waits)
    print(f"start: {start * 1000:.0f} ms; median: {median * 1000:.0f} ms")
    for seconds, what in sorted(waits, reverse=True)[:4]:
        print(f"{seconds * 1000:6.0f} ms  {what}")


if __name__ == "__main__":
    main()
