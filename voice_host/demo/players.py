"""The demo's players. They see the game as people at the table would, and can only speak."""

import random
from collections.abc import Callable, Mapping
from typing import Any, Generic, TypeVar

from voice_host.games.core import ACCEPT
from voice_host.host import events
from voice_host.host.evening.evening import Evening
from voice_host.host.match import Match
from voice_host.text.normalise import fold

PATIENCE = 3  # tries at one phrase, before saying something else
M = TypeVar("M", bound=Match[Any])


class Players(Generic[M]):
    """They play any game by its examples. A module named after a game can teach them more.

    `speak(player, text)` is their only way to reach the host.
    """

    options: Mapping[str, object] = {}  # those that make the game a short one

    def __init__(self, evening: Evening, seed: int, speak: Callable[[str, str], None]):
        self.book, self.chance = evening.context.book, random.Random(seed)
        self.honest: dict[str, bool] = {}  # whether each player's last answer deserved to count
        self.phrase = ""
        self.wanted = ""  # a command that awaits its confirmation
        self._evening, self._speak = evening, speak
        self._moment: object = None  # how far the game had got when they last spoke
        self._tries = self._rewordings = 0
        self._last_said: object = None
        self._wronged: list[str] = []

    @property
    def match(self) -> M:
        return self._evening.match  # type: ignore[return-value]

    def __call__(self, event: events.Event) -> None:
        if isinstance(event, events.Listen) and not self.match.state.winner:
            player = event.player or self.chance.choice(self.match.state.players)
            self._speak(*self._reply(event, player))
        elif isinstance(event, events.Verdict) and self.honest.pop(str(event.player), False):
            self._wronged += [str(event.player)] if event.verdict != ACCEPT else []

    def move(self, listen: events.Listen, player: str) -> str:
        return self.chance.choice(listen.examples)

    def protest(self) -> tuple[str, str] | None:
        """Who speaks out of turn, and what they say."""
        return None

    def agrees(self, key: str, values: Mapping[str, object]) -> bool | None:
        """An honest reply to this line, or None if it is no yes-or-no question."""
        if key == "did-you-say":
            return fold(str(values["phrase"])) in fold(self.wanted or self.phrase)
        if key == "is-that-your-answer":
            return True
        if key in ("doubt-listen", "doubt-text"):
            return self.honest.get(str(values["player"]), False)
        if key.startswith("confirm-"):
            return key == "confirm-right" and str(values["player"]) in self.wanted
        return None

    def one_way_to_say(self, meaning: str) -> str:
        """The usual words first, and others when the host didn't get them."""
        moment = (self.match.state, meaning)
        self._rewordings = self._rewordings + 1 if moment == self._last_said else 0
        self._last_said = moment
        if not self._rewordings:
            return self.book.example(meaning)
        return self.chance.choice(self.book.wordings(meaning))

    def _reply(self, listen: events.Listen, player: str) -> tuple[str, str]:
        if self._evening.paused:
            return player, self.one_way_to_say("resume")
        if listen.for_ == "confirm":
            replies = (self.agrees(*line) for line in reversed(self.match.narrator.recent))
            agreed = next((reply for reply in replies if reply is not None), False)
            return player, self.one_way_to_say("yes" if agreed else "no")
        if self._wronged and listen.for_ in ("category", "command", "card"):
            wronged = self._wronged.pop()
            self.wanted = self.book.example("correction", player=wronged)
            return wronged, self.wanted
        return self.protest() or (player, self._insist(listen, player))

    def _insist(self, listen: events.Listen, player: str) -> str:
        """Someone who wasn't understood says it again, and in the end tries something else."""
        moment = (self.match.state, listen.for_)
        self._tries = self._tries + 1 if moment == self._moment else 0
        self._moment, self.wanted = moment, ""
        if self._tries % PATIENCE == 0:
            self.phrase = self.move(listen, player)
        return self.phrase
