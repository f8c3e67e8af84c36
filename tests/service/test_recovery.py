"""The watchdog, with a socket of the test's own for systemd; and what a restart keeps."""

import json
import math
import os
import resource
import signal
import socket
import subprocess
import sys
import tempfile
from contextlib import closing, suppress
from types import SimpleNamespace

import pytest

from tests.party import Party
from voice_host import faults, watchdog
from voice_host.doctor import checks
from voice_host.host import events
from voice_host.service import bookmark
from voice_host.service.recovery import Recovery


@pytest.fixture
def systemd(monkeypatch):
    # Not pytest's folder, whose path may be too long for a socket.
    with (
        tempfile.TemporaryDirectory() as folder,
        socket.socket(socket.AF_UNIX, socket.SOCK_DGRAM) as listener,
    ):
        listener.bind(f"{folder}/notify")
        monkeypatch.setenv("NOTIFY_SOCKET", f"{folder}/notify")
        monkeypatch.setenv("WATCHDOG_USEC", "6000000")
        yield listener


def test_reports_go_on_through_waits_and_slow_work_and_end_with_a_hang(systemd, monkeypatch):
    clock, reported = SimpleNamespace(now=0), []

    def host():
        """Each `yield` is a second."""
        for _ in range(3):
            watchdog.alive()
            yield
        yield from range(3)  # hung
        with watchdog.excused(math.inf):
            yield from range(3)
        with watchdog.excused(3):
            yield from range(5)  # hung after all

    def sleep(seconds):
        systemd.setblocking(False)
        with suppress(BlockingIOError):
            assert systemd.recv(99) == b"WATCHDOG=1"
            reported.append(clock.now)
        next(steps)
        clock.now += seconds

    steps = host()
    next(steps)
    monkeypatch.setattr(watchdog, "time", SimpleNamespace(monotonic=lambda: clock.now, sleep=sleep))
    with pytest.raises(StopIteration):
        watchdog._report(systemd.getsockname(), 1)
    assert reported == [0, 1, 2, 6, 7, 8, 9, 10]


def test_an_aborted_service_keeps_its_stacks_and_resumes_unasked(systemd, own_home):
    def first_question(*flags, end):
        command = [sys.executable, "-m", "voice_host", "--service", "--text", "--events", "-"]
        pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE}
        with subprocess.Popen([*command, "--lang", "en", *flags], **pipes) as host:
            resource.prlimit(host.pid, resource.RLIMIT_CORE, (0, 0))
            listen = next(it for it in map(json.loads, host.stdout) if it["event"] == "listen")
            systemd.settimeout(60)
            assert systemd.recv(99) == b"WATCHDOG=1"
            host.send_signal(end)
            host.wait()
        return listen["for"], listen["player"]

    before = first_question("--game", "iknow", "--players", "Ann,Bob", end=signal.SIGABRT)
    assert first_question(end=signal.SIGTERM) == before
    assert "in host_evening" in faults.last_fault().read_text()
    assert any("hung" in finding.text for finding in checks.check_system(lambda: None))
    assert bookmark.Bookmark().found is None


def marked(party, *seen):
    mark = bookmark.Bookmark()
    for event in (*seen, events.Listen("command", None, [])):
        mark.follow(party.evening, event)
    return mark.found


def test_a_pause_outlasts_a_restart():
    party = Party().say("earth", "pause")
    marked(party)
    again = Party(None, (), database=party.database)
    Recovery(service=True).begin(again.evening, resume=False)
    assert again.state == party.state and again.evening.paused


def test_a_game_that_fails_again_before_anyone_speaks_is_only_offered():
    party = Party()
    assert not marked(party)
    assert marked(party, events.Heard("earth", True))
    assert marked(party)
    assert not marked(party)


def test_after_a_power_cut_the_game_is_only_offered(monkeypatch):
    marked(party := Party())
    monkeypatch.setattr(bookmark, "_boot", lambda: "another boot")
    assert not marked(party)


def test_a_crash_is_kept_with_its_traceback_and_written_once():
    files = set()
    for _ in range(2):
        with pytest.raises(KeyError), Recovery(service=True).guarding(keep_faults=True):
            raise KeyError("lost")
        with closing(faults.last_fault().open()) as file:
            assert file.read().startswith("KeyError: 'lost'\n\nTraceback")
            files.add(os.fstat(file.fileno()).st_ino)
    assert len(files) == 1
