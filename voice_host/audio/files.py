"""Reading, writing and resampling sound."""

import io
from pathlib import Path

import numpy as np
import soundfile
import soxr

from voice_host.audio.samples import HEARING_RATE, Samples
from voice_host.errors import InputError

LONGEST_FILE_SECONDS = 600
_SLOWEST_RATE = 1_000
_BLOCK_VALUES = 1 << 20


def read_audio(path: Path | str) -> Samples:
    """A WAV, FLAC, Ogg or MP3 file of any rate and channel count, as mono at HEARING_RATE."""
    try:
        if Path(path).exists() and not Path(path).is_file():
            raise InputError("not a file", path)
        # Opened here, as libsndfile calls every failure to open a "System error".
        with Path(path).open("rb") as stream, soundfile.SoundFile(stream) as sound:
            return _read_mono(sound, path)
    except OSError as error:
        raise InputError(error.strerror or "cannot be read", path) from error
    except (soundfile.SoundFileError, TypeError, ValueError) as error:
        raise InputError("not a readable WAV, FLAC, Ogg or MP3 file", path) from error


def _read_mono(sound: soundfile.SoundFile, path: Path | str) -> Samples:
    if sound.samplerate < _SLOWEST_RATE:
        raise InputError(f"a rate of {sound.samplerate} Hz cannot hold speech", path)
    # By blocks, as the length in the header of a piped or cut-off recording is wrong.
    blocks, frames = [np.zeros(0, np.float32)], 0
    while len(block := sound.read(_BLOCK_VALUES // sound.channels, "float32", always_2d=True)):
        frames += len(block)
        if frames > LONGEST_FILE_SECONDS * sound.samplerate:
            raise InputError(f"longer than the limit of {LONGEST_FILE_SECONDS // 60} minutes", path)
        blocks.append(np.nan_to_num(block, posinf=0, neginf=0).mean(axis=1))
    mono = np.concatenate(blocks)
    mono /= np.abs(mono).max(initial=1.0)  # a float file may go past full scale
    return resample(mono, sound.samplerate, HEARING_RATE)


def write_wav(path: Path | str, samples: Samples, rate: int) -> None:
    # Through memory, as soundfile would swallow a failure to write.
    encoded = io.BytesIO()
    soundfile.write(encoded, np.clip(samples, -1, 1), rate, "PCM_16", format="WAV")
    try:
        Path(path).write_bytes(encoded.getbuffer())
    except OSError as error:
        raise InputError(error.strerror or "cannot be written", path) from error


def resample(samples: Samples, from_rate: int, to_rate: int) -> Samples:
    samples = np.ascontiguousarray(samples, np.float32)
    if from_rate == to_rate or not len(samples):
        return samples
    return np.asarray(soxr.resample(samples, from_rate, to_rate), np.float32)
