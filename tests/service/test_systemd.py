"""The service, with stand-ins for systemctl and loginctl."""

import getpass
import os
import shutil
import subprocess
import sys

import pytest
from typer.testing import CliRunner

from voice_host.cli import service
from voice_host.errors import InputError
from voice_host.service import systemd
from voice_host.service.unit import unit_text

STAND_IN = """#!/bin/sh
call="${0##*/} $*"
echo "$call" >> "$CALLS"
case "$call" in *"${REFUSE:-nothing}"*) echo "Access denied" >&2; exit 1;; esac
"""
ODD = 'l\'été "100%h" $HOME \\n ; x'


@pytest.fixture
def calls(tmp_path, monkeypatch):
    log = tmp_path / "calls"
    log.touch()
    for name in ("systemctl", "loginctl"):
        (tmp_path / name).write_text(STAND_IN)
        (tmp_path / name).chmod(0o755)
    monkeypatch.setattr(systemd, "install_for", lambda settings: log.write_text("models\n"))
    monkeypatch.setattr(getpass, "getuser", lambda: "a-player")
    monkeypatch.setenv("PATH", str(tmp_path))
    monkeypatch.setenv("CALLS", str(log))
    monkeypatch.setenv("XDG_CONFIG_HOME", str(tmp_path / "config"))
    monkeypatch.setenv("VOICE_HOST_HOME", "saved games")
    monkeypatch.setenv("VOICE_HOST_MODELS", str(tmp_path / "models"))
    monkeypatch.delenv("SUDO_USER", raising=False)
    monkeypatch.chdir(tmp_path)
    return lambda: log.read_text().splitlines()


@pytest.fixture
def unit(tmp_path):
    return tmp_path / "config/systemd/user/voice-host.service"


def run(*arguments):
    return CliRunner().invoke(service.app, arguments, catch_exceptions=False).stdout


def verify(unit, **environment):
    analyze = shutil.which("systemd-analyze", path=os.defpath)
    assert analyze, "./test installs systemd"
    environment |= {"XDG_RUNTIME_DIR": str(unit.parent), "HOME": str(unit.parent)}
    command = [analyze, "--user", "--man=no", "verify", unit]
    return subprocess.run(command, env=environment, capture_output=True, text=True)


def test_install_fetches_models_then_starts_now_and_at_power_on(calls, unit, tmp_path):
    (tmp_path / "my.yaml").write_text("target_score: 12")
    run("install", "--lang", "fr", "--config", "my.yaml")
    assert calls() == [
        "models",
        "systemctl --user daemon-reload",
        "systemctl --user enable voice-host.service",
        "systemctl --user restart voice-host.service",
        "loginctl enable-linger a-player",
    ]
    lines = unit.read_text().splitlines()
    assert {"Restart=always", "StartLimitIntervalSec=0", "WantedBy=default.target"} < set(lines)
    assert {"WatchdogSec=60", "LimitCORE=0"} < set(lines)
    assert f'Environment="VOICE_HOST_HOME={tmp_path}/saved games"' in lines
    assert f'Environment="VOICE_HOST_MODELS={tmp_path}/models"' in lines
    assert f'"play" "--service" "--lang" "fr" "--config" "{tmp_path}/my.yaml"' in unit.read_text()


def test_the_unit_passes_systemd_analyze(calls, unit):
    run("install")
    result = verify(unit)
    assert result.returncode == 0 and unit.name not in result.stderr
    unit.write_text(unit.read_text().replace(sys.executable, "/nowhere/python"))
    assert verify(unit).returncode != 0


@pytest.mark.parametrize("folder", ["my games 100%h", ODD, "two\nlines"])
def test_systemd_reads_odd_paths_as_they_are(tmp_path, folder):
    python = tmp_path / folder / "python"
    python.parent.mkdir()
    python.symlink_to(sys.executable)
    unit = tmp_path / "odd.service"
    unit.write_text(unit_text([str(python), "play"], {"VOICE_HOST_HOME": str(python.parent)}))
    result = verify(unit, SYSTEMD_LOG_LEVEL="debug")
    assert result.returncode == 0
    assert f"Environment: VOICE_HOST_HOME={python.parent}\n" in result.stdout
    assert f"{unit}:" not in verify(unit).stderr


def test_arguments_are_not_expanded():
    expected = r'''ExecStart="/bin/host" "l'été \"100%%h\" $$HOME \\n ; x"'''
    assert expected in unit_text(["/bin/host", ODD], {}).splitlines()


def test_remove(calls, unit):
    assert "not installed" in run("remove")
    run("install")
    run("remove")
    assert not unit.exists()
    assert calls()[-2:] == [
        "systemctl --user disable --now voice-host.service",
        "systemctl --user daemon-reload",
    ]


def test_refused_lingering_says_how_to_finish(calls, unit, monkeypatch):
    monkeypatch.setenv("REFUSE", "enable-linger")
    with pytest.raises(InputError, match="sudo loginctl enable-linger a-player"):
        run("install")
    assert unit.exists()


@pytest.mark.parametrize(
    ("arguments", "environment", "message"),
    [
        (["--lang", "xx"], {}, "xx"),
        (["--config", "gone.yaml"], {}, "gone.yaml"),
        ([], {"PATH": "/nowhere"}, "needs systemd"),
        ([], {"REFUSE": "--user"}, "cannot reach your systemd .Access denied"),
        ([], {"SUDO_USER": "pi"}, "without sudo"),
    ],
)
def test_a_refusal_installs_nothing(calls, unit, monkeypatch, arguments, environment, message):
    monkeypatch.setattr(os, "geteuid", lambda: 0)
    for name, value in environment.items():
        monkeypatch.setenv(name, value)
    with pytest.raises(InputError, match=message):
        run("install", *arguments)
    assert not unit.exists() and "models" not in calls()
