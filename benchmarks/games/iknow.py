"""Each answer of the deck is given to its own question, and to another of the same kind."""

import random
from collections import Counter

from benchmarks.answers import is_for_fitting, worded
from voice_host.content import library
from voice_host.host.registry import commands_beside_answers
from voice_host.judging import ACCEPT, REJECT
from voice_host.judging.cases import Judge


def ask(ear, count, seed, show):
    judge, chance = Judge(ear.language, commands_beside_answers()), random.Random(seed)
    deck = library.built_in_deck(ear.language).questions
    verdicts = {True: Counter(), False: Counter()}
    for own in chance.sample([each for each in deck if not is_for_fitting(each.answer)], count):
        others = [it for it in deck if it.category == own.category and it.answer != own.answer]
        other = chance.choice([it for it in others if it.question == own.question] or others)
        text = worded(own.answer, judge.book)
        for question in (own, other):
            case = judge.trivia([question.answer, *question.also], question.wrong)
            heard = ear.hear(text, case.expectation, own.key)
            verdict, _ = case.judge(heard)
            verdicts[question is own][verdict] += 1
            if show and verdict != (ACCEPT if question is own else REJECT):
                print(verdict, question.answer, text, heard.text, sep=" | ", flush=True)
    settled = sum(each[ACCEPT] + each[REJECT] for each in verdicts.values())
    return (
        f"iKNOW, {count} right and {count} wrong answers: {1 - settled / (2 * count):.1%} need a"
        f" vote, {verdicts[False][ACCEPT]} wrong accepted, {verdicts[True][REJECT]} right refused"
    )
