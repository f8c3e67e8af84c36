"""Tidies a free transcript."""

import re

from voice_host.text.normalise import printable

# Whisper learnt from subtitles, and credits their makers when it hears no words.
_CREDITS = re.compile(
    r"amara\.org|sous-titr|subtitles? by|subs by|captions? by|transcri\w+ by|www\.|\.com\b"
    r"|for watching|subscribe|avoir regardé|abonne[rz]",
    re.IGNORECASE,
)
# With a short window it may also say the same thing over and over.
_LOOP = re.compile(r"\b(\w.*?)(?:\W+\1\b){2,}.*", re.IGNORECASE)


def tidy(transcript: str) -> str:
    if _CREDITS.search(transcript):
        return ""
    return trim(_LOOP.sub(r"\1", transcript))


def trim(text: str) -> str:
    text = printable(text.replace("\ufffd", ""))
    return text.lstrip(" -–—.…,!?").rstrip(" -–—.…,!")
