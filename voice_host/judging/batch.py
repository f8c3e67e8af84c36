"""Cases as lines of JSON, and their verdicts."""

import time
from collections.abc import Callable, Iterable, Iterator
from functools import cache
from pathlib import Path
from typing import Annotated, Any, Self

from pydantic import BaseModel, ConfigDict, Field, ValidationError, model_validator

from voice_host.errors import InputError
from voice_host.hearing.expectation import NOTHING, Recogniser
from voice_host.hearing.sentences.understand import prepare
from voice_host.judging.cases import Case, Judge, read_text

LONGEST_LINE = 1_000_000  # characters
LONGEST_PHRASE = 500
MOST_PHRASES = 20_000


Phrase = Annotated[str, Field(max_length=LONGEST_PHRASE, pattern=r"\S")]
Phrases = Annotated[list[Phrase], Field(max_length=MOST_PHRASES)]


class Request(BaseModel):
    """Other fields, such as an id or a label, are passed over."""

    model_config = ConfigDict(coerce_numbers_to_str=True)  # a year is often a JSON number

    text: str | None = None
    audio: str | None = None
    answers: Annotated[Phrases, Field(min_length=1)] | None = None
    wrong: Phrases | None = Field(None, alias="not")
    prompt: str | None = None
    used: Phrases | None = None
    choices: Annotated[Phrases, Field(min_length=1)] | None = None

    @model_validator(mode="after")
    def _one_of_each(self) -> Self:
        if (self.text is None) == (self.audio is None):
            raise ValueError('a case needs either "text" or "audio"')
        if [self.answers, self.prompt, self.choices].count(None) != 2:
            raise ValueError('a case needs exactly one of "answers", "prompt" and "choices"')
        return self


class Bench:
    def __init__(self, judge: Judge, open_recogniser: Callable[[], Recogniser]):
        self._judge = judge
        self._recogniser = cache(open_recogniser)
        self._last: tuple[str, Case] | None = None

    def results(self, lines: Iterable[str]) -> Iterator[dict[str, Any]]:
        """One for each line. An empty line is an error only if a case follows it."""
        answered = 0
        for number, line in enumerate(lines, 1):
            if not line.strip() and len(line) <= LONGEST_LINE:
                continue
            for empty in range(answered + 1, number):
                yield {"error": f"line {empty}: the line is empty"}
            answered = number
            try:
                yield self._verdict(_request(line))
            except InputError as error:
                yield {"error": f"line {number}: {error}"}

    def _verdict(self, request: Request) -> dict[str, Any]:
        speech = recogniser = None
        if request.audio is not None:
            from voice_host.audio.activity import find_speech
            from voice_host.audio.files import read_audio

            # A game detects speech while the player is still talking, so that isn't timed.
            speech, recogniser = find_speech(read_audio(Path(request.audio))), self._recogniser()
        started = time.perf_counter()
        case = self._case(request)
        (recogniser.prepare if recogniser else prepare)(case.expectation)
        prepared = time.perf_counter()
        if recogniser is None:
            heard = read_text(request.text or "", case.expectation)
        else:
            heard = NOTHING if speech is None else recogniser.recognise(speech, case.expectation)
            heard = heard.reconsidered()
        verdict, match = case.judge(heard)
        return {
            "verdict": verdict,
            "match": match,
            **({"named": True} if case.is_named(heard) else {}),
            "prepare_ms": round((prepared - started) * 1000, 2),
            "ms": round((time.perf_counter() - prepared) * 1000, 2),
        }

    def _case(self, request: Request) -> Case:
        """A run of cases often shares one long list, which is then prepared once."""
        key = request.model_dump_json(exclude={"text", "audio"})
        if self._last is None or self._last[0] != key:
            if request.answers:
                case = self._judge.trivia(request.answers, request.wrong or ())
            elif request.choices:
                case = self._judge.choices(request.choices)
            else:
                case = self._judge.prompt(str(request.prompt), request.used or ())
            self._last = key, case
        return self._last[1]


def _request(line: str) -> Request:
    if len(line) > LONGEST_LINE:
        raise InputError(f"the line is over {LONGEST_LINE:,} characters long")
    if "\ufffd" in line and "\0" in line:
        raise InputError("the line is not UTF-8")
    try:
        return Request.model_validate_json(line.strip().lstrip("\ufeff"))
    except ValidationError as error:
        first = error.errors()[0]
        place = f'"{first["loc"][0]}": ' if first["loc"] else ""
        raise InputError(place + first["msg"].removeprefix("Value error, ")) from None
