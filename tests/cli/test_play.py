"""The commands as programs meet them: arguments, standard streams, exit codes."""

import json
import os
import signal
import subprocess
import sys

import pytest

from voice_host.cli.main import run

COMMAND = [sys.executable, "-m", "voice_host"]
GAME = ["--text", "--game", "iknow", "--lang", "en", "--players", "Ann,Bob", "--seed", "3"]


def voice_host(*arguments, typed="", **options):
    return subprocess.run(
        [*COMMAND, *arguments], input=typed, capture_output=True, encoding="utf-8", **options
    )


def events_of(result):
    assert result.returncode == 0, result.stderr
    return [json.loads(line) for line in result.stdout.splitlines()]


def of_kind(events, kind):
    return [event for event in events if event["event"] == kind]


def test_each_listen_takes_one_line_and_the_end_of_input_saves_the_game():
    lines = ["earth", "chatter", "", "three points"]
    events = events_of(voice_host(*GAME, "--events", "-", typed="\r\n".join(lines)))
    assert len(of_kind(events, "listen")) == len(lines) + 1
    resumed = events_of(voice_host("play", "--text", "--resume", "--events", "-"))
    assert of_kind(resumed, "scores") == [{"event": "scores", "scores": {"Ann": 1, "Bob": 1}}]
    assert resumed[-1] == events[-1] and resumed[-1]["player"] == "Ann"


def test_a_seed_gives_the_same_game_and_events_can_go_to_a_file(tmp_path, monkeypatch):
    outputs = []
    for name in ("first", "second"):
        monkeypatch.setenv("VOICE_HOST_HOME", str(tmp_path / name))
        result = voice_host(*GAME, "--events", tmp_path / f"{name}.jsonl", typed="people\n")
        outputs.append((result.stdout, (tmp_path / f"{name}.jsonl").read_text()))
    assert outputs[0] == outputs[1] and outputs[0][0].startswith("Host:")
    assert "\x1b" not in outputs[0][0] and '"question"' in outputs[0][1]


@pytest.mark.parametrize(("locale", "word"), [("fr_FR.UTF-8", "Société"), ("de_DE", "Society")])
def test_the_language_defaults_to_the_systems_else_english(locale, word):
    environment = {**os.environ, "LC_ALL": locale}
    result = voice_host("--text", "--game", "iknow", "--players", "A,B", env=environment)
    assert word in result.stdout


def test_names_stay_text():
    name = "[red]{player}';--$(ls)\x1b[2J"
    result = voice_host(*GAME[:-4], "--players", f"{name},Bob", typed=b"\xff".decode("latin-1"))
    assert "[red]{player}';--$(ls)" in result.stdout and "\x1b" not in result.stdout
    assert "[red]{player}';--$(ls)" in voice_host("replay").stdout


@pytest.mark.parametrize("number", [signal.SIGINT, signal.SIGTERM])
def test_a_signal_saves_and_leaves_cleanly_and_until_then_the_save_is_not_shared(number):
    pipes = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.PIPE)
    with subprocess.Popen([*COMMAND, *GAME, "--events", "-"], text=True, **pipes) as host:
        host.stdin.write("earth\n")
        host.stdin.flush()
        while json.loads(host.stdout.readline()).get("for") != "square":
            pass
        second = voice_host(*GAME)
        assert second.returncode == 2 and "another voice-host" in second.stderr
        assert "Ann: category earth" in voice_host("replay").stdout
        host.send_signal(number)
        assert host.wait(60) == 0 and not host.stderr.read()
    assert events_of(voice_host("--text", "--resume", "--events", "-"))[-1]["for"] == "square"


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["--game", "iknow", "--players", "Ann"], "2 to 6 players, not 1"),
        (["--game", "iknow", "--players", "A,B,C,D,E,F,G"], "not 7"),
        (["--players", "Ann,,Bob"], "player 2"),
        (["--players", "Zoé, zoe"], "two players"),
        (["--players", f"Ann,{'o' * 99}"], "40 characters"),
        (["--players", "A,B,C", "--memory"], "at least 4"),
        (["--game", "iknow", "--referee"], "kikankoi"),
        (["--game", "chess"], "'chess'"),
        (["--lang", "de"], "'de'"),
        (["--engine", "ears"], "'ears'"),
        (["--seed", "x"], "--seed"),
        (["--frobnicate"], "--frobnicate"),
        (["--config", "missing.yaml"], "missing.yaml"),
        (["--config", "bad.yaml"], "bad.yaml:2"),
        (["--deck", "bad.yaml"], "bad.yaml"),
        (["--events", "no/such/folder"], "no/such/folder"),
        (["--resume"], "no saved game"),
    ],
)
def test_bad_input_gets_one_message_and_exit_2(arguments, cause, capsys, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "bad.yaml").write_text("volume: 1\ntarget_score: many\n")
    assert run(["play", "--text", *arguments]) == 2
    output = capsys.readouterr()
    assert not output.out and cause in output.err and output.err.count("\n") == 1


def test_a_box_survives_bad_settings_and_keeps_table_talk_out_of_its_log(own_home):
    (own_home / "config.yaml").write_text("volume: loud\n")
    result = voice_host(*GAME, "--service", typed="a private remark\nearth\n")
    assert result.returncode == 0 and "config.yaml:1" in result.stderr
    assert "my settings" in result.stdout.lower() and "Planet Earth." in result.stdout
    assert "private" not in result.stdout


def test_spoken_play_without_its_microphone_exits_2(tmp_path):
    (tmp_path / "config.yaml").write_text("input_device: no such microphone\n")
    result = voice_host(*GAME[1:], "--config", tmp_path / "config.yaml")
    assert result.returncode == 2 and "Traceback" not in result.stderr


def test_replay_prints_every_move_and_what_was_taken_back():
    voice_host(*GAME, typed="earth\nthree points\nundo\nyes\none point\n")
    lines = voice_host("replay").stdout.splitlines()
    assert lines[0] == "Game 1, evening 1: iknow (en); Ann, Bob; unfinished"
    assert lines[3:] == ["3. Bob: square 3", "Taken back to move 2.", "3. Bob: square 1"]
    assert voice_host("replay", "7").returncode == 2


@pytest.mark.parametrize(
    ("redirection", "code", "message"),
    [
        (">&-", 0, ""),
        ("<&-", 0, ""),
        (">/dev/full", 2, "voice-host: No space left on device\n"),
        (
            "--events /dev/full",
            0,
            "voice-host: /dev/full: events are being lost: No space left on device\n",
        ),
    ],
)
def test_closed_and_full_streams(redirection, code, message):
    command = ["sh", "-c", f'"$@" {redirection}', "sh", *COMMAND, *GAME]
    result = subprocess.run(command, input="earth\n", capture_output=True, text=True)
    assert (result.returncode, result.stderr) == (code, message)


def test_events_never_overwrite_the_saved_games(own_home):
    voice_host(*GAME, typed="earth\n")
    assert voice_host(*GAME, "--events", own_home / "evenings.sqlite").returncode == 2
    assert voice_host("--text", "--resume").returncode == 0


@pytest.mark.parametrize("sign", [signal.SIGINT, signal.SIGTERM])
def test_a_signal_during_the_imports_leaves_quietly(sign, tmp_path):
    (tmp_path / "typer.py").write_text(f"import signal\nsignal.raise_signal({int(sign)})\n")
    result = voice_host(
        *GAME,
        env=os.environ | {"PYTHONPATH": str(tmp_path)},
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
    )
    assert (result.returncode, result.stdout, result.stderr) == (0, "", "")
