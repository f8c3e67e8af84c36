"""The doctor, on a simulated room, on the virtual sound card, and with nothing at all."""

import sqlite3
import subprocess
import sys
from contextlib import closing
from dataclasses import replace

import numpy as np
import pytest

from tests.model_server import serving
from tests.virtual_card import DEVICE, VirtualCard, needs_virtual_card
from voice_host.audio.levels import dbfs
from voice_host.audio.room import SimulatedRoom
from voice_host.doctor import checks, sound
from voice_host.doctor.checkup import Checkup, meter
from voice_host.doctor.findings import script_for
from voice_host.languages.folder import CODES
from voice_host.languages.text_rules import text_rules
from voice_host.models import store
from voice_host.settings import Settings
from voice_host.table.spoken.table import SpokenTable
from voice_host.voice.engine import EngineVoice
from voice_host.voice.render_queue import RenderQueue
from voice_host.voice.speaker import Speaker
from voice_host.wiring import open_player_voices

SCRIPT = script_for("en")
DOCTOR = [sys.executable, "-m", "voice_host", "doctor", "--lang", "en"]


@pytest.fixture(scope="module")
def words():
    with closing(open_player_voices("en", 1)[0]) as player:
        return {word: player.render(word) for word in (SCRIPT.word, "strawberry")}


@pytest.fixture
def examine(monkeypatch):
    """What the doctor finds in a room where a player says `answer` when asked."""
    monkeypatch.setattr(sound, "LISTEN_SECONDS", 2)
    voice = Speaker(RenderQueue(), text_rules("en"), [EngineVoice("pyttsx3", "en")])
    listen = SpokenTable.listen

    def run(room, answer=None, levels=None, apart=False, script=SCRIPT):
        def answer_then_listen(table, *arguments):
            if answer is not None:
                room.speak(answer, 0.5)
            return listen(table, *arguments)

        monkeypatch.setattr(SpokenTable, "listen", answer_then_listen)
        on_level = ([] if levels is None else levels).append
        found = list(sound.check_room(room, voice, Settings(), script, on_level, apart))
        assert all(finding.mend for finding in found if finding.grade != "ok")
        return "\n".join(f"{finding.grade} {finding.text}" for finding in found)

    with closing(voice):
        yield run


@pytest.mark.parametrize("code", CODES)
def test_the_word_is_asked_for_and_listened_for(code):
    script = script_for(code)
    assert script.code == code and script.word in script.ask
    (answer,) = script.expectation().alternatives
    assert script.word in [option.value for option in answer.slots[0].options]


def test_a_good_room(examine, words):
    levels = []
    report = examine(SimulatedRoom(delay=0.2), words[SCRIPT.word], levels)
    assert "FAULT" not in report and f'"{SCRIPT.word}" was heard' in report
    assert "hears itself after 200 ms" in report
    assert min(levels) < -55 and max(levels) > -30


def test_the_hosts_own_word_is_not_taken_for_the_players(examine):
    assert "FAULT nobody was heard" in examine(SimulatedRoom())


def test_a_muted_microphone(examine):
    room = SimulatedRoom()
    room.muted = True
    assert examine(room) == "FAULT the microphone gives only zeros"


def test_a_speakerphone_that_gates_its_microphone_passes(examine, words):
    class Speakerphone(SimulatedRoom):
        open_until = 0.0

        def read(self):
            start, frame = super().read()
            self.open_until = start + 0.3 if dbfs(frame) > -60 else self.open_until
            return start, frame * (start < self.open_until)

    script = replace(SCRIPT, word="strawberry")
    report = examine(Speakerphone(echo=0), words[script.word], script=script)
    assert "FAULT" not in report and "it has a gate" in report and "was heard" in report


def test_a_speaker_on_another_card_must_be_heard(examine, words):
    report = examine(SimulatedRoom(echo=0), words[SCRIPT.word], apart=True)
    assert "FAULT the microphone does not pick up the host" in report


def test_a_dead_speaker_noise_clipping_and_another_word(examine, words):
    noise = np.random.default_rng(0).normal(0, 0.03, 50_000).astype(np.float32)
    report = examine(SimulatedRoom(echo=0, noise=noise), words["strawberry"] * 5)
    for part in ("does not pick up the host", "which is loud", "is clipped", "was heard as"):
        assert part in report


def test_the_meter_keeps_its_width():
    bars = [str(meter(level)) for level in (-120, -40, -20, 3)]
    assert [bar.count("#") for bar in bars] == [0, 15, 25, 35]
    assert len(set(map(len, bars))) == 1


def test_a_box_where_everything_is_wrong(tmp_path, monkeypatch, capsys):
    def crash():
        raise OSError("PortAudio [red]exploded")

    monkeypatch.setattr(checks.portaudio, "library", crash)
    with serving(tmp_path, monkeypatch) as hub:
        hub.publish("whisper-base", {"a": b"a"}, "whisper", None)
        hub.publish("ann", {"ann.onnx": b"ann"})
        (store.fetch("ann") / "ann.onnx").write_bytes(b"eve")
        hub.requests.clear()
        (tmp_path / "home/decks").mkdir(parents=True)
        (tmp_path / "home/decks/party.yaml").write_text("questions: [")
        (tmp_path / "home/config.yaml").write_text("volume: loud")
        faults = Checkup(None, "en").run(lambda: None)
        assert hub.requests == []
    report = capsys.readouterr().out
    assert f"Faults to mend: {faults}." in report
    for part in (
        "[red]exploded",
        "config.yaml:1",
        "party.yaml:",
        "is not installed",
        "FAULT piper",
    ):
        assert part in report
    assert "FAULT ann is damaged" in report and "ok    pyttsx3 makes" in report


@needs_virtual_card
def test_the_command_on_the_virtual_card(words, tmp_path):
    (tmp_path / "config.yaml").write_text(f"input_device: {DEVICE}\noutput_device: {DEVICE}")
    with VirtualCard() as card:
        environment = card.environment | {"VOICE_HOST_HOME": str(tmp_path)}
        with subprocess.Popen(DOCTOR, env=environment, stdout=subprocess.PIPE, text=True) as doctor:
            report = ""
            for line in doctor.stdout:
                report += line
                if "hears itself" in line:
                    card.speak(words[SCRIPT.word])
    assert doctor.returncode == 0, report
    assert "a verdict takes" in report and f'"{SCRIPT.word}" was heard' in report


def test_saves_that_play_would_refuse_are_a_fault(own_home):
    with closing(sqlite3.connect(own_home / "evenings.sqlite")) as saves:
        saves.execute("PRAGMA user_version = 999")
    faults = [each.text for each in checks.check_system(lambda: None) if each.grade == "FAULT"]
    assert len(faults) == 1 and "newer voice-host" in faults[0]


def test_a_running_service_is_noted():
    mends = [finding.mend for finding in checks.check_system(lambda: "ours.service")]
    assert any("systemctl --user stop ours.service" in mend for mend in mends)
