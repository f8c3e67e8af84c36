"""Adapts Whisper base's encoder to rooms: python -m training.encoder VOICES TEXTS --noise FILE...

The adapted encoder hears an utterance in a random room, and learns to give what the published one
gives for the clean recording: the same output, and the same transcript with the same doubts, or
the true words where they are known. Each step is seeded by its number, so a run can resume.
"""

import argparse
import time
from pathlib import Path

import numpy as np
import platformdirs
import torch

from benchmarks.hearing.clips import read_corpus
from training.encoder.lesson import Lesson
from training.encoder.model import Whisper
from training.encoder.speech import Words
from voice_host import paths
from voice_host.audio.files import read_audio
from voice_host.hearing.whisper import layers

SEED = 0
RATE, WHOLE_WEIGHTS_RATE, WARM_UP, AVERAGING = 6e-4, 1e-4, 30, 0.99
TRANSCRIPT_WEIGHT = 0.3
CHECKPOINT = platformdirs.user_cache_path("voice-host-training") / f"encoder-{SEED}.pt"


def read_options() -> argparse.Namespace:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("voices", type=Path, help="a checkout of gcompris/GCompris-voices")
    parser.add_argument("texts", type=Path, help="the folder of GCompris's content-LANGUAGE.json")
    parser.add_argument("--leave-out", type=Path, nargs="*", default=[], help="these clips' texts")
    parser.add_argument("--bfloat16", action="store_true", help="quicker, on processors with it")
    parser.add_argument("--noise", type=Path, nargs="*", default=[], help="besides babble and hum")
    parser.add_argument("--model", type=Path, default=paths.models() / "whisper-base")
    parser.add_argument("--steps", type=int, default=1800)
    parser.add_argument("--out", type=Path, default=layers.ADAPTER)
    return parser.parse_args()


def main() -> None:
    options = read_options()
    torch.manual_seed(SEED)
    torch.set_flush_denormal(True)
    whisper = Whisper(options.model, torch.bfloat16 if options.bfloat16 else torch.float32)
    left_out = (text for each in options.leave_out for text in read_corpus(each, None, []).texts)
    words, noises = Words(options.voices, options.texts, left_out), map(read_audio, options.noise)
    lesson = Lesson(whisper, options.model, options.voices, words, list(noises))
    adapter = whisper.new_adapter()
    optimiser = torch.optim.AdamW(
        [{"params": [each]} for each in adapter.values()], betas=(0.9, 0.98), fused=True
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
        with torch.autocast("cpu", torch.bfloat16, options.bfloat16):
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


if __name__ == "__main__":
    main()
