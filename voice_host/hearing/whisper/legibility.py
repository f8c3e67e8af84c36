"""How far a transcript can be trusted."""

from voice_host.audio.samples import HEARING_RATE, Samples
from voice_host.hearing.whisper.encoder import LOUD
from voice_host.hearing.whisper.evidence import Score
from voice_host.hearing.whisper.spectrogram import HOP, spectrogram

MORE_THAN_A_PHRASE = 6.0  # the shortfall from which more was said than an expected phrase


def is_clear(transcript: str, free: Score) -> bool:
    return free.sound > -2 - len(transcript.split())


def leaves_speech_over(text: str, utterance: Samples) -> bool:
    """Whisper can stop at a pause, or skip a clause, and be sure of the little that it kept."""
    if len(utterance) / HEARING_RATE <= 2.0 + 0.08 * len(text):
        return False
    # Noise lengthens an utterance too, but stays under the voice.
    loud = spectrogram(utterance, len(utterance) // HOP).max(axis=0) > LOUD
    return bool(loud.sum() * HOP / HEARING_RATE > 0.55 + 0.05 * len(text))


def is_legible(transcript: str, free: Score) -> bool:
    """A sentence can be understood with a word or two wrong."""
    return free.sound > -2 - 1.8 * len(transcript.split())
