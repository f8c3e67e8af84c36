"""Listening and speaking in turn, in a simulated room."""

from dataclasses import replace

import numpy as np
import pytest

from tests.audio.speech import (
    HOST,
    EspeakVoice,
    WaveformRecogniser,
    chatter,
    expecting,
    hiss,
    likeness,
    lines,
    reverberation,
    said,
)
from voice_host.audio.device import DeviceRestored
from voice_host.audio.levels import dbfs
from voice_host.audio.room import SimulatedRoom
from voice_host.audio.samples import HEARING_RATE, SPEAKING_RATE
from voice_host.hearing.expectation import NOTHING, Certainty
from voice_host.table.protocol import Cue, MicrophoneMuted, Recording, SoundRestored
from voice_host.table.spoken.table import SpokenTable

WORDS = expecting("yes", "daisy", "emu", "stop", "attack", "attack everyone")
SECRET = expecting("daisy", "emu", "attack", "attack everyone", secret=True)
FAINT = -39  # dBFS, against a hiss at -45


def seated(room, recogniser=None, voice=None, **options):
    voice = voice or EspeakVoice()
    table = SpokenTable(room, recogniser or WaveformRecogniser(), lambda _: voice, False, **options)
    table.say(lines("Your turn now, Ann."))
    return table


def is_whole(heard, text):
    return likeness(heard.audio, said(text, rate=HEARING_RATE)) > 0.95


def wait_after(text, expectation, recogniser=None):
    room = SimulatedRoom()
    table = seated(room, recogniser)
    end = room.speak(said(text), 0.5)
    table.listen(expectation, 5)
    return table.now - end


def test_each_part_is_reported_as_it_starts_to_sound():
    room, reported, played = SimulatedRoom(), [], []
    table, play = seated(room), room.play
    room.play = lambda *sound, **when: played.append(play(*sound, **when)) or played[-1]
    speech = [Cue("reveal"), *lines("The answer is an emu.", "Ann has four points.")]
    table.say(speech, on_start=lambda part: reported.append((part, room.now)))
    assert [part for part, _ in reported] == [0, 1, 2] and played[2] > played[1] + 1
    assert all(0 <= now - start < 0.05 for (_, now), start in zip(reported, played, strict=True))


@pytest.mark.parametrize("level", [-15, -30, -50])
def test_a_short_word_is_heard_whole_with_its_pre_roll(level):
    room = SimulatedRoom()
    table = seated(room)
    room.speak(said("yes", level=level), 1.0)
    heard = table.listen(WORDS, 5)
    assert heard.value("word") == "yes"
    assert is_whole(heard, "yes")
    assert dbfs(heard.audio[: round(0.4 * HEARING_RATE)]) < -60


def test_the_wait_grows_with_the_doubt():
    complete = wait_after("daisy", WORDS)
    could_go_on = wait_after("attack", WORDS)
    unsure = wait_after("daisy", WORDS, WaveformRecogniser(unsure={"daisy"}))
    assert complete < 0.26 < could_go_on < unsure < 0.8 < wait_after("um", WORDS) < 2


def test_a_longer_wait_decodes_only_once():
    recogniser = WaveformRecogniser()
    wait_after("rhubarb", WORDS, recogniser)
    assert len(recogniser.utterances) == 1


@pytest.mark.parametrize("expectation", [WORDS, SECRET])
def test_a_hesitation_and_its_answer_are_one_utterance(expectation):
    room = SimulatedRoom()
    table = seated(room)
    end = room.speak(said("um"), 0.3)
    end = room.speak(said("the"), end - room.now + 1.0)
    room.speak(said("emu"), end - room.now + 1.1)
    heard = table.listen(expectation, 2)
    assert heard.value("word") == "emu"
    assert is_whole(heard, "um")


@pytest.mark.parametrize("expectation", [WORDS, SECRET])
def test_a_filler_that_is_misheard_after_a_hesitation_does_not_end_the_turn(expectation):
    class HearsOnlyTheFirstFiller(WaveformRecogniser):
        def recognise(self, utterance, expectation):
            heard = super().recognise(utterance, expectation)
            return replace(heard, hesitation=len(self.utterances) == 1)

    room = SimulatedRoom()
    table = seated(room, HearsOnlyTheFirstFiller())
    end = room.now
    for word in ("um", "the", "emu"):
        end = room.speak(said(word), end - room.now + 0.9)
    assert table.listen(expectation, 2).value("word") == "emu"


def test_steady_babble_seldom_wakes_the_recogniser():
    recogniser = WaveformRecogniser()
    seated(SimulatedRoom(noise=chatter(-40, talkers=5)), recogniser).listen(WORDS, 30)
    assert len(recogniser.utterances) <= 2


def test_the_same_sound_takes_the_same_time_whatever_a_secret_answer_is_judged():
    waits = {
        wait_after("daisy", SECRET),
        wait_after("daisy", SECRET, WaveformRecogniser(unsure={"daisy"})),
        wait_after("daisy", expecting("daisy", "daisy chain", secret=True)),
        wait_after("daisy", expecting("emu", secret=True)),
    }
    assert len(waits) == 1
    assert waits.pop() < 0.45


def test_a_faint_secret_answer_is_taken_whether_or_not_it_is_recognised():
    def heard(expectation):
        room = SimulatedRoom(noise=hiss(3, -45))
        table = seated(room, WaveformRecogniser(needed=0.4))
        room.speak(said("daisy", level=FAINT), 1)
        return table.listen(expectation, 3)

    assert heard(expecting("emu")) == NOTHING  # or the word is not faint
    assert heard(expecting("daisy", secret=True)).value("word") == "daisy"
    assert heard(expecting("emu", secret=True)).certainty is Certainty.UNSURE


@pytest.mark.parametrize("noise", [None, hiss(3, -35), chatter(-35, talkers=5)])
def test_a_window_ends_on_time(noise):
    table = seated(SimulatedRoom(noise=noise))
    start = table.now
    assert table.listen(WORDS, 4) == NOTHING
    assert 4 <= table.now - start < 4.8


def test_an_answer_begun_in_time_is_heard_out():
    room = SimulatedRoom()
    table = seated(room)
    room.speak(said("attack everyone"), 1.95)
    assert table.listen(WORDS, 2).value("word") == "attack everyone"


@pytest.mark.parametrize("talkers", [1, 5])
def test_background_talk_does_not_hold_up_the_nearest_talker(talkers):
    room = SimulatedRoom(noise=chatter(-42, talkers))
    table = seated(room)
    end = room.speak(said("daisy"), 2.0)
    while (heard := table.listen(WORDS, 5)).certainty is Certainty.OTHER:
        assert table.now < end - 0.5
    assert heard.value("word") == "daisy"
    assert table.now - end < 0.4


def test_someone_who_never_stops_is_cut_off():
    room = SimulatedRoom()
    table = seated(room)
    start = table.now
    room.speak(np.tile(said("we drove along the river all morning"), 20), 0.3)
    assert table.listen(WORDS, 3).certainty is Certainty.OTHER
    assert table.now - start < 9


@pytest.mark.parametrize("delay", [0.0, 0.11, 0.4, 0.8])
@pytest.mark.parametrize("echo", [1.0, reverberation(0.45, gain=1), reverberation(0.8, gain=1)])
def test_the_host_does_not_hear_itself(echo, delay):
    recogniser = WaveformRecogniser()
    table = SpokenTable(SimulatedRoom(echo, delay), recogniser, lambda _: EspeakVoice(), False)
    for speech in [lines("Welcome to you all", "stop"), lines("yes"), [*lines("emu"), Cue("call")]]:
        assert table.say(speech, interrupts=WORDS) is None
        assert table.listen(WORDS, 1) == NOTHING
    assert recogniser.utterances == []
    assert table.echo_report.delay == pytest.approx(delay, abs=0.002)
    assert table.missed_speech_at is None


@pytest.mark.parametrize("delay", [0.0, 0.11, 0.4])
@pytest.mark.parametrize("word", ["yes", "emu"])
def test_an_answer_right_on_the_cue_is_kept_whole(word, delay):
    room = SimulatedRoom(reverberation(), delay)
    table = seated(room)
    assert table.now - (room.playing_until + delay) < 0.04
    room.speak(said(word, level=-30))
    assert likeness(table.listen(WORDS, 1).audio, said(word, rate=HEARING_RATE)) > 0.9


def test_speech_across_and_between_windows_is_kept_whole():
    room = SimulatedRoom()
    table = seated(room)
    room.speak(said("daisy"), 0.75)
    assert table.leave_gap(expecting("stop"), 0.7) == NOTHING
    assert is_whole(table.listen(WORDS, 1), "daisy")
    room.speak(said("emu"), 0.2)
    room.let_pass(2)
    assert is_whole(table.listen(WORDS, 0.1), "emu")


def test_two_answers_in_a_row_come_one_at_a_time():
    room = SimulatedRoom()
    table = seated(room)
    end = room.speak(said("daisy"), 0.3)
    room.speak(said("emu", level=-38), end - room.now + 0.3)
    assert [table.listen(WORDS, 1).value("word") for _ in range(3)] == ["daisy", "emu", None]


def test_a_player_whom_the_host_talks_over_is_noted():
    room = SimulatedRoom()
    table = seated(room)
    room.speak(said("we drove along the river"), 1)
    room.let_pass(1.5)
    spoke_at = table.now
    table.say(lines("It is the turn of Bob now."))
    assert table.missed_speech_at == pytest.approx(spoke_at, abs=0.2)
    assert table.listen(WORDS, 1) == NOTHING


def test_a_streaming_recogniser_is_fed_each_frame_once():
    class Streaming(WaveformRecogniser):
        def open_stream(self, expectation):
            self.fed, self.expectation = [], expectation
            return self

        def feed(self, samples):
            self.fed.append(samples)

        def result(self):
            return self.recognise(np.concatenate(self.fed), self.expectation)

    room, recogniser = SimulatedRoom(), Streaming()
    table = seated(room, recogniser)
    end = room.speak(said("um"), 0.6)
    room.speak(said("daisy"), end - room.now + 0.8)
    heard = table.listen(WORDS, 2)
    assert heard.value("word") == "daisy"
    assert len(recogniser.fed) > 10
    assert np.array_equal(np.concatenate(recogniser.fed), heard.audio)


def test_the_first_line_is_not_kept_waiting_and_the_rest_are_rendered_ahead():
    room, voice = SimulatedRoom(record=True), EspeakVoice()
    table = seated(room, voice=voice)
    table.listen(WORDS, 1)
    start, voice.calls = table.now, []
    table.say(lines("one", "two", "three"))
    assert voice.calls[:3] == [("render", "one"), ("prepare", "two", "three"), ("render", "two")]
    sounding = np.flatnonzero(room.recording()[round(start * SPEAKING_RATE) :]) / SPEAKING_RATE
    assert sounding[0] < 0.025
    pauses = np.diff(sounding)
    assert pauses[pauses > 0.15] == pytest.approx([0.26, 0.26], abs=0.02)


def test_more_volume_is_louder_and_never_clips():
    def played(volume):
        room = SimulatedRoom(record=True)
        table = SpokenTable(room, WaveformRecogniser(), lambda _: EspeakVoice(), False)
        table.adjust(volume, 1.0)
        table.say(lines("A point for Bob"))
        return room.recording()

    assert dbfs(played(0.5)) + 5 < dbfs(played(1)) < dbfs(played(4)) - 6
    assert np.abs(played(4)).max() < 0.99


def test_a_quiet_answer_is_played_back_loud_enough():
    room = SimulatedRoom(record=True)
    table = SpokenTable(room, WaveformRecogniser(), lambda _: EspeakVoice(), False)
    table.say([Recording(said("daisy", level=-45, rate=HEARING_RATE)), Recording(np.zeros(0))])
    assert likeness(room.recording(), said("daisy")) > 0.95
    assert np.abs(room.recording()).max() > 0.5


def test_each_language_has_its_voice_and_preparing_reaches_both_ends():
    voices, recogniser = {"en": EspeakVoice(), "fr": EspeakVoice()}, WaveformRecogniser()
    table = SpokenTable(SimulatedRoom(), recogniser, voices.__getitem__, False)
    table.use_language("fr")
    table.prepare(lines("bonjour"), WORDS)
    table.listen(WORDS, 3)
    table.close()
    assert (voices["en"].calls, voices["fr"].calls) == ([], [("prepare", "bonjour")])
    assert recogniser.prepared == [WORDS]


def test_ctrl_c_stops_the_sound():
    room = SimulatedRoom()

    def on_level(_):
        if room.now > 0.6:
            raise KeyboardInterrupt

    with pytest.raises(KeyboardInterrupt):
        seated(room, on_level=on_level)
    assert room.playing_until < room.now + 0.05


def test_the_meter_moves_ten_times_a_second():
    levels, room = [], SimulatedRoom()
    table = seated(room, on_level=levels.append)
    table.listen(WORDS, 3)
    assert len(levels) / table.now == pytest.approx(10, abs=1)
    assert max(levels) > -30
    assert levels[-1] < -60


def test_a_muted_microphone_is_reported_once_and_costs_no_turn():
    room = SimulatedRoom()

    def unmute_later(_):
        if room.muted and room.now > 30:
            room.muted = False
            room.speak(said("daisy"), 0.8)

    table = seated(room, on_level=unmute_later)
    table.listen(WORDS, 2)
    room.muted = True
    with pytest.raises(MicrophoneMuted):
        table.listen(WORDS, 1)
    table.say(lines("I cannot hear you."))
    assert table.listen(WORDS, 1).value("word") == "daisy"


class GatedRoom(SimulatedRoom):
    def read(self):
        start, frame = super().read()
        return start, frame * (dbfs(frame) > -60)


def test_a_microphone_whose_silence_is_zeros_is_muted_only_once_it_misses_the_host():
    room = GatedRoom()
    table = seated(room)
    assert table.listen(WORDS, 10) == NOTHING
    room.speak(said("daisy"), 6)
    assert table.listen(WORDS, 10).value("word") == "daisy"
    room.muted = True
    table.say(lines("It is your turn now, so what do you play?"))
    with pytest.raises(MicrophoneMuted):
        table.listen(WORDS, 1)


def test_a_gated_microphone_that_never_hears_the_host_is_taken_for_muted_only_at_first():
    room = GatedRoom(echo=0.0)
    table = seated(room)
    with pytest.raises(MicrophoneMuted):
        table.listen(WORDS, 1)
    room.speak(said("daisy"), 1)
    assert table.listen(WORDS, 1).value("word") == "daisy"
    table.say(lines("It is your turn now, so what do you play?"))
    assert table.listen(WORDS, 10) == NOTHING


def test_a_gated_speakerphone_is_not_called_muted_before_anyone_could_reply():
    room = GatedRoom(echo=0.0)
    table = seated(room)
    table.say(lines("Hello, and welcome to the table. Which game shall we play tonight?"))
    room.speak(said("daisy"), 5)
    assert table.listen(WORDS, 10).value("word") == "daisy"


def test_a_device_that_comes_back_is_announced_and_its_delay_measured_again():
    class Replugged(SimulatedRoom):
        lost = False

        def read(self):
            if self.lost:
                self.lost, self.delay = False, 0.35
                raise DeviceRestored
            return super().read()

    room = Replugged()
    table = seated(room)
    room.lost = True
    with pytest.raises(SoundRestored):
        table.listen(WORDS, 1)
    table.say(lines("stop"))
    assert table.listen(WORDS, 1) == NOTHING
    room.speak(said("stop", HOST))
    assert table.listen(WORDS, 1).value("word") == "stop"
