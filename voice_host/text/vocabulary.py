"""A language's word lists in plain form, ready for look-up."""

import re
from functools import cache

from voice_host.text.letters import PICTURE, plain
from voice_host.text.rules import TextRules, Words


def _plain_set(*lists: Words) -> frozenset[str]:
    return frozenset(plain(word) for words in lists for word in words)


def _joined_set(*lists: Words) -> frozenset[str]:
    """Without spaces, so that "cest" is "c'est"."""
    return frozenset(word.replace(" ", "") for word in _plain_set(*lists))


class Vocabulary:
    def __init__(self, rules: TextRules):
        self.articles = _plain_set(rules.articles)
        self.hesitations = _plain_set(rules.hesitations)
        self.months = _plain_set(rules.months)
        self.negations = _plain_set(rules.negations)
        self.hedges = [f" {words} " for words in _plain_set(rules.negations, rules.alternatives)]
        self.conjunctions = _plain_set(rules.conjunctions)
        self.links = _plain_set(rules.links)
        self.particles = _plain_set(rules.particles)
        self.date_links = _plain_set(rules.date_links)
        self.eras = _plain_set(rules.eras)
        self.titles = _plain_set(rules.titles)
        self.kinds = _plain_set(rules.kinds)
        self.qualifiers = _plain_set(rules.qualifiers)
        self.classes = _plain_set(rules.classes)
        self.bounds = _plain_set(rules.bounds)
        self.vague = self.kinds | self.classes | self.qualifiers | self.particles
        self.same_as = {tuple(a.split()): tuple(b.split()) for a, b in rules.same_as.items()}
        self.same_as_starts = frozenset(words[0] for words in self.same_as)

        self.free_anywhere = _joined_set(rules.hesitations, rules.politeness, rules.padding)
        self.free_before = _joined_set(rules.wrappers, rules.lead_ins, rules.articles)
        self.free_before_question = _joined_set(rules.question_leads)
        self.free_after = _joined_set(rules.tails)

        numbers = rules.numbers
        self.ordinals = {plain(word): cardinal for word, cardinal in numbers.ordinals.items()}
        self.number_words = {plain(word): word for word in numbers.cardinals} | self.ordinals
        self.ordinal_endings = _plain_set(rules.speech.ordinals)
        thousands, decimal = re.escape(numbers.thousands_marks), re.escape(numbers.decimal_marks)
        # These patterns read the shape of a text, where every digit is 0 and every letter a.
        self.token = re.compile(
            rf"(?P<whole>0{{1,3}}(?:[{thousands}]000)+(?!0)|0+)(?:[{decimal}](?P<fraction>0+))?"
            rf"|(?P<word>a+)|(?P<picture>{PICTURE})"
            rf"|(?P<minus>(?<![^ (])[-−](?=0))|[{re.escape(''.join(rules.symbols))}]"
        )


@cache
def vocabulary(rules: TextRules) -> Vocabulary:
    return Vocabulary(rules)
