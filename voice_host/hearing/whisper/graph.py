"""A small builder of ONNX graphs whose weights go straight to a file, so that memory stays low."""

from collections.abc import Iterable
from pathlib import Path
from typing import Any, BinaryIO

import numpy as np
import onnx
from numpy.typing import NDArray
from onnx import TensorProto, helper, numpy_helper

Array = NDArray[Any]
FLOAT, INTEGER = TensorProto.FLOAT, TensorProto.INT64
_PAGE = 4096
# Without VNNI, x86-64 adds products two by two in 16 bits: larger weights would overflow.
_LARGEST_WEIGHT = 64


class Graph:
    def __init__(self, weights: BinaryIO):
        self._weights = weights
        self._nodes: list[onnx.NodeProto] = []
        self._constants: list[TensorProto] = []
        self._inputs: list[onnx.ValueInfoProto] = []
        self._outputs: list[onnx.ValueInfoProto] = []

    def input(self, name: str, shape: list[int | str], kind: int = FLOAT) -> str:
        self._inputs.append(helper.make_tensor_value_info(name, kind, shape))
        return name

    def output(self, name: str, value: str) -> None:
        self._nodes.append(helper.make_node("Identity", [value], [name]))
        self._outputs.append(helper.make_tensor_value_info(name, FLOAT, None))

    def op(self, kind: str, *inputs: str | Array, **attributes: Any) -> str:
        name = f"{kind}_{len(self._nodes)}"
        names = [each if isinstance(each, str) else self._constant(each) for each in inputs]
        self._nodes.append(helper.make_node(kind, names, [name], **attributes))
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
        highest = self.op("ReduceMax", rows, axes=[-1])
        lowest = self.op("Neg", self.op("ReduceMin", rows, axes=[-1]))
        peak = self.op("Max", highest, lowest, np.array(1e-6, np.float32))
        step, zero = np.array(1 / 127, np.float32), np.array(128, np.uint8)
        small = self.op("QuantizeLinear", self.op("Div", rows, peak), step, zero)
        matrix, scale = np.concatenate(quantised).T, np.concatenate(scales)
        product = self.op(
            "MatMulIntegerToFloat", small, matrix, step, scale, zero, domain="com.microsoft"
        )
        result = self.op("Mul", product, peak)
        return result if bias is None else self.op("Add", result, bias)

    def save(self, path: Path) -> None:
        graph = helper.make_graph(
            self._nodes, path.stem, self._inputs, self._outputs, self._constants
        )
        versions = [helper.make_opsetid("", 17), helper.make_opsetid("com.microsoft", 1)]
        onnx.save(helper.make_model(graph, opset_imports=versions, ir_version=8), path)

    def _constant(self, array: Array) -> str:
        name = f"constant_{len(self._constants)}"
        if array.nbytes < _PAGE:
            self._constants.append(numpy_helper.from_array(array, name))
            return name
        # Aligned on a page, the runtime maps the weights instead of copying them.
        self._weights.write(bytes(-self._weights.tell() % _PAGE))
        place = {
            "location": Path(self._weights.name).name,
            "offset": self._weights.tell(),
            "length": array.nbytes,
        }
        self._weights.write(array.tobytes())
        tensor = TensorProto(
            name=name,
            dims=array.shape,
            data_type=helper.np_dtype_to_tensor_dtype(array.dtype),
            data_location=TensorProto.EXTERNAL,
        )
        for key, value in place.items():
            tensor.external_data.add(key=key, value=str(value))
        self._constants.append(tensor)
        return name
