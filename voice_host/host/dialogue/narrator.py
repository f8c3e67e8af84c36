"""Speaks for the host, and sends each event when the line that tells it starts."""

from collections import Counter, deque
from collections.abc import Callable, Collection, Mapping
from dataclasses import dataclass
from itertools import product

from voice_host.audio.samples import Samples
from voice_host.hearing.expectation import Expectation, Heard
from voice_host.host import events
from voice_host.host.dialogue.pace import Pace, count_words
from voice_host.languages.language import Language
from voice_host.settings import Settings
from voice_host.table.protocol import Cue, Line, Recording, Speech, Table, Wanted
from voice_host.text.respelling import respell


@dataclass
class _Part:
    """`before` and `told` count the events that are due before its `say` event, and after it."""

    speech: Speech
    before: int
    told: int = 0
    caption: str | None = None  # what a sound stands for


class Narrator:
    """Lines wait in a queue until `flush`. `first_wording` is where their wordings start."""

    def __init__(
        self,
        table: Table,
        sink: events.Sink,
        settings: Settings,
        language: Language,
        first_wording: int,
    ):
        self.language = language
        self.pace = Pace()
        self.words_said = 0  # or queued
        self.teams: Callable[[], Collection[str]] = tuple  # their names
        self.respellings: Mapping[str, str] = {}
        self.volume, self.speed, self._tempo = settings.volume, settings.speed, 1.0
        self.recent: deque[tuple[str, Mapping[str, object]]] = deque(maxlen=8)  # lines, by key
        self._table, self._sink, self._has_cues = table, sink, settings.sound_cues
        self._queue: list[_Part] = []
        self._prompt_from: int | None = None  # in the queue: all before it is news
        self._cut_short: list[_Part] = []
        self._untold: deque[events.Event] = deque()
        self._told = 0
        self._first_wording = first_wording
        self._uses: Counter[str] = Counter()

    def set_tempo(self, tempo: float | None = None) -> None:
        """A factor on the speed that the table asked for. Also applies a new volume or speed."""
        self._tempo = tempo or self._tempo
        self._table.adjust(self.volume, self.speed * self._tempo)

    def wordings(self, key: str, **values: object) -> list[str]:
        return [self.fill(text, values) for text in self.language.lines[self._form(key, values)]]

    def fill(self, wording: str, values: Mapping[str, object]) -> str:
        """Where there are teams, a line that names nobody may be for one of them."""
        teams, person = self.teams(), values.get("player", values.get("name"))
        is_to_team = bool(teams) and (person is None or person in teams)
        if is_to_team:
            return self.language.fill_for_a_team(wording, values)
        return wording.format(**values)

    def in_turn(self, key: str) -> list[str]:
        """A line's wordings with their blanks unfilled, from the one that is due."""
        wordings = self.language.lines[key]
        due = (self._first_wording + self._uses[key] + 1) % len(wordings)
        return [*wordings[due:], *wordings[:due]]

    def text(self, key: str, **values: object) -> str:
        """The line's next wording: they take turns, so none comes twice running."""
        form = self._form(key, values)
        wording = self.in_turn(form)[0]
        self._uses[form] += 1
        self.pace.count(key, values.get("player"))
        return self.fill(wording, values)

    def line(self, text: str) -> Line:
        text = text if text[1:2].isupper() else text[:1].upper() + text[1:]  # but not an iPhone
        for team, stop in product(self.teams(), ".!?"):
            text = text.replace(f"{stop} {team}", f"{stop} {team[0].upper()}{team[1:]}")
        return Line(text, respell(text, {**self.language.respellings, **self.respellings}))

    def say(self, key: str, **values: object) -> None:
        self.read_out(self.text(key, **values))
        self.recent.append((key, values))

    def acknowledge(self, cue: str, key: str, **values: object) -> None:
        """A sound and a line. For those who know the game, the line is shown but not said."""
        if self._has_cues and self.pace.is_brief(key, values.get("player")):
            self._add(Cue(cue), caption=self.line(self.text(key, **values)).text)
        else:
            self.cue(cue)
            self.say(key, **values)

    def prompt(self, key: str, **values: object) -> Callable[[], None]:
        """The line, to be said later, and maybe more than once."""
        return lambda: self.say(key, **values)

    def read_out(self, text: str) -> None:
        self.words_said += count_words(text)
        self._add(self.line(text))

    def cue(self, name: str) -> None:
        if self._has_cues:
            self._add(Cue(name))

    def play_back(self, audio: Samples) -> None:
        self._add(Recording(audio))

    def ask(self, prompt: Callable[[], None]) -> None:
        """Queue a prompt. Unlike news, it is asked afresh if it is interrupted."""
        self._prompt_from = len(self._queue)
        prompt()

    def will_tell(self, event: events.Event) -> None:
        """The next line tells this."""
        self._untold.append(event)

    def has_told(self, event: events.Event) -> None:
        """The line just queued tells this."""
        self.will_tell(event)
        if self._queue:
            self._queue[-1].told = self._told + len(self._untold)

    def send(self, event: events.Event) -> None:
        """At once, for what no line tells."""
        if not self._cut_short:
            self.send_untold()
        self._sink(event)

    def send_untold(self, until: int | None = None) -> None:
        """Always in order, so that old scores never follow new ones."""
        while self._untold and (until is None or self._told < until):
            self._told += 1
            self._sink(self._untold.popleft())

    def flush(
        self, interrupts: Expectation | None = None, yields_to: Wanted | None = None
    ) -> Heard | None:
        """Say all that is queued. Gives what a player interrupted it with, if one did."""
        parts, news = self._queue, self._queue[: self._prompt_from]
        self._queue, self._prompt_from = [], None
        speech = [part.speech for part in parts]
        heard = self._table.say(
            speech, interrupts, lambda number: self._start(parts[number]), yields_to
        )
        if heard:
            self._cut_short += news[len(parts) - self._table.unsaid :]
        return heard

    def finish_news(self) -> None:
        """Go on with what an interruption cut short."""
        self._queue += self._cut_short
        self.drop_news()

    def drop_news(self) -> None:
        """For when the game has moved elsewhere, or is summed up anyway."""
        self._cut_short = []

    def _add(self, speech: Speech, caption: str | None = None) -> None:
        self._queue.append(_Part(speech, self._told + len(self._untold), caption=caption))

    def _start(self, part: _Part) -> None:
        self.send_untold(part.before)
        if isinstance(part.speech, Line):
            self._sink(events.Say(part.speech.text))
        elif part.caption:
            self._sink(events.Sound(part.caption))
        self.send_untold(part.told)

    def _form(self, key: str, values: Mapping[str, object]) -> str:
        short = f"{key}.short"
        is_brief = short in self.language.lines and self.pace.is_brief(key, values.get("player"))
        return short if is_brief else key
