"""The benchmark's tables and its plot."""

from collections.abc import Mapping, Sequence
from pathlib import Path

from matplotlib.figure import Figure

from benchmarks.hearing.accuracy import Tally
from benchmarks.hearing.clips import CONDITIONS, Corpus
from benchmarks.hearing.trials import plotted_task

PLOTTED = (None, 25, 15, 10, 5)

_LISTS = {"choices": "100 or more choices", "prompt": "KIKANKOI list", "few": "about 20 choices"}
_ROWS = {
    "choices right": "best guess right, 100 or more choices",
    "baseline choices right": "the same, baseline",
    "prompt at once": "taken at once, sure or named, KIKANKOI list",
    "prompt wrong guess": "wrong entry taken or named, KIKANKOI list",
    "prompt right": "best guess right, KIKANKOI list",
    "few right": "best guess right, about 20 choices",
    "baseline few right": "the same, baseline",
    "trivia accepted": "right trivia answer accepted without asking",
    "trivia rejected": "right trivia answer rejected",
    "trivia unlisted accepted": "wrong trivia answer accepted",
    "trivia unlisted rejected": "wrong trivia answer rejected without asking",
    **{f"{task} wrong": f"sure of the wrong entry, {name}" for task, name in _LISTS.items()},
    **{
        f"{task} unlisted accepted": f"word on no list taken for an entry, {name}"
        for task, name in _LISTS.items()
    },
    **{
        f"{task} not settled": f"listed answer asked about or turned down, {name}"
        for task, name in _LISTS.items()
    },
    "prompt rejected": "listed answer refused as another kind, KIKANKOI list",
    "no speech found": "no speech found",
}


def print_accuracy(tally: Tally, corpora: Sequence[str]) -> None:
    print_table("human speech", tally, _ROWS, corpora)


def print_table(title: str, tally: Tally, rows: Mapping[str, str], groups: Sequence[str]) -> None:
    columns = [(group, name, each) for group in groups for name, each in CONDITIONS.items()]
    print(f"\n| {title} | " + " | ".join(f"{group}, {name}" for group, name, _ in columns) + " |")
    print("|---" * (len(columns) + 1) + "|")
    for row, label in rows.items():
        cells = [tally.cell(row, group, decibels) for group, _, decibels in columns]
        if set(cells) != {"-"}:
            print(f"| {label} | " + " | ".join(cells) + " |", flush=True)


def plot(tally: Tally, corpora: Sequence[Corpus], path: Path) -> None:
    figure = Figure(figsize=(7, 4), layout="constrained")
    axes = figure.subplots()
    labels = ["quiet" if each is None else f"room, {each} dB" for each in PLOTTED]
    for corpus in corpora:
        row = f"{plotted_task(corpus)} right"
        ours, theirs = (
            [tally.share(name, corpus.name, decibels) for decibels in PLOTTED]
            for name in (row, f"baseline {row}")
        )
        label = f"{corpus.name}, {len(corpus.texts)} phrases"
        [line] = axes.plot(labels, ours, marker="o", label=label)
        axes.plot(labels, theirs, "x", color=line.get_color())
    axes.plot([], [], "x", color="grey", label="faster-whisper base, then rapidfuzz")
    axes.set(ylabel="best guess right (%)", ylim=(0, 102))
    axes.grid(alpha=0.3)
    axes.legend(loc="lower left", fontsize="small")
    figure.savefig(path, dpi=110)
