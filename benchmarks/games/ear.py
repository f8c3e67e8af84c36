"""From a player's words to what the host hears: a voice, the room, voice detection, Whisper."""

import numpy as np

from benchmarks.acoustics import MARGIN, in_room
from benchmarks.answers import number
from benchmarks.kokoro import Kokoro
from benchmarks.remembering import RememberingModel
from voice_host.audio.activity import find_speech
from voice_host.audio.files import read_audio, resample
from voice_host.audio.samples import HEARING_RATE
from voice_host.hearing.expectation import NOTHING
from voice_host.hearing.whisper.recogniser import WhisperRecogniser

_NOISE_BELOW_SPEECH = 15  # dB
_SLOWER = 0.04  # each time that a player has to say it again


class Ear:
    def __init__(self, options, memory):
        self.language, self._kokoro = options.lang, Kokoro(options.voices)
        self._noise = read_audio(options.noise) if options.noise else None
        larger = RememberingModel("small", memory) if options.second_opinion else None
        self._recogniser = WhisperRecogniser(RememberingModel("base", memory), larger)

    def hear(self, text, expectation, occasion, attempt=0):
        """The `occasion` chooses the seat and the stretch of noise."""
        sound = self._kokoro.say(text, self.language, number(text))
        sound = resample(sound, round(HEARING_RATE * (1 - _SLOWER * attempt)), HEARING_RATE)
        if self._noise is not None:
            random = np.random.default_rng([number(f"{occasion}{text}"), attempt])
            sound = in_room(sound, self._noise, _NOISE_BELOW_SPEECH, random)
        else:
            sound = np.pad(sound, MARGIN)
        if (speech := find_speech(sound)) is None:
            return NOTHING
        return self._recogniser.recognise(speech, expectation).reconsidered()
