"""The players through a speaker and a microphone."""

from collections import deque
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import contextmanager
from dataclasses import replace
from functools import partial

from voice_host import memory
from voice_host.audio.device import AudioDevice, DeviceRestored
from voice_host.audio.ear import Ear
from voice_host.audio.echo import EchoReport
from voice_host.audio.utterance import Utterance
from voice_host.hearing.expectation import NOTHING, Certainty, Expectation, Heard, Recogniser
from voice_host.table.protocol import Line, MicrophoneMuted, SoundRestored, Speech, Wanted
from voice_host.table.spoken.echo_guard import may_be_own_words
from voice_host.table.spoken.end_of_turn import DOUBTFUL_PAUSE, LONGEST_UTTERANCE, EndOfTurn
from voice_host.table.spoken.playback import Playback
from voice_host.voice.engine import voices_paused
from voice_host.voice.speaker import Voice

_MOST_PREPARED_AHEAD = 4
_ONSET_SECONDS = 0.16  # how long the ear may take to notice that speech has begun
_ECHO_TAIL_SECONDS = 0.3
_SOUND_TO_HOLD_SECONDS = 0.09  # anything shorter may be a click, or a scrap of echo
_LONGEST_HOLD_SECONDS = 3.0  # whoever talks for longer is talking to the table
_MOST_HOLDS = 3  # in one speech: past that, the room is just noisy


class SpokenTable:
    """A Table. It owns neither the device nor the voices; `close` only ends its background work.

    `recogniser.prepare` is called from a second thread, at times during `recognise`.
    """

    def __init__(
        self,
        device: AudioDevice,
        recogniser: Recogniser,
        voice_for: Callable[[str], Voice],
        echo: bool,
        on_level: Callable[[float], None] | None = None,
    ):
        self._device, self._recogniser = device, recogniser
        self._new_ear = partial(Ear, device, echo, on_level)
        self._ear = self._new_ear()
        self._playback = Playback(voice_for)
        self._end_of_turn: EndOfTurn | None = None
        self._worker = ThreadPoolExecutor(1, "prepare")
        self._preparing: deque[tuple[Expectation, Future[None]]] = deque()
        self._mute_reported = False
        self._missed_at: float | None = None

    @property
    def now(self) -> float:
        return self._device.now

    @property
    def hears_while_speaking(self) -> bool:
        return self._ear.own_voice.removed

    @property
    def missed_speech_at(self) -> float | None:
        times = [time for time in (self._missed_at, self._ear.cut_off_at) if time is not None]
        return max(times, default=None)

    @property
    def unsaid(self) -> int:
        return self._playback.unsaid

    @property
    def echo_report(self) -> EchoReport:
        """Complete once the host has spoken for about five seconds."""
        return self._ear.own_voice.report

    def use_language(self, code: str) -> None:
        self._playback.language = code

    def adjust(self, volume: float, speed: float) -> None:
        self._playback.volume, self._playback.speed = volume, speed

    def prepare(self, lines: Sequence[Line], expectation: Expectation | None = None) -> None:
        self._playback.prepare(lines)
        if expectation is None or any(known is expectation for known, _ in self._preparing):
            return
        # An error here is not lost: recognising does the same work, and meets it again.
        future = self._worker.submit(self._recogniser.prepare, expectation)
        self._preparing.append((expectation, future))
        if len(self._preparing) > _MOST_PREPARED_AHEAD:
            self._preparing.popleft()[1].cancel()

    def work_ahead(self, chore: Callable[[], object]) -> None:
        self._worker.submit(chore)

    def say(
        self,
        speech: Sequence[Speech],
        interrupts: Expectation | None = None,
        on_start: Callable[[int], None] = lambda part: None,
        yields_to: Wanted | None = None,
    ) -> Heard | None:
        if not speech:
            return None
        with self._healing():
            self._ear.learn_room()
            own_voice = self._ear.own_voice
            own_voice.begins()
            if own_voice.removed:
                self.prepare((), interrupts)
            self._playback.begin(speech, on_start)
            self.work_ahead(memory.give_back)  # what the last verdict has freed
            try:
                return self._speak(interrupts, yields_to)
            except BaseException:
                self._playback.stop(self._device, own_voice)
                raise

    def listen(self, expectation: Expectation, seconds: float) -> Heard:
        self.prepare((), expectation)
        with self._healing():
            deadline = self.now + seconds
            self._ear.learn_room()
            while True:
                self._ear.advance()
                if self._is_muted():
                    deadline = self._ear.time + seconds
                if (heard := self._answer(expectation)) is not None:
                    return heard
                if self._window_is_over(deadline):
                    return NOTHING

    def leave_gap(self, expectation: Expectation, seconds: float) -> Heard:
        return self.listen(expectation, seconds)

    def close(self) -> None:
        self._worker.shutdown(cancel_futures=True)

    def _speak(self, interrupts: Expectation | None, yields_to: Wanted | None) -> Heard | None:
        ear, device = self._ear, self._device
        held_for: list[Utterance] = []
        while self._playback.has_more or ear.time < ear.own_voice.heard_until:
            self._playback.go_on(device, ear.own_voice)
            ear.own_voice.until = device.playing_until
            ear.advance()
            heard = self._interruption(interrupts, yields_to)
            may_hold = yields_to and heard is None and len(held_for) < _MOST_HOLDS
            if may_hold and (utterance := self._calling_out()) and utterance not in held_for:
                held_for.append(utterance)
                heard = self._hear_out(utterance, interrupts, yields_to)
            if heard is not None:
                self._playback.stop(device, ear.own_voice)
                return heard
        return None

    def _calling_out(self) -> Utterance | None:
        utterance = self._ear.utterance
        if utterance is None or utterance.faint:
            return None
        return utterance if utterance.end - utterance.start >= _SOUND_TO_HOLD_SECONDS else None

    def _hear_out(
        self, utterance: Utterance, interrupts: Expectation | None, yields_to: Wanted | None
    ) -> Heard | None:
        """In silence: a verdict comes too late to stop for, and the echo would spoil it."""
        ear = self._ear
        self._playback.hold(self._device, ear.own_voice)
        while (
            ear.utterance is utterance and utterance.end - utterance.began < _LONGEST_HOLD_SECONDS
        ):
            ear.advance()
            if (heard := self._interruption(interrupts, yields_to)) is not None:
                return heard
        return None

    def _interruption(
        self, interrupts: Expectation | None, yields_to: Wanted | None
    ) -> Heard | None:
        utterance = self._ear.utterance
        if utterance is None:
            return None
        if interrupts is None:
            if utterance.pause >= DOUBTFUL_PAUSE or utterance.age > LONGEST_UTTERANCE:
                self._pass_over(utterance)
            return None
        heard = self._finished(utterance, interrupts)
        if heard is None:
            return None
        is_wanted = yields_to(heard) if yields_to else heard.certainty is Certainty.SURE
        if is_wanted and not self._is_own(utterance, heard, interrupts):
            self._ear.close_utterance(addressed_to_host=True)
            return heard
        self._pass_over(utterance)
        return None

    def _answer(self, expectation: Expectation) -> Heard | None:
        utterance = self._ear.utterance
        heard = self._finished(utterance, expectation) if utterance else None
        if utterance is None or heard is None:
            return None
        sure = heard.certainty is Certainty.SURE
        if self._lies_under_host(utterance) and (
            not sure or self._is_own(utterance, heard, expectation)
        ):
            self._pass_over(utterance)
            return None
        if expectation.secret and utterance.faint and heard.certainty is Certainty.OTHER:
            # Ignoring it would show that it is not the answer. It may be far talk: the table says.
            heard = replace(heard, certainty=Certainty.UNSURE, kind=None, fills={})
        if heard.second_opinion and expectation.secret:
            # Waiting for it would show the doubt. It is ready by the reveal.
            heard = replace(heard, second_opinion=self._worker.submit(heard.second_opinion).result)
        elif heard.second_opinion and not utterance.faint:
            with voices_paused():
                heard = heard.reconsidered()
        understood = heard.certainty in (Certainty.SURE, Certainty.UNSURE)
        self._ear.close_utterance(addressed_to_host=understood)
        if heard.certainty is Certainty.NOTHING or (utterance.faint and not understood):
            return None
        return heard

    def _finished(self, utterance: Utterance, expectation: Expectation) -> Heard | None:
        turn = self._end_of_turn
        if turn is None or turn.utterance is not utterance or turn.expectation is not expectation:
            turn = self._end_of_turn = EndOfTurn(utterance, expectation, self._recogniser)
        return turn.outcome(self._ear.time, self.now)

    def _lies_under_host(self, utterance: Utterance) -> bool:
        host_end = self._ear.own_voice.heard_until + _ECHO_TAIL_SECONDS
        return utterance.overlaps_host and utterance.end < host_end

    def _is_own(self, utterance: Utterance, heard: Heard, expectation: Expectation) -> bool:
        if not utterance.overlaps_host:
            return False
        own_voice = self._ear.own_voice
        start, end = utterance.start - own_voice.delay, utterance.end - own_voice.delay
        return own_voice.resembles(utterance) or may_be_own_words(
            heard, expectation, self._playback.said, start, end
        )

    def _pass_over(self, utterance: Utterance) -> None:
        if not utterance.faint:
            self._missed_at = utterance.end
        self._ear.close_utterance(addressed_to_host=False)

    def _is_muted(self) -> bool:
        muted = self._ear.mute.muted
        reported, self._mute_reported = self._mute_reported, muted
        if muted and not reported:
            raise MicrophoneMuted
        return muted

    def _window_is_over(self, deadline: float) -> bool:
        ear = self._ear
        if ear.time < deadline or ear.mute.in_doubt or ear.mute.muted:
            return False
        if ear.utterance:
            # One that began too late stays open, for the next window.
            return ear.utterance.began > deadline
        return not ear.stirring or ear.time > deadline + _ONSET_SECONDS

    @contextmanager
    def _healing(self) -> Iterator[None]:
        try:
            yield
        except DeviceRestored:
            # It may be another device, in another place: delay, echo and noise are learnt anew.
            self._missed_at = self.now
            self._ear, self._mute_reported = self._new_ear(), False
            raise SoundRestored from None
