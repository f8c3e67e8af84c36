"""Turns a downloaded Whisper model into the files that the recogniser runs."""

import os
import shutil
import sys
import tempfile
from pathlib import Path

# The number changes with the graphs and the adapter, so that an older conversion is made again.
_CONVERTED = "onnx-4"
_RESULTS = ("encoder.onnx", "decoder.onnx", "weights.bin", "embeddings.npy", "padding.npz")


def converted(folder: Path) -> Path:
    return folder / _CONVERTED


def is_converted(folder: Path) -> bool:
    return all((converted(folder) / name).is_file() for name in _RESULTS)


def convert(folder: Path) -> None:
    """Write the graphs beside the download, all or nothing. One process at a time."""
    if is_converted(folder):
        return
    for outdated in [*folder.glob(".converting-*"), *folder.glob("onnx-*")]:
        shutil.rmtree(outdated, ignore_errors=True)
    with tempfile.TemporaryDirectory(dir=folder, prefix=".converting-") as scratch:
        result = Path(scratch) / _CONVERTED
        result.mkdir()
        _write(folder, result)
        result.rename(converted(folder))


def _write(folder: Path, result: Path) -> None:
    import numpy as np

    from voice_host.hearing.whisper.encoder import PUBLISHED, write_padding
    from voice_host.hearing.whisper.graph import Graph
    from voice_host.hearing.whisper.layers import Checkpoint, Layers

    def write_graphs(model: Checkpoint, into: Path, *names: str) -> None:
        into.mkdir(exist_ok=True)
        with (into / "weights.bin").open("wb") as weights:
            for name in names:
                graph = Graph(weights)
                getattr(Layers(graph, model), name)()
                graph.save(into / f"{name}.onnx")

    write_graphs(model := Checkpoint(folder, adapted=True), result, "encoder", "decoder")
    if model.is_adapted:
        write_graphs(Checkpoint(folder), result / PUBLISHED, "encoder")
    # The adapter was trained beside the published encoder's silence.
    write_padding(result / PUBLISHED if model.is_adapted else result, result)
    halves = (block.astype(np.float16) for block in model.embeddings())
    np.save(result / "embeddings.npy", np.concatenate(list(halves)))
    for path in result.rglob("*.*"):  # a power cut must not leave empty files in place
        with path.open("rb+") as file:
            os.fsync(file.fileno())


if __name__ == "__main__":
    convert(Path(sys.argv[1]))
