"""Foreign and made-up words, spelt as they sound."""

import re
from collections.abc import Mapping


def respell(text: str, respellings: Mapping[str, str]) -> str:
    written = sorted((word for word in respellings if word and word in text), key=len, reverse=True)
    if not written:
        return text
    pattern = rf"(?<!\w)(?:{'|'.join(map(re.escape, written))})(?!\w)"
    return re.sub(pattern, lambda found: respellings[found[0]], text)
