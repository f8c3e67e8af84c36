"""One size of Whisper, which scores the expected sentences against a sound."""

from dataclasses import replace
from pathlib import Path

from voice_host.audio.samples import Samples
from voice_host.errors import InputError
from voice_host.hearing.expectation import Expectation
from voice_host.hearing.whisper.convert import converted, is_converted
from voice_host.hearing.whisper.decoder import Decoder, Tree
from voice_host.hearing.whisper.dictation import Dictation
from voice_host.hearing.whisper.encoder import Encoder, Sound
from voice_host.hearing.whisper.evidence import Evidence, Reading
from voice_host.hearing.whisper.grammar import Grammar, Tries, precedence
from voice_host.hearing.whisper.implied import narrowed
from voice_host.hearing.whisper.meanings import rank
from voice_host.hearing.whisper.prior import prior
from voice_host.hearing.whisper.search import Ending, Search
from voice_host.hearing.whisper.transcript import tidy, trim
from voice_host.hearing.whisper.vocabulary import Vocabulary

_SHORTEST_SENTENCE = 1.5  # seconds, with the quiet on either side
_LONGEST_PART = 1.5  # seconds, of a sentence that is listened to again


class Model:
    def __init__(self, folder: Path, threads: int, beside: "Model | None" = None):
        """All sizes have the same tokens, so one `beside` another shares its tries."""
        if not is_converted(folder):
            raise InputError("no converted Whisper model here: run `voice-host setup`", folder)
        try:
            self._encoder = Encoder(converted(folder), threads)
            self._decoder = Decoder(converted(folder), threads, self._encoder.silence)
            self._vocabulary: Vocabulary = beside._vocabulary if beside else Vocabulary(folder)
        except Exception as error:  # neither the runtime's errors nor the tokenizer's share a class
            cause = "this Whisper model is damaged: run `voice-host setup`"
            raise InputError(cause, folder) from error
        self._tries: Tries = beside._tries if beside else Tries(self._vocabulary)

    def prepare(self, expectation: Expectation) -> None:
        Grammar(expectation, self._tries, self._vocabulary).prepare()
        self._dictation(expectation)

    def encode(self, utterance: Samples) -> Sound:
        return self._encoder.encode(utterance)

    def listen(
        self, sound: Sound, expectation: Expectation, before: str = "", after: str = ""
    ) -> Evidence:
        """For what is expected, said between the words `before` and `after`."""
        evidence = self._search(sound, expectation, before, after)
        if fewer := narrowed(expectation, rank(evidence.readings, expectation)):
            more = self._search(sound, fewer, before, after).readings
            return replace(evidence, readings=(*evidence.readings, *more))
        return evidence

    def _search(self, sound: Sound, expectation: Expectation, before: str, after: str) -> Evidence:
        vocabulary = self._vocabulary
        prompt = vocabulary.prompt(expectation.rules.code)
        prompt += vocabulary.encode(f" {before}") if before else ()
        next_word = vocabulary.encode(f" {after}")[0] if after else None
        grammar = Grammar(expectation, self._tries, vocabulary, glued=before.endswith("'"))
        search = Search(Tree(self._decoder, sound, prompt), grammar, vocabulary, next_word)
        seconds = min(sound.seconds, _LONGEST_PART) if before or after else sound.seconds
        dictation = self._dictation(expectation) if seconds > _SHORTEST_SENTENCE else None
        search.run(seconds, expectation.secret, dictation)
        readings = tuple(map(self._reading, search.endings))
        transcript = tidy(self._vocabulary.decode(search.free.tokens), expectation)
        draft = dictation.best if dictation else None
        sentence = draft and (tidy(vocabulary.decode(draft.tokens), expectation), draft.score)
        return Evidence(readings, transcript, search.free.score, sound.seconds, sentence)

    def _dictation(self, expectation: Expectation) -> Dictation | None:
        if expectation.chat and (leaning := prior(expectation.rules.code)):
            return Dictation(leaning, self._vocabulary, expectation.chat.players)
        return None

    def _reading(self, ending: Ending) -> Reading:
        sentence = min(ending.sentences, key=precedence)
        spans = [(said.start, said.stop) for said in sentence.said]
        words = tuple(self._text(ending.tokens[start:stop]) for start, stop in spans)
        trail = [score.contrast for score in ending.trail]
        shares = tuple(trail[stop] - trail[start] for start, stop in spans)
        text = self._text(ending.tokens)
        return Reading(sentence, text, words, ending.score, ending.complete, shares)

    def _text(self, tokens: tuple[int, ...]) -> str:
        return trim(self._vocabulary.decode(tokens))
