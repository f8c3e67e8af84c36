"""How far a transcript can be trusted."""

from voice_host.hearing.whisper.evidence import Score

MORE_THAN_A_PHRASE = 6.0  # the shortfall from which more was said than an expected phrase


def is_clear(transcript: str, free: Score) -> bool:
    return free.sound > -2 - len(transcript.split())


def leaves_speech_over(text: str, seconds: float) -> bool:
    """Whisper can stop at a pause, or skip a clause, and be sure of the little that it kept."""
    return seconds > 2.0 + 0.08 * len(text)


def is_legible(transcript: str, free: Score) -> bool:
    """A sentence can be understood with a word or two wrong."""
    return free.sound > -2 - 1.8 * len(transcript.split())
