"""Whisper's encoder and decoder, written as ONNX graphs from the published weights."""

import json
from collections.abc import Iterator, Mapping
from pathlib import Path

import numpy as np
from safetensors import safe_open

from voice_host.hearing.whisper.decoder import COMMON
from voice_host.hearing.whisper.graph import FLOAT, HALF, INTEGER, Array, Graph

ADAPTER = Path(__file__).with_name("rooms.npz")


class Checkpoint:
    """The published model, read a piece at a time: whole, it would not fit a small Pi."""

    def __init__(self, folder: Path, adapted: bool = False):
        """`adapted` adds what `training/encoder` has learnt of rooms, to the size that it fits."""
        self._path = folder / "model.safetensors"
        config = json.loads((folder / "config.json").read_text(encoding="utf-8"))
        self.width: int = config["d_model"]
        self.heads: int = config["decoder_attention_heads"]
        self.encoder_layers: int = config["encoder_layers"]
        self.decoder_layers: int = config["decoder_layers"]
        self.bands: int = config["num_mel_bins"]
        self.vocabulary: int = config["vocab_size"]
        self.head_width = self.width // self.heads
        adapter = np.load(ADAPTER) if adapted else {}
        self.is_adapted = len(adapter.get("encoder.layer_norm.weight", ())) == self.width
        self._adapter: Mapping[str, Array] = adapter if self.is_adapted else {}

    def __getitem__(self, name: str) -> Array:
        with safe_open(self._path, "numpy") as file:
            weight = np.asarray(file.get_tensor(f"model.{name}"), np.float32)
        if f"{name}.up" in self._adapter:
            up, down = (
                self._adapter[f"{name}.{half}"].astype(np.float32) for half in ("up", "down")
            )
            return np.asarray(weight + up @ down)
        return weight + self._adapter.get(name, 0)

    def embeddings(self) -> Iterator[Array]:
        for start in range(0, self.vocabulary, COMMON):
            with safe_open(self._path, "numpy") as file:
                table = file.get_slice("model.decoder.embed_tokens.weight")
                block = table[start : min(start + COMMON, self.vocabulary)]
            yield np.asarray(block, np.float32)


class Layers:
    def __init__(self, model: Checkpoint):
        self.graph, self.model = Graph(), model
        self.op = self.graph.op

    def encoder(self) -> Graph:
        """A spectrogram in; out, the keys and values that each decoder layer attends to."""
        graph, model, op = self.graph, self.model, self.op
        x = graph.input("spectrogram", [1, model.bands, "frames"])
        for name, stride in (("encoder.conv1", 1), ("encoder.conv2", 2)):
            kernel = model[f"{name}.weight"], model[f"{name}.bias"]
            x = self._gelu(op("Conv", x, *kernel, pads=[1, 1], strides=[stride]))
        x = op("Transpose", op("Squeeze", x, np.array([0])), perm=[1, 0])
        positions = graph.input("positions", ["steps"], INTEGER)
        weights = graph.input("weights", ["all"])
        x = op("Gather", x, positions)
        x = op("Add", x, op("Gather", model["encoder.embed_positions.weight"], positions))
        for layer in range(model.encoder_layers):
            name = f"encoder.layers.{layer}"
            normal = self._norm(x, f"{name}.self_attn_layer_norm")
            own = self._keys_and_values(normal, f"{name}.self_attn")
            own = self._with_more(own, f"own_{layer}")
            mixed = self._mix(self._queries(normal, f"{name}.self_attn"), own, weights)
            x = op("Add", x, self._merge(mixed, f"{name}.self_attn"))
            x = self._feed_forward(x, name)
        x = self._norm(x, "encoder.layer_norm")
        for layer in range(model.decoder_layers):
            self._with_more(self._keys_and_values(x, f"decoder.layers.{layer}.encoder_attn"), layer)
        return graph

    def decoder(self) -> Graph:
        """New nodes of a tree of tokens in; out, what follows each. `mask` names its ancestors.

        Every node comes twice, against the sound and then against silence, so that one reading
        of the weights serves both. Only `open_rows` get every token: the others get the COMMON
        ones, and the rare ones that are asked for.
        """
        graph, model, op = self.graph, self.model, self.op
        x = self._embeddings("new")
        positions = graph.input("positions", ["new"], INTEGER)
        mask = graph.input("mask", ["new", "all"])
        x = op("Add", x, op("Gather", model["decoder.embed_positions.weight"], positions))
        x = op("Concat", x, x, axis=0)
        weights = {name: graph.input(f"{name}_weights", [name]) for name in ("sound", "silence")}
        for layer in range(model.decoder_layers):
            name = f"decoder.layers.{layer}"
            x = op("Add", x, self._recall(x, mask, layer))
            normal = self._norm(x, f"{name}.encoder_attn_layer_norm")
            queries = self._queries(normal, f"{name}.encoder_attn", copies=2)
            halves = []
            for half, source in enumerate(weights):
                asking = op("Gather", queries, np.array([half]))
                halves.append(self._mix(asking, self._memory(source, layer), weights[source]))
            x = op("Add", x, self._merge(op("Concat", *halves, axis=0), f"{name}.encoder_attn"))
            x = self._feed_forward(x, name)
        x = self._norm(x, "decoder.layer_norm")
        asked = self._times_transposed(x, self._embeddings("rare"))
        few = op("Concat", graph.linear(x, [next(model.embeddings())]), asked, axis=1)
        graph.output("few", op("LogSoftmax", few, axis=-1))
        x = op("Gather", x, graph.input("open_rows", ["open"], INTEGER))
        graph.output("every", op("LogSoftmax", graph.linear(x, model.embeddings()), axis=-1))
        return graph

    def _embeddings(self, name: str) -> str:
        return self.op("Cast", self.graph.input(name, [name, self.model.width], HALF), to=FLOAT)

    def _recall(self, x: str, mask: str, layer: int) -> str:
        """The decoder's attention to earlier tokens."""
        name = f"decoder.layers.{layer}.self_attn"
        normal = self._norm(x, f"{name}_layer_norm")
        memory = self._with_more(self._keys_and_values(normal, name, 2), layer, 2)
        return self._merge(self._mix(self._queries(normal, name, 2), memory, mask), name)

    def _with_more(self, own: list[str], layer: int | str, copies: int = 1) -> list[str]:
        """These keys and values, then those that are given: all of them go out too."""
        pairs = zip(own, self._memory("more", layer, copies), strict=True)
        joined = [self.op("Concat", *pair, axis=2) for pair in pairs]
        for half, each in zip(("keys", "values"), joined, strict=True):
            self.graph.output(f"{half}_{layer}", each)
        return joined

    def _memory(self, source: str, layer: int | str, copies: int = 1) -> list[str]:
        shape: list[int | str] = [copies, self.model.heads, source, self.model.head_width]
        return [self.graph.input(f"{source}_{half}_{layer}", shape) for half in ("keys", "values")]

    def _linear(self, x: str, name: str, scale: float = 1.0) -> str:
        bias = None if name.endswith("k_proj") else self.model[f"{name}.bias"] * scale
        return self.graph.linear(x, [self.model[f"{name}.weight"] * scale], bias)

    def _norm(self, x: str, name: str) -> str:
        weights = self.model[f"{name}.weight"], self.model[f"{name}.bias"]
        return self.op("LayerNormalization", x, *weights)

    def _gelu(self, x: str) -> str:
        return self.op("Gelu", x, domain="com.microsoft")

    def _by_head(self, x: str, copies: int) -> str:
        shape = np.array([copies, -1, self.model.heads, self.model.head_width])
        return self.op("Transpose", self.op("Reshape", x, shape), perm=[0, 2, 1, 3])

    def _queries(self, x: str, name: str, copies: int = 1) -> str:
        return self._by_head(self._linear(x, f"{name}.q_proj", self.model.head_width**-0.5), copies)

    def _keys_and_values(self, x: str, name: str, copies: int = 1) -> list[str]:
        return [self._by_head(self._linear(x, f"{name}.{half}_proj"), copies) for half in "kv"]

    def _times_transposed(self, left: str, right: str) -> str:
        return self.op("FusedMatMul", left, right, transB=1, domain="com.microsoft")

    def _mix(self, queries: str, memory: list[str], mask: str) -> str:
        keys, values = memory
        scores = self.op("Add", self._times_transposed(queries, keys), mask)
        return self.op("MatMul", self.op("Softmax", scores, axis=-1), values)

    def _merge(self, heads: str, name: str) -> str:
        rows = self.op("Transpose", heads, perm=[0, 2, 1, 3])
        rows = self.op("Reshape", rows, np.array([-1, self.model.width]))
        return self._linear(rows, f"{name}.out_proj")

    def _feed_forward(self, x: str, name: str) -> str:
        wide = self._linear(self._norm(x, f"{name}.final_layer_norm"), f"{name}.fc1")
        return self.op("Add", x, self._linear(self._gelu(wide), f"{name}.fc2"))
