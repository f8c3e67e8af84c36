"""Adapts Whisper base's encoder to rooms: python -m training.encoder VOICES --noise FILE...

The adapted encoder hears an utterance in a random room, and learns to give what the published one
gives for the clean recording: the same output, and the same transcript with the same doubts. No
recording needs a text. Each step is seeded by its number, so a run that resumes ends the same.
"""

import argparse
import time
from pathlib import Path

import numpy as np
import platformdirs
import torch
from tokenizers import Tokenizer
from torch import Tensor
from torch.nn import functional

from training import rooms
from training.encoder.model import Weights, Whisper
from training.encoder.speech import Speech
from voice_host import paths
from voice_host.audio.files import read_audio
from voice_host.audio.samples import Samples
from voice_host.hearing.whisper import layers
from voice_host.hearing.whisper.encoder import window
from voice_host.hearing.whisper.vocabulary import Vocabulary

SEED = 0
SECONDS = {1.45: 0.45, 2.05: 0.27, 3.05: 0.18, 5.05: 0.1}  # each length, and its share of steps
BATCH_SECONDS = 12
CLEAN_SHARE = 0.15
RATE, WHOLE_WEIGHTS_RATE, WARM_UP, AVERAGING = 6e-4, 1e-4, 30, 0.99
TRANSCRIPT_WEIGHT = 0.3
CHECKPOINT = platformdirs.user_cache_path("voice-host-training") / f"encoder-{SEED}.pt"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("voices", type=Path, help="a checkout of gcompris/GCompris-voices")
    parser.add_argument("--noise", type=Path, nargs="*", default=[], help="besides babble and hum")
    parser.add_argument("--model", type=Path, default=paths.models() / "whisper-base")
    parser.add_argument("--steps", type=int, default=300)
    parser.add_argument("--out", type=Path, default=layers.ADAPTER)
    options = parser.parse_args()
    torch.manual_seed(SEED)
    torch.set_flush_denormal(True)
    lesson = Lesson(options.model, options.voices, options.noise)
    adapter = lesson.whisper.new_adapter()
    optimiser = torch.optim.AdamW(
        [{"params": [each]} for each in adapter.values()], betas=(0.9, 0.98)
    )
    average, done = {name: each.detach().clone() for name, each in adapter.items()}, 0
    if CHECKPOINT.exists():
        done, weights, average, state = torch.load(CHECKPOINT)
        optimiser.load_state_dict(state)
        for name, each in weights.items():
            adapter[name].data = each.data
    losses = []
    for step in range(done + 1, options.steps + 1):
        for name, group in zip(adapter, optimiser.param_groups, strict=True):
            rate = RATE if name.endswith((".up", ".down")) else WHOLE_WEIGHTS_RATE
            group["lr"] = rate * min(step / WARM_UP, (1 + step / 500) ** -0.5)
        output, transcript = lesson.losses(adapter, np.random.default_rng([SEED, step]))
        optimiser.zero_grad()
        (output + TRANSCRIPT_WEIGHT * transcript).backward()
        torch.nn.utils.clip_grad_norm_(adapter.values(), 1)
        optimiser.step()
        for name, each in adapter.items():
            average[name].lerp_(each.detach(), max(1 - AVERAGING, 1 / step))
        losses.append((output.item(), transcript.item()))
        if step % 50 == 0 or step == options.steps:
            print(
                step, np.mean(losses, axis=0).round(4), f"{time.process_time():.0f} s", flush=True
            )
            losses = []
            CHECKPOINT.parent.mkdir(parents=True, exist_ok=True)
            torch.save((step, adapter, average, optimiser.state_dict()), f"{CHECKPOINT}.part")
            Path(f"{CHECKPOINT}.part").replace(CHECKPOINT)
    np.savez(options.out, **{name: each.half().numpy() for name, each in average.items()})


class Lesson:
    def __init__(self, model: Path, voices: Path, noises: list[Path]):
        self.whisper, self._vocabulary = Whisper(model), Vocabulary(model)
        tokens = Tokenizer.from_file(str(model / "tokenizer.json")).get_vocab()
        self._speech = Speech(voices, {each[2:-2] for each in tokens if each.startswith("<|")})
        random = np.random.default_rng(SEED)
        talk = [self._speech.utterance(4, random)[0] for _ in range(150)]
        self._noises = [rooms.babble(talk, random) for _ in range(12)]
        self._noises += [rooms.hum(random) for _ in range(4)] + list(map(read_audio, noises))

    def losses(self, adapter: Weights, random: np.random.Generator) -> tuple[Tensor, Tensor]:
        seconds = random.choice(list(SECONDS), p=list(SECONDS.values()))
        count = max(round(BATCH_SECONDS / seconds), 3)
        clean, languages = zip(
            *(self._speech.utterance(seconds, random) for _ in range(count)), strict=True
        )
        heard = [
            each
            if random.random() < CLEAN_SHARE
            else rooms.in_random_room(each, self._noises, random)
            for each in clean
        ]
        whisper = self.whisper
        with torch.no_grad():
            target = whisper.encode(_spectrograms(clean), {})
            tokens, chances, counted = self._transcribe(target, languages, round(4 + 4 * seconds))
        output = whisper.encode(_spectrograms(heard), adapter)
        states = whisper.decode(tokens, whisper.for_decoder(output), {})[:, -counted.shape[1] :]
        following = whisper.following(states[counted])
        transcript = functional.kl_div(
            following, chances[counted], reduction="batchmean", log_target=True
        )
        return functional.smooth_l1_loss(output, target), transcript

    def _transcribe(
        self, encoded: Tensor, languages: tuple[str, ...], most: int
    ) -> tuple[Tensor, Tensor, Tensor]:
        """The decoder's inputs, the chances of each next token, and which come before the end."""
        whisper, end = self.whisper, self._vocabulary.end
        sound, past = whisper.for_decoder(encoded), {}
        tokens = [torch.tensor([self._vocabulary.prompt(each) for each in languages])]
        chances, counted = [], [torch.ones(len(languages), dtype=torch.bool)]
        while len(chances) < most and counted[-1].any():
            chances.append(whisper.following(whisper.decode(tokens[-1], sound, past)[:, -1]))
            likeliest = [self._vocabulary.likeliest(each) for each in chances[-1].numpy()]
            tokens.append(torch.tensor(likeliest)[:, None])
            counted.append(counted[-1] & (tokens[-1][:, 0] != end))
        return torch.cat(tokens[:-1], 1), torch.stack(chances, 1), torch.stack(counted[:-1], 1)


def _spectrograms(utterances: list[Samples]) -> Tensor:
    longest = max(map(len, utterances))
    return torch.from_numpy(np.stack([window(each, longest) for each in utterances]))


if __name__ == "__main__":
    main()
