"""The start of the Memory variant, where each player gives a person, a date and a thing."""

from dataclasses import replace

from voice_host.content.model import Date, Entry
from voice_host.games.core import Move
from voice_host.hearing.expectation import Certainty, Heard, Option, Role, Slot
from voice_host.host.dialogue.doubts import yes_or_no
from voice_host.host.dialogue.step import Expected, Prompts, Reactions, Step
from voice_host.host.kikankoi.play import Play
from voice_host.host.kikankoi.prompts import date_item
from voice_host.judging import REJECT, lists
from voice_host.judging.dates import date_said
from voice_host.judging.knowledge import forms, unsorted
from voice_host.judging.lists import Finding

_TRIES = 2
_OFFERED = 3
_BEST_KNOWN = 20  # lists begin with their commonest answers


class ItemChoice:
    def __init__(self, match: Play, player: str, category: str):
        self._match, self._narrator, self._known = match, match.narrator, match.known
        self._player, self._category = player, category
        fixed = (*match.known.pack.fixed_dates, *match.known.pack.without_date)
        self._prompts = [name for name in match.known.prompts(category) if name not in fixed]

    def step(self, failures: int = 0) -> Step:
        if failures >= _TRIES:
            return self._offer()
        category = self._narrator.language.words[self._category]
        ask = self._narrator.prompt("ask-item", player=self._player, category=category)

        def reply(heard: Heard, step: Step) -> Step | None:
            if heard.kind == "card-read-out" or (heard.in_own_words and heard.kind != "answer"):
                return step.missed()
            return self._read_back(heard, failures)

        alternatives = lists.answer_alternatives(self._known, self._prompts)
        step = Step(
            Expected("item", self._player, alternatives),
            Prompts(ask, reminder=ask, hint=ask),
            Reactions(reply, silence=self._offer, doubt=reply),
        )
        return self._match.in_good_time(step)

    def _read_back(self, heard: Heard, failures: int) -> Step:
        narrator = self._narrator
        finding = lists.find(self._known, heard, self._prompts, whole_dates=False)
        entry = self._item(heard, finding)
        if entry is None:
            narrator.say("item-missed")
            return self.step(failures + 1)
        if self._is_taken(entry):
            narrator.say("illegal.item-taken")
            return self.step(failures)
        step = yes_or_no(
            self._match.context,
            narrator.prompt("is-that-right", name=entry.name),
            lambda: self._give(entry),
            lambda: self.step(failures + 1),
            self._player,
        )

        def named(again: Heard, _: Step) -> Step | None:
            found = lists.find(self._known, again, self._prompts, whole_dates=False)
            return (
                self._give(entry)
                if found.thing == entry.thing
                else self._read_back(again, failures)
            )

        answers = lists.answer_alternatives(self._known, self._prompts)[:1]
        return step.also(answers, named).reacting(silence=lambda: self._give(entry))

    def _item(self, heard: Heard, finding: Finding) -> Entry | None:
        date, event = date_said(heard), heard.fills.get("answer")
        typed_and_unlisted = heard.typed and finding.reason in (lists.UNKNOWN, lists.DOUBT)
        if date and (event is None or typed_and_unlisted):
            # Nothing can recognise someone's own event: "1987, my birthday". It is read back.
            return date_item(self._known, date, event.text if event else "")
        if typed_and_unlisted:
            return self._known.new_entry(unsorted(self._category), finding.text)
        entry = finding.entry
        if entry is None or finding.verdict == REJECT or heard.certainty is Certainty.OTHER:
            return None
        if entry.date is None:
            return entry
        when = Date(entry.date.year) if entry.date.year else entry.date
        return replace(entry, name=date_item(self._known, when, entry.name).name)

    def _offer(self) -> Step:
        book = self._match.book
        pool = {
            entry.thing: entry
            for prompt in self._prompts
            for entry in self._known[prompt].entries[:_BEST_KNOWN]
            if not self._is_taken(entry)
        }
        entries = self._match.context.chance.sample(list(pool.values()), _OFFERED)
        names = [entry.name for entry in entries]
        options = tuple(Option(entry.thing, forms(entry)) for entry in entries)
        choices = book.language.join(names, "or")
        ask = self._narrator.prompt("offer-items", player=self._player, options=choices)

        def reply(heard: Heard, step: Step) -> Step | None:
            thing = heard.value("answer")
            if thing is None or heard.certainty is Certainty.OTHER:
                return step
            return self._give(pool[thing])

        answer = book.answer(Slot("answer", options, Role.ANSWER))
        step = Step(
            Expected("item", self._player, [answer], names),
            Prompts(ask, reminder=ask),
            Reactions(reply, silence=lambda: self._give(entries[0]), doubt=reply),
        )
        return self._match.in_good_time(step)

    def _is_taken(self, entry: Entry) -> bool:
        return any(item.thing == entry.thing for item in self._match.state.items)

    def _give(self, entry: Entry) -> Step | None:
        data = {"thing": entry.thing, "name": entry.name}
        self._match.commit(Move("item", self._player, self._category, data))
        return None
