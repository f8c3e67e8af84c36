"""Hears an utterance by asking Whisper how well each expected sentence explains it."""

from dataclasses import replace
from functools import cache, partial

from voice_host.audio.samples import Samples
from voice_host.hearing.expectation import NOTHING, TALK, Certainty, Expectation, Heard
from voice_host.hearing.sentences.understand import prepare
from voice_host.hearing.whisper.decision import decide
from voice_host.hearing.whisper.encoder import Sound
from voice_host.hearing.whisper.model import Model
from voice_host.hearing.whisper.odds import Odds, pooled, weigh
from voice_host.hearing.whisper.sentences import in_own_words

_FEW_WORDS = 3


class WhisperRecogniser:
    def __init__(self, model: Model, larger: Model | None = None):
        """The `larger` model is asked only when in doubt."""
        self.model, self.larger = model, larger

    def prepare(self, expectation: Expectation) -> None:
        self.model.prepare(expectation)
        prepare(expectation)

    def recognise(self, utterance: Samples, expectation: Expectation) -> Heard:
        if not utterance.any():
            return NOTHING
        sound = self.model.encode(utterance)
        odds = weigh(self.model.listen(sound, expectation), expectation)
        heard = hear(self.model, sound, odds, expectation, utterance)
        if self.larger and _is_in_doubt(heard, expectation):
            again = partial(_second_opinion, self.larger, utterance, odds, expectation, heard)
            return replace(heard, second_opinion=cache(again))
        return heard


def hear(
    model: Model, sound: Sound, odds: Odds, expectation: Expectation, utterance: Samples
) -> Heard:
    def again(before: str, after: str, between: Expectation) -> Heard:
        return decide(weigh(model.listen(sound, between, before, after), between), between)

    phrase = decide(odds, expectation).spoken(utterance)
    return in_own_words(phrase, odds, expectation, again).spoken(utterance)


def _second_opinion(
    model: Model, utterance: Samples, first: Odds, expectation: Expectation, guess: Heard
) -> Heard:
    sound = model.encode(utterance)
    odds = pooled(first, weigh(model.listen(sound, expectation), expectation))
    heard = hear(model, sound, odds, expectation, utterance)
    return guess if is_only_transcribed(heard, guess, odds) and not expectation.secret else heard


def is_only_transcribed(heard: Heard, guess: Heard, odds: Odds) -> bool:
    """A word or two of transcript, which the odds don't bear out, are no reason to drop a guess."""
    is_read = heard.certainty is Certainty.SURE or heard.in_own_words
    if guess.certainty is not Certainty.UNSURE or heard.kind == guess.kind or not is_read:
        return False
    return len(heard.text.split()) <= _FEW_WORDS and odds.of(lambda it: it.kind == heard.kind) < 0.5


def _is_in_doubt(heard: Heard, expectation: Expectation) -> bool:
    """Where a list is asked for, "something else" would go to the table too."""
    if heard.hesitation or heard.kind == TALK:
        return False
    is_unknown = heard.certainty is Certainty.OTHER and expectation.takes_answers
    return heard.certainty is Certainty.UNSURE or (is_unknown and not expectation.secret)
