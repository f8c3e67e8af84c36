"""One answer judged outside a game, as a game would: for `voice-host judge` and benchmarks."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Literal

from voice_host.content import library
from voice_host.errors import InputError
from voice_host.hearing.expectation import ANSWER, Alternative, Certainty, Chat, Expectation, Heard
from voice_host.hearing.phrasebook import Phrasebook, choice_slot, phrasebook
from voice_host.hearing.sentences.understand import understand
from voice_host.hearing.text.reader import match_text
from voice_host.judging import ACCEPT, NOTHING, REJECT, REPEAT, UNSURE
from voice_host.judging.knowledge import Knowledge
from voice_host.judging.lists import DOUBT, UNKNOWN, answer_alternatives, find
from voice_host.judging.trivia import trivia_answer, trivia_guess, trivia_verdict, usual_decoys
from voice_host.text.normalise import words


@dataclass(frozen=True)
class Case:
    expectation: Expectation
    judge: Callable[[Heard], tuple[str, str | None]]  # the verdict, and the best guess
    is_named: Callable[[Heard], bool] = lambda heard: False  # a game would name that guess


def read_text(text: str, expectation: Expectation) -> Heard:
    """A case is known to be an answer, so its sentence is never taken for talk or a question."""
    heard = understand(text, expectation)
    is_found = heard.kind == ANSWER and heard.certainty is Certainty.SURE and not heard.may_be_talk
    return heard if is_found else match_text(text, expectation)


@dataclass(frozen=True)
class Commands:
    """What a game listens for beside the answers to questions, or those of lists."""

    beside: Literal["questions", "lists"]
    meanings: tuple[str, ...]
    reserved: tuple[str, ...] = ()  # its moves, which no answer may sound like either


def without_players(book: Phrasebook, meanings: Iterable[str]) -> list[Alternative]:
    """Outside a game there are no players, so no command that names one."""
    alternatives = book.alternatives(*dict.fromkeys(meanings))
    return [each for each in alternatives if all(slot.options for slot in each.slots)]


class Judge:
    def __init__(self, language: str, commands: Sequence[Commands]):
        self.book, self._games = phrasebook(language), commands

    @cached_property
    def known(self) -> Knowledge:
        lists, _ = library.answer_lists(self.book.language.code)
        return Knowledge(self.book, lists, library.pack())

    @cached_property
    def _decoys(self) -> list[str]:
        return usual_decoys(library.built_in_deck(self.book.language.code).questions)

    def trivia(self, answers: Sequence[str], wrong: Sequence[str] = ()) -> Case:
        answer = trivia_answer(self.book, answers, wrong, self._decoys)
        expectation = self.book.expectation(
            [answer, *self._commands("questions")], secret=True, chat=Chat()
        )
        return Case(
            expectation, lambda heard: (trivia_verdict(heard), trivia_guess(heard, answers[0]))
        )

    def prompt(self, prompt: str, used: Sequence[str] = ()) -> Case:
        known = self.known
        if prompt not in known.prompts():
            raise InputError(f"unknown prompt {prompt!r}: choose from {', '.join(known.prompts())}")
        answers = answer_alternatives(known, [prompt])
        expectation = self.book.expectation([*answers, *self._commands("lists")], chat=Chat())
        whole = known.needs_whole_dates([prompt])
        said = [find(known, match_text(text, expectation), [prompt], whole) for text in used]
        rules = self.book.language.rules
        things = {each.thing for each in said if each.thing and each.verdict == ACCEPT}
        unlisted = {words(each.text, rules): each.text for each in said if each.verdict == UNSURE}

        def judge(heard: Heard) -> tuple[str, str | None]:
            finding = find(known, heard, [prompt], whole)
            if finding.verdict == ACCEPT and finding.thing in things:
                return REPEAT, finding.name
            again = unlisted.get(words(finding.text, rules))
            if again and finding.reason in (UNKNOWN, DOUBT) and heard.typed:
                return REPEAT, again
            return finding.verdict, finding.name

        def is_named(heard: Heard) -> bool:
            finding = find(known, heard, [prompt], whole)
            return finding.named and finding.thing not in things

        return Case(expectation, judge, is_named)

    def choices(self, choices: Sequence[str]) -> Case:
        slot = choice_slot("choice", [(text, [text]) for text in dict.fromkeys(choices)])
        verdicts = {
            Certainty.SURE: ACCEPT,
            Certainty.UNSURE: UNSURE,
            Certainty.OTHER: REJECT,
            Certainty.NOTHING: NOTHING,
        }
        return Case(
            self.book.expectation([Alternative("choice", (slot,))]),
            lambda heard: (verdicts[heard.certainty], heard.value("choice")),
        )

    def _commands(self, beside: str) -> list[Alternative]:
        games = (game for game in self._games if game.beside == beside)
        return without_players(self.book, (meaning for game in games for meaning in game.meanings))
