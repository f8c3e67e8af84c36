"""The "KIKANKOI!" call, and catching a player who left it out."""

from dataclasses import replace
from functools import cache
from typing import TYPE_CHECKING

from voice_host.games.core import IllegalMove, Move
from voice_host.games.kikankoi.asides import CAUGHT, CLEARED
from voice_host.hearing.expectation import Certainty, Heard
from voice_host.host.dialogues import ask_table
from voice_host.host.phrasebook import Phrasebook
from voice_host.host.step import Step
from voice_host.text.normalise import fold

if TYPE_CHECKING:
    from voice_host.host.kikankoi.match import Kikankoi

SHORTEST_WINDOW = 3.0  # seconds


class Calls:
    def __init__(self, match: "Kikankoi"):
        self._match, self._stage = match, match.stage
        self._opened_at = 0.0
        self._unclear = True  # a window that was open in a saved game was not listened to whole

    def opened(self) -> None:
        self._opened_at, self._unclear = self._stage.table.now, False

    def lost_track(self) -> None:
        self._unclear = True

    @property
    def too_soon_to_close(self) -> bool:
        # No time passes at a keyboard, and there the next move always closes the window.
        elapsed = self._stage.table.now - self._opened_at
        return bool(self._match.state.windows) and 0 < elapsed < SHORTEST_WINDOW

    def examples(self) -> tuple[str, ...]:
        book = self._stage.book
        if all(window.challenged for window in self._match.state.windows):
            return ()
        return book.example("call", call="call"), book.example("catch", call="call")

    def screen(self, heard: Heard) -> Heard:
        if heard.certainty is Certainty.SURE or not self._match.state.windows:
            return heard
        text = f" {fold(heard.text)} "
        if any(f" {phrase} " in text for phrase in _catch_phrases(self._stage.book)):
            return replace(heard, certainty=Certainty.SURE, kind="catch", fills={})
        self._unclear = True
        # An unclear call is not the next player's answer.
        return replace(heard, hesitation=True) if heard.kind == "call" else heard

    def call(self, step: Step) -> Step:
        waiting = [
            each for each in self._match.state.windows if not (each.called or each.challenged)
        ]
        if waiting:
            self._match.commit(Move("call", waiting[-1].player, spoken=False))
        return step.quietly() if step.announced else step

    def catch(self, heard: Heard, step: Step) -> Step | None:
        match, stage, named = self._match, self._stage, heard.value("player")
        windows = [each for each in match.state.windows if named in (None, each.player)]
        open_ones = [each for each in windows if not each.challenged]
        if not open_ones:
            raise IllegalMove("already-challenged" if windows else "nobody-to-catch")
        window = min(open_ones, key=lambda each: each.called)

        def settle(called: bool) -> Step | None:
            match.commit(Move("catch", window.player, CLEARED if called else CAUGHT))
            return None if match.state.turn == window.player else step.again()

        if window.called or not self._may_have_missed():
            return settle(window.called)
        return ask_table(stage, lambda: stage.say("did-call", player=window.player), settle)

    def _may_have_missed(self) -> bool:
        table = self._stage.table
        talked_over = (
            table.missed_speech_at is not None and table.missed_speech_at > self._opened_at
        )
        return self._unclear or talked_over or not table.hears_while_speaking


@cache
def _catch_phrases(book: Phrasebook) -> frozenset[str]:
    return frozenset(map(fold, book.wordings("catch")))
