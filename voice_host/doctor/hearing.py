"""`doctor --hearing`: the table reads phrases out, and hears how each recogniser did.

Their sound stays in memory, and goes with the process.
"""

from collections.abc import Callable, Iterator
from contextlib import closing, suppress
from dataclasses import dataclass
from pathlib import Path

from voice_host.audio.device import AudioDevice
from voice_host.audio.samples import Samples
from voice_host.doctor import contest, settings_file
from voice_host.doctor.checks import SETUP
from voice_host.doctor.contest import Candidate, Reading, Score
from voice_host.errors import InputError
from voice_host.hearing.expectation import Certainty, Expectation, Heard, Recogniser
from voice_host.host.registry import commands_beside_answers
from voice_host.judging import ACCEPT
from voice_host.judging.cases import Case, Judge
from voice_host.languages.folder import load
from voice_host.settings import Settings
from voice_host.table.protocol import Line, MicrophoneMuted, SoundRestored
from voice_host.table.spoken.table import SpokenTable
from voice_host.voice.speaker import Voice
from voice_host.wiring import open_recogniser

LISTEN_SECONDS = 8.0
_MOST_SILENCES = 3  # in a row
_MOVES_READ = 4


@dataclass(frozen=True)
class Wording:
    answers: dict[str, list[str]]  # by the list that each is on
    moves: list[str]
    yes: list[str]
    no: list[str]
    decimal_mark: str
    lines: dict[str, str]


def wording_for(language: str) -> Wording:
    return load(language, "hearing-test.yaml", Wording)


class _Recorder:
    """Understands nothing, so that the table waits for the end of each phrase and hands it over."""

    def prepare(self, expectation: Expectation) -> None:
        pass

    def recognise(self, utterance: Samples, expectation: Expectation) -> Heard:
        return Heard(Certainty.OTHER)


class HearingTest:
    def __init__(self, settings: Settings, language: str, show: Callable[[str], None]):
        self._settings, self._language, self._show = settings, language, show
        self._wording = wording_for(language)
        self._judge = Judge(language, commands_beside_answers())
        self._candidates = list(contest.candidates(settings, language))
        if not self._candidates:
            raise InputError(f"no recogniser is installed. {SETUP}")

    def phrases(self) -> Iterator[tuple[str, Case]]:
        """Each is listened for among all that a game would expect with it."""
        for prompt, answers in self._wording.answers.items():
            case = self._judge.prompt(prompt)
            yield from ((answer, case) for answer in answers)
        case = self._judge.choices(self._wording.moves)
        yield from ((move, case) for move in self._wording.moves[:_MOVES_READ])

    def run(self, device: AudioDevice, voice: Voice, config: Path) -> None:
        echo = self._settings.echo_cancellation == "auto"
        self._table = SpokenTable(device, _Recorder(), lambda _: voice, echo)
        with closing(self._table):
            self._table.use_language(self._language)
            self._table.adjust(self._settings.volume, self._settings.speed)
            try:
                self._offer(contest.best(self._compare(self._read_out())).candidate, config)
            except MicrophoneMuted:
                raise InputError("the microphone gives only zeros: is it muted?") from None
            except SoundRestored:
                raise InputError("a device dropped out: check its cable") from None

    def _read_out(self) -> list[Reading]:
        phrases, readings, silences = list(self.phrases()), [], 0
        self._say("welcome", count=len(phrases))
        for number, (phrase, case) in enumerate(phrases, 1):
            self._say("read", f"{number:2}/{len(phrases)}  ", phrase=phrase)
            if (audio := self._record(case)) is not None:
                readings.append(Reading(phrase, case, audio))
            silences = silences + 1 if audio is None else 0
            if silences == _MOST_SILENCES:
                raise InputError("nobody was heard: `voice-host doctor` checks the microphone")
        return readings

    def _compare(self, readings: list[Reading]) -> list[Score]:
        self._say("thinking")
        scores = []
        for candidate in self._candidates:
            try:
                scores.append(contest.score(candidate, self._open(candidate), readings))
            except InputError as error:
                self._show(f"{candidate.name}: {error}")
        if not scores:
            raise InputError("no recogniser works: run `voice-host doctor`")
        for each in scores:
            seconds = f"{each.seconds:.2f}".replace(".", self._wording.decimal_mark)
            figures = {"right": each.right, "wrong": each.wrong, "count": len(readings)}
            self._say("score", name=each.candidate.name, seconds=seconds, **figures)
        return scores

    def _offer(self, winner: Candidate, config: Path) -> None:
        if winner.is_current:
            self._say("already", name=winner.name)
        elif self._is_wanted(winner):
            settings_file.keep(config, winner.changes)
            self._say("kept", name=winner.name)
            self._show(self._wording.lines["where"].format(path=config))
        else:
            self._say("unchanged")

    def _is_wanted(self, winner: Candidate) -> bool:
        """Asked aloud, and at the keyboard if the reply is unclear."""
        yes, recogniser = self._wording.yes, self._open(winner)
        case = self._judge.choices([*yes, *self._wording.no])
        self._say("offer", name=winner.name)
        if (audio := self._record(case)) is not None:
            verdict, match = case.judge(recogniser.recognise(audio, case.expectation))
            if verdict == ACCEPT:
                return match in yes
        self._show(self._wording.lines["type"])
        with suppress(EOFError):
            return input().strip().casefold() in (*yes, yes[0][0], "y")
        return False

    def _open(self, candidate: Candidate) -> Recogniser:
        settings = self._settings.model_copy(update=candidate.changes)
        return open_recogniser(settings, self._language, fetch=False)

    def _record(self, case: Case) -> Samples | None:
        return self._table.listen(case.expectation, LISTEN_SECONDS).audio

    def _say(self, key: str, label: str = "", /, **values: object) -> None:
        text = self._wording.lines[key].format(**values)
        self._show(label + text)
        self._table.say([Line(text, text)])
