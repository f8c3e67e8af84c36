"""Whisper in PyTorch, cut short and padded as the recogniser does it, with a low-rank adapter."""

import math
from pathlib import Path

import torch
from safetensors.torch import load_file
from torch import Tensor
from torch.nn import functional

from voice_host.audio.samples import silence
from voice_host.hearing.whisper.encoder import STRIDE, WINDOW_STEPS
from voice_host.hearing.whisper.spectrogram import spectrogram

RANK, HEAD_WIDTH = 32, 64

Weights = dict[str, Tensor]
Memory = tuple[Tensor, Tensor]  # keys and values: (clips, heads, steps, HEAD_WIDTH)


class Whisper:
    def __init__(self, folder: Path, precision: torch.dtype):
        """Products of matrices are in `precision`, under `torch.autocast` if it is not float32."""
        published = load_file(folder / "model.safetensors")
        self._weights = {name.removeprefix("model."): each for name, each in published.items()}
        self._depth = sum(name.endswith("fc1.weight") for name in published) // 2
        self._padding: dict[str, Memory] = {}
        quiet = torch.from_numpy(spectrogram(silence(0), 2 * (WINDOW_STEPS + 2)))[None]
        whole: dict[str, Memory] = {}
        self.for_decoder(self.encode(quiet, {}, whole), whole)
        kept = slice(STRIDE // 2, None, STRIDE)
        self._padding = {
            name: (k[:, :, kept].to(precision), v[:, :, kept].to(precision))
            for name, (k, v) in whole.items()
        }
        for name, each in self._weights.items():
            if each.dim() == 2 and "embed_positions" not in name:
                self._weights[name] = each.to(precision)

    def new_adapter(self) -> Weights:
        """What is added to the encoder: `up` times `down` to a matrix, the rest as it stands."""
        adapter = {}
        for name, weight in self._weights.items():
            if not name.startswith("encoder") or "embed_positions" in name:
                continue
            if weight.dim() == 2:
                outputs, inputs = weight.shape
                adapter[f"{name}.down"] = torch.randn(RANK, inputs) / math.sqrt(inputs)
                adapter[f"{name}.up"] = torch.zeros(outputs, RANK)
            else:
                adapter[name] = torch.zeros_like(weight)
        return {name: each.requires_grad_() for name, each in adapter.items()}

    def encode(self, x: Tensor, adapter: Weights, seen: dict[str, Memory] | None = None) -> Tensor:
        for name, stride in (("encoder.conv1", 1), ("encoder.conv2", 2)):
            x = functional.gelu(
                functional.conv1d(x, *self._pair(name, adapter), stride=stride, padding=1)
            )
        x = x.transpose(1, 2)[:, :-2]
        x = x + self._weights["encoder.embed_positions.weight"][: x.shape[1]]
        for layer in range(self._depth):
            name = f"encoder.layers.{layer}.self_attn"
            normal = self._norm(x, f"{name}_layer_norm", adapter)
            memory = self._memory(normal, name, adapter)
            if seen is not None:
                seen[name] = memory
            x = x + self._attend(normal, name, adapter, *self._padded(name, memory))
            x = self._feed_forward(x, f"encoder.layers.{layer}", adapter)
        return self._norm(x, "encoder.layer_norm", adapter)

    def for_decoder(
        self, sound: Tensor, seen: dict[str, Memory] | None = None
    ) -> list[tuple[Memory, Tensor]]:
        names = [f"decoder.layers.{layer}.encoder_attn" for layer in range(self._depth)]
        memories = {name: self._memory(sound, name, {}) for name in names}
        if seen is not None:
            seen |= memories
        return [self._padded(name, memory) for name, memory in memories.items()]

    def decode(
        self, tokens: Tensor, sound: list[tuple[Memory, Tensor]], past: dict[str, Memory]
    ) -> Tensor:
        """The state after each of these tokens, which follow those in `past` and join them."""
        start, new = next((k.shape[2] for k, _ in past.values()), 0), tokens.shape[1]
        x = self._weights["decoder.embed_tokens.weight"][tokens]
        x = x + self._weights["decoder.embed_positions.weight"][start : start + new]
        earlier = torch.full((new, start + new), -math.inf).triu(start + 1)
        for layer in range(self._depth):
            name = f"decoder.layers.{layer}"
            normal = self._norm(x, f"{name}.self_attn_layer_norm", {})
            memory = self._memory(normal, f"{name}.self_attn", {})
            past[name] = _joined(past[name], memory) if start else memory
            x = x + self._attend(normal, f"{name}.self_attn", {}, past[name], earlier)
            normal = self._norm(x, f"{name}.encoder_attn_layer_norm", {})
            x = x + self._attend(normal, f"{name}.encoder_attn", {}, *sound[layer])
            x = self._feed_forward(x, name, {})
        return self._norm(x, "decoder.layer_norm", {})

    def following(self, states: Tensor) -> Tensor:
        logits = functional.linear(states, self._weights["decoder.embed_tokens.weight"])
        return logits.float().log_softmax(-1)

    def _padded(self, name: str, memory: Memory) -> tuple[Memory, Tensor]:
        clips, _, steps, _ = memory[0].shape
        if name in self._padding:
            keys, values = (
                each[:, :, steps // STRIDE :].expand(clips, -1, -1, -1)
                for each in self._padding[name]
            )
            memory = _joined(memory, (keys, values))
        weights = torch.zeros(1, memory[0].shape[2])
        weights[:, steps:] = math.log(STRIDE)
        return memory, weights

    def _pair(self, name: str, adapter: Weights) -> list[Tensor | None]:
        keys = (f"{name}.weight", f"{name}.bias")
        return [
            self._weights[key] + adapter[key] if key in adapter else self._weights.get(key)
            for key in keys
        ]

    def _linear(self, x: Tensor, name: str, adapter: Weights) -> Tensor:
        result = functional.linear(x, *self._pair(name, adapter))
        if adapter:
            narrow = functional.linear(x, adapter[f"{name}.weight.down"])
            result = result + functional.linear(narrow, adapter[f"{name}.weight.up"])
        return result

    def _norm(self, x: Tensor, name: str, adapter: Weights) -> Tensor:
        return functional.layer_norm(x, x.shape[-1:], *self._pair(name, adapter))

    def _by_head(self, x: Tensor, name: str, adapter: Weights) -> Tensor:
        return self._linear(x, name, adapter).unflatten(-1, (-1, HEAD_WIDTH)).transpose(1, 2)

    def _memory(self, x: Tensor, name: str, adapter: Weights) -> Memory:
        keys, values = (self._by_head(x, f"{name}.{each}_proj", adapter) for each in "kv")
        return keys, values

    def _attend(
        self, x: Tensor, name: str, adapter: Weights, memory: Memory, mask: Tensor
    ) -> Tensor:
        # Written out, it is quicker in bfloat16 than PyTorch's fused attention.
        queries, (keys, values) = self._by_head(x, f"{name}.q_proj", adapter), memory
        scores = (queries / math.sqrt(HEAD_WIDTH)) @ keys.mT + mask.to(queries.dtype)
        mixed = scores.softmax(-1) @ values
        return self._linear(mixed.transpose(1, 2).flatten(2), f"{name}.out_proj", adapter)

    def _feed_forward(self, x: Tensor, name: str, adapter: Weights) -> Tensor:
        normal = self._norm(x, f"{name}.final_layer_norm", adapter)
        wide = functional.gelu(self._linear(normal, f"{name}.fc1", adapter))
        return x + self._linear(wide, f"{name}.fc2", adapter)


def _joined(first: Memory, second: Memory) -> Memory:
    return torch.cat([first[0], second[0]], 2), torch.cat([first[1], second[1]], 2)
