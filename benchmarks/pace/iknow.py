"""How much the host says in a round of iKNOW, once the table knows the game.

python -m benchmarks.pace.iknow --lang fr             # four players, by the printed rules
python -m benchmarks.pace.iknow --games 200 --timed 0 # words alone, which needs no voice
python -m benchmarks.pace.iknow --games 1 --timed 0 --show
"""

import argparse
import random
import statistics
from collections.abc import Callable, Sequence
from contextlib import closing
from dataclasses import dataclass, field

from voice_host.audio.levels import trim_silence
from voice_host.audio.samples import SPEAKING_RATE
from voice_host.games.iknow.state import Round
from voice_host.hearing.expectation import Expectation, Heard
from voice_host.hearing.text.reader import match_text
from voice_host.host import events
from voice_host.host.dialogue.context import Context
from voice_host.host.dialogue.pace import count_words
from voice_host.host.evening.director import conversation
from voice_host.host.evening.evening import Evening
from voice_host.host.options import Options
from voice_host.settings import Settings
from voice_host.storage.database import Database
from voice_host.storage.journal import Journal
from voice_host.table.keyboard import Keyboard
from voice_host.table.protocol import Cue, Line, Speech, TableClosed, Wanted
from voice_host.voice.cues import cue
from voice_host.voice.speaker import Voice
from voice_host.wiring import open_voice

FROM_ROUND = 4
NAMES = {
    "en": ("Alice", "Ben", "Charlotte", "David", "Emily", "Frank"),
    "fr": ("Camille", "Nicolas", "Sophie", "Julien", "Margot", "Olivier"),
}
_CHANCE_OF_KNOWING = {3: 0.35, 2: 0.6, 1: 0.85}
_CHANCE_OF_COPYING = 0.15


@dataclass
class Told:
    """All the host's speech in one round, from the prompt for its category."""

    round: Round
    speech: list[Speech]
    totals_end: int  # in `speech`
    has_quip: bool
    speed: float

    @property
    def words(self) -> int:
        return sum(count_words(part.text) for part in self.speech if isinstance(part, Line))

    @property
    def has_fact(self) -> bool:
        texts = (part.text for part in self.speech if isinstance(part, Line))
        return any(self.round.question["fact"] in text for text in texts)

    @property
    def before_first_clue(self) -> list[Speech]:
        """Up to the clue's own first word."""
        return self.speech[: self.speech.index(Cue("clue")) + 2]

    @property
    def reveal(self) -> list[Speech]:
        """From the answer to the totals."""
        return self.speech[self.speech.index(Cue("reveal")) : self.totals_end]


@dataclass
class Guests(Keyboard):
    """They make any legal move, in the suggested words, and know more with each clue."""

    chance: random.Random
    show: bool
    evening: Evening = field(init=False)
    asked: events.Listen = field(init=False)
    speech: list[Speech] = field(default_factory=list)
    rounds: list[Told] = field(default_factory=list)
    quips: int = 0
    totals_end: int = 0
    speed: float = 1.0

    def adjust(self, volume: float, speed: float) -> None:
        self.speed = speed

    def hear(self, event: events.Event) -> None:
        if isinstance(event, events.Listen):
            self.asked = event
        elif isinstance(event, events.Scores):
            self.totals_end = len(self.speech)
        elif self.show and isinstance(event, events.Say | events.Sound | events.Heard):
            print(f"{event.name:>5}: {event.text}")

    def say(
        self,
        speech: Sequence[Speech],
        interrupts: Expectation | None = None,
        on_start: Callable[[int], None] = lambda part: None,
        yields_to: Wanted | None = None,
    ) -> Heard | None:
        for number, part in enumerate(speech):
            self.speech.append(part)
            on_start(number)
        return None

    def listen(self, expectation: Expectation, seconds: float) -> Heard:
        assert self.evening.match
        state = self.evening.match.state
        if state.winner:  # The end of a game, with its awards, is no round.
            raise TableClosed
        if state.rounds_played > len(self.rounds):
            quips = len(self.evening.context.journal.quips())
            # The last line is the next round's first prompt.
            speech, has_quip = self.speech[:-1], quips > self.quips
            self.rounds.append(Told(state.revealed, speech, self.totals_end, has_quip, self.speed))
            self.speech, self.quips = self.speech[-1:], quips
        return match_text(self._reply(state.round), expectation)

    def _reply(self, current: Round | None) -> str:
        examples = self.asked.examples
        if current is None or self.asked.for_ != "answer":
            return self.chance.choice(examples[:-1] if self.asked.for_ == "category" else examples)
        if self.chance.random() < _CHANCE_OF_COPYING:
            return examples[-1]
        knows = self.chance.random() < _CHANCE_OF_KNOWING[current.points(str(self.asked.player))]
        card = current.question
        return str(card["answer"] if knows else self.chance.choice(card["not"] or examples[:1]))


def play(code: str, players: int, printed: bool, seed: int, show: bool = False) -> list[Told]:
    """The rounds of one full game, the first of its evening."""
    guests = Guests(random.Random(seed), show)
    with closing(Database(None)) as database:
        settings = Settings(reader_sits_out=printed)
        context = Context(guests, Journal(database), settings, code, guests.hear, seed)
        guests.evening = Evening(context, Options(code, "iknow", NAMES[code][:players], True))
        conversation(guests.evening).run(guests.evening.begin)
    return guests.rounds


def seconds(speech: Sequence[Speech], voice: Voice, speed: float) -> float:
    """Without the pauses between the parts."""
    sounds = [cue(part.name) for part in speech if isinstance(part, Cue)]
    sounds += [voice.render(part.spoken, speed) for part in speech if isinstance(part, Line)]
    return sum(len(trim_silence(sound)) for sound in sounds) / SPEAKING_RATE


def report(name: str, figures: Sequence[float]) -> None:
    print(f"{name}: mean {statistics.mean(figures):.1f}, most {max(figures):.1f}", end="")
    print(f", in {len(figures)} rounds")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--lang", default="en", choices=NAMES)
    parser.add_argument("--players", type=int, default=4, choices=range(2, 7))
    parser.add_argument("--reader-plays", action="store_true", help="not the printed rule")
    parser.add_argument("--games", type=int, default=20)
    parser.add_argument("--timed", type=int, default=30, help="rounds to render with the voice")
    parser.add_argument("--reveals", action="store_true", help="time the reveals too")
    parser.add_argument("--show", action="store_true", help="print the games")
    options = parser.parse_args()
    rounds = [
        told
        for seed in range(options.games)
        for told in play(
            options.lang, options.players, not options.reader_plays, seed, options.show
        )[FROM_ROUND - 1 :]
    ]
    report("words a round", [told.words for told in rounds])
    print(f"with the fact: {statistics.mean(told.has_fact for told in rounds):.0%}", end="; ")
    print(f"with a quip: {statistics.mean(told.has_quip for told in rounds):.0%}")
    if timed := rounds[: options.timed]:
        with closing(open_voice(Settings(), options.lang)) as voice:
            waits = [seconds(told.before_first_clue, voice, told.speed) for told in timed]
            report("seconds before the first clue", waits)
            if options.reveals:
                reveals = [seconds(told.reveal, voice, told.speed) for told in timed]
                report("seconds from the answer to the last total", reveals)


if __name__ == "__main__":
    main()
