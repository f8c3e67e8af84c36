"""Cuts a Piper model in two: phonemes to frames, and frames to sound (the vocoder).

The vocoder takes some 30 MB for each second that it makes at once. On its own, it can be run
on a short window at a time, which gives the same sound in a fixed amount of memory.
The other half holds nine tenths of the weights, and is stored in 8 bits.
"""

import sys
from pathlib import Path
from typing import Any

import numpy as np

from voice_host.paths import write_whole

_VOCODER_FIRST_WEIGHT = "dec.conv_pre.weight"
_DURATIONS = "dp."  # left as they are: a rounding there would change the rhythm
_FEWEST_WEIGHTS = 10_000


def halves(model: Path) -> tuple[Path, Path]:
    return model.with_suffix(".frames"), model.with_suffix(".vocoder")


def is_split(model: Path) -> bool:
    return all(half.is_file() for half in halves(model))


def is_up_to_date(model: Path) -> bool:
    """The first release kept all the weights in 32 bits."""
    return is_split(model) and halves(model)[0].stat().st_size < model.stat().st_size / 2


def split(path: Path) -> None:
    """Write the halves beside the model."""
    import onnx
    from onnx.utils import Extractor

    model = onnx.load(path)
    graph = model.graph
    cut = next(node.input[0] for node in graph.node if _VOCODER_FIRST_WEIGHT in node.input)
    shape = ["batch", "channels", "frames"]
    graph.value_info.append(onnx.helper.make_tensor_value_info(cut, onnx.TensorProto.FLOAT, shape))
    first = Extractor(model).extract_model([value.name for value in graph.input], [cut])
    vocoder = Extractor(model).extract_model([cut], [graph.output[0].name])
    _shrink(first.graph)
    for path_of_half, half in zip(halves(path), (first, vocoder), strict=True):
        write_whole(path_of_half, half.SerializeToString())


def _shrink(graph: Any) -> None:
    """Each convolution gets its weights back as floats just before it runs."""
    from onnx import numpy_helper

    stored, nodes = {each.name: each for each in graph.initializer}, []
    for node in graph.node:
        name = node.input[1] if node.op_type == "Conv" else ""
        is_large = name in stored and np.prod(stored[name].dims) >= _FEWEST_WEIGHTS
        if is_large and not name.startswith(_DURATIONS):
            weights = numpy_helper.to_array(tensor := stored.pop(name))
            steps = np.abs(weights).max(axis=(1, 2), keepdims=True).clip(1e-12) / np.float32(127)
            small, step = f"{name}.int8", f"{name}.step"
            tensor.CopyFrom(
                numpy_helper.from_array(np.round(weights / steps).astype(np.int8), small)
            )
            graph.initializer.append(numpy_helper.from_array(steps.ravel(), step))
            nodes += _expansion(small, step, name, after=node.input[0])
        nodes.append(node)
    graph.ClearField("node")
    graph.node.extend(nodes)


def _expansion(small: str, step: str, name: str, after: str) -> list[Any]:
    """The steps are multiplied by a 1 made from `after`, or all would be expanded at the start."""
    from onnx import TensorProto
    from onnx.helper import make_node

    size, count, one, scale = (f"{name}.{part}" for part in ("size", "count", "one", "scale"))
    return [
        make_node("Size", [after], [size]),
        make_node("Cast", [size], [count], to=TensorProto.FLOAT),
        make_node("Sign", [count], [one]),
        make_node("Mul", [step, one], [scale]),
        make_node("DequantizeLinear", [small, scale], [name], axis=0),
    ]


if __name__ == "__main__":
    split(Path(sys.argv[1]))
