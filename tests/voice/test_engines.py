"""The real engines, each against the ways that it is known to go wrong."""

import json
import subprocess
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import numpy as np
import onnx
import pytest
import soundfile

from voice_host.audio.samples import SPEAKING_RATE
from voice_host.errors import InputError
from voice_host.voice.engine import Engine, EngineVoice, TimeLimit
from voice_host.voice.finish import LOUDNESS, finish
from voice_host.voice.renderers.piper_split import halves, is_split

ENGLISH, FRENCH = EngineVoice("pyttsx3", "en"), EngineVoice("pyttsx3", "fr")


def seconds(samples):
    return len(samples) / SPEAKING_RATE


def likeness(one, other):
    """Of two sounds' spectra from moment to moment."""
    size = min(len(one), len(other)) // 1024 * 1024
    spectra = [np.abs(np.fft.rfft(sound[:size].reshape(-1, 1024))) for sound in (one, other)]
    return np.corrcoef(*(spectrum.ravel() ** 0.5 for spectrum in spectra))[0, 1]


def test_pyttsx3_gives_every_sentence_whole_from_the_first_on(speaker_with, sent):
    speaker = speaker_with(ENGLISH)
    lengths = [seconds(speaker.render("table " * count)) for count in range(20, 0, -1)]
    assert lengths == sorted(set(lengths), reverse=True)
    assert lengths[0] > 5 and lengths[-1] > 0.2
    assert len(sent) == 20, "no sentence needed a second try"


def test_pyttsx3_neither_drops_nor_hurries_a_sentence_on_a_busy_machine():
    def lengths(_):
        engine = Engine("pyttsx3", 1, TimeLimit())
        try:
            return [seconds(engine.render(ENGLISH, "Your turn.", 0.7)) for _ in range(40)]
        finally:
            engine.stop()

    with ThreadPoolExecutor(6) as pool:
        found = np.array(list(pool.map(lengths, range(6))))
    assert found.min() > 0.95 * found.max()


def test_pyttsx3_writes_both_of_two_queued_sentences(speaker_with):
    speaker = speaker_with(ENGLISH)
    both = speaker.render("The first one is rather long. Short.")
    first, second = speaker.render("The first one is rather long."), speaker.render("Short.")
    assert seconds(first) > 2 * seconds(second) > 0.4
    np.testing.assert_array_equal(both[: len(first)], first)
    np.testing.assert_array_equal(both[-len(second) :], second)


def test_pyttsx3_is_never_run_with_nothing_to_say(speaker_with, sent):
    speaker = speaker_with(ENGLISH)
    assert [len(speaker.render(line)) for line in ("", " ", "...", "\x00")] == [0] * 4
    assert sent == []


def test_pyttsx3_prints_nothing_plays_nothing_and_leaves_no_file(
    speaker_with, capfd, tmp_path, monkeypatch
):
    player = tmp_path / "aplay"
    player.write_text(f"#!/bin/sh\n: > {tmp_path}/played\n")
    player.chmod(0o755)
    monkeypatch.setenv("PATH", str(tmp_path), prepend=":")
    monkeypatch.setenv("TMPDIR", str(tmp_path))
    monkeypatch.chdir(tmp_path)
    assert seconds(speaker_with(ENGLISH).render("Hello. Again.")) > 0.5
    assert capfd.readouterr() == ("", "")
    assert [path for path in tmp_path.rglob("*") if path.is_file()] == [player]


def test_pyttsx3_speaks_the_french_of_france(tmp_path):
    line = "70 ou 90"  # septante ou nonante, in Belgium
    engine = Engine("pyttsx3", 1, TimeLimit())
    ours = finish(engine.render(FRENCH, line, 1))
    engine.stop()
    scores = {}
    for name in ("roa/fr", "roa/fr-BE", "gmw/en"):
        path = tmp_path / "line.wav"
        subprocess.run(["espeak-ng", "-v", name, "-s", "180", "-w", path, line], check=True)
        scores[name] = likeness(ours, finish(soundfile.read(path, dtype="float32")[0]))
    assert scores["roa/fr"] > max(scores["roa/fr-BE"], scores["gmw/en"], 0.9)


def test_a_language_with_no_voice_is_an_error_not_english(speaker_with):
    speaker = speaker_with(ENGLISH)
    speaker.voices = (EngineVoice("pyttsx3", "zz"),)
    with pytest.raises(InputError, match="no voice for the language 'zz'"):
        speaker.render("Hello.")


@pytest.mark.parametrize(
    ("line", "spoken"),
    [
        ("Louis XIV", "louis quatorze"),
        ("le XVIe siècle", "le seizième siècle"),
        ("Napoléon Ier", "napoléon premier"),
        ("M. Dupont", "monsieur dupont"),
        ("1 réponse", "une réponse"),
    ],
)
def test_engines_get_the_spoken_form(speaker_with, sent, line, spoken):
    speaker_with(FRENCH).render(line)
    assert [sentence.lower() for _, sentence in sent] == [spoken]


def test_both_engines_are_as_loud_follow_the_speed_and_read_markup_as_text(speaker_with, piper):
    for voice in (piper, ENGLISH):
        speaker = speaker_with(voice)
        usual, quick = (speaker.render("It is your turn to answer.", speed) for speed in (1, 1.7))
        assert 0.9 < seconds(usual) < 2.5
        assert seconds(quick) < 0.9 * seconds(usual)
        assert usual.dtype == np.float32 and np.abs(usual).max() < 1
        assert 0.6 * LOUDNESS < usual.std() < 1.1 * LOUDNESS
        # As phonemes, or as a tag, this is one short sound. As text it is four long letters.
        for markup in ("[[w w w w]]", "<w w w w/>"):
            assert seconds(speaker.render(markup)) > 1.2


@pytest.fixture
def say_with(speaker_with, piper, tmp_path):
    """With no randomness, from a model of the test's choosing or else from Piper's halves."""
    model, speaker = Path(piper.name), speaker_with(piper)
    config = json.loads(Path(f"{model}.json").read_bytes())
    config["inference"] |= {"noise_scale": 0, "noise_w": 0}

    def say(line, whole=None):
        copy = tmp_path / f"{'whole' if whole else 'split'}.onnx"
        copy.symlink_to(whole or model)
        Path(f"{copy}.json").write_text(json.dumps(config))
        for half, original in zip(halves(copy), halves(model), strict=True):
            if not whole:
                half.symlink_to(original)
        assert is_split(copy) == (not whole)
        speaker.voices = (EngineVoice("piper", "en", str(copy)),)
        return speaker.render(line)

    return say


def test_piper_in_windows_gives_the_sound_of_piper_whole(say_with, piper, tmp_path):
    first, vocoder = (onnx.load(half, "protobuf") for half in halves(Path(piper.name)))
    cut = first.graph.output[0].name
    joined = onnx.compose.merge_models(first, vocoder, [(cut, cut)], prefix2="vocoder/")
    onnx.save(joined, tmp_path / "joined.onnx")
    line = "Its males sit on the eggs for eight weeks, hardly eating."
    whole = say_with(line, tmp_path / "joined.onnx")
    assert seconds(whole) > 3
    np.testing.assert_allclose(whole, say_with(line), atol=1e-3)


def test_piper_in_8_bits_is_a_third_of_the_size_and_sounds_like_the_original(say_with, piper):
    model = Path(piper.name)
    assert halves(model)[0].stat().st_size < model.stat().st_size / 3
    assert likeness(say_with("Three points.", model), say_with("Three points.")) > 0.97
