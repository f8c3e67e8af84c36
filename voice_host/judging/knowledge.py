"""The answer lists as the host knows them tonight: by prompt, by thing and by wording."""

from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace
from functools import cached_property, lru_cache

from voice_host.content.model import AnswerList, Date, Entry, Pack
from voice_host.hearing.expectation import Option, Role, Slot
from voice_host.hearing.phrasebook import Phrasebook, choice_slot
from voice_host.judging.dates import own_date
from voice_host.text.inflect import plural
from voice_host.text.normalise import fold, words

FIXED = "fixed"  # the kind of the seasons and the euro, which may be repeated

# For what a table accepts without naming a prompt, as it may with the real cards.
_UNSORTED_KINDS = {"ki": "person", "kan": "event", "koi": "thing"}

# Lists begin with their commonest answers. More decoys would blur the real entries.
_DECOYS_PER_LIST = 30
# Over all games: a slot keeps the recogniser's tries and the matcher's index alive.
_SLOTS_KEPT = 12
_SHELVES_KEPT = 80
_kept_choice_slot = lru_cache(_SLOTS_KEPT)(choice_slot)


class Shelf:
    """One list, with its indexes made when first needed."""

    def __init__(self, answers: AnswerList, book: Phrasebook):
        self.answers, self._rules = answers, book.language.rules

    @cached_property
    def by_thing(self) -> dict[str, Entry]:
        return {entry.thing: entry for entry in self.answers.entries}

    @cached_property
    def by_wording(self) -> dict[tuple[str, ...], list[Entry]]:
        index = defaultdict(list)
        for entry in self.answers.entries:
            for wording in {words(form, self._rules) for form in forms(entry)}:
                index[wording].append(entry)
        return dict(index)


# The next game most likely has the same lists, and takes over their indexes.
_shelf = lru_cache(_SHELVES_KEPT)(Shelf)


class Knowledge:
    def __init__(self, book: Phrasebook, lists: Mapping[str, AnswerList], pack: Pack):
        self.book, self.pack = book, pack
        self._given = {**lists, **{name: self._fixed_list(name) for name in pack.fixed_dates}}
        self._printed = {
            category: tuple(prompt for prompt in prompts if prompt in self._given)
            for category, prompts in pack.printed.items()
        }
        self._dealt = tuple(self._given)
        for category, kind in _UNSORTED_KINDS.items():
            prompt, ask = unsorted(category), book.language.words[category]
            self._given[prompt] = AnswerList(prompt, category, ask, kind, (), ())
        self.shelves = {prompt: _shelf(answers, book) for prompt, answers in self._given.items()}

    def __getitem__(self, prompt: str) -> AnswerList:
        return self.shelves[prompt].answers

    def index_all(self) -> None:
        """The first answer that is on no list is looked for in every one."""
        for shelf in list(self.shelves.values()):
            _ = shelf.by_thing, shelf.by_wording

    def prompts(self, category: str | None = None, printed_only: bool = False) -> tuple[str, ...]:
        """Those that a card can ask for."""
        if category and printed_only:
            return self._printed[category]
        return tuple(name for name in self._dealt if category in (None, self[name].category))

    def new_entry(self, prompt: str, name: str, date: Date | None = None) -> Entry:
        answers = self[prompt]
        plurals = (plural(name, self.book.language.rules),) if answers.category == "koi" else ()
        return Entry(name, f"{answers.kind}:{fold(name)}", plurals=plurals, date=date)

    def set_learned(self, learned: Iterable[tuple[str, str, Date | None]]) -> None:
        """What tables have accepted, as (prompt, name, date), joins the lists."""
        added: dict[str, dict[str, Entry]] = defaultdict(dict)
        for prompt, name, date in learned:
            if prompt in self._given:
                entry = self.new_entry(prompt, name, date)
                added[prompt].setdefault(entry.thing, entry)
        for prompt, given in self._given.items():
            listed = {entry.thing for entry in given.entries} if prompt in added else set()
            new = [entry for thing, entry in added[prompt].items() if thing not in listed]
            self.shelve(replace(given, entries=(*given.entries, *new)))

    def shelve(self, answers: AnswerList) -> None:
        if answers.prompt not in self.shelves or self[answers.prompt] != answers:
            self.shelves[answers.prompt] = _shelf(answers, self.book)

    def holders(self, thing: str | None, prompts: Iterable[str]) -> list[tuple[str, Entry]]:
        shelves = [(prompt, self.shelves[prompt].by_thing) for prompt in prompts]
        return [(prompt, entries[thing]) for prompt, entries in shelves if thing in entries]

    def worded(self, text: str, prompts: Iterable[str]) -> list[tuple[str, Entry]]:
        """The entries that have exactly this form."""
        wording = words(text, self.book.language.rules)
        found = [(name, self.shelves[name].by_wording.get(wording, ())) for name in prompts]
        return [(prompt, entry) for prompt, entries in found for entry in entries]

    def is_plainly(self, text: str, prompt: str, entry: Entry) -> bool:
        """These words mean that entry to anyone: its own name, or a very well-known short one."""
        return self.is_its_name(text, entry) or entry in self[prompt].entries[:_DECOYS_PER_LIST]

    def is_its_name(self, text: str, entry: Entry) -> bool:
        rules = self.book.language.rules
        return any(
            words(text, rules) == words(form, rules) for form in (entry.name, *entry.plurals)
        )

    def needs_whole_dates(self, prompts: Iterable[str]) -> bool:
        """Not on a child's card, where "Christmas" is enough."""
        return set(prompts).isdisjoint(self.pack.without_date)

    def might_fit(self, prompts: Sequence[str]) -> set[str]:
        return {other for prompt in prompts for other in self[prompt].overlaps}

    def slot(self, prompts: tuple[str, ...]) -> Slot:
        """Their entries, with the best-known of the other lists as decoys."""
        dates = self[prompts[0]].category == "kan"
        others = [
            self.shelves[other]
            for other in self._given
            if other not in (*prompts, *self.pack.without_date)
            and (self[other].category == "kan") == dates
        ]
        return _answer_slot(tuple(self.shelves[prompt] for prompt in prompts), tuple(others))

    def prompt_slot(self, prompts: tuple[str, ...]) -> Slot:
        return _kept_choice_slot("prompt", tuple((name, self._names(name)) for name in prompts))

    def _names(self, prompt: str) -> tuple[str, ...]:
        ask = self[prompt].ask
        article, _, noun = ask.partition(" ")
        return (ask, noun) if noun and article in self.book.language.rules.articles else (ask,)

    def _fixed_list(self, prompt: str) -> AnswerList:
        options = self.book.slot("fixed-date").options
        name, *also = next(option.phrases for option in options if option.value == prompt)
        entry = Entry(name, f"{FIXED}:{prompt}", tuple(also))
        return AnswerList(prompt, "kan", self.book.language.words[prompt], FIXED, (), (entry,))


@lru_cache(_SLOTS_KEPT)
def _answer_slot(shelves: tuple[Shelf, ...], decoys: tuple[Shelf, ...]) -> Slot:
    phrases: dict[str, list[str]] = defaultdict(list)
    for shelf in shelves:
        for entry in shelf.answers.entries:
            phrases[entry.thing] += forms(entry)
    options = {option.value: option for option in choice_slot("answer", phrases.items()).options}
    for entry in (each for shelf in shelves for each in shelf.answers.entries if each.date):
        options[entry.thing] = replace(options[entry.thing], implies=own_date(entry))
    for shelf in decoys:
        for entry in shelf.answers.entries[:_DECOYS_PER_LIST]:
            options.setdefault(entry.thing, Option(entry.thing, (entry.name,), decoy=True))
    return Slot("answer", tuple(options.values()), Role.ANSWER)


def forms(entry: Entry) -> tuple[str, ...]:
    return entry.name, *entry.also, *entry.plurals, *entry.sounds


def unsorted(category: str) -> str:
    return f"any:{category}"
