"""The commands that fit the games to the table: children, the level, and the language."""

from dataclasses import replace
from typing import Literal

from voice_host.hearing.expectation import Heard
from voice_host.host.dialogue.doubts import ask_whom, confirm
from voice_host.host.dialogue.step import Handler, Step
from voice_host.host.evening import mentions
from voice_host.host.evening.evening import Evening

_LEVELS: tuple[Literal["easy", "hard"] | None, ...] = ("easy", None, "hard")


class Tailoring:
    def __init__(self, evening: Evening):
        self._evening, self._context = evening, evening.context
        self._narrator = evening.context.narrator
        self.handlers: dict[str, Handler] = {
            "child": self._child,
            "adult": self._adult,
            **dict.fromkeys(("easier", "harder", "usual-level"), self._level),
            **dict.fromkeys(("language", "switch-language"), self._language),
        }

    def _child(self, heard: Heard, step: Step) -> Step | None:
        rules, people = self._narrator.language.rules, self._evening.people
        ages = mentions.ages_in(heard.text, people, rules)
        age = mentions.age_in(heard.text, rules)

        def about(whom: Heard, back: Step) -> Step | None:
            return self._set_ages({str(whom.value("person")): age}, back)

        if not ages:
            # "I'm seven" is from whoever was asked, or was named last.
            person = heard.value("person") or (age and self._evening.likely_speaker(step))
            if not person and not self._evening.options.seated:
                self._narrator.say("give-ages")
                return step.again()
            if not person:
                return ask_whom(self._context, "ask-child", people, about, step)
            ages = {person: age}
        if heard.typed or not self._evening.playing or not all(map(_is_child, ages.values())):
            return self._set_ages(ages, step)
        # Across a room, "Bob is eight" is too much like "Bob is right".
        ask = self._narrator.prompt("confirm-child", names=self._narrator.language.join([*ages]))
        return confirm(self._context, ask, lambda: self._set_ages(ages, step), step)

    def _adult(self, heard: Heard, step: Step) -> Step | None:
        evening, company = self._evening, self._context.company
        named = [*mentions.ages_in(heard.text, evening.people, self._narrator.language.rules)]
        person = heard.value("person")
        children = [name for name in evening.people if name in company.children]
        names = named or ([person] if person else children)
        if not names:
            self._narrator.say("no-children")
        return self._set_ages(dict.fromkeys(names, mentions.OLDEST_CHILD + 1), step)

    def _set_ages(self, ages: dict[str, int | None], back: Step) -> Step | None:
        evening, company, narrator = self._evening, self._context.company, self._narrator
        is_first = not company.has_child(evening.people)
        for name, age in ages.items():
            company = company.with_child(name, _is_child(age))
        evening.change(company)
        for one, many, is_child in (("child", "children", True), ("adult", "adults", False)):
            if names := [name for name, age in ages.items() if _is_child(age) == is_child]:
                narrator.say(one if len(names) == 1 else many, names=narrator.language.join(names))
        if is_first and evening.match:
            evening.explain_children()
        # A turn is built afresh, for a child's time; a question that was put is simply put again.
        return None if back.expected.player and back.expected.purpose != "confirm" else back.again()

    def _level(self, heard: Heard, step: Step) -> Step:
        company = self._context.company
        place = _LEVELS.index(company.level) + (1 if heard.kind == "harder" else -1)
        if heard.kind != "usual-level" and place not in range(len(_LEVELS)):
            self._narrator.say(f"level.{company.level}.already")
            return step.again()
        level = None if heard.kind == "usual-level" else _LEVELS[place]
        self._evening.change(replace(company, level=level))
        self._narrator.say(f"level.{level or 'usual'}")
        game = self._evening.options.game
        if f"level.note.{game}" in self._narrator.language.lines:
            self._narrator.say(f"level.note.{game}")
        return step.again()

    def _language(self, heard: Heard, step: Step) -> Step | None:
        evening, language, code = self._evening, self._narrator.language, heard.value("language")
        if code is None or (code == language.code and evening.options.language):
            return step.again()
        if not evening.playing:
            evening.change_language(code)
            return None
        ask = self._narrator.prompt("confirm-language", name=language.words[code])
        return confirm(self._context, ask, lambda: evening.change_language(code), step)


def _is_child(age: int | None) -> bool:
    return age is None or age <= mentions.OLDEST_CHILD
