"""A lone word is best heard by scoring what is expected, and a sentence by its transcript."""

import math
from dataclasses import replace

from voice_host.audio.samples import Samples
from voice_host.hearing.expectation import ANSWER, TALK, Certainty, Expectation, Heard
from voice_host.hearing.sentences.spans import HearAgain
from voice_host.hearing.sentences.understand import understand
from voice_host.hearing.whisper import legibility
from voice_host.hearing.whisper.evidence import Evidence, Score
from voice_host.hearing.whisper.odds import Odds
from voice_host.text.normalise import fold, words
from voice_host.text.rules import TextRules
from voice_host.text.sounds import sounds_near

_SHORTEST_SENTENCE = 3  # words, articles apart
_LONG_SENTENCE = 5
_ROUGH_SENTENCE = 7  # from this many words, one or two may be wrong
_EXPLAINED = 0.25  # the odds of "something else" under which the phrases account for the sound
_LEFT_OUT = 3  # a phrase with this many words fewer than the transcript is only a part of it


def in_own_words(
    heard: Heard, odds: Odds, expectation: Expectation, hear_again: HearAgain
) -> Heard:
    """`heard` is the best that the expected phrases could do."""
    if (chat := expectation.chat) is None or heard.hesitation:
        return heard
    best = _phrase_or_sentence(heard, odds.evidence, expectation, hear_again)
    if _is_made_up(best, heard, odds, expectation):
        best = heard
    is_low_stake = best.kind in (TALK, *chat.harmless, *chat.cheap)
    if is_low_stake or not _is_shaky(best, odds.evidence, expectation, heard.audio):
        return best
    # What would cost a turn is asked about first.
    is_sure = best.certainty is Certainty.SURE
    if is_sure and best.kind != ANSWER:
        return replace(best, certainty=Certainty.UNSURE)
    if best.kind in (ANSWER, None) and (is_sure or expectation.secret):
        return replace(best, may_be_talk=True)
    return best


def _is_made_up(read: Heard, phrase: Heard, odds: Odds, expectation: Expectation) -> bool:
    """Dictation leans so hard that it can make a question or a command of any strange name."""
    if expectation.secret or read.kind == TALK or (read.kind == phrase.kind and _is_plain(read)):
        return False
    transcript, score = odds.evidence.best_transcript
    is_short = expectation.takes_answers and len(transcript.split()) < _ROUGH_SENTENCE
    is_explained, is_move = odds.other < _EXPLAINED, read.kind not in (ANSWER, None)
    if legibility.is_clear(transcript, score):
        return is_short and is_explained and is_move and not _is_plain(read)
    return is_explained or (is_short and read.kind != ANSWER)


def _is_shaky(
    best: Heard, evidence: Evidence, expectation: Expectation, utterance: Samples | None
) -> bool:
    """It is only a part of what was said, or comes from a sentence that was badly heard."""
    transcript, score = _transcript(evidence)
    if best.certainty is Certainty.NOTHING:
        return False
    if utterance is not None and legibility.leaves_speech_over(best.text, utterance):
        return True
    if len(words(transcript, expectation.rules)) < _LONG_SENTENCE:
        return False
    if best.in_own_words:
        return not legibility.is_clear(transcript, score)
    return best.certainty is not Certainty.SURE


def _transcript(evidence: Evidence) -> tuple[str, Score]:
    """Leaning costs the dictation some of its score, which says nothing of the sound's quality."""
    transcript, score = evidence.best_transcript
    return transcript, max(score, evidence.free)


def _phrase_or_sentence(
    heard: Heard, evidence: Evidence, expectation: Expectation, hear_again: HearAgain
) -> Heard:
    transcript, score = _transcript(evidence)
    said = words(transcript, expectation.rules)
    is_sentence = len(said) >= _SHORTEST_SENTENCE
    is_part = len(said) >= len(words(heard.text, expectation.rules)) + _LEFT_OUT
    is_more = is_sentence and (is_part or _is_more_than_a_phrase(evidence, score))
    is_legible = legibility.is_legible if is_sentence else legibility.is_clear
    if not is_legible(transcript, score):
        return heard
    if heard.certainty is Certainty.SURE and not is_more:
        return heard
    if heard.certainty is Certainty.UNSURE and len(said) == 1:
        return heard  # the transcript of a lone word is no reason to stop doubting it
    if _is_garbled_answer(evidence, heard, expectation.rules):
        return heard
    read = _read(evidence, expectation, hear_again)
    if read.kind == ANSWER and words(read.answer_text, expectation.rules) == said:
        return heard
    # A rare name comes out as a string of common words, which reads as talk.
    is_called = "call" in heard.fills  # nobody ends an aside with a call
    may_be_listed = heard.kind == ANSWER and (heard.certainty is not Certainty.OTHER or is_called)
    if may_be_listed and read.kind == TALK and not expectation.secret:
        return heard
    if is_more and (read.kind or heard.certainty is Certainty.OTHER):
        return read
    # It may be an answer misheard, which the expected phrases judge better.
    is_plain = _is_plain(read)
    if expectation.takes_answers:
        is_no_answer = heard.certainty is Certainty.OTHER or heard.kind != ANSWER
        return read if is_plain and (is_no_answer or read.kind == ANSWER) else heard
    return read if is_plain or (read.kind == TALK and heard.certainty is Certainty.OTHER) else heard


def _is_garbled_answer(evidence: Evidence, heard: Heard, rules: TextRules) -> bool:
    """ "Nah for tea, dear" is Nefertiti, and no sentence."""
    if heard.kind != ANSWER or heard.certainty is Certainty.OTHER or not heard.value(ANSWER):
        return False
    answer, free = heard.answer_text, evidence.transcript
    if fold(answer) in fold(free):
        return fold(answer) == fold(free)
    return sounds_near(free, answer, rules)


def _read(evidence: Evidence, expectation: Expectation, hear_again: HearAgain) -> Heard:
    """The dictation is better at the table's words, and the free transcript at rare ones."""
    transcript, score = evidence.best_transcript
    read = understand(transcript, expectation, hear_again)
    # Which of the two is taken must not hang on a secret answer.
    if _is_plain(read) or read.kind == TALK or (expectation.secret and read.kind == ANSWER):
        return read
    if evidence.free.sound <= score.sound:
        return read
    other = understand(evidence.transcript, expectation)
    return other if _is_plain(other) and not (expectation.secret and other.kind == ANSWER) else read


def _is_plain(read: Heard) -> bool:
    return read.certainty is Certainty.SURE and not read.may_be_talk


def _is_more_than_a_phrase(evidence: Evidence, transcript: Score) -> bool:
    """No expected phrase explains the sound nearly as well as the transcript does."""
    listed = (each.score.sound for each in evidence.readings if not each.sentence.unlisted)
    return transcript.sound - max(listed, default=-math.inf) > legibility.MORE_THAN_A_PHRASE
