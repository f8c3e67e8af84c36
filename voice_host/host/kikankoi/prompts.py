"""From the cards that can be played to the lists that answer them, and back."""

from dataclasses import replace

from voice_host.content.model import AnswerList, Entry
from voice_host.games.kikankoi import cards
from voice_host.games.kikankoi.state import State
from voice_host.host.judging.knowledge import Knowledge, unsorted


def playable(known: Knowledge, state: State) -> dict[str, str]:
    """Each list that the player in turn may answer from, and the card that it would play."""
    by_prompt: dict[str, str] = {}
    for card in state.answer_cards:
        category = cards.face(card)
        if state.memory:
            prompts = [_shelve_items(known, state, category)]
        elif state.referee:
            prompts = [*known.prompts(category, printed_only=True), unsorted(category)]
        else:
            prompt = cards.prompt_of(card)
            prompts = [prompt if prompt in known.shelves else unsorted(category)]
        for prompt in prompts:
            by_prompt.setdefault(prompt, card)
    return by_prompt


def card_name(known: Knowledge, state: State, card: str) -> str:
    prompt = cards.prompt_of(card)
    if prompt in known.shelves and not state.memory:
        return known[prompt].ask
    return known.book.language.words[cards.face(card)]


def _shelve_items(known: Knowledge, state: State, category: str) -> str:
    """The Memory variant's items of one category, as a list of their own."""
    lists = known.prompts(category)
    entries = [
        next((entry for _, entry in known.holders(item.thing, lists)), Entry(item.name, item.thing))
        for item in state.items
        if item.category == category
    ]
    items: AnswerList = replace(
        known[unsorted(category)], prompt=f"items:{category}", entries=tuple(entries)
    )
    known.shelve(items)
    return items.prompt
