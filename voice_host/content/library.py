"""Everything there is to play with: the built-in data, and the user's decks folder."""

import gc
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import replace
from functools import cache, lru_cache
from pathlib import Path
from typing import Any

from voice_host import paths
from voice_host.content.formats.answer_list import extended, read_list, stated_language
from voice_host.content.formats.built_in import list_document, read_built_in
from voice_host.content.formats.document import Document, first_of, in_order
from voice_host.content.formats.pack import read_names, read_pack
from voice_host.content.model import AnswerList, Deck, Pack, Question
from voice_host.content.reader import SUFFIXES, holds_list, read_deck
from voice_host.errors import InputError

Lists = tuple[dict[str, AnswerList], list[InputError]]
Reader = Callable[[Path], Document]
# The command line, the lobby and the game each ask for the decks: only a change reads them again.
Version = tuple[int, int] | None
_NAMED_DECKS_KEPT = 8


@contextmanager
def _collector_paused() -> Iterator[None]:
    """Loading makes many objects and no cycles: looking for some takes longer as the data grows."""
    was_on = gc.isenabled()
    gc.disable()
    try:
        yield
    finally:
        if was_on:
            gc.enable()


def built_in_files(part: str, language: str, root: Path | None = None) -> list[Path]:
    """`part` is "questions" or "lists"."""
    return sorted(((root or paths.bundled("decks")) / part / language).glob("*.yaml"))


def is_built_in(path: Path) -> bool:
    return path.resolve().is_relative_to(paths.bundled("decks").resolve())


@cache
@_collector_paused()
def built_in_deck(language: str, root: Path | None = None) -> Deck:
    questions = [
        question
        for path in built_in_files("questions", language, root)
        for question in read_built_in(path, language)
    ]
    if not questions:
        raise InputError(f"there are no built-in questions in the language {language!r}")
    return Deck("built-in", language, _each_once(questions))


class BuiltInQuestions(Sequence[Question]):
    """Read when the first is needed, so that a game's start doesn't wait for them."""

    def __init__(self, language: str) -> None:
        self._language = language

    def __len__(self) -> int:
        return len(built_in_deck(self._language).questions)

    def __iter__(self) -> Iterator[Question]:
        return iter(built_in_deck(self._language).questions)

    def __getitem__(self, place: Any) -> Any:
        return built_in_deck(self._language).questions[place]


def load_deck(path: Path, language: str | None) -> Deck:
    """A deck named on the command line: all of it, or an error. None takes any language."""
    return _load_deck(path, language, _version(path))


@lru_cache(_NAMED_DECKS_KEPT)
def _load_deck(path: Path, language: str | None, version: Version) -> Deck:
    read = read_deck(path, language, built_in=is_built_in(path))
    if read.faults:
        raise first_of(read.faults, ': "voice-host deck check" lists them')
    if not read.deck.questions:
        raise first_of(read.unplayable, " that can't be asked aloud")
    if language not in (None, read.deck.language):
        cause = f"this deck's language is {read.deck.language}, and the game's is {language}"
        raise InputError(cause, path)
    return replace(read.deck, questions=_each_once(read.deck.questions))


def user_files() -> list[Path]:
    return files_in(paths.home() / "decks")


def files_in(folder: Path) -> list[Path]:
    """Without hidden files, and the lock files that Office leaves beside an open workbook."""
    return sorted(
        path
        for path in folder.rglob("*")
        if path.suffix.lower() in SUFFIXES
        and not any(part.startswith((".", "~$")) for part in path.relative_to(folder).parts)
        and path.is_file()
    )


def user_decks(language: str) -> tuple[list[Deck], list[InputError]]:
    """What can be played of the user's decks in this language, and why the rest can't."""
    return _user_decks(language, tuple((path, _version(path)) for path in user_files()))


@lru_cache(1)
def _user_decks(
    language: str, files: tuple[tuple[Path, Version], ...]
) -> tuple[list[Deck], list[InputError]]:
    decks, errors = [], []
    for path, _ in files:
        if holds_list(path):
            continue
        try:
            read = read_deck(path, language)
        except InputError as error:
            errors.append(error)
            continue
        if read.deck.language in (language, ""):
            errors += in_order(read.faults)
        if read.deck.language == language and read.deck.questions:
            decks.append(replace(read.deck, questions=_each_once(read.deck.questions)))
    return decks, errors


def answer_lists(language: str) -> Lists:
    """By prompt: the built-in lists with the user's additions, then the user's own prompts."""
    return with_lists(filter(holds_list, user_files()), language, built_in_lists(language))


@cache
def built_in_lists(language: str, root: Path | None = None) -> Lists:
    return with_lists(built_in_files("lists", language, root), language, ({}, []), list_document)


@_collector_paused()
def with_lists(
    files: Iterable[Path], language: str, start: Lists, read: Reader = Document
) -> Lists:
    lists, errors = dict(start[0]), list(start[1])
    for document in _documents(files, read, language, errors):
        answers = document.attempt(read_list, document, language, lists)
        errors += in_order(document.faults)
        if answers is None or not answers.entries:
            continue
        if answers.prompt in pack().fixed_dates:
            cause = f'the prompt "{answers.prompt}" is a card with a fixed date: rename the list'
            errors.append(InputError(cause, document.path, document.root.line))
        elif answers.prompt in lists:
            lists[answers.prompt] = extended(lists[answers.prompt], answers)
        else:
            lists[answers.prompt] = answers
    return lists, errors


@cache
def first_names(language: str) -> tuple[str, ...]:
    return read_names(paths.bundled("decks") / "names" / f"{language}.yaml")


@cache
def pack() -> Pack:
    return read_pack(paths.bundled("decks") / "pack.yaml")


def _documents(
    files: Iterable[Path], read: Reader, language: str, errors: list[InputError]
) -> Iterator[Document]:
    """Those that define a prompt come before those that can only add to one."""
    additions = []
    for path in files:
        try:
            document = read(path)
            if stated_language(document) not in (None, language):
                continue
        except InputError as error:
            errors.append(error)
            continue
        if document.top("ask"):
            yield document
        else:
            additions.append(document)
    yield from additions


def _version(path: Path) -> Version:
    try:
        status = path.stat()
    except OSError:
        return None  # reading it will say why
    return status.st_ctime_ns, status.st_size


def _each_once(questions: Iterable[Question]) -> tuple[Question, ...]:
    first: dict[str, Question] = {}
    for question in questions:
        first.setdefault(question.key, question)
    return tuple(first.values())
