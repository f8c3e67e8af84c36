"""./play and ./test, on a copy, with stand-ins for the system's tools and for Python."""

import os
import pty
import re
import shutil
import subprocess
import tomllib
from pathlib import Path

import pytest
from packaging.requirements import Requirement
from packaging.utils import canonicalize_name

ROOT = Path(__file__).parent.parent
LOG = 'echo "${0##*/} $*" >> "$BOX/calls"\n'
STAND_INS = {
    "id": 'echo "${UID_HERE:-1000}"',
    "sudo": LOG + '"$@"',
    "dpkg-query": 'for last; do :; done; grep -qx -- "$last" "$BOX/packages" && echo installed',
    "apt-get": LOG + 'echo chatter; cat; printf "%s\\n" "$@" >> "$BOX/packages"',
    "python3": """case "$*" in
        *ensurepip*) grep -qx python3-venv "$BOX/packages";;
        *venv*) rm -rf "$4"; mkdir -p "$4/bin"; cp "$BOX/python" "$BOX/voice-host" "$4/bin";;
        esac""",
}
IN_THE_ENVIRONMENT = {
    "python": f"""case "$*" in
        *has_microphone*) exit "${{NO_MICROPHONE:-0}}";;
        "-m pip"*) {LOG} echo chatter; cat; exit "${{PIP_FAILS:-0}}";;
        "-m pytest"*) {LOG};;
        esac""",
    "voice-host": 'echo "$PWD:"; printf "%s\\n" "$@"; [ -t 0 ] || cat',
}


class Box:
    def __init__(self, folder):
        self.folder, self.checkout = folder, folder / "my games"
        shutil.copytree(ROOT / "scripts", self.checkout / "scripts")
        for name in ("play", "test", "pyproject.toml", *(p.name for p in ROOT.glob("*.lock"))):
            shutil.copy(ROOT / name, self.checkout)
        for name, script in (STAND_INS | IN_THE_ENVIRONMENT).items():
            (folder / name).write_text(f"#!/bin/sh\n{script}\n")
            (folder / name).chmod(0o755)
        (folder / "packages").write_text("ca-certificates\nlibatomic1\n")

    def run(self, script, *arguments, stdin=None, **environment):
        (self.folder / "calls").write_text("")
        environment |= {"BOX": str(self.folder), "PATH": f"{self.folder}:{os.defpath}"}
        feed = {"input": "typed\n"} if stdin is None else {"stdin": stdin}
        command = [self.checkout / script, *arguments]
        result = subprocess.run(
            command, cwd=self.folder, env=environment, capture_output=True, text=True, **feed
        )
        self.calls = (self.folder / "calls").read_text()
        return result


@pytest.fixture
def box(tmp_path):
    return Box(tmp_path)


def test_play_sets_up_once_and_passes_on_arguments_folder_and_input(box):
    expected = f"{box.folder}:\n--players\nAnn Lee,Bob\ntyped\n"
    assert box.run("play", "--players", "Ann Lee,Bob").stdout == expected
    assert re.search("sudo .* install .* espeak-ng libportaudio2 python3-venv\n", box.calls)
    assert "--require-hashes" in box.calls
    second = box.run("play", "--players", "Ann Lee,Bob")
    assert (second.stdout, second.stderr, box.calls) == (expected, "", "")


def test_root_needs_no_sudo(box):
    box.run("play", UID_HERE="0")
    assert box.calls.startswith("apt-get") and "\nsudo" not in box.calls


def test_a_failed_install_a_new_lock_and_a_moved_folder_each_install_again(box):
    failed = box.run("play", PIP_FAILS="1")
    assert (failed.returncode, failed.stdout) == (2, "")
    box.run("play")
    assert "pip install" in box.calls
    (box.checkout / "requirements.lock").write_text("newer")
    box.run("play")
    assert "pip install" in box.calls and "sudo" not in box.calls
    box.checkout = box.checkout.rename(box.folder / "moved")
    box.run("play")
    assert "pip install" in box.calls


def test_with_no_microphone_and_no_terminal_the_demo_plays(box):
    arguments = ["play", "--players", "A,B", "--lang", "fr", "--referee", "--deck=mine.yaml"]
    result = box.run("play", *arguments, NO_MICROPHONE="1")
    assert result.stdout.split()[1:] == ["demo", "--lang", "fr", "typed"]
    assert "No microphone" in result.stderr


def test_with_no_microphone_a_terminal_plays_by_keyboard(box):
    ours, theirs = pty.openpty()
    result = box.run("play", "--lang", "fr", stdin=theirs, NO_MICROPHONE="1")
    os.close(ours)
    os.close(theirs)
    assert result.stdout.split()[1:] == ["play", "--text", "--lang", "fr"]
    assert "No microphone" in result.stderr


@pytest.mark.parametrize("words", [["doctor"], ["--text"], ["--help"], ["play", "--service"]])
def test_only_a_spoken_game_falls_back(box, words):
    assert box.run("play", *words, NO_MICROPHONE="1").stdout.split()[1:-1] == words


def test_test_installs_all_that_play_needs_too(box):
    box.run("test", "-k", "voice")
    assert "pulseaudio" in box.calls and "requirements-test.lock" in box.calls
    assert box.calls.endswith("pytest --numprocesses 2 -k voice\n")
    box.run("play")
    assert box.calls == ""


def locked(name):
    text = (ROOT / name).read_text()
    assert "://" not in text
    return set(re.findall(r"^([\w.-]+)==(\S+).*\\\n +--hash=sha256:", text, re.MULTILINE))


def test_the_locks_agree_with_pyproject_and_with_each_other():
    project = tomllib.loads((ROOT / "pyproject.toml").read_text())["project"]
    extras = project["optional-dependencies"]
    play, test = locked("requirements.lock"), locked("requirements-test.lock")
    assert play <= test
    for lock, lines in ((play, project["dependencies"] + extras["piper"]), (test, extras["test"])):
        for wanted in map(Requirement, lines):
            versions = [version for name, version in lock if name == canonicalize_name(wanted.name)]
            assert list(wanted.specifier.filter(versions)), f"{wanted}: run scripts/lock"
