"""The prizes that a game's rounds deserve. None is for doing badly."""

from collections import Counter
from collections.abc import Iterator, Sequence

from voice_host.games.core import RIGHT
from voice_host.games.iknow.past import last_run
from voice_host.games.iknow.state import SQUARES, Round
from voice_host.host.match import Award

# The most striking first, each with the least that earns it. Its line is `award.iknow.KIND`.
LEAST = {
    "child": 1,
    "streak": 4,
    "bold": 2,
    "alone": 2,
    "underrated": 2,
    "bets": 3,
    "copies": 2,
    "answers": 2,
    "support": 3,
    "nerve": 2,
}


def awards(rounds: Sequence[Round]) -> Iterator[Award]:
    """Each goes to whoever did it most."""
    tallies: dict[str, Counter[str]] = {kind: Counter() for kind in LEAST}
    for number, current in enumerate(rounds, 1):
        for player in current.answers:
            for kind in _deeds(current, player):
                tallies[kind][player] += 1
            run = last_run(each.was_right(player) for each in rounds[:number])
            tallies["streak"][player] = max(run, tallies["streak"][player])
    for kind, tally in tallies.items():
        for player, count in tally.items():
            if count == max(tally.values()) >= LEAST[kind]:
                yield Award(f"award.iknow.{kind}", player, {"count": count})


def _deeds(current: Round, player: str) -> list[str]:
    right, bet = current.was_right(player), current.bets.get(player)
    on_three = current.points(player) == SQUARES[0]
    doubted = any(each and each.on == player and not each.right for each in current.bets.values())
    deeds = {
        "child": player in current.children,
        "bold": right and on_three,
        "alone": current.with_verdict(RIGHT) == [player],
        "underrated": right and doubted,
        "bets": bet and current.bet_won(bet),
        "copies": right and current.answers[player].copies,
        "answers": right,
        "support": bet and bet.right,
        "nerve": on_three,
    }
    return [kind for kind, done in deeds.items() if done]
