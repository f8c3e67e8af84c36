"""A table for tests: the real host, matcher and database, with a script in place of players."""

from collections import deque
from dataclasses import replace

import numpy as np

from voice_host.games.history import History
from voice_host.hearing.expectation import NOTHING, Certainty
from voice_host.hearing.sentences.understand import understand
from voice_host.host.dialogue.context import Context
from voice_host.host.evening.director import conversation
from voice_host.host.evening.evening import Evening
from voice_host.host.options import Options
from voice_host.host.registry import games, talk_folders
from voice_host.settings import Settings
from voice_host.storage.database import Database
from voice_host.storage.journal import Journal
from voice_host.table.keyboard import Keyboard
from voice_host.table.protocol import Cue, Line, Recording, TableClosed

VOICE = np.zeros(1600, np.float32)


def aloud(text):
    return lambda expectation: understand(text, expectation).spoken(VOICE)


def mumbled(text):
    """Spoken, and the recogniser has only a guess."""

    def heard(expectation):
        guess = understand(text, replace(expectation, chat=None))
        fills = {name: replace(fill, sure=False) for name, fill in guess.fills.items()}
        return replace(guess, certainty=Certainty.UNSURE, fills=fills).spoken(VOICE)

    return heard


def likely(text):
    """The same, but the guess is worth naming."""
    return lambda expectation: replace(mumbled(text)(expectation), likely=True)


class ScriptedTable(Keyboard):
    def __init__(self):
        self.script, self.in_gap, self.over_host = deque(), deque(), deque()
        self.speech, self.gaps, self.adjustments = [], [], []
        self.seconds_a_reply = 0.0

    def adjust(self, volume, speed):
        self.adjustments.append((volume, speed))

    def say(self, speech, interrupts=None, on_start=None, yields_to=None):
        """What is said over the host stops it as its first part is about to start."""
        if speech and self.over_host and interrupts:
            heard = self._hear(aloud(self.over_host.popleft()), interrupts)
            if yields_to(heard) if yields_to else heard.certainty is Certainty.SURE:
                self.unsaid = len(speech)
                return heard
        self.speech += speech
        return super().say(speech, interrupts, on_start)

    def listen(self, expectation, seconds):
        if not self.script:
            raise TableClosed
        self.now += self.seconds_a_reply
        reply = self.script.popleft()
        if isinstance(reply, Exception):
            raise reply
        return self._hear(reply, expectation)

    def leave_gap(self, expectation, seconds):
        self.gaps.append(seconds)
        return self._hear(aloud(self.in_gap.popleft()), expectation) if self.in_gap else NOTHING

    def _hear(self, reply, expectation):
        heard = reply(expectation) if callable(reply) else understand(reply, expectation)
        return heard if heard.typed else replace(heard, at=self.now)


class Party:
    def __init__(
        self,
        game="iknow",
        players=("Ann", "Bob", "Cy"),
        language="en",
        *,
        database=None,
        seed=1,
        resume=False,
        service=False,
        settings=None,
        deck_files=(),
        **chosen,
    ):
        self.table, self.events, self.keys = ScriptedTable(), [], []
        self.database = database or Database(None)
        self.journal = Journal(self.database)
        settings = Settings(**settings or {})
        self.context = Context(
            self.table, self.journal, settings, language or "en", self._hear, seed, talk_folders()
        )
        self.narrator, text = self.context.narrator, self.context.narrator.text
        self.narrator.text = lambda key, **values: self.keys.append(key) or text(key, **values)
        if game and players:
            chosen = {flag: False for each in games().values() for flag in each.flags} | chosen
        wishes = Options(language, game, tuple(players), bool(players), deck_files, chosen=chosen)
        self.evening = Evening(self.context, wishes, service)
        self._conversation = conversation(self.evening)
        self._start = 0
        self._conversation.run(lambda: self.evening.begin(resume))

    def _hear(self, event):
        self.events.append(event.as_json())

    def say(self, *replies):
        """`keys`, `said` and `latest` then hold what came of the last reply alone."""
        for reply in replies:
            if self.events and self.events[-1]["event"] == "listen":
                self.events.pop()  # the loop announces the same listen when it is run again
            self._start, self.keys[:], self.table.speech[:] = len(self.events), [], []
            self.table.script.append(reply)
            self._conversation.run()
        return self

    @property
    def state(self):
        return self.evening.match.state

    @property
    def listen(self):
        return self.all("listen")[-1]

    @property
    def waits_for(self):
        return self.listen["for"], self.listen["player"]

    @property
    def said(self):
        return " ".join(event["text"] for event in self.latest("say"))

    @property
    def aloud(self):
        """What reached the speaker whole."""
        return [part.text for part in self.table.speech if isinstance(part, Line)]

    @property
    def cues(self):
        return [part.name for part in self.table.speech if isinstance(part, Cue)]

    @property
    def played_back(self):
        return any(isinstance(part, Recording) for part in self.table.speech)

    def all(self, kind):
        return [event for event in self.events if event["event"] == kind]

    def latest(self, kind):
        return [event for event in self.events[self._start :] if event["event"] == kind]

    def arrange(self, **changes):
        """Go on from a state of the test's choosing."""
        if match := self.evening.match:
            match.history = History(match.history.rules, replace(match.state, **changes))
        self._conversation = conversation(self.evening)
        self._start = len(self.events)
        self._conversation.run()
        return self

    # iKNOW

    @property
    def card(self):
        return self.state.round.question

    def up_to_answers(self, category="earth"):
        """Everyone takes the first square and makes the first bet on offer."""
        if self.state.phase == "category":
            self.say(category if self.state.chooser else self.listen["examples"][-1])
        while self.listen["for"] in ("square", "bet"):
            self.say(self.listen["examples"][0])
        return self

    def play_round(self, right=(), category="earth"):
        self.up_to_answers(category)
        while self.listen["for"] == "answer":
            knows = self.listen["player"] in right
            self.say(self.card["answer"] if knows else self.card["not"][0])
        return self


FLOWER, BIRD, FRUIT, SINGER, DATE = "koi:flower", "koi:bird", "koi:fruit", "ki:singer", "kan:date"


def kikankoi(category="koi", language="en", players=("Ann", "Bob", "Cy"), hands=None, **options):
    """It is Bob's turn. Whoever isn't given a hand holds five flowers."""
    party = Party("kikankoi", players, language, **options)
    if options.get("referee"):
        return party.arrange(category=category, namer=None)
    hands = {name: tuple((hands or {}).get(name, [FLOWER] * 5)) for name in players}
    return party.arrange(category=category, namer=None, hands=hands)
