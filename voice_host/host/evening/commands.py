"""The commands that work the same way in every game."""

from typing import Any

from voice_host.games.core import IllegalMove
from voice_host.hearing.expectation import Heard
from voice_host.host.dialogue.doubts import confirm, yes_or_no
from voice_host.host.dialogue.pace import Talk
from voice_host.host.dialogue.step import Action, Handler, Step
from voice_host.host.evening import disputes, explanations
from voice_host.host.evening.evening import Evening
from voice_host.host.evening.roster import Roster
from voice_host.host.evening.seating import people_of
from voice_host.host.evening.tailoring import Tailoring
from voice_host.host.evening.team_commands import TeamCommands
from voice_host.host.match import Match

_MOST_EXAMPLES = 6
# What each changes, by what factor, and within what limits.
_ADJUSTMENTS = {
    "louder": ("volume", 1.4, 0.1, 2.0),
    "softer": ("volume", 1 / 1.4, 0.1, 2.0),
    "faster": ("speed", 1.15, 0.5, 2.0),
    "slower": ("speed", 1 / 1.15, 0.5, 2.0),
}


class Commands:
    def __init__(self, evening: Evening):
        self._evening, self._context = evening, evening.context
        self._narrator = evening.context.narrator
        self._roster = Roster(evening)
        self._handlers: dict[str, Handler] = {
            **self._roster.handlers,
            **TeamCommands(evening, self._roster).handlers,
            **Tailoring(evening).handlers,
            **dict.fromkeys(explanations.MEANINGS, self._explain),
            **dict.fromkeys(_ADJUSTMENTS, self._adjust),
            **dict.fromkeys(("talk-less", "talk-more"), self._set_talk),
            "repeat": self._repeat,
            "pardon": self._pardon,
            "heckle": lambda _, step: step,
            "help": self._help,
            "more-time": self._more_time,
            "wait": self._wait,
            "whose-turn": self._whose_turn,
            "hedge": self._hedge,
            "games-won": self._games_won,
            "pause": self._pause,
            "resume": self._pause,
            "undo": lambda _, step: self._match.undo(step),
            "resume-game": self._resume_game,
            "new-game": self._new_game,
            "switch-game": self._new_game,
            "new-players": self._new_game,
            "stop": self._stop,
        }

    def obey(self, heard: Heard, step: Step) -> Step | None:
        if dispute := disputes.HANDLERS.get(str(heard.kind)):
            return dispute(self._match, heard, step)
        handler = self._handlers.get(str(heard.kind))
        return handler(heard, step) if handler else self._match.obey(heard, step)

    @property
    def _match(self) -> Match[Any]:
        if self._evening.match is None:
            raise IllegalMove("not-now")
        return self._evening.match

    def _confirm(self, key: str, action: Action, back: Step, **values: str) -> Step:
        return confirm(self._context, self._narrator.prompt(key, **values), action, back)

    def _repeat(self, _: Heard, step: Step) -> Step:
        if self._evening.match and step.expected.purpose != "confirm":
            self._evening.match.repeat()
        return self._in_full(step)

    def _pardon(self, heard: Heard, step: Step) -> Step:
        return step if step.expected.purpose == "command" else self._repeat(heard, step)

    def _in_full(self, step: Step) -> Step:
        """Whoever asks again gets the long form of the prompt."""
        self._narrator.pace.puzzled = True
        return step.again()

    def give_example(self, step: Step, most: int = 2) -> None:
        narrator, book, match = self._narrator, self._context.book, self._evening.match
        # Suggesting what may cut the host short, such as a call, would be a reminder of it.
        hidden = [book.example(kind) for kind in (match.urgent if match else ())]
        examples = [text for text in step.expected.examples if text not in hidden][:most]
        if step.prompts.hint:
            step.prompts.hint()
        if examples:
            narrator.say("help", examples=narrator.language.join(examples, "or"))

    def _help(self, _: Heard, step: Step) -> Step:
        self.give_example(step, _MOST_EXAMPLES)
        if match := self._evening.match:
            self._narrator.say(f"commands.{match.record.game}")
        return step.quietly()

    def _more_time(self, _: Heard, step: Step) -> Step:
        self._narrator.say("little-time" if step.expected.seconds else "more-time")
        deadline = self._context.table.now + 2 * self._context.window(step.expected)
        return step.quietly().progressing(deadline=deadline)

    def _wait(self, heard: Heard, step: Step) -> Step | None:
        return None if self._match.reopen_answer() else self._more_time(heard, step)

    def _whose_turn(self, _: Heard, step: Step) -> Step:
        if step.expected.player and step.expected.purpose == "confirm":
            self._narrator.say("whose-turn", player=step.expected.player)
        return self._in_full(step)

    def _explain(self, heard: Heard, step: Step) -> Step | None:
        was_explained = self._evening.options.explained
        explanations.explain(self._evening, heard)
        # The question may have been the very one that the lobby was asking.
        return step.again() if self._evening.options.explained == was_explained else None

    def _hedge(self, _: Heard, step: Step) -> Step:
        self._narrator.say("one-answer")
        return step.quietly()

    def _games_won(self, _: Heard, step: Step) -> Step:
        self._evening.say_games_won()
        return step.quietly() if self._match.state.winner else step.again()

    def _adjust(self, heard: Heard, step: Step) -> Step:
        narrator = self._narrator
        setting, factor, lowest, highest = _ADJUSTMENTS[str(heard.kind)]
        before = getattr(narrator, setting)
        setattr(narrator, setting, min(max(before * factor, lowest), highest))
        narrator.set_tempo()
        narrator.say("adjusted" if getattr(narrator, setting) != before else "at-limit")
        return step.again()

    def _set_talk(self, heard: Heard, step: Step) -> Step:
        pace = self._narrator.pace
        more = Talk.USUAL if pace.talk is Talk.LESS else Talk.MORE
        pace.talk, pace.puzzled = Talk.LESS if heard.kind == "talk-less" else more, False
        self._narrator.say(str(heard.kind))
        return step.again()

    def _pause(self, heard: Heard, _: Step) -> None:
        self._evening.paused = heard.kind == "pause"
        if heard.kind == "resume":
            self._narrator.say("resumed")
            self._match.recap()

    def _stop(self, heard: Heard, step: Step) -> Step | None:
        if heard.in_own_words and self._evening.match and not self._evening.playing:
            self._evening.stop()  # a goodbye after a game loses nothing
            return None
        question = self._confirm("confirm-stop", self._evening.stop, step)
        again = self._context.book.alternatives("stop")
        return question.also(again, lambda *_: self._evening.stop())

    def _resume_game(self, _: Heard, step: Step) -> Step:
        record, language = self._evening.abandoned_game(), self._narrator.language
        if record is None:
            raise IllegalMove("nothing-to-resume")
        values = {"game": language.words[record.game], "players": language.join(people_of(record))}
        return self._confirm("confirm-resume", lambda: self._evening.resume(record), step, **values)

    def _new_game(self, heard: Heard, step: Step) -> Step:
        evening, game = self._evening, heard.value("game")

        def start() -> None:
            if heard.kind == "new-players":
                evening.new_table()
            else:
                evening.next_game(game)

        is_over = bool(self._match.state.winner)
        if game not in (None, evening.options.game):
            name = self._narrator.language.words[str(game)]
            question = self._confirm("confirm-switch", start, step, game=name)
        else:
            question = self._confirm(
                "confirm-new-game" if is_over else "confirm-abandon", start, step
            )
        if heard.kind != "new-players" or heard.typed or is_over:
            return question
        # Aloud, "new players" is hardly to be told from "new player".
        ask = self._narrator.prompt("ask-joining")
        joining = yes_or_no(
            self._context, ask, lambda: self._roster.add(heard, step), lambda: question
        )
        return joining.once(step.again)
