"""The real model, hearing synthetic voices."""

import gc
import weakref
from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace
from functools import cache

import numpy as np
import pytest

from voice_host.audio.files import resample
from voice_host.audio.samples import HEARING_RATE, SPEAKING_RATE
from voice_host.hearing.expectation import (
    Alternative,
    Certainty,
    Chat,
    Expectation,
    Option,
    Role,
    Slot,
)
from voice_host.hearing.phrasebook import phrasebook
from voice_host.hearing.whisper.decoder import COMMON, Tree
from voice_host.hearing.whisper.encoder import is_sentence, window
from voice_host.hearing.whisper.model import Model
from voice_host.hearing.whisper.odds import weigh
from voice_host.hearing.whisper.recogniser import WhisperRecogniser, hear
from voice_host.host.iknow import match
from voice_host.judging.cases import Judge
from voice_host.languages.text_rules import text_rules
from voice_host.models.install import install
from voice_host.wiring import open_player_voices


@pytest.fixture(scope="module")
def whisper(whisper_folder):
    return WhisperRecogniser(Model(whisper_folder, threads=1))


@cache
def say(text, language="en"):
    [voice] = open_player_voices(language, 1)
    samples = resample(voice.render(text), SPEAKING_RATE, HEARING_RATE)
    return np.pad(samples, HEARING_RATE // 4)


def slot(name, *phrases, decoys=(), **settings):
    options = [Option(each.split("|")[0], tuple(each.split("|"))) for each in phrases]
    return Slot(name, (*options, *(Option(x, (x,), decoy=True) for x in decoys)), **settings)


def expect(*slots, language="en", secret=False):
    return Expectation(text_rules(language), (Alternative("said", slots),), secret)


def answer(*phrases, language="en", secret=False, **settings):
    rules = text_rules(language)
    return expect(
        slot("lead", *rules.wrappers, *rules.hesitations, role=Role.FILLER, optional=True),
        slot("article", *rules.articles, role=Role.FILLER, optional=True),
        slot("answer", *phrases, role=Role.ANSWER, **settings),
        slot("call", "Kikankoi|kick on qua|qui quand quoi", optional=True),
        language=language,
        secret=secret,
    )


FLOWERS = answer("daisy", "tulip", "sunflower", "lily", "lily of the valley", decoys=["carrot"])
COMMANDS = expect(
    slot("command", "next round", "three points", "two points", "Bronka", "yes", "no")
)


@pytest.mark.parametrize("text", ["next round", "three points", "two points", "Bronka", "yes"])
def test_a_command_is_heard_surely(whisper, text):
    heard = whisper.recognise(say(text), COMMANDS)
    assert (heard.certainty, heard.value("command")) == (Certainty.SURE, text)
    assert heard.complete
    assert heard.audio is say(text)


@pytest.mark.parametrize(
    ("text", "values"),
    [
        ("sunflower", {"answer": "sunflower"}),
        ("I think it's a tulip", {"answer": "tulip"}),
        ("a daisy, Kikankoi!", {"answer": "daisy", "call": "Kikankoi"}),
        ("lily of the valley", {"answer": "lily of the valley"}),
        ("a carrot", {"answer": "carrot"}),
    ],
)
def test_each_slot_gets_its_own_value(whisper, text, values):
    heard = whisper.recognise(say(text), FLOWERS)
    assert heard.certainty is Certainty.SURE or (heard.likely and "call" in values)
    assert {name: fill.value for name, fill in heard.fills.items()} == values


@pytest.mark.parametrize(("language", "text"), [("en", "no"), ("fr", "non")])
def test_a_plain_no_is_sure_among_all_the_commands(whisper, language, text):
    book = phrasebook(language)
    expectation = book.expectation(
        book.alternatives("yes", "no", *match.COMMANDS, players=["Ann", "Bob"])
    )
    heard = whisper.recognise(say(text, language), expectation)
    assert (heard.certainty, heard.kind) == (Certainty.SURE, "no")


def test_an_elided_article_is_glued_to_the_answer(whisper):
    animals = answer("éléphant", "hippopotame", "girafe", language="fr")
    heard = whisper.recognise(say("c'est l'éléphant", "fr"), animals)
    assert (heard.certainty, heard.value("answer")) == (Certainty.SURE, "éléphant")


def test_the_call_is_heard_after_an_answer_on_no_list(whisper):
    heard = whisper.recognise(say("a crocodile, Kikankoi!"), FLOWERS)
    assert heard.certainty is not Certainty.SURE
    assert (heard.value("answer"), heard.value("call")) == (None, "Kikankoi")
    assert "crocodile" in heard.fills["answer"].text.lower()


def test_a_wrong_year_is_not_bent_into_the_famous_one(whisper):
    years = slot("year", *map(str, range(1, 2100)))
    events = slot("event", "battle of Hastings", "moon landing", role=Role.ANSWER)
    heard = whisper.recognise(say("1067, battle of Hastings"), expect(years, events))
    assert (heard.value("year"), heard.value("event")) == ("1067", "battle of Hastings")


def test_the_start_of_a_longer_phrase_is_not_complete(whisper):
    heard = whisper.recognise(say("lily"), FLOWERS)
    assert (heard.value("answer"), heard.complete) == ("lily", False)
    assert whisper.recognise(say("sunflower"), FLOWERS).complete


def test_fillers_alone_are_a_hesitation(whisper):
    heard = whisper.recognise(say("I think it's"), FLOWERS)
    assert heard.hesitation
    assert heard.certainty is not Certainty.SURE


def test_a_surname_stands_for_a_trivia_answer(whisper):
    people = answer("Albert Einstein", decoys=["Isaac Newton"], partial=True, secret=True)
    heard = whisper.recognise(say("Einstein"), people)
    assert (heard.certainty, heard.value("answer")) == (Certainty.SURE, "Albert Einstein")


@pytest.mark.parametrize("text", ["It's not Einstein", "Not Einstein", "Newton or Einstein"])
def test_a_denial_or_two_guesses_is_no_answer(whisper, text):
    people = answer("Albert Einstein", decoys=["Marie Curie"], partial=True, secret=True)
    assert whisper.recognise(say(text), people).certainty is not Certainty.SURE


def test_an_answer_is_found_in_a_long_sentence(whisper):
    heard = whisper.recognise(say("Well I guess I would say a sunflower"), FLOWERS)
    assert (heard.certainty, heard.value("answer")) == (Certainty.SURE, "sunflower")


def test_talk_is_something_else_with_its_transcript(whisper):
    heard = whisper.recognise(say("No thanks, could you pass me the water?"), COMMANDS)
    assert heard.certainty is Certainty.OTHER
    assert "water" in heard.text


@pytest.mark.parametrize("seconds", [0.001, 1.5, 40])
def test_noise_of_any_length_is_no_command(whisper, seconds):
    noise = np.random.default_rng(0).normal(0, 0.05, round(seconds * HEARING_RATE))
    assert whisper.recognise(noise.astype(np.float32), COMMANDS).certainty is Certainty.OTHER


@pytest.mark.parametrize("length", [0, HEARING_RATE])
def test_silence_is_nothing(whisper, length):
    assert whisper.recognise(np.zeros(length, np.float32), COMMANDS).certainty is Certainty.NOTHING


def test_the_gain_of_the_microphone_is_of_no_account(whisper):
    loud, faint = (whisper.model.encode(say("next round") * gain) for gain in (1, 1 / 256))
    assert np.allclose(loud.layers["values_0"], faint.layers["values_0"], atol=0.5)


def test_a_likely_rare_token_is_scored_alike_among_a_few_and_among_all(whisper):
    model, words = whisper.model, whisper.model._vocabulary
    sound, said = model.encode(say("Albert Einstein")), words.encode(" Albert Einstein")
    paths = [said[:length] for length in range(len(said))]

    def chances(wanted):
        tree = Tree(model._decoder, sound, words.prompt("en"))
        following = tree.grow(dict.fromkeys(paths, wanted))
        return [following[path].of(said[len(path)])[0] for path in paths]

    assert min(said) > COMMON
    assert chances(np.int32(said)) == pytest.approx(chances(None), abs=0.5)


def test_a_secret_answer_takes_the_same_passes_whatever_is_said(whisper, monkeypatch):
    grow, passes = Tree.grow, []

    def counting(tree, paths, at_least=0):
        passes[-1].append(max(len(paths), at_least))
        return grow(tree, paths, at_least)

    monkeypatch.setattr(Tree, "grow", counting)
    birds = answer("penguin", decoys=["ostrich"], partial=True, secret=True)
    for text in ("penguin", "ostrich", "a blue submarine"):
        passes.append([])
        whisper.recognise(np.resize(np.pad(say(text), (0, 32_000)), 32_000), birds)
    assert passes[0] == passes[1] == passes[2] != []


def test_preparing_in_another_thread_changes_nothing(whisper):
    alone = whisper.recognise(say("a daisy, Kikankoi!"), FLOWERS)
    lists = [answer(*(f"thing {n} of {m}" for n in range(60))) for m in range(6)]
    with ThreadPoolExecutor(1) as worker:
        preparing = worker.map(whisper.prepare, lists)
        assert whisper.recognise(say("a daisy, Kikankoi!"), FLOWERS) == alone
        list(preparing)


def test_a_slot_that_the_game_drops_is_not_kept(whisper):
    passing = slot("answer", "emu", role=Role.ANSWER, partial=True)
    whisper.recognise(say("yes"), expect(passing))
    reference = weakref.ref(passing)
    del passing
    gc.collect()
    assert reference() is None


def test_empty_and_odd_phrases_are_harmless(whisper):
    odd = slot("command", "", "?!", "<|endoftext|>", "🙂", "x" * 5000, "yes")
    nobody = Alternative("nobody", (Slot("player", ()),))
    expectation = Expectation(text_rules("en"), (nobody, Alternative("odd", (odd,))))
    assert whisper.recognise(say("yes"), expectation).value("command") == "yes"
    assert whisper.recognise(say("yes"), Expectation(text_rules("en"), ())).kind is None


def test_a_move_that_leaves_most_of_the_utterance_unexplained_is_doubted(whisper):
    book = phrasebook("en")
    expectation = replace(book.expectation(book.alternatives("draw")), chat=Chat((), ()))
    sound = whisper.model.encode(say("I draw"))
    odds = weigh(whisper.model.listen(sound, expectation), expectation)
    in_noise = np.pad(say("I draw"), 32_000)
    in_noise += np.random.default_rng(0).normal(0, 0.005, len(in_noise)).astype(np.float32)
    assert hear(whisper.model, sound, odds, expectation, in_noise).certainty is Certainty.SURE
    sentence = say("I draw the curtains every evening at about half past nine, before the news")
    heard = hear(whisper.model, sound, odds, expectation, sentence)
    assert (heard.kind, heard.certainty) == ("draw", Certainty.UNSURE)


@pytest.mark.parametrize(
    ("language", "text", "verdict"),
    [
        ("fr", "mille sept cent quatre-vingt-neuf, la prise de la Bastille", "accept"),
        ("fr", "la chute du mur de Berlin, mille neuf cent quatre-vingt-neuf", "accept"),
        ("en", "ten sixty-six, the battle of Hastings", "accept"),
        ("en", "nineteen fifty-two, the battle of Hastings", "reject"),
    ],
)
def test_an_event_is_heard_with_its_own_date_and_no_other(whisper, language, text, verdict):
    case = Judge(language, ()).prompt("date")
    heard = whisper.recognise(say(text, language), case.expectation)
    assert ("accept" if case.is_named(heard) else case.judge(heard)[0]) == verdict


def test_a_larger_model_settles_doubts_and_is_not_asked_otherwise(whisper):
    tiny = Model(install("whisper-tiny"), threads=1, beside=whisper.model)
    both = WhisperRecogniser(tiny, whisper.model)
    names = ("girafe", "écureuil", "chameau", "chamois", "renard", "canard", "hyène")
    animals = answer(*names, language="fr")
    heard = {name: both.recognise(say(name, "fr"), animals) for name in names}

    def taken(results):
        acted = (
            name for name, it in results.items() if it.certainty is Certainty.SURE or it.likely
        )
        return {name for name in acted if results[name].value("answer") == name}

    assert taken({name: each.reconsidered() for name, each in heard.items()}) > taken(heard)
    assert both.recognise(say("yes"), COMMANDS).second_opinion is None


def test_an_answer_that_fits_the_sound_is_not_passed_over_for_its_garbled_transcript(whisper):
    expectation = Judge("en", ()).prompt("flower").expectation
    sound = whisper.model.encode(say("a sunflower"))
    odds = weigh(whisper.model.listen(sound, expectation), expectation)
    talk = ("this cake is really lovely", odds.evidence.free)
    odds = replace(odds, evidence=replace(odds.evidence, sentence=talk))
    assert hear(whisper.model, sound, odds, expectation, say("a sunflower")).kind == "answer"


@pytest.mark.parametrize("noise", [0, 0.01])
def test_a_sentence_goes_without_the_adapter_and_a_word_with_it(noise):
    def is_long(text):
        samples = np.pad(say(text), 16_000 if noise else 0)
        samples = samples + np.random.default_rng(0).normal(0, noise, len(samples))
        return is_sentence(window(samples, len(samples)), len(samples) / HEARING_RATE)

    assert is_long("I think that I am going to play for three points this time")
    assert not is_long("a tulip")
