"""Talking over the host."""

from statistics import median

import pytest

from tests.audio.speech import (
    EspeakVoice,
    WaveformRecogniser,
    expecting,
    lines,
    reverberation,
    said,
)
from voice_host.audio.echo import SelfTest
from voice_host.audio.files import resample
from voice_host.audio.levels import dbfs, voice_level
from voice_host.audio.room import SimulatedRoom
from voice_host.audio.samples import HEARING_RATE, SPEAKING_RATE, frame_count
from voice_host.hearing.expectation import NOTHING
from voice_host.table.protocol import Recording
from voice_host.table.spoken.table import SpokenTable

CALLS = expecting("stop", "Kikankoi", "gotcha")
WELCOME = lines("Welcome to the table, let us play a game together.", "Ann deals, and Bob begins.")
CLUE = lines("Its males sit on the eggs for eight weeks, hardly eating.", "Which bird is it?")


def settled(room, echo=True, recogniser=None):
    table = SpokenTable(room, recogniser or WaveformRecogniser(), lambda _: EspeakVoice(), echo)
    table.say(WELCOME)
    table.say(WELCOME)
    return table


def loud_room(delay=0.1):
    return SimulatedRoom(reverberation(0.3, gain=1), delay)


@pytest.fixture
def removed_db(monkeypatch):
    """How much echo was taken out of each frame in which the host was audible."""
    removed, observe = [], SelfTest.observe

    def measure(test, played, heard, subtracted, cleaned, floor):
        if dbfs(played) >= -40:
            removed.append(voice_level(heard) - voice_level(cleaned))
        observe(test, played, heard, subtracted, cleaned, floor)

    monkeypatch.setattr(SelfTest, "observe", measure)
    return removed


@pytest.mark.parametrize("delay", [0.0, 0.15, 0.4])
def test_a_call_under_a_louder_host_cuts_the_speech_short(delay, removed_db):
    room = loud_room(delay)
    table = settled(room)
    assert table.hears_while_speaking
    assert median(removed_db[-frame_count(4.0) :]) > 25
    end = room.speak(said("Kikankoi"), 1.0)
    heard = table.say(CLUE, CALLS)
    assert (heard.kind, heard.value("word")) == ("move", "Kikankoi")
    assert room.playing_until < end + 0.4
    assert table.listen(CALLS, 2) == NOTHING
    assert table.missed_speech_at is None


@pytest.mark.parametrize(("during", "unsaid"), [(0, 3), (1, 2)])
def test_the_table_knows_how_much_an_interruption_left_unsaid(during, unsaid):
    room, speech = loud_room(), [CLUE[0], *CLUE]
    table = settled(room)
    first_line = len(EspeakVoice().render(CLUE[0].spoken)) / SPEAKING_RATE
    room.speak(said("Kikankoi"), 0.8 + during * first_line)
    assert table.say(speech, CALLS) and table.unsaid == unsaid
    assert table.say(speech, CALLS) is None and table.unsaid == 0


@pytest.mark.parametrize("interrupts", [CALLS, None])
def test_other_talk_does_not_interrupt_but_is_noted(interrupts):
    room = loud_room()
    table = settled(room)
    end = room.speak(said("pass the crisps"), 1.0)
    assert table.say(CLUE, interrupts) is None
    assert table.missed_speech_at == pytest.approx(end, abs=0.3)
    assert table.listen(CALLS, 1) == NOTHING


def test_a_sentence_over_the_host_does_not_turn_it_off():
    room = loud_room()
    table = settled(room)
    room.speak(said("would you pass me the crisps, please", level=-20.0), 0.5)
    table.say(CLUE, CALLS)
    assert table.hears_while_speaking


def test_a_doubtful_call_does_not_interrupt():
    room = loud_room()
    table = settled(room, recogniser=WaveformRecogniser(unsure={"stop"}))
    room.speak(said("stop"), 1.0)
    assert table.say(CLUE, CALLS) is None
    assert table.missed_speech_at is not None


def test_a_call_across_the_end_of_a_line_reaches_the_next_window():
    room = loud_room()
    table = settled(room)
    room.speak(said("Kikankoi"), 0.5)
    assert table.say(lines("Your turn."), CALLS) is None
    assert table.listen(CALLS, 1).value("word") == "Kikankoi"


@pytest.mark.parametrize(
    "own_words",
    [lines("stop"), lines("Kikankoi"), [Recording(said("stop", rate=HEARING_RATE))]],
)
@pytest.mark.parametrize("followed_by", [[], CLUE[1:]])
def test_own_words_are_not_acted_on_even_when_the_echo_suddenly_leaks(own_words, followed_by):
    room, recogniser = SimulatedRoom(0.1), WaveformRecogniser(needed=0.4)
    table = settled(room, recogniser=recogniser)
    assert table.say(own_words + followed_by, CALLS) is None
    assert recogniser.utterances == []
    room.echo = 1.0
    assert table.say(own_words + followed_by, CALLS) is None
    assert table.listen(CALLS, 2) == NOTHING
    assert recogniser.utterances


def test_it_stays_off_until_tested_and_when_not_wanted():
    room = loud_room()
    table = SpokenTable(room, WaveformRecogniser(), lambda _: EspeakVoice(), echo=True)
    room.speak(said("stop"), 1.0)
    assert table.say(CLUE, CALLS) is None
    assert not table.hears_while_speaking
    assert not settled(loud_room(), echo=False).hears_while_speaking


class DriftingRoom(SimulatedRoom):
    drift = 0

    def play(self, samples, not_before=0.0):
        return super().play(
            resample(samples, SPEAKING_RATE, SPEAKING_RATE + self.drift), not_before
        )


def test_it_turns_off_while_the_echo_cannot_be_removed():
    room = DriftingRoom(reverberation(0.3, gain=1))
    table = settled(room)
    states = [table.hears_while_speaking]
    for room.drift in (40, 0):
        for _ in range(3):
            assert table.say(lines("stop") + CLUE, CALLS) is None
        states.append(table.hears_while_speaking)
    assert states == [True, False, True]


def test_a_speakerphone_that_removes_its_own_echo_passes_the_test():
    room = SimulatedRoom(echo=0.0)
    table = settled(room)
    room.speak(said("stop"), 1.0)
    assert table.say(CLUE, CALLS).value("word") == "stop"
    assert table.echo_report.delay is None


def test_on_an_open_floor_the_voice_stops_before_the_call_is_over():
    room = loud_room()
    table = settled(room)
    end = room.speak(said("Kikankoi"), 1.0)
    heard = table.say(CLUE, CALLS, yields_to=lambda heard: heard.kind == "move")
    assert heard.value("word") == "Kikankoi" and room.playing_until < end and table.unsaid == 2


def test_after_mere_talk_the_voice_goes_on_from_about_where_it_stopped(monkeypatch):
    room, started, played = loud_room(), [], []
    table, play = settled(room), room.play
    monkeypatch.setattr(room, "play", lambda sound, **at: played.append(sound) or play(sound, **at))
    room.speak(said("pass the crisps"), 2.0)
    assert table.say(CLUE, CALLS, started.append, lambda heard: heard.kind == "move") is None
    whole, rest, _ = (len(sound) / SPEAKING_RATE for sound in played)
    assert 1.0 < whole - rest < 2.0 and started == [0, 1]
