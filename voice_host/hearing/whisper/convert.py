"""Turns a downloaded Whisper model into the files that the recogniser runs."""

import os
import shutil
import sys
import tempfile
from pathlib import Path

# The number changes with the graphs and the adapter, so that an older conversion is made again.
_CONVERTED = "onnx-5"
_GRAPHS = ("encoder.onnx", "encoder.bin", "decoder.onnx", "decoder.bin")
_RESULTS = (*_GRAPHS, "embeddings.bin", "padding.npz")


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
    from voice_host.hearing.whisper.encoder import PUBLISHED, write_padding
    from voice_host.hearing.whisper.layers import Checkpoint, Layers

    model = Checkpoint(folder, adapted=True)
    Layers(model).encoder().save(encoder := result / "encoder.onnx")
    Layers(model).decoder().save(result / "decoder.onnx")
    if model.is_adapted:  # the adapter was trained beside the published encoder's silence
        Layers(Checkpoint(folder)).encoder().save(encoder := result / PUBLISHED)
    write_padding(encoder, result / "padding.npz")
    with (result / "embeddings.bin").open("wb") as file:
        file.writelines(block.astype("float16").tobytes() for block in model.embeddings())
    for path in result.iterdir():  # a power cut must not leave empty files in place
        with path.open("rb+") as file:
            os.fsync(file.fileno())


if __name__ == "__main__":
    convert(Path(sys.argv[1]))
