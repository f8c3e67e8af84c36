import numpy as np
import pytest

from voice_host.errors import InputError
from voice_host.hearing.expectation import Option, Role, Slot
from voice_host.hearing.whisper.graph import Graph
from voice_host.hearing.whisper.layers import Checkpoint
from voice_host.hearing.whisper.model import Model
from voice_host.hearing.whisper.session import open_session
from voice_host.hearing.whisper.spelling import spellings
from voice_host.hearing.whisper.trie import Trie
from voice_host.languages.text_rules import text_rules
from voice_host.models.install import install


def written(phrase, language="en", **settings):
    option = Option("it", (phrase,))
    return spellings(option, Slot("slot", (option,), **settings), text_rules(language))


@pytest.mark.parametrize(
    ("phrase", "language", "spelling"),
    [
        ("three points", "en", "Three points"),
        ("three points", "en", "3 points"),
        ("7", "en", "seven"),
        ("dix-huit", "fr", "18"),
        ("contre attaque", "fr", "Contre-attaque"),
        ("demi-tour", "fr", "demi tour"),
        ("burkina faso", "en", "Burkina Faso"),
        ("Mr. Bean!", "en", "Mr Bean"),
        ("j’attaque", "fr", "J'attaque"),
    ],
)
def test_a_phrase_is_spelt_as_whisper_may_write_it(phrase, language, spelling):
    assert spelling in written(phrase, language)


@pytest.mark.parametrize(
    ("answer", "language", "spelling"),
    [
        ("E♭", "en", "E flat"),
        ("70 mph", "en", "70 miles an hour"),
        ("Sgt. Pepper", "en", "Sergeant Pepper"),
        ("&", "en", "ampersand"),
        ("2/3", "fr", "deux tiers"),
    ],
)
def test_signs_in_an_answer_may_be_written_in_words(answer, language, spelling):
    assert spelling in written(answer, language, role=Role.ANSWER, partial=True)


def test_an_article_is_no_number():
    assert written("un chat", "fr") == {"un chat", "Un chat"}


def test_an_answer_may_lose_its_article_or_be_plural():
    assert {"daisy", "daisies"} <= written("a daisy", role=Role.ANSWER)


def test_only_a_part_that_names_the_whole_stands_for_it():
    assert "Einstein" in written("Albert Einstein", role=Role.ANSWER, partial=True)
    assert "Africa" not in written("South Africa", role=Role.ANSWER, partial=True)


def test_a_trie_tells_what_ends_and_what_goes_on():
    trie = Trie([((5, 6), 0), ((5,), 1), ((5,), 2), ((7,), 3)])
    node = trie.child(trie.root, 5)
    assert list(trie.next_tokens(trie.root)) == [5, 7]
    assert (trie.labels_ending_at(node), list(trie.next_tokens(node))) == ((1, 2), [6])
    assert trie.child(node, 7) is None


def test_an_unconverted_folder_is_refused(tmp_path):
    with pytest.raises(InputError, match="voice-host setup"):
        Model(tmp_path, 1)


def test_a_damaged_conversion_gets_a_clear_message(tmp_path, whisper_folder):
    [good] = whisper_folder.glob("onnx-*")
    (tmp_path / good.name).mkdir()
    for path in good.iterdir():
        (tmp_path / good.name / path.name).write_bytes(b"damaged")
    with pytest.raises(InputError, match="damaged"):
        Model(tmp_path, 1)


def test_eight_bit_products_do_not_overflow(tmp_path):
    """The largest inputs by the largest weights: two of them exceed 16 bits."""
    graph = Graph()
    graph.output("sums", graph.linear(graph.input("rows", ["n", 512]), [np.ones((16, 512))]))
    graph.save(tmp_path / "sums.onnx")
    session = open_session(tmp_path / "sums.onnx", threads=1)
    assert session.run(None, {"rows": np.ones((4, 512), np.float32)})[0] == pytest.approx(512)


def test_the_adapter_changes_the_encoder_of_base_and_nothing_else(whisper_folder):
    def is_changed(folder, name):
        return not np.array_equal(Checkpoint(folder)[name], Checkpoint(folder, adapted=True)[name])

    assert is_changed(whisper_folder, "encoder.layers.0.fc1.weight")
    assert not is_changed(whisper_folder, "decoder.layers.0.fc1.weight")
    assert not is_changed(install("whisper-tiny"), "encoder.layers.0.fc1.weight")
