"""The table's word on a trivia answer that the host could not judge."""

from typing import Any

from voice_host.games.core import DOUBT, RIGHT, WRONG, Move
from voice_host.host.dialogue.doubts import ask_table, put_to_table
from voice_host.host.dialogue.step import Step
from voice_host.host.match import Match
from voice_host.judging import ACCEPT, REJECT, UNSURE

VERDICTS = {ACCEPT: RIGHT, REJECT: WRONG, UNSURE: DOUBT}


def vote(match: Match[Any], player: str, wanted: str | None = None) -> Step:
    """`wanted` is the right answer, if the table has yet to hear it."""
    narrator, recording = match.narrator, match.recordings.get(player)

    def ask() -> None:
        if wanted:
            narrator.say("wanted", answer=wanted)
        if recording is None:
            narrator.say("doubt-lost", player=player)
        else:
            put_to_table(narrator, player, recording, recording.answer_text)
        narrator.say("does-it-count")

    def decided(counts: bool) -> None:
        match.commit(Move("ruling", player, RIGHT if counts else WRONG))

    return ask_table(match.context, ask, decided)
