"""The host's asides: rationed, and never the same one twice in an evening."""

from voice_host.host.dialogue.context import Context
from voice_host.host.dialogue.pace import Talk, count_words


class Quips:
    """`spacing` is the number of players' moves from one quip to the next, at least."""

    def __init__(self, context: Context, evening: int, spacing: int):
        self._context, self._evening, self._spacing = context, evening, spacing
        self._moves_to_wait = 0

    def count_move(self) -> None:
        self._moves_to_wait -= 1

    def say(self, key: str, most_words: int | None = None, **values: object) -> bool:
        """Says whether it did."""
        if text := self.take(key, most_words, **values):
            self._context.narrator.read_out(text)
            self._context.narrator.recent.append((key, values))
        return bool(text)

    def take(self, key: str, most_words: int | None = None, **values: object) -> str | None:
        """For the caller to say. Wordings never heard come first, then those heard longest ago."""
        narrator, journal = self._context.narrator, self._context.journal
        if self._moves_to_wait > 0 or narrator.pace.talk is Talk.LESS:
            return None
        last_heard = journal.quips()  # on which evening
        for wording in sorted(narrator.in_turn(key), key=lambda each: last_heard.get(each, 0)):
            text = narrator.fill(wording, values)
            fits = most_words is None or count_words(text) <= most_words
            if fits and last_heard.get(wording, 0) < self._evening:
                journal.add_quip(self._evening, wording)
                self._moves_to_wait = self._spacing
                return text
        return None
