"""Fits a language's sentence network to its examples, and writes it into the language's folder.

python -m training.sentences en                    # seeded
python -m training.sentences en --hold-out '*-b.txt'  # only reports on those files
"""

import argparse
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator

import numpy as np
import platformdirs
import torch
from torch import Tensor
from torch.nn import functional

from training.sentences.examples import BLANKS, FOLDER, Case, Cases, meaning_of, read_examples
from training.sentences.model import Member, inputs_of
from training.sentences.vectors import word_vectors
from voice_host.hearing.sentences.network import FILE_NAME
from voice_host.languages.folder import folder_of

_BATCH, _SMOOTHING = 128, 0.03


def batches(cases: Iterable[Case]) -> Iterator[list[Case]]:
    """Each of one length, so that nothing is padded."""
    by_length: dict[int, list[Case]] = defaultdict(list)
    for case in cases:
        by_length[len(case.words)].append(case)
        if len(by_length[len(case.words)]) == _BATCH:
            yield by_length.pop(len(case.words))
    yield from by_length.values()


def allowed(cases: Cases) -> torch.Tensor:
    meanings = [meaning_of(label) for label in cases.labels]
    return torch.tensor([[each in moment for each in meanings] for moment in cases.moments])


def fit(members: list[Member], cases: Cases, count: int) -> None:
    """Side by side, as drawing the cases is a third of the work."""
    masks, steps = allowed(cases), count // _BATCH
    weights = [weight for member in members for weight in member.parameters()]
    optimiser = torch.optim.AdamW(weights, weight_decay=0.05, fused=True)
    schedule = torch.optim.lr_scheduler.OneCycleLR(optimiser, 8e-3, steps, pct_start=0.1)
    numbers = {label: number for number, label in enumerate(cases.labels)}
    for _, batch in zip(range(steps), batches(iter(cases.draw, None)), strict=False):
        given = inputs_of(batch, cases.rows, cases.rules)
        mask = masks[[case.moment for case in batch]]
        wanted = torch.tensor([numbers[case.label] for case in batch])
        truth = np.full((*given.signs.shape[:2], len(BLANKS)), -1, np.float32)
        for at, case in enumerate(batch):
            for name, row in case.blanks.items():
                truth[at, :, BLANKS.index(name)] = row
        optimiser.zero_grad()
        for member in members:
            loss(*member(given), mask, wanted, torch.from_numpy(truth)).backward()
            torch.nn.utils.clip_grad_norm_(member.gru.parameters(), 2.0)
        optimiser.step()
        schedule.step()


def loss(scores: Tensor, odds: Tensor, mask: Tensor, wanted: Tensor, truth: Tensor) -> Tensor:
    """`truth` is negative for the blanks that a case's meaning can't have."""
    logs = scores.masked_fill(~mask, -1e4).log_softmax(1)
    smoothing = ((logs * mask).sum(1) / mask.sum(1)).mean()
    errors = functional.binary_cross_entropy_with_logits(
        odds, truth.clamp(min=0), (truth >= 0).float(), reduction="sum"
    )
    return functional.nll_loss(logs, wanted) - _SMOOTHING * smoothing + 0.7 * errors / len(wanted)


@torch.inference_mode()
def report(members: list[Member], cases: Cases, held_out: dict[str, list[str]]) -> None:
    masks, confusions = allowed(cases), Counter[tuple[str, str]]()
    tests = [cases.case(label, line) for label, lines in held_out.items() for line in lines]
    for batch in batches(tests):
        mask = masks[[case.moment for case in batch]]
        given = inputs_of(batch, cases.rows, cases.rules)
        chances = sum(each(given)[0].masked_fill(~mask, -1e4).softmax(1) for each in members)
        for case, best in zip(batch, chances.argmax(1), strict=True):
            confusions[meaning_of(case.label), meaning_of(cases.labels[best])] += 1
    right = sum(count for (meant, read), count in confusions.items() if meant == read)
    print(f"The right meaning for {right / len(tests):.1%} of {len(tests)} sentences")
    print([(*pair, count) for pair, count in confusions.most_common() if pair[0] != pair[1]][:30])


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("language")
    parser.add_argument("--members", type=int, default=2)
    parser.add_argument("--cases", type=int, default=1_050_000)
    parser.add_argument("--hold-out", metavar="PATTERN")
    options = parser.parse_args()
    code, cache = options.language, platformdirs.user_cache_path("voice-host-training")
    cache.mkdir(parents=True, exist_ok=True)
    torch.set_num_threads(1)
    held_out = sorted((FOLDER / code).glob(options.hold_out)) if options.hold_out else []
    files = [path for path in sorted((FOLDER / code).glob("*.txt")) if path not in held_out]
    (words, vectors), sections = word_vectors(code, cache), read_examples(files)
    torch.manual_seed(0)
    cases = Cases(code, sections, words, seed=0)
    members = [Member(vectors, len(cases.labels)) for _ in range(options.members)]
    fit(members, cases, options.cases)
    members = [member.eval() for member in members]
    if held_out:
        report(members, cases, read_examples(held_out))
        return
    each = [member.arrays() for member in members]
    arrays = {name: np.stack([one[name] for one in each]) for name in each[0]}
    arrays = {name: a if a.dtype == np.int8 else a.astype(np.float16) for name, a in arrays.items()}
    filled = [" ".join(sorted(cases.blanks_of[meaning_of(label)])) for label in cases.labels]
    spelt = np.frombuffer(" ".join(words).encode(), np.uint8)
    names = {"words": spelt, "labels": cases.labels, "blanks": BLANKS, "filled": filled}
    np.savez_compressed(folder_of(code) / FILE_NAME, vectors=vectors, **names, **arrays)


if __name__ == "__main__":
    main()
