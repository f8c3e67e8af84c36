"""Standard input, a line at a time, however long the lines are."""

import sys


def read_line(most: int) -> str:
    """The first `most` characters of the next line, or "" at the end. The rest is passed over."""
    line = rest = sys.stdin.readline(most)
    while rest and not rest.endswith("\n"):
        rest = sys.stdin.readline(most)
    return line
