"""Voices for the demo's players: unlike the host's, unlike each other's, and easy to hear."""

from voice_host.text.rules import TextRules
from voice_host.voice.engine import EngineVoice
from voice_host.voice.speaker import Speaker, Voice
from voice_host.voice.studio import Studio

_PIPER_PITCHES = (0.86, 1.1, 0.78, 0.93, 1.17, 0.82)
_ESPEAK_VARIANTS = ("f2", "m3", "f4", "m7", "f3", "m2")


def player_voices(
    studio: Studio, rules: TextRules, piper: EngineVoice | None, count: int
) -> list[Voice]:
    voices: list[Voice] = []
    for seat in range(count):
        system = EngineVoice("pyttsx3", rules.code, _ESPEAK_VARIANTS[seat % len(_ESPEAK_VARIANTS)])
        if piper:
            pitch = _PIPER_PITCHES[seat % len(_PIPER_PITCHES)]
            voices.append(Speaker(studio, rules, [piper, system], pitch))
        else:
            voices.append(Speaker(studio, rules, [system], pace=0.9))
    return voices
