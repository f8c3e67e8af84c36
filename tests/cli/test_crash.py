import re
import subprocess
import sys
from pathlib import Path


def test_a_killed_host_resumes_with_every_announced_move():
    """In a process of its own, as the benchmark forks."""
    command = [sys.executable, "-m", "benchmarks.crashes", "--kills", "30"]
    report = subprocess.check_output(command, cwd=Path(__file__).parents[2], text=True)
    moves = [int(count) for count in re.findall(r"(\d+) announced moves, none lost", report)]
    assert len(moves) == 3 and 0 < moves[0] < moves[1] < moves[2]
