"""Tells a buzz from talk that holds a name. A buzz is a name, two names, or name and answer."""

import re
from collections.abc import Sequence
from dataclasses import replace

from voice_host.audio.samples import HEARING_RATE
from voice_host.hearing.expectation import ANSWER, TALK, Alternative, Certainty, Chat, Fill, Heard
from voice_host.hearing.phrasebook import optional
from voice_host.hearing.sentences.understand import understand
from voice_host.hearing.text.reader import match_text
from voice_host.host.dialogue.context import Context
from voice_host.text.normalise import fold
from voice_host.text.sounds import sound_alike

BUZZ = "buzz"
BLURT = "blurt"  # an answer with no name before it
OTHER_PLAYER = "other"  # the slot of a second name

_WORD = re.compile(r"\w+")
_PAUSE = re.compile(r"\s*[,;:.!…—–-]")
_LONGEST_NAME = 3.0  # seconds, with the noise of the room on either side


class Buzzer:
    """For one question and one set of players."""

    def __init__(self, context: Context, players: Sequence[str], answer: Alternative):
        book = context.book
        self._book, self._answer = book, answer
        self._players, self._company = tuple(players), context.company
        names = book.alternatives(BUZZ, players=players)
        [name] = book.alternatives("player", players=players)[0].slots
        # The loop adds the members of teams to the first name of a sentence, not to a second.
        [anyone] = context.expectation([Alternative(BUZZ, (name,))]).alternatives[0].slots
        [link] = (each.slots[1] for each in book.alternatives("two-names", players=players))
        # Part of an answer is looked for in the words afterwards: as a slot that a recogniser
        # must be slow to turn down, it would cast doubt on every bare name.
        *lead, said = answer.slots
        self.alternatives = (
            *names,
            Alternative(BUZZ, (name, optional(link), replace(anyone, name=OTHER_PLAYER))),
            Alternative(BUZZ, (name, *lead, replace(said, partial=False))),
        )
        self._names = {fold(text): each.value for each in anyone.options for text in each.phrases}
        fillers = (slot for each in (*names, self.alternatives[-2]) for slot in each.slots)
        self._extras = {
            fold(text)
            for slot in fillers
            if slot.name == "filler"
            for text in slot.options[0].phrases
        }
        self._hesitations = set(map(fold, book.language.rules.hesitations))

    def read(self, heard: Heard, may_guess: bool = True) -> Heard:
        """A buzz comes out sure. Any doubt about who it was stays in the fill."""
        is_sure = heard.certainty is Certainty.SURE
        if heard.certainty is Certainty.NOTHING:
            return heard
        if is_sure and heard.kind != BUZZ and not heard.in_own_words:
            return heard
        if self._is_blurted(heard.text):
            return replace(heard, certainty=Certainty.OTHER, kind=BLURT, fills={})
        if fills := self._in_words(heard) or (self._by_sound(heard) if may_guess else {}):
            fills |= {slot: self._as_player(fills[slot]) for slot in fills.keys() - {ANSWER}}
            sure = Certainty.SURE
            return replace(heard, certainty=sure, kind=BUZZ, fills=fills, may_be_talk=False)
        if heard.kind == BUZZ:
            kind = TALK if is_sure or not heard.typed else None
            return replace(heard, certainty=Certainty.OTHER, kind=kind, fills={})
        return heard

    def _as_player(self, name: Fill) -> Fill:
        """A member buzzes for the team."""
        people = (str(name.value), *name.rivals)
        player, *rivals = (self._company.player_of(each, self._players) for each in people)
        return replace(name, value=player, rivals=tuple(rivals))

    def _is_blurted(self, text: str) -> bool:
        """A decoy is one too, so that it tells nothing. "Paul McCartney" is no buzz by Paul."""
        if fold(text) in self._names or _PAUSE.search(text.strip(" .!")):
            return False
        whole = match_text(text, self._book.expectation([self._answer]), exact_only=True)
        return whole.certainty is Certainty.SURE and not self._is_two_names(text)

    def _is_two_names(self, text: str) -> bool:
        name, rest = self._leading_name(text, self._names)
        return name is not None and fold(rest) in self._names

    def _in_words(self, heard: Heard) -> dict[str, Fill]:
        """From the text, which must begin with the name."""
        found = heard.fills if heard.kind == BUZZ else {}
        names = dict(self._names)
        if heard.certainty is Certainty.SURE:  # however it is spelt
            said = (found.get(slot) for slot in ("player", OTHER_PLAYER))
            names |= {fold(each.text): each.value for each in said if each and each.value}
        name, rest = self._leading_name(heard.text, names)
        if name is None:
            return {}
        fills = {"player": Fill(name, True)}
        clauses = {fold(clause) for clause in _PAUSE.split(rest)} - {""}
        if all(each in self._extras or names.get(each) == name for each in clauses):
            return {"player": Fill(name, heard.certainty is Certainty.SURE)}
        other, tail = self._leading_name(rest, names)
        if other and not fold(tail):
            return {**fills, OTHER_PLAYER: Fill(other, True)}
        answer = found.get(ANSWER)
        if heard.certainty is Certainty.SURE and answer and not heard.typed:
            return {**fills, ANSWER: answer}
        answer = self._answer_in(rest, heard)
        return {**fills, ANSWER: answer} if answer else {}

    def _leading_name(self, text: str, names: dict[str, str]) -> tuple[str | None, str]:
        """The longest, after any hesitation or a word such as "buzz"; and what follows it."""
        words = list(_WORD.finditer(text))
        for first, word in enumerate(words):
            for last in reversed(words[first:]):
                if name := names.get(fold(text[word.start() : last.end()])):
                    return name, text[last.end() :]
            if fold(word[0]) not in self._hesitations | self._extras:
                break
        return None, text

    def _answer_in(self, rest: str, heard: Heard) -> Fill | None:
        """Words that are on no list count only when set apart from the name: not "Ann cheats"."""
        text, book = rest.strip(" ,;:.!…—–-"), self._book
        read = match_text(text, book.expectation([self._answer]))
        if read.certainty is not Certainty.SURE:
            is_command = heard.certainty is Certainty.SURE and heard.kind != BUZZ
            if not _PAUSE.match(rest) or text.endswith("?") or (is_command and " " in text):
                return None
            read = understand(text, book.expectation([self._answer], chat=Chat(self._players)))
        fill = read.fills.get(ANSWER)
        if read.kind != ANSWER or read.may_be_talk or fill is None:
            return None
        is_plain = read.certainty is Certainty.SURE or (
            heard.typed and read.certainty is Certainty.OTHER
        )
        return replace(fill, sure=is_plain, text=text)

    def _by_sound(self, heard: Heard) -> dict[str, Fill]:
        """A guess, at what is as short as a name, or much like a name and an answer."""
        is_guess = heard.kind == BUZZ and heard.certainty is Certainty.UNSURE
        name, answer = heard.fills.get("player") if is_guess else None, heard.fills.get(ANSWER)
        if heard.audio is None:  # a slip of the keys
            return {"player": name} if name and fold(name.text) == fold(heard.text) else {}
        is_short = len(heard.audio) <= _LONGEST_NAME * HEARING_RATE
        is_a_word = is_short and len(heard.text.split()) == 1
        is_command = heard.certainty is Certainty.SURE and heard.kind != BUZZ
        if is_a_word and not is_command and (alike := self._name_like(heard.text)):
            return {"player": Fill(alike, False)}
        if name is None or heard.in_own_words:
            return {}
        if is_a_word or (answer and answer.value):
            return {"player": Fill(name.value, False)}
        # The transcript of a garbled name may be any words; one that holds the name was talk.
        has_name = any(f" {text} " in f" {fold(heard.text)} " for text in self._names)
        is_garbled = is_short and not has_name and (name.sure or len(heard.text.split()) == 2)
        return {"player": replace(name, sure=False)} if is_garbled else {}

    def _name_like(self, word: str) -> str | None:
        """A transcript prefers a common word to a name: "and" for Ann."""
        rules = self._book.language.rules
        alike = {name for text, name in self._names.items() if sound_alike(word, text, rules)}
        return alike.pop() if len(alike) == 1 else None
