"""Caching, working ahead, and what happens when a child goes wrong."""

import contextlib
import os
import signal
import subprocess
import sys
import threading
import time
from concurrent.futures import ThreadPoolExecutor, wait
from pathlib import Path

import numpy as np
import pytest

from voice_host.errors import InputError
from voice_host.voice import failover
from voice_host.voice.engine import Engine, EngineVoice, TimeLimit, voices_paused

ESPEAK = EngineVoice("pyttsx3", "en")
LONG = "Its males sit on the eggs for eight weeks and hardly eat, and an army once lost to it."


def voice_children(parent=None):
    found = []
    for process in Path("/proc").glob("[0-9]*"):
        with contextlib.suppress(OSError):
            its_parent = int((process / "stat").read_text().rpartition(")")[2].split()[1])
            is_voice = b"voice_host.voice.child" in (process / "cmdline").read_bytes()
            if is_voice and its_parent == (parent or os.getpid()):
                found.append(int(process.name))
    return set(found)


def is_running(pid):
    with contextlib.suppress(OSError):
        return bool(Path(f"/proc/{pid}/cmdline").read_bytes())
    return False


def wait_until(condition):
    deadline = time.monotonic() + 60
    while not condition():
        assert time.monotonic() < deadline
        time.sleep(0.005)


def warm_up(speaker):
    """Returns the child that this started."""
    others = voice_children()
    speaker.render("Hello.")
    (child,) = voice_children() - others
    return child


def test_lines_that_share_a_sentence_share_the_work(speaker_with, sent):
    speaker = speaker_with(ESPEAK)
    first = speaker.render("Right. Your turn.")
    speaker.render("Wrong. Your turn.")
    first_again = speaker.render("Right. Your turn.")
    assert [sentence for _, sentence in sent] == ["Right.", "Your turn.", "Wrong."]
    np.testing.assert_array_equal(first, first_again)


def test_what_was_prepared_is_not_rendered_again(speaker_with, sent):
    speaker = speaker_with(ESPEAK)
    speaker.prepare(["One. Two.", "Two. Three."])
    wait_until(lambda: len(sent) == 3)
    assert len(speaker.render("Three. Two. One."))
    assert [sentence for _, sentence in sent] == ["One.", "Two.", "Three."]


def test_work_ahead_is_dropped_for_what_is_needed_now_then_taken_up(speaker_with, sent, piper):
    speaker = speaker_with(piper)
    speaker.prepare([LONG, "Later."])
    wait_until(lambda: sent)
    time.sleep(0.05)
    assert len(speaker.render("Now."))
    wait_until(lambda: len(sent) == 4)
    assert [sentence for _, sentence in sent] == [LONG, "Now.", LONG, "Later."]


def test_many_threads_each_get_their_own_line(speaker_with):
    speaker = speaker_with(ESPEAK)
    with ThreadPoolExecutor(6) as pool:
        lengths = list(pool.map(lambda count: len(speaker.render("table " * count)), range(1, 13)))
    assert lengths == sorted(set(lengths))


def test_a_child_outlives_the_thread_that_first_asked_for_it(speaker_with, sent):
    speaker = speaker_with(ESPEAK)
    thread = threading.Thread(target=speaker.render, args=["One."])
    thread.start()
    thread.join()
    speaker.render("Two.")
    assert len(sent) == 2


def test_a_killed_child_is_started_again(speaker_with, notes):
    speaker = speaker_with(ESPEAK)
    os.kill(warm_up(speaker), signal.SIGKILL)
    assert len(speaker.render("Still here."))
    assert notes == []


def test_a_hung_engine_is_replaced_by_the_other(speaker_with, piper, sent, notes):
    speaker = speaker_with(piper, ESPEAK, limit=TimeLimit(60, 1, 0))
    child = warm_up(speaker)
    os.kill(child, signal.SIGSTOP)
    assert len(speaker.render("Still here."))
    speaker.render("Hello.")
    assert [engine for engine, _ in sent] == ["piper", "piper", "pyttsx3", "pyttsx3"]
    assert notes == ["piper failed (it stopped answering): pyttsx3 takes over."]
    assert not is_running(child)


def test_a_hung_engine_with_no_other_is_started_again(speaker_with):
    speaker = speaker_with(ESPEAK, limit=TimeLimit(60, 0.3, 0))
    os.kill(warm_up(speaker), signal.SIGSTOP)
    assert len(speaker.render("Still here."))


def test_a_voice_stands_still_during_a_verdict_and_is_not_taken_for_hung(speaker_with, sent):
    speaker = speaker_with(ESPEAK, limit=TimeLimit(60, 1, 0))
    child = warm_up(speaker)
    with ThreadPoolExecutor(1) as pool:
        with voices_paused():
            rendering = pool.submit(speaker.render, "Later.")
            assert not wait([rendering], timeout=1.2).done
        assert len(rendering.result()) and is_running(child) and len(sent) == 2


def test_a_broken_model_is_replaced_with_one_note(speaker_with, tmp_path, notes):
    speaker = speaker_with(EngineVoice("piper", "en", str(tmp_path / "gone.onnx")), ESPEAK)
    assert len(speaker.render("One. Two."))
    assert len(notes) == 1 and "gone.onnx" in notes[0]


@pytest.fixture
def silent_engines(monkeypatch):
    """Engines in this set give an empty file, as pyttsx3 has been seen to. Others give a tone."""
    silent = set()
    tone = np.sin(np.arange(5000, dtype=np.float32))
    monkeypatch.setattr(
        Engine, "render", lambda _, voice, *rest: tone[: 0 if voice.engine in silent else None]
    )
    return silent


def test_an_empty_result_is_replaced_until_the_engine_has_rested(
    silent_engines, sent, speaker_with, monkeypatch
):
    speaker = speaker_with(ESPEAK, EngineVoice("piper", "en"))
    silent_engines.add("pyttsx3")
    assert len(speaker.render("One."))
    silent_engines.clear()
    speaker.render("Two.")
    later = time.monotonic() + failover.REST_SECONDS + 1
    monkeypatch.setattr(failover, "monotonic", lambda: later)
    speaker.render("Three.")
    assert sent[-3:] == [("piper", "One."), ("piper", "Two."), ("pyttsx3", "Three.")]


def test_a_word_that_no_engine_can_say_is_skipped(silent_engines, speaker_with, notes):
    silent_engines.update(["piper", "pyttsx3"])
    assert len(speaker_with(ESPEAK, EngineVoice("piper", "en")).render("ᚠᚢ")) == 0
    assert notes == []


def test_closing_ends_even_a_hung_child_and_frees_whoever_waits(speaker_with, sent):
    speaker = speaker_with(ESPEAK, limit=TimeLimit(600, 600, 0))
    child = warm_up(speaker)
    os.kill(child, signal.SIGSTOP)
    with ThreadPoolExecutor(1) as pool:
        waiting = pool.submit(speaker.render, "Never.")
        wait_until(lambda: len(sent) == 2)
        speaker.close()
        assert isinstance(waiting.exception(60), InputError)
    assert not is_running(child)


GAME = """
import signal, sys
from voice_host.voice.engine import Engine, EngineVoice, TimeLimit
signal.signal(signal.SIGINT, lambda *_: None)
engine = Engine("pyttsx3", 1, TimeLimit())
for line in sys.stdin:
    print(len(engine.render(EngineVoice("pyttsx3", "en"), line, 1)), flush=True)
"""


def test_a_child_ignores_ctrl_c_and_dies_with_its_parent_even_when_stuck():
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "bufsize": 0}
    with subprocess.Popen([sys.executable, "-c", GAME], start_new_session=True, **pipes) as game:
        for _ in range(2):
            game.stdin.write(b"Hello\n")
            assert int(game.stdout.readline()) > 0
            os.killpg(game.pid, signal.SIGINT)
        (child,) = voice_children(game.pid)
        os.kill(child, signal.SIGSTOP)
        game.kill()
    wait_until(lambda: not is_running(child))
