"""The pack of cards, and the first names that the lobby listens for."""

from pathlib import Path

from voice_host.content.formats.answer_list import read_date
from voice_host.content.formats.document import Document
from voice_host.content.formats.yaml_tree import Node
from voice_host.content.model import Pack
from voice_host.games.categories import OF_LISTS


def read_pack(path: Path) -> Pack:
    document = Document(path)
    keys = ("format", "cards", "printed", "fixed_dates")
    fields = document.fields(document.root, "the pack", (*keys, "children", "without_date"), keys)
    document.raise_faults()
    cards = document.mapping(fields["cards"], "cards")
    printed = document.fields(fields["printed"], "printed", OF_LISTS, OF_LISTS)
    fixed = document.mapping(fields["fixed_dates"], "fixed_dates")
    children = (
        document.fields(fields["children"], "children", OF_LISTS, ())
        if "children" in fields
        else {}
    )
    document.raise_faults()
    return Pack(
        {card: _count(document, node) for card, node in cards.items()},
        {category: document.texts(node, "a prompt") for category, node in printed.items()},
        {
            prompt: tuple(read_date(document, day) for day in document.items(node, "dates"))
            for prompt, node in fixed.items()
        },
        {category: document.texts(node, "a prompt") for category, node in children.items()},
        document.texts(fields.get("without_date"), "a prompt"),
    )


def read_names(path: Path) -> tuple[str, ...]:
    document = Document(path)
    fields = document.fields(document.root, "the file", ("format", "language", "names"), ["names"])
    document.raise_faults()
    names = (document.text(node, "a name") for node in document.items(fields["names"], "names"))
    return tuple(dict.fromkeys(names))


def _count(document: Document, node: Node) -> int:
    text = document.text(node, "a number of cards")
    if not text.isdecimal():
        raise document.error("a number of cards must be a whole number", node)
    return int(text)
