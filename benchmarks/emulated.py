"""Judges the same clips here and with another Python, and compares the verdicts.

scripts/emulate verdicts --clips 50

The clips are the demo's voices in a little noise, half in each language. Every fifth answer is
from another list, so that not every verdict is the same.
"""

import argparse
import json
import subprocess
import sys
import tempfile
from collections import Counter
from contextlib import closing
from pathlib import Path

import numpy as np
import soundfile

from voice_host.audio.samples import SPEAKING_RATE
from voice_host.content.library import built_in_lists
from voice_host.languages.folder import CODES
from voice_host.wiring import open_player_voices

_PROMPT, _OTHER_PROMPT = "fruit", "wild-animal"
_NOISE = 0.005
SAME, TIPPED, DIFFERENT = "the same", "tipped", "DIFFERENT"


def write_cases(folder: Path, code: str, count: int) -> str:
    lists, cases = built_in_lists(code)[0], []
    with closing(open_player_voices(code, 1)[0]) as voice:
        for number in range(count):
            name = lists[_OTHER_PROMPT if number % 5 == 1 else _PROMPT].entries[number].name
            sound = np.pad(voice.render(name) / 2, SPEAKING_RATE // 2)
            sound += np.random.default_rng(number).normal(0, _NOISE, len(sound))
            soundfile.write(path := folder / f"{code}-{number}.wav", sound, SPEAKING_RATE)
            cases.append({"audio": str(path), "prompt": _PROMPT, "said": name})
    return "".join(f"{json.dumps(case)}\n" for case in cases)


def verdicts(python: str, code: str, cases: str, config: Path) -> list[tuple[str, str | None]]:
    command = [python, "-m", "voice_host", "judge", "--lang", code, "--config", str(config)]
    lines = subprocess.check_output(command, input=cases, text=True).splitlines()
    return [(result["verdict"], result["match"]) for result in map(json.loads, lines)]


def compare(here: tuple[str, str | None], there: tuple[str, str | None]) -> str:
    """Processors round differently, which can tip one guess between a doubt and a verdict."""
    # The guess behind a doubt or a refusal is shown, but is no verdict.
    if here == there or here[0] == there[0] != "accept":
        return SAME
    return TIPPED if here[1] == there[1] and "unsure" in (here[0], there[0]) else DIFFERENT


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("python")
    parser.add_argument("--clips", type=int, default=50)
    parser.add_argument("--lang", choices=CODES, help="default: each")
    options = parser.parse_args()
    codes, outcomes = [options.lang] if options.lang else CODES, []
    with tempfile.TemporaryDirectory() as folder:
        # Left to itself, only the quicker machine would ask for a second opinion.
        (config := Path(folder) / "config.yaml").write_text("second_opinion: off\nthreads: 1\n")
        for code in codes:
            cases = write_cases(Path(folder), code, options.clips // len(codes))
            both = (verdicts(it, code, cases, config) for it in (sys.executable, options.python))
            for case, here, there in zip(cases.splitlines(), *both, strict=True):
                outcomes.append(compare(here, there))
                print(json.loads(case)["said"], here, there, outcomes[-1])
    print(", ".join(f"{count} {outcome}" for outcome, count in Counter(outcomes).items()))
    sys.exit(DIFFERENT in outcomes)


if __name__ == "__main__":
    main()
