"""Fits the trigrams that lean Whisper's transcript towards a games table. It takes seconds.

python -m training.sentences.trigrams en
"""

import re
import sys
from collections import Counter

import numpy as np

from training.sentences.examples import FOLDER, Cases, read_examples
from voice_host.hearing.whisper.prior import FILE_NAME, OPEN, PAUSE, PLAYER, SIZE, START
from voice_host.hearing.whisper.vocabulary import Vocabulary
from voice_host.languages.folder import folder_of
from voice_host.models.install import install

_DISCOUNT = 0.8
_CLASSES = {"player": PLAYER, "answer": OPEN, "name": OPEN, "deck": OPEN}
_CLASS = re.compile(rf" ?\{{~?({'|'.join(_CLASSES)})(?::\w+)?\}}")


def tokens_of(sentence: str, cases: Cases, vocabulary: Vocabulary) -> list[int]:
    """As Whisper would write it: with a capital, and a final stop."""
    sentence = sentence if sentence[-1] in ".!?…" else f"{sentence}."
    tokens = []
    for number, part in enumerate(_CLASS.split(f" {sentence[0].upper()}{sentence[1:]}")):
        tokens += [_CLASSES[part]] if number % 2 else vocabulary.encode(cases.filled(part)[0])
    classed = [PAUSE if token in vocabulary.pauses else token for token in tokens]
    return [START, START, *classed, vocabulary.end]


def main(code: str) -> None:
    vocabulary = Vocabulary(install("whisper-tiny"))  # every size has the same tokens
    cases = Cases(code, read_examples(sorted((FOLDER / code).glob("*.txt"))), [], seed=0)
    trigrams: Counter[tuple[int, ...]] = Counter()
    for sentence in (line for lines in cases.sentences.values() for line in lines):
        tokens = tokens_of(sentence, cases, vocabulary)
        trigrams.update(zip(tokens, tokens[1:], tokens[2:], strict=False))
    # Kneser-Ney: a shorter context counts the longer ones that it ends.
    bigrams = Counter((SIZE, *gram[1:]) for gram in trigrams)
    unigrams = Counter((SIZE, SIZE, gram[2]) for gram in bigrams)
    counts, totals = trigrams | bigrams | unigrams, Counter[tuple[int, ...]]()
    for gram, count in counts.items():
        totals[gram[:2]] += count
    grams = sorted(gram for gram, count in counts.items() if count > 1 or gram[0] == SIZE)
    chances = [(counts[gram] - _DISCOUNT) / totals[gram[:2]] for gram in grams]
    arrays = {"grams": np.array(grams, np.uint16), "chances": np.array(chances, np.float16)}
    np.savez_compressed(folder_of(code) / FILE_NAME, **arrays)


if __name__ == "__main__":
    main(sys.argv[1])
