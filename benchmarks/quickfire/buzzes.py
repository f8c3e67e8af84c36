"""Eight players call their names over the real host's voice: who gets the buzz, and how soon?

python -m benchmarks.quickfire.buzzes --lang en --voices KOKORO_VOICES --noise coffee-shop.ogg
"""

import argparse
from collections import Counter
from contextlib import closing
from pathlib import Path

import numpy as np

from benchmarks.acoustics import active_power, reverberate, room_response
from benchmarks.kokoro import Kokoro
from voice_host.audio.files import read_audio, resample
from voice_host.audio.levels import trim_silence
from voice_host.audio.room import SimulatedRoom
from voice_host.audio.samples import HEARING_RATE, SPEAKING_RATE
from voice_host.games.core import Move
from voice_host.games.history import History
from voice_host.host import events
from voice_host.host.dialogue.context import Context
from voice_host.host.evening.director import conversation
from voice_host.host.evening.evening import Evening
from voice_host.host.options import Options
from voice_host.host.registry import talk_folders
from voice_host.settings import Settings
from voice_host.storage.database import Database
from voice_host.storage.journal import Journal
from voice_host.table.protocol import Table, TableClosed
from voice_host.wiring import spoken_table

NAMES = {
    "en": ("Ann", "Ben", "Charlotte", "David", "Emma", "Paul", "Sophie", "Tom"),
    "fr": ("Léa", "Paul", "Camille", "Hugo", "Inès", "Nicolas", "Chloé", "Marc"),
}
CLUES = {
    "en": "{0} once saw this large bird in Australia, and so did the explorer {1}.",
    "fr": "{0} a vu ce grand oiseau en Australie, tout comme son collègue {1}.",
}
PLAIN_CLUE = {
    "en": "Its males sit on the eggs for eight weeks, hardly eating or drinking.",
    "fr": "Son mâle couve les œufs pendant huit semaines, presque sans manger ni boire.",
}
TALK = {
    "en": ("{}, pass the crisps.", "Come on, {}!", "{} knows this one.", "Thanks, {}."),
    "fr": ("{}, passe-moi les chips.", "Allez, {} !", "{} va trouver.", "Merci, {}."),
}
VOICE_DBFS, NOISE_UNDER_DB = -26.0, 15.0
ECHO_GAIN = 0.5
ASKED, NOBODY = "asked who was first", "nobody"


class Trials:
    """One clue again and again. Each trial ends with a buzz, or with the gap after the clue."""

    def __init__(self, room: SimulatedRoom, table: Table, journal: Journal, language: str):
        self._room, self._language = room, language
        self._clue, self._outcome = "", ""
        self._call: tuple[np.ndarray, float] | None = None
        self.call_start = 0.0
        self.stops: list[float] = []  # when the voice fell silent before the end of a line
        self.heard: list[str] = []
        settings = Settings(language=language)
        self.context = Context(table, journal, settings, language, self._watch, 0, talk_folders())
        self._evening = Evening(self.context, Options(language))
        self._evening.start(Options(language, "quickfire", NAMES[language], True))
        self._match = self._evening.match
        self.card = self._match.state.round.question
        self.context.narrator.say("rules.quickfire")  # the echo canceller learns the room
        self.context.narrator.flush()
        self._stop, room.stop_playing = room.stop_playing, self._note_stop

    def run(self, clue: str, call: np.ndarray | None = None, after: float = 0.0) -> str:
        """Who got the buzz."""
        history, narrator = self._match.history, self.context.narrator
        question = Move("question", data={**self.card, "clues": [clue] * 3})
        self._match.history = History(history.rules, history.start).play([question])
        self._clue, self._outcome, self.stops, self.heard = clue, "", [], []
        self._call = None if call is None else (call, after)
        conversation(self._evening).run()
        self._clue, stops = "", self.stops[:]
        narrator.drop_news()
        narrator.send_untold()
        narrator.say("next-question")
        narrator.flush()
        self.stops = stops
        return self._outcome

    def say_scores(self) -> None:
        """Every name, just before the question."""
        self.context.narrator.read_out(self.context.book.language.join(NAMES[self._language]) + "!")

    def _note_stop(self) -> None:
        was_speaking = self._room.playing_until > self._room.now
        self._stop()
        if was_speaking and not self._outcome:
            self.stops.append(self._room.playing_until)

    def _watch(self, event: events.Event) -> None:
        if not self._clue:
            return
        if isinstance(event, events.Say) and event.text == self._clue and self._call:
            (call, after), self._call = self._call, None
            self.call_start = self._room.now + after
            self._room.speak(resample(call, HEARING_RATE, SPEAKING_RATE), after)
        elif isinstance(event, events.Heard):
            self.heard.append(event.text)
        elif isinstance(event, events.Move) and event.kind in ("buzz", "clue"):
            self._end(event.player or NOBODY)
        elif isinstance(event, events.Listen) and event.for_ != "buzz":
            self._end(ASKED if event.for_ == "player" else NOBODY)

    def _end(self, outcome: str) -> None:
        self._outcome = outcome
        raise TableClosed


def at_level(samples: np.ndarray, power: float, dbfs: float) -> np.ndarray:
    return (samples * np.sqrt(10 ** (dbfs / 10) / power)).astype(np.float32)


def measure(trials: Trials, kokoro: Kokoro, in_room: bool, options: argparse.Namespace) -> None:
    language, chance = options.lang, np.random.default_rng(options.seed)
    names, clue = NAMES[language], PLAIN_CLUE[language]

    def call(text: str, seat: int, voice: int) -> tuple[str, float]:
        """The outcome, and when the words ended."""
        dry = trim_silence(kokoro.say(text, language, voice))
        sound = reverberate(dry, seat) if in_room else dry
        sound = at_level(sound, active_power(sound), VOICE_DBFS)
        outcome = trials.run(clue, sound, chance.uniform(0.3, 2.2))
        if options.show:
            print(f"  {text} → {outcome} {trials.heard} stops: {len(trials.stops)}", flush=True)
        return outcome, trials.call_start + len(dry) / HEARING_RATE

    tally: Counter[str] = Counter()
    delays = []
    for number in range(options.buzzes):
        name, is_long = names[number % 8], number >= 32
        text = f"{name}, {trials.card['answer']}!" if is_long else f"{name}!"
        outcome, end = call(text, number, number // 8 + number)
        tally["right" if outcome == name else "another" if outcome in names else outcome] += 1
        if not is_long:
            stops = [stop for stop in trials.stops if stop > trials.call_start]
            delays.append(stops[0] - end if stops else np.inf)
    late = sum(delay > 0.3 for delay in delays)
    print(f"{options.buzzes} buzzes: {dict(tally)}")
    print(f"voice stops {np.median(delays):+.2f} s from the name's end (median),", end=" ")
    print(f"{max(delays):+.2f} s at worst; {late} of {len(delays)} later than 0.3 s")
    sentences = [TALK[language][n % 4].format(names[n % 8]) for n in range(options.talk)]
    taken = sum(call(text, n, n // 4 + n)[0] != NOBODY for n, text in enumerate(sentences))
    print(f"talk that holds a name: {taken} of {options.talk} taken for a buzz")
    own = holds = 0
    for number in range(options.own):
        trials.say_scores()
        own += trials.run(CLUES[language].format(*(names * 2)[2 * number % 8 :][:2])) != NOBODY
        holds += len(trials.stops)
    print(f"the host says {10 * options.own} names: {own} buzzes, {holds} needless stops")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    add = parser.add_argument
    add("--lang", default="en")
    add("--voices", type=Path, required=True, help="the folder of Kokoro's voices")
    add("--noise", type=Path, required=True, help="a recording that fills the room")
    add("--buzzes", type=int, default=40, help="those after the 32nd come with the answer")
    add("--talk", type=int, default=8, help="sentences that hold a name")
    add("--own", type=int, default=4, help="clues in which the host says names")
    add("--only", choices=("quiet", "room"))
    add("--seed", type=int, default=0)
    add("--show", action="store_true", help="print each trial")
    options = parser.parse_args()
    kokoro, noise = Kokoro(options.voices), read_audio(options.noise)
    noise = at_level(noise, float(np.square(noise).mean()), VOICE_DBFS - NOISE_UNDER_DB)
    for condition in [options.only] if options.only else ["quiet", "room"]:
        in_room = condition == "room"
        echo = (ECHO_GAIN * room_response(0)).astype(np.float32)
        room = SimulatedRoom(echo, noise=noise) if in_room else SimulatedRoom(ECHO_GAIN)
        with (
            closing(Database(None)) as database,
            spoken_table(room, Settings(language=options.lang, threads=1), options.lang) as table,
        ):
            trials = Trials(room, table, Journal(database), options.lang)
            print(f"{options.lang}, {condition}; hears while speaking:", table.echo_report)
            measure(trials, kokoro, in_room, options)


if __name__ == "__main__":
    main()
