"""Fits scores whose softmax over an example's rows gives the true rows the most probability."""

from collections.abc import Callable, Sequence

import numpy as np
import torch

from voice_host.hearing.whisper.odds import logits

Example = tuple[np.ndarray, np.ndarray]  # a row of signs for each outcome, and which are true

HIDDEN, MEMBERS = 10, 3  # several small networks, averaged, are steadier than one
DECAY, LINE_DECAY, OPINIONS_DECAY = 15, 2, 0.5


def fit_network(examples: Sequence[Example], members: int = MEMBERS) -> dict[str, np.ndarray]:
    rows = np.concatenate([rows for rows, _ in examples])
    mean, spread = rows.mean(axis=0), np.maximum(rows.std(axis=0), 0.3)
    x = torch.from_numpy((rows - mean) / spread)
    into, bias, out, line = zip(*(_member(x, examples, n) for n in range(members)), strict=True)
    return {
        "mean": mean,
        "spread": spread,
        "in": np.concatenate(into, axis=1),
        "bias": np.concatenate(bias),
        "out": np.concatenate(out) / members,
        "line": np.mean(line, axis=0),
    }


def fit_opinions(examples: Sequence[Example]) -> np.ndarray:
    x = torch.from_numpy(np.concatenate([rows for rows, _ in examples]))
    weights = torch.zeros(x.shape[1], requires_grad=True)
    _minimise(
        lambda: x @ weights, lambda: OPINIONS_DECAY * weights.square().sum(), [weights], examples
    )
    print("opinions:", weights.detach().numpy().round(2))
    return weights.detach().numpy()


def report(examples: Sequence[Example], folds: Sequence[int]) -> None:
    """On the first fold, left out: how often the likeliest row is true, by its probability."""
    pairs = list(zip(examples, folds, strict=True))
    weights = fit_network([each for each, fold in pairs if fold], members=1)
    results = []
    for rows, true in (each for each, fold in pairs if not fold):
        scores = torch.from_numpy(logits(rows, weights)).softmax(0).numpy()
        results.append((scores.max(), true[scores.argmax()], -np.log(scores[true].sum())))
    chances, right, losses = np.array(results).T
    print(f"{len(examples)} trials; of {len(right)} left out, mean loss {losses.mean():.3f}")
    for low, high in ((0, 0.5), (0.5, 0.7), (0.7, 0.9), (0.9, 0.98), (0.98, 1)):
        chosen = (chances > low) & (chances <= high)
        print(f"  {low} to {high}: {right[chosen].mean():.1%} of {chosen.sum()} right", flush=True)


def _member(x: torch.Tensor, examples: Sequence[Example], seed: int) -> list[np.ndarray]:
    torch.manual_seed(seed)
    shapes = ((x.shape[1], HIDDEN), (HIDDEN,), (HIDDEN,), (x.shape[1],))
    into, bias, out, line = weights = [(0.1 * torch.randn(it)).requires_grad_() for it in shapes]
    _minimise(
        lambda: torch.tanh(x @ into + bias) @ out + x @ line,
        lambda: (
            DECAY * (into.square().sum() + out.square().sum() / 4)
            + LINE_DECAY * line.square().sum()
        ),
        weights,
        examples,
    )
    return [each.detach().numpy() for each in weights]


def _minimise(
    scores: Callable[[], torch.Tensor],
    penalty: Callable[[], torch.Tensor],
    weights: list[torch.Tensor],
    examples: Sequence[Example],
) -> None:
    owners = torch.from_numpy(np.repeat(range(len(examples)), [len(it) for _, it in examples]))
    true = torch.from_numpy(np.concatenate([true for _, true in examples]))
    optimiser = torch.optim.LBFGS(weights, max_iter=250, line_search_fn="strong_wolfe")

    def loss() -> torch.Tensor:
        optimiser.zero_grad()
        shares, none = scores().double().clamp(-300, 300).exp(), torch.zeros(len(examples)).double()
        whole, right = (none.index_add(0, owners, each) for each in (shares, shares * true))
        total = ((whole.log() - right.log()).sum() + penalty()) / len(examples)
        total.backward()
        return total

    optimiser.step(loss)
