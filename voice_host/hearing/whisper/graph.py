"""A small builder of ONNX graphs."""

from collections.abc import Iterable
from pathlib import Path
from typing import Any

import numpy as np
import onnx
from numpy.typing import NDArray
from onnx import TensorProto, helper, numpy_helper

Array = NDArray[Any]
FLOAT, HALF, INTEGER = TensorProto.FLOAT, TensorProto.FLOAT16, TensorProto.INT64
# Without VNNI, x86-64 adds products two by two in 16 bits: larger weights would overflow.
_LARGEST_WEIGHT = 64


class Graph:
    def __init__(self) -> None:
        versions = [helper.make_opsetid("", 17), helper.make_opsetid("com.microsoft", 1)]
        self._model = onnx.ModelProto(opset_import=versions, ir_version=8)
        self._graph = self._model.graph

    def input(self, name: str, shape: list[int | str], kind: int = FLOAT) -> str:
        self._graph.input.append(helper.make_tensor_value_info(name, kind, shape))
        return name

    def output(self, name: str, value: str) -> None:
        self._graph.node.append(helper.make_node("Identity", [value], [name]))
        self._graph.output.append(helper.make_tensor_value_info(name, FLOAT, None))

    def op(self, kind: str, *inputs: str | Array, **attributes: Any) -> str:
        name = f"{kind}_{len(self._graph.node)}"
        names = [each if isinstance(each, str) else self._constant(each) for each in inputs]
        self._graph.node.append(helper.make_node(kind, names, [name], **attributes))
        return name

    def linear(self, rows: str, blocks: Iterable[Array], bias: Array | None = None) -> str:
        """`rows` times an (outputs, inputs) matrix, given in blocks of outputs, in 8 bits.

        Each row has its own scale, so that its result never depends on the rest of the beam.
        """
        quantised, scales = [], []
        for block in blocks:
            scale = np.maximum(np.abs(block).max(axis=1), 1e-8) / _LARGEST_WEIGHT
            quantised.append(np.rint(block / scale[:, None]).astype(np.int8))
            scales.append(scale.astype(np.float32))
        peak = self.op("ReduceMax", self.op("Abs", rows), axes=[-1])
        step, zero = np.array(1 / 127, np.float32), np.array(128, np.uint8)
        small = self.op("QuantizeLinear", self.op("Div", rows, peak), step, zero)
        matrix, scale = np.concatenate(quantised).T, np.concatenate(scales)
        product = self.op(
            "MatMulIntegerToFloat", small, matrix, step, scale, zero, domain="com.microsoft"
        )
        result = self.op("Mul", product, peak)
        return result if bias is None else self.op("Add", result, bias)

    def save(self, path: Path) -> None:
        """With the weights beside it, which the runtime then reads one at a time."""
        onnx.save(self._model, path, save_as_external_data=True, location=f"{path.stem}.bin")
        path.with_suffix(".bin").chmod(path.stat().st_mode)  # onnx leaves it to its owner alone

    def _constant(self, array: Array) -> str:
        name = f"constant_{len(self._graph.initializer)}"
        self._graph.initializer.append(numpy_helper.from_array(array, name))
        return name
