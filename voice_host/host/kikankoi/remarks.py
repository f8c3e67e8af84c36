"""What a good host would notice. Never a last card: that is for the players to spot."""

from collections.abc import Iterator, Sequence
from itertools import takewhile

from voice_host.games.core import ACCEPT, REPEAT
from voice_host.games.history import Played
from voice_host.games.kikankoi.asides import CAUGHT
from voice_host.games.kikankoi.state import PENALTY, State
from voice_host.judging.knowledge import Knowledge

BIG_HAND = 9
_FAR_BEHIND, _BACK_IN_THE_RACE = 7, 3  # cards
_CLEAN_RUN = 10  # answers, of the whole table
_RARE = 120  # lists begin with their commonest answers, but those of people end with new stars

Line = Sequence[Played[State]]
Remark = tuple[str, dict[str, object]]  # a kind of quip, and its blanks


def remarks(known: Knowledge, line: Line) -> Iterator[Remark]:
    """On the last move of the line, the most striking first."""
    played = line[-1]
    move, before, after = played.move, played.before, played.after
    player = str(move.player)
    about: dict[str, object] = {"player": player}
    if before.pending > PENALTY and not after.pending and move.kind in ("card", "draw", "stuck"):
        at_stake = known.book.language.count(before.pending, "card")
        yield "blocked" if move.kind == "card" else "chain", {**about, "cards": at_stake}
    if move.value == CAUGHT:
        yield "caught", about
    if move.value == REPEAT and move.data.get("first_by") == player:
        yield "own-repeat", about
    if move.kind == "deal" and after.counts[player] == BIG_HAND > most_held(line[:-1], player):
        yield "big-hand", about
    is_laid = move.kind in ("answer", "card") and after.counts[player] < before.counts[player]
    is_back = is_laid and after.counts[player] == _BACK_IN_THE_RACE
    if is_back and most_held(line, player) >= _FAR_BEHIND:
        yield "comeback", about
    if rarity(known, played):
        yield "rare", about
    if (move.kind, move.value) == ("answer", ACCEPT):
        tries = (each.move for each in reversed(line) if each.move.kind in ("answer", "draw"))
        if len([*takewhile(lambda each: each.value == ACCEPT, tries)]) == _CLEAN_RUN:
            yield "clean-run", {"count": _CLEAN_RUN}


def most_held(line: Line, player: str) -> int:
    return max((len(played.before.hands.get(player, ())) for played in line), default=0)


def rarity(known: Knowledge, played: Played[State]) -> int:
    """How far down its list a rare thing stands; 0 for any other, or one that was only guessed."""
    move, data = played.move, played.move.data
    if move.value != ACCEPT or data.get("doubtful") or data.get("learned") or played.before.memory:
        return 0
    held = known.holders(data.get("thing"), known.prompts("koi"))
    place = min((known[prompt].entries.index(entry) for prompt, entry in held), default=0)
    return place if place >= _RARE else 0
