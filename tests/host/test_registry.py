"""A game is added by its own files alone."""

import json
import re
import subprocess
import sys
from pathlib import Path

import voice_host
from voice_host.host.registry import games

ROOT = Path(__file__).parents[2]
WITH_THE_TOY = "import tests.host.toy.game, voice_host.__main__ as program; program.main()"


def run(*arguments, typed=()):
    command = [sys.executable, "-c", WITH_THE_TOY, *arguments]
    lines = "".join(f"{line}\n" for line in typed)
    return subprocess.check_output(command, input=lines, text=True, cwd=ROOT)


def play(*arguments, typed=()):
    output = run("play", "--text", "--lang", "en", "--events", "-", *arguments, typed=typed)
    events = [json.loads(line) for line in output.splitlines()]
    return events, [event["text"] for event in events if event["event"] == "say"]


def test_a_third_game_is_played_through_the_lobby_saved_and_resumed():
    lobby = ["matchsticks", "Ann", "yes", "Bob", "yes", "that's everyone", "yes", "yes"]
    events, said = play(typed=[*lobby, "what's the best move", "I take one", "two"])
    assert "Matchsticks." in said and "Take one or two. The last one wins." in said
    assert "Take 1." in said and said[-2:] == ["4 left.", "Ann, one or two?"]

    events, said = play("--resume", typed=["undo", "yes", "one", "two", "two", "one", "yes"])
    assert [event["winner"] for event in events if event["event"] == "end"] == ["Ann"]
    assert said[-2] == "7 left."  # the next game has the same options
    assert "sticks (en); Ann, Bob; won by Ann" in run("replay", "--list")


def test_its_flag_chooses_it():
    assert play("--heap", "--players", "Ann,Bob")[1][0] == "7 left."
    assert play("--game", "sticks", "--players", "Ann,Bob")[1][0] == "4 left."


def test_a_saved_game_that_this_host_lacks_is_left_alone():
    play("--heap", "--players", "Ann,Bob", typed=["one"])
    plain = [sys.executable, "-m", "voice_host", "--text", "--lang", "en"]
    subprocess.run(plain, input=b"", check=True, cwd=ROOT, capture_output=True)
    assert "6 left." in play("--resume")[1]


def test_no_shared_file_names_a_game():
    package = Path(voice_host.__file__).parent
    files = [*package.rglob("*.py"), *package.glob("languages/*/talk/*.yaml")]
    naming = [
        (str(path.relative_to(package)), name)
        for path in files
        for name in games()
        if name not in (path.parent.name, path.stem.partition("-")[0])
        and re.search(name, path.read_text(encoding="utf-8"), re.IGNORECASE)
    ]
    assert len(files) > 100 and not naming
