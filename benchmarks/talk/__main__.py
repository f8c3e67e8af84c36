"""How much of what people really say is understood, typed or aloud.

python -m benchmarks.talk --lang fr
python -m benchmarks.talk --lang fr --voices FOLDER  # aloud, in Kokoro's voices
python -m benchmarks.talk --lang fr --voices FOLDER --noise restaurant.ogg  # in the room
"""

import argparse
import csv
import gc
import os
import tempfile
from collections import Counter
from pathlib import Path

import numpy as np

from benchmarks.talk.cost import Cost
from benchmarks.talk.moments import FOLDER
from benchmarks.talk.outcomes import HARM, OUTCOMES, RIGHT, outcome
from voice_host.hearing.expectation import NOTHING

_NOISE_BELOW_SPEECH = 15  # dB


def ear(language, voices, noise_file, heard, second_opinion):
    """Gives, for a text and its number, a function that hears it said."""
    from benchmarks.acoustics import in_room
    from benchmarks.kokoro import Kokoro
    from voice_host.audio.activity import find_speech
    from voice_host.audio.files import read_audio
    from voice_host.settings import Settings
    from voice_host.wiring import open_recogniser

    recogniser = open_recogniser(
        Settings(threads=1, second_opinion="on" if second_opinion else "off"), language
    )
    kokoro = Kokoro(voices)
    noise = noise_file and read_audio(noise_file)

    def aloud(text, number):
        sound = kokoro.say(text, language, number)
        if noise_file:
            sound = in_room(sound, noise, _NOISE_BELOW_SPEECH, np.random.default_rng(number))
        # Silence round the room's noise would make all of that noise pass for speech.
        speech = find_speech(sound if noise_file else np.pad(sound, 8000))

        def hear(expectation):
            heard.append(NOTHING if speech is None else recogniser.recognise(speech, expectation))
            heard[-1] = heard[-1].reconsidered()
            return heard[-1]

        return hear

    return aloud


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--lang", default="en")
    parser.add_argument("--sentences", type=Path, help="another batch, in the same form")
    parser.add_argument("--voices", type=Path, help="the folder of Kokoro's voices")
    parser.add_argument("--noise", type=Path, help="a recording, for the room")
    parser.add_argument("--second-opinion", action="store_true", help="from Whisper small")
    parser.add_argument("--half", type=int, choices=(0, 1), help="only the even or the odd rows")
    parser.add_argument("--show", action="store_true", help="print what was not right")
    options = parser.parse_args()
    path = options.sentences or FOLDER / f"sentences-{options.lang}.tsv"
    with path.open(encoding="utf-8") as file:
        rows = list(enumerate(csv.DictReader(file, delimiter="\t", quoting=csv.QUOTE_NONE)))
    rows = rows if options.half is None else rows[options.half :: 2]
    heard, cost = [], Cost(options.lang)
    say = (
        ear(options.lang, options.voices, options.noise, heard, options.second_opinion)
        if options.voices
        else cost.typed
    )
    counts, talk = Counter(), Counter()
    with tempfile.TemporaryDirectory() as os.environ["VOICE_HOST_HOME"]:
        for number, row in rows:
            said = say(row["said"], number)
            result, reply = outcome(row["moment"], options.lang, row["means"], said)
            gc.collect()
            gc.freeze()  # or the start of every game would go through all that is cached
            counts[result] += 1
            talk[result] += row["means"] == "talk"
            if options.show and result != RIGHT:
                print(
                    result,
                    *row.values(),
                    *(each.text for each in heard[-1:]),
                    reply[:150],
                    sep=" | ",
                    flush=True,
                )
    print(", ".join(f"{name} {counts[name]} ({counts[name] / len(rows):.1%})" for name in OUTCOMES))
    print(f"{talk[HARM]} of {talk.total()} sentences of table talk made a move")
    if not options.voices:
        print(cost)


if __name__ == "__main__":
    main()
