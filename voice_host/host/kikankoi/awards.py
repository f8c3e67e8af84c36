"""The prizes that a game's moves deserve, besides the win."""

from collections import Counter
from collections.abc import Callable, Iterator

from voice_host.games.core import ACCEPT, REPEAT, Move
from voice_host.games.history import History
from voice_host.games.kikankoi import cards
from voice_host.games.kikankoi.state import State
from voice_host.host.kikankoi.remarks import BIG_HAND, most_held, rarity
from voice_host.host.match import Award
from voice_host.judging.knowledge import Knowledge

_FEWEST_ANSWERS = 4


def awards(known: Knowledge, history: History[State]) -> Iterator[Award]:
    """The most striking first."""
    line = history.line
    by = [history.name_now(place, str(played.move.player)) for place, played in enumerate(line)]

    def tally(counts: Callable[[Move], object]) -> Counter[str]:
        return Counter(name for name, played in zip(by, line, strict=True) if counts(played.move))

    def best(kind: str, counts: Counter[str], fewest: int) -> Iterator[Award]:
        """A tie is nobody's prize."""
        most = max(counts.values(), default=0)
        leaders = [player for player, count in counts.items() if count == most]
        if most >= fewest and len(leaders) == 1:
            yield Award(f"award.kikankoi.{kind}", leaders[0], {"count": most})

    rare = [(rank, place) for place, each in enumerate(line) if (rank := rarity(known, each))]
    if rare:
        _, place = max(rare)
        yield Award("award.kikankoi.rare", by[place], {"name": line[place].move.data["name"]})
    missed = tally(lambda move: move.kind in ("answer", "draw") and move.value != ACCEPT)
    right = tally(lambda move: move.value == ACCEPT)
    flawless = Counter({player: count for player, count in right.items() if not missed[player]})
    yield from best("memory", flawless, _FEWEST_ANSWERS)
    attacks = (cards.ATTACK, cards.MULTI_ATTACK)
    yield from best("attacks", tally(lambda move: move.kind == "card" and move.value in attacks), 2)
    hands = Counter({player: most_held(line, player) for player in history.state.players})
    yield from best("collection", hands, BIG_HAND - 1)
    yield from best("repeats", tally(lambda move: move.value == REPEAT), 2)
    yield from best("patience", tally(lambda move: move.kind == "stuck"), 3)
