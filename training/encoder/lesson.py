"""What the adapted encoder is asked to give, for speech in a random room."""

from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

import numpy as np
import torch
from tokenizers import Tokenizer
from torch import Tensor
from torch.nn import functional
from torch.nn.utils.rnn import pad_sequence

from training import rooms
from training.encoder.model import Weights, Whisper
from training.encoder.speech import Speech, Words
from voice_host.audio.samples import Samples
from voice_host.hearing.whisper.encoder import window
from voice_host.hearing.whisper.vocabulary import Vocabulary

SECONDS = {1.45: 0.35, 2.05: 0.3, 3.05: 0.22, 5.05: 0.13}  # each length, and its share of steps
BATCH_SECONDS, BATCH_WORDS = 12, 7
CLEAN_SHARE, WORDS_SHARE = 0.15, 0.25


class Script(NamedTuple):
    tokens: Tensor  # the decoder's inputs
    counted: Tensor  # which of their last ones come before the end
    chances: Tensor  # of the token after each that is counted


class Lesson:
    def __init__(
        self, whisper: Whisper, model: Path, voices: Path, words: Words, noises: list[Samples]
    ):
        self._whisper, self._vocabulary, self._words = whisper, Vocabulary(model), words
        tokens = Tokenizer.from_file(str(model / "tokenizer.json")).get_vocab()
        self._speech = Speech(voices, {each[2:-2] for each in tokens if each.startswith("<|")})
        random = np.random.default_rng(0)
        talk = [self._speech.utterance(4, random)[0] for _ in range(150)]
        self._noises = [rooms.babble(talk, random) for _ in range(12)]
        self._noises += [rooms.hum(random) for _ in range(4)] + noises

    def losses(self, adapter: Weights, random: np.random.Generator) -> tuple[Tensor, Tensor]:
        """How far the output is from that of the clean recording, and how far the transcript."""
        whisper, texts = self._whisper, ()
        seconds = random.choice(list(SECONDS), p=list(SECONDS.values()))
        if random.random() < WORDS_SHARE:
            said = (self._words.utterance(random) for _ in range(BATCH_WORDS))
            clean, languages, texts = zip(*said, strict=True)
        else:
            count = max(round(BATCH_SECONDS / seconds), 3)
            said = (self._speech.utterance(seconds, random) for _ in range(count))
            clean, languages = zip(*said, strict=True)
        heard = [
            each
            if random.random() < CLEAN_SHARE
            else rooms.in_random_room(each, self._noises, random)
            for each in clean
        ]
        with torch.no_grad():
            target = whisper.encode(_spectrograms(clean), {})
            tokens, counted, chances = (
                self._corrected(target, languages, texts)
                if texts
                else self._transcribed(target, languages, round(4 + 4 * seconds))
            )
        output = whisper.encode(_spectrograms(heard), adapter)
        states = whisper.decode(tokens, whisper.for_decoder(output), {})[:, -counted.shape[1] :]
        following = whisper.following(states[counted])
        transcript = functional.kl_div(following, chances, reduction="batchmean")
        return functional.smooth_l1_loss(output, target), transcript

    def _transcribed(self, encoded: Tensor, languages: Sequence[str], most: int) -> Script:
        """What the published model makes of it, with its doubts."""
        whisper, end = self._whisper, self._vocabulary.end
        sound, past = whisper.for_decoder(encoded), {}
        tokens = [torch.tensor([self._vocabulary.prompt(each) for each in languages])]
        chances, counted = [], [torch.ones(len(languages), dtype=torch.bool)]
        while len(chances) < most and counted[-1].any():
            chances.append(whisper.following(whisper.decode(tokens[-1], sound, past)[:, -1]))
            likeliest = [self._vocabulary.likeliest(each) for each in chances[-1].numpy()]
            tokens.append(torch.tensor(likeliest)[:, None])
            counted.append(counted[-1] & (tokens[-1][:, 0] != end))
        before_end = torch.stack(counted[:-1], 1)
        return Script(
            torch.cat(tokens[:-1], 1), before_end, torch.stack(chances, 1)[before_end].exp()
        )

    def _corrected(self, encoded: Tensor, languages: Sequence[str], texts: Sequence[str]) -> Script:
        """The true words. Their capital and what follows them are left to the published model."""
        whisper, vocabulary = self._whisper, self._vocabulary
        sound = whisper.for_decoder(encoded)
        prompts = torch.tensor([vocabulary.prompt(each) for each in languages])
        firsts = whisper.following(whisper.decode(prompts, sound, {})[:, -1])
        spelt = []
        for text, first in zip(texts, firsts, strict=True):
            forms = (vocabulary.encode(f" {each}") for each in (text, text[0].upper() + text[1:]))
            spelt.append(torch.tensor(max(forms, key=lambda form: first[form[0]])))
        true = pad_sequence(spelt, batch_first=True)
        tokens, lengths = torch.cat([prompts, true], 1), torch.tensor(list(map(len, spelt)))
        states = whisper.decode(tokens, sound, {})[:, prompts.shape[1] - 1 :]
        places = torch.arange(states.shape[1])
        counted, is_word = places <= lengths[:, None], places < lengths[:, None]
        chances = whisper.following(states[counted]).exp()
        words = functional.one_hot(true[is_word[:, :-1]], chances.shape[1])
        chances[is_word[counted]] = words.float()
        return Script(tokens, counted, chances)


def _spectrograms(utterances: Sequence[Samples]) -> Tensor:
    longest = max(map(len, utterances))
    return torch.from_numpy(np.stack([window(each, longest) for each in utterances]))
