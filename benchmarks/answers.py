"""What synthetic players say: answers from the game's own lists, worded as people word them."""

import random
import zlib

from voice_host.content.model import Date, Entry
from voice_host.hearing.phrasebook import Phrasebook
from voice_host.judging.dates import date_text

BEST_KNOWN = 90  # lists begin with their commonest answers


def number(text: str) -> int:
    """The same in every run, unlike `hash`."""
    return zlib.crc32(text.encode())


def is_for_fitting(name: str) -> bool:
    """A third of all answers. The benchmarks report on the others."""
    return number(name) % 3 == 0


def worded(name: str, book: Phrasebook) -> str:
    """One answer in six has a word or two before it. An answer is always worded alike."""
    chance, rules = random.Random(name), book.language.rules
    leads = (*rules.wrappers[:4], *(f"{each}," for each in rules.hesitations[:2]))
    return f"{chance.choice(leads)} {name}" if chance.random() < 1 / 6 else name


def in_words(entry: Entry, book: Phrasebook) -> str:
    return dated(entry.name, entry.date, book) if entry.date else worded(entry.name, book)


def dated(event: str, date: Date, book: Phrasebook) -> str:
    """Mostly the year and then the event."""
    chance = random.Random(event)
    is_whole = not date.year or (date.day and chance.random() < 0.25)
    when = date_text(book, date) if is_whole else abs(date.year)
    return f"{when}, {event}" if chance.random() < 0.75 else f"{event}, {when}"
