"""`doctor --hearing`: the phrases, the choice, the settings file, and one whole run."""

import io
from contextlib import closing
from dataclasses import replace
from pathlib import Path

import pytest

from tests.audio.speech import EspeakVoice
from voice_host.audio.room import SimulatedRoom
from voice_host.doctor import contest, hearing
from voice_host.doctor.contest import Candidate, Score
from voice_host.doctor.hearing import HearingTest, wording_for
from voice_host.doctor.settings_file import keep
from voice_host.errors import InputError
from voice_host.judging.cases import read_text
from voice_host.languages.folder import CODES
from voice_host.settings import Settings, load_settings
from voice_host.wiring import open_player_voices

TINY = {"engine": "whisper", "whisper_size": "tiny"}


@pytest.mark.parametrize("code", CODES)
def test_twenty_phrases_that_a_game_would_accept(code):
    phrases = list(HearingTest(Settings(), code, print).phrases())
    verdicts = [case.judge(read_text(phrase, case.expectation)) for phrase, case in phrases]
    assert len(phrases) == 20 and verdicts == [("accept", phrase) for phrase, _ in phrases]
    assert wording_for(code).lines.keys() == wording_for("en").lines.keys()


def test_the_candidates_are_those_installed(monkeypatch):
    there = ("whisper-tiny", "whisper-base", "vosk-model-small-fr-0.22")
    monkeypatch.setattr(contest.store, "find", lambda name: name in there)
    found = [(each.name, each.is_current) for each in contest.candidates(Settings(), "fr")]
    assert sorted(found) == [("Vosk", False), ("Whisper base", True), ("Whisper tiny", False)]
    assert "Vosk" not in [each.name for each in contest.candidates(Settings(), "en")]


@pytest.mark.parametrize(
    ("other", "wins"),
    [((18, 0, 0.9), True), ((17, 0, 0.1), False), ((18, 1, 0.1), False), ((20, 0, 4.0), False)],
)
def test_another_must_hear_better_and_soon_enough(other, wins):
    scores = [Score(Candidate("b", {}, False), *other), Score(Candidate("a", {}, True), 17, 0, 0.5)]
    assert (contest.best(scores) is scores[0]) == wins


@pytest.mark.parametrize(
    ("before", "after"),
    [
        (None, "engine: whisper\nwhisper_size: tiny\n"),
        ("# été", "# été\nengine: whisper\nwhisper_size: tiny\n"),
        (
            "whisper_size: # how big\nengine: 'vosk' # mine",
            "whisper_size: tiny # how big\nengine: whisper # mine",
        ),
        (
            "  speed: 1.2\r\n# end\r\n",
            "  speed: 1.2\r\n# end\r\n  engine: whisper\r\n  whisper_size: tiny\r\n",
        ),
        ("{speed: 2, engine: vosk}", "{whisper_size: tiny, speed: 2, engine: whisper}"),
        (
            "---\nvoice:\n  fr: piper\n...\n",
            "---\nvoice:\n  fr: piper\nengine: whisper\nwhisper_size: tiny\n...\n",
        ),
    ],
)
def test_keeping_the_best_changes_nothing_else(tmp_path, before, after):
    path = tmp_path / "config.yaml"
    if before is not None:
        path.write_bytes(before.encode())
    keep(path, TINY)
    assert path.read_bytes() == after.encode() and list(tmp_path.iterdir()) == [path]


def test_the_example_file_keeps_its_comments_its_mode_and_its_link(write, tmp_path):
    text = (Path(__file__).parents[2] / "config.yaml").read_text()
    (real := write("real.yaml", text.encode())).chmod(0o600)
    (link := tmp_path / "config.yaml").symlink_to(real)
    keep(link, TINY)
    assert real.read_text() == text.replace("whisper_size: null", "whisper_size: tiny")
    assert link.is_symlink() and real.stat().st_mode & 0o777 == 0o600


def test_a_file_that_cannot_be_changed_safely_is_left_alone(write):
    path = write("config.yaml", text := "engine: &name vosk\ninput_device: *name\n")
    with pytest.raises(InputError, match="write `engine: whisper` and `whisper_size: tiny`"):
        keep(path, TINY)
    assert path.read_text() == text


@pytest.fixture
def run(monkeypatch, own_home):
    """Two phrases, for Whisper tiny and a Vosk model that is broken. Gives what was shown."""
    short = replace(wording_for("en"), answers={}, moves=["three points", "repeat the question"])
    monkeypatch.setattr(hearing, "wording_for", lambda code: short)
    monkeypatch.setattr(hearing, "LISTEN_SECONDS", 1)
    monkeypatch.setattr(contest, "names", lambda kind: ["whisper-tiny"])
    monkeypatch.setattr(contest, "SLOW_VERDICT_SECONDS", float("inf"))
    (config := own_home / "config.yaml").write_text(
        "engine: vosk\nvosk_model: .\necho_cancellation: off\n"
    )

    def run_test(*replies):
        room, shown, record = SimulatedRoom(), [], HearingTest._record
        with closing(open_player_voices("en", 1)[0]) as player:
            sounds = [player.render(reply) / 2 for reply in replies]

        def speak_then_record(*arguments):
            if sounds:
                room.speak(sounds.pop(0), 0.3)
            return record(*arguments)

        monkeypatch.setattr(HearingTest, "_record", speak_then_record)
        HearingTest(load_settings(), "en", shown.append).run(room, EspeakVoice(), config)
        return "\n".join(shown)

    return run_test


def test_the_table_hears_how_each_did_and_keeps_the_best(run, own_home):
    shown = run("three points", "three points", "yes please")
    assert "Whisper tiny: 1 right out of 2, and 1 wrong" in shown and "Vosk: " in shown
    assert (load_settings().engine, load_settings().whisper_size) == ("whisper", "tiny")
    assert [path.name for path in own_home.iterdir()] == ["config.yaml"]


def test_with_no_reply_nothing_changes(run, monkeypatch):
    monkeypatch.setattr("sys.stdin", io.StringIO())
    assert run("three points").endswith("changed nothing.") and load_settings().engine == "vosk"
