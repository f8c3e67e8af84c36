"""What a sentence means, among all that can be meant now."""

from collections import defaultdict
from dataclasses import replace

from voice_host.hearing.expectation import (
    ANSWER,
    TALK,
    Certainty,
    Chat,
    Expectation,
    Fill,
    Heard,
    Role,
    Slot,
)
from voice_host.hearing.phrasebook import player_slot
from voice_host.hearing.sentences.answers import answer_in, is_listed
from voice_host.hearing.sentences.network import Network, network
from voice_host.hearing.sentences.spans import HearAgain, Spans
from voice_host.hearing.sentences.words import PLAYER, split
from voice_host.hearing.text.reader import MOST_CHARACTERS, match_text, prepare_text
from voice_host.text.normalise import printable, words

# Probabilities. Missing a move costs a repeat, and a wrong one an undo; a needless reply to a
# question costs a few seconds.
_SURE, _SURE_IF_CHEAP, _SURE_IF_HARMLESS, _WORTH_ASKING = 0.6, 0.4, 0.45, 0.3
_WORTH_ASKING_IF_LISTED = 0.12
# The examples' talk is full of food and drink, yet "cheese" alone is more often an answer.
_LONE_WORD_WEIGHT = 10
_ASIDE_WEIGHT = 0.5  # questions and commands are rarer at a table than in the examples
_QUESTION_WEIGHT, _IF_ASKING = 2, 6  # a question about a move must not make that move
_UNANSWERED_WEIGHT = 0.3  # a question with no reply of its own gives way to one that has
_BARE_ANSWER = 2  # words, articles apart
_LONG_SENTENCE = 9
_MAY_BE_TALK = 0.17  # from this probability of talk, no move is made unasked
_LIKELY_TALK = 0.3  # from this one, none is even offered
_PLAINLY_TALK = 0.5  # and from this one, the host keeps quiet
_SURE_OF_STRANGE_WORDS = 0.9


def prepare(expectation: Expectation) -> None:
    """Do the work that doesn't need the sentence. Cheap the second time."""
    prepare_text(expectation)
    if expectation.chat:
        network(expectation.rules.code)


def understand(text: str, expectation: Expectation, hear_again: HearAgain | None = None) -> Heard:
    """An expected phrase is taken at its word. The network reads all the rest."""
    chat, text = expectation.chat, text.strip()
    model = network(expectation.rules.code) if chat else None
    if not (chat and model and len(text) <= MOST_CHARACTERS and split(text)):
        return match_text(text, expectation)
    exact = match_text(text, expectation, exact_only=True)
    if exact.kind and not _needs_blind_reading(exact, expectation):
        return exact
    sentence = _Sentence(printable(text), expectation, chat, model, hear_again)
    heard = replace(sentence.heard(), in_own_words=True)
    if exact.hesitation and expectation.takes_answers and sentence.is_a_lone_yes:
        return Heard(Certainty.OTHER, text=text, in_own_words=True)  # so that it gets a reply
    if exact.hesitation:  # but "again, again!" and "of course" may be whole replies
        is_reply = heard.certainty is Certainty.SURE and heard.kind in ("yes", "no")
        return heard if is_reply and not expectation.takes_answers else exact
    if heard.certainty is Certainty.SURE or heard.kind in (ANSWER, TALK):
        return heard
    misspelt = match_text(text, expectation)
    return (
        replace(misspelt, in_own_words=True)
        if misspelt.kind not in (None, ANSWER, "name")
        else heard
    )


def _needs_blind_reading(exact: Heard, expectation: Expectation) -> bool:
    """Whether a sentence counts as an answer must not depend on its holding the right one."""
    fill, rules = exact.fills.get(ANSWER), expectation.rules
    return bool(expectation.secret and fill and words(fill.text, rules) != words(exact.text, rules))


class _Sentence:
    def __init__(
        self,
        text: str,
        expectation: Expectation,
        chat: Chat,
        model: Network,
        hear_again: HearAgain | None,
    ):
        self._hear_again = hear_again
        self._text, self._expectation, self._chat, self._model = text, expectation, chat, model
        self._words = split(text, chat.players)
        self._is_all_strange = not any(
            model.knows(word) or word.key == PLAYER for word in self._words
        )
        kinds = {TALK, *chat.meanings, *(each.kind for each in expectation.alternatives)}
        kinds |= {"hedge"} if ANSWER in kinds else set()
        labels = [label for label in model.labels if label.partition("=")[0] in kinds]
        self._opinion = model.read(self._words, labels, expectation.rules)
        self._chances: dict[str, float] = defaultdict(float)
        for label, chance in self._opinion.labels.items():
            meaning = label.partition("=")[0]
            meaning = dict(chat.same).get(meaning, meaning)
            is_aside = meaning in chat.harmless or meaning in chat.cheap
            self._chances[meaning] += chance * (_ASIDE_WEIGHT if is_aside else 1)
        first = max(self._chances, key=self._chances.__getitem__)
        if first not in (TALK, *chat.harmless, *chat.cheap):
            for meaning in self._chances.keys() & {"rule", "question"}:
                self._chances[meaning] *= _IF_ASKING if text.endswith("?") else _QUESTION_WEIGHT
        if first == TALK and len(self._words) == 1 and ANSWER in self._chances:
            self._chances[ANSWER] *= _LONE_WORD_WEIGHT
        total = sum(self._chances.values())
        self._chances.update({meaning: chance / total for meaning, chance in self._chances.items()})

    def heard(self) -> Heard:
        chances, harmless = self._chances, self._chat.harmless
        kind = max(chances, key=chances.__getitem__)
        is_open = kind in (ANSWER, TALK) or chances[kind] < 0.5
        may_be_answer = chances[ANSWER] > (0 if self._is_all_strange else _WORTH_ASKING_IF_LISTED)
        if is_open and may_be_answer and (answer := self._answer()):
            return answer
        if self._is_all_strange and len(self._words) > 1 and kind != "name":
            return Heard(Certainty.OTHER, text=self._text)
        is_safe = kind in self._chat.cheap and chances[kind] > _SURE
        if sum(chances[each] for each in harmless) > _SURE_IF_HARMLESS:
            weights = {"question": _UNANSWERED_WEIGHT}
            kind = max(sorted(harmless), key=lambda each: chances[each] * weights.get(each, 1))
        elif (chances[TALK] > _LIKELY_TALK and not is_safe) or chances[kind] < _WORTH_ASKING:
            return Heard(Certainty.OTHER, TALK if self._is_talk else None, text=self._text)
        fills = self._fills(kind)
        if any(slot.name not in fills for slot in self._needed(kind)):
            if kind in harmless and "question" in self._chat.meanings:
                return Heard(Certainty.SURE, "question", text=self._text)
            return Heard(Certainty.OTHER, text=self._text)
        # A name is always read back.
        is_cheap = kind in (*self._chat.cheap, "name") and chances[kind] > _SURE_IF_CHEAP
        is_cheap = is_cheap and (is_safe or chances[TALK] < _MAY_BE_TALK)
        is_filled = all(fill.sure for fill in fills.values())
        is_sure = kind in harmless or (is_filled and (is_cheap or self._is_plain(kind)))
        return Heard(Certainty.SURE if is_sure else Certainty.UNSURE, kind, fills, self._text)

    def spans(self, blank: str) -> Spans:
        return Spans(self._text, self._words, self._opinion.blanks[blank], self._hear_again)

    @property
    def is_a_lone_yes(self) -> bool:
        return len(self._words) == 1 and self._opinion.likeliest == "yes"

    @property
    def _is_talk(self) -> bool:
        """Not a move out of its moment, nor nonsense: those deserve a reply."""
        is_likely = self._chances[TALK] > _PLAINLY_TALK and self._opinion.likeliest == TALK
        return is_likely and not self._is_all_strange

    def _is_plain(self, kind: str) -> bool:
        least = _SURE_OF_STRANGE_WORDS if self._is_all_strange else _SURE
        return self._chances[kind] > least and self._chances[TALK] < _MAY_BE_TALK

    def _answer(self) -> Heard | None:
        """A secret answer is told from talk without a look at what it is."""
        expectation, rules = self._expectation, self._expectation.rules
        is_a_noun = len(self._words) == 2 and self._words[0].key in rules.articles  # "a teapot"
        is_likely = self._chances[ANSWER] > _WORTH_ASKING or self._is_all_strange or is_a_noun
        if expectation.secret and not is_likely:
            return None
        heard = answer_in(self._text, self.spans, expectation)
        if not (is_likely or is_listed(heard, expectation)):
            return None
        beside = {name: self._fill(ANSWER, name) for name in ("call", "prompt")}
        # A card that is only mentioned may break a tie, but must not get an answer refused.
        fills = {name: replace(fill, sure=name == "call") for name, fill in beside.items() if fill}
        heard = replace(heard, kind=ANSWER, fills=fills | {**heard.fills}, text=self._text)
        # A bare wrong answer must go the same way as a bare right one, which is an expected phrase.
        is_bare = len(words(self._text, rules)) <= _BARE_ANSWER
        if len(self._words) > 1 and not (is_a_noun or expectation.secret or self._is_all_strange):
            is_bare = is_bare and (self._chances[ANSWER] > _SURE or is_listed(heard, expectation))
        # One word of a long sentence is too little to lose a card for.
        is_stray = len(self._words) > _LONG_SENTENCE and heard.value(ANSWER) is not None
        is_stray = is_stray and not (expectation.secret or is_listed(heard, expectation))
        may_be_talk = is_stray or not (is_bare or self._is_plain(ANSWER))
        return replace(heard, hesitation=False, may_be_talk=may_be_talk)

    def _fills(self, kind: str) -> dict[str, Fill]:
        found = {blank: self._fill(kind, blank) for blank in self._model.blanks_of[kind]}
        fills = {blank: fill for blank, fill in found.items() if fill}
        # Some sentences mean a value without naming it: "plus two" is the attack.
        labels = {
            label.partition("=")[2]: chance
            for label, chance in self._opinion.labels.items()
            if label.partition("=")[0] == kind
        }
        labels = {value: chance / sum(labels.values()) for value, chance in labels.items()}
        slots = self._needed(kind)
        offered = {option.value for slot in slots[:1] for option in slot.options}
        if value := max(sorted(labels.keys() & offered), key=labels.__getitem__, default=None):
            share = labels[value] / (1 - labels.get("", 0) + 1e-6)  # among the values
            named = fills.get(slots[0].name)
            if labels[value] > (0.7 if named else 0.1):
                is_sure = share > _SURE and (named is None or named.value == value)
                fills[slots[0].name] = Fill(value, is_sure)
        return fills

    def _fill(self, kind: str, blank: str) -> Fill | None:
        if blank in ("name", ANSWER):  # free words, for the host to make something of
            text = ", ".join(run.text for run in self.spans(blank).clear_runs())
            return Fill(None, True, text=text) if text else None
        slots = (slot for each in self._expectation.alternatives for slot in each.slots)
        slot = next((slot for slot in slots if slot.name == blank), None)
        slot = player_slot(self._chat.players) if blank == "player" else slot
        is_needed = any(each.name == blank for each in self._needed(kind))
        return self.spans(blank).fill(slot, self._expectation.rules, is_needed) if slot else None

    def _needed(self, kind: str) -> list[Slot]:
        """What a meaning can't do without: the choices of its first phrase that has blanks."""
        shapes = [each.slots for each in self._expectation.alternatives if each.kind == kind]
        slots = shapes[0] if shapes else ()
        required = (slot for slot in slots if slot.role is not Role.FILLER and not slot.optional)
        return [slot for slot in required if slot.name not in ("phrase", "call")]
