"""What a good host would notice about a round."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from itertools import takewhile

from voice_host.games.core import RIGHT, WRONG
from voice_host.games.iknow.past import Outcome, last_run
from voice_host.games.iknow.state import SQUARES, Bet, Round, State

_BEST_ROUND = SQUARES[0] + 1  # the top square, and a bet
_FAR_BEHIND = 4
_HABIT = 3  # rounds that make a streak, a drought or a grudge
_CROWD = 3  # contestants that make "everybody" or "the only one" worth a word

# What can be noticed, the most striking first. Each has a line, `quip.iknow.KIND`.
_STRIKING = (
    *("child-alone", "comeback", "champion-passed", "streak", "always-against", "at-last"),
    *("nobody", "everybody", "always-for", "bold-three", "bold-bet", "child-right"),
)
# These are common: they get a word only after a round that had none.
_ORDINARY = (
    *("champion-leads", "copy-paid", "bets-lost", "bets-won", "proved-wrong", "lead-change"),
    *("alone", "copy-failed", "close-race", "three", "brave-try"),
)
KINDS = (*_STRIKING, *_ORDINARY)
_OF_SCORES = ("comeback", "champion-passed", "champion-leads", "lead-change", "close-race")


@dataclass(frozen=True)
class Remark:
    kind: str
    values: Mapping[str, object] = field(default_factory=dict)

    @property
    def line(self) -> str:
        return f"quip.iknow.{self.kind}"

    @property
    def is_striking(self) -> bool:
        return self.kind in _STRIKING

    @property
    def follows_scores(self) -> bool:
        return self.kind in _OF_SCORES


def stakes(before: State, after: State) -> tuple[str, str] | None:
    """The line that tells how near the end is, and whom it is about."""
    leader = _leaders(after)[0]
    if after.winner:
        return None
    if after.scores[leader] >= after.target:
        return "tie-break", leader
    if max(before.scores.values()) < after.target - _BEST_ROUND <= after.scores[leader]:
        return ("match-point", leader) if len(_leaders(after)) == 1 else None
    return None


def remarks(past: Sequence[Outcome], champion: str | None) -> list[Remark]:
    """All that is true of the latest round, the most striking first."""
    rounds, after = [each.round for each in past], past[-1].after
    # Nobody teases a child, or whoever is last.
    last = min(after.scores.values())
    spared = {*rounds[-1].children, *(name for name in after.players if after.scores[name] == last)}
    found = [
        *_of_the_table(rounds[-1]),
        *_of_answers(rounds, spared),
        *_of_bets(rounds, spared),
        *(() if after.winner else _of_scores(past, champion, spared)),
    ]
    return sorted(found, key=lambda remark: KINDS.index(remark.kind))


def _of_the_table(latest: Round) -> Iterator[Remark]:
    if not latest.with_verdict(RIGHT) and any(each.text for each in latest.answers.values()):
        yield Remark("nobody")
    if not latest.with_verdict(WRONG):
        yield Remark("everybody")
    won = [latest.bet_won(bet) for bet in latest.bets.values() if bet]
    if len(won) >= _CROWD and len(set(won)) == 1:
        yield Remark("bets-won" if won[0] else "bets-lost")


def _of_answers(rounds: Sequence[Round], spared: set[str]) -> Iterator[Remark]:
    latest = rounds[-1]
    for player, answer in latest.answers.items():
        about, on_three = {"player": player}, latest.points(player) == SQUARES[0]
        pair = {**about, "other": answer.copies}
        if not latest.was_right(player):
            if answer.copies and spared.isdisjoint((player, answer.copies)):
                yield Remark("copy-failed", pair)
            elif on_three and answer.text and player not in spared:
                yield Remark("brave-try", about)
            continue
        if answer.copies:
            yield Remark("copy-paid", pair)
            continue
        alone = latest.with_verdict(RIGHT) == [player] and len(latest.answers) >= _CROWD
        results = [each.was_right(player) for each in rounds]
        if player in latest.children:
            yield Remark(
                "child-alone" if alone and len(latest.children) == 1 else "child-right", about
            )
        if (run := last_run(results)) >= _HABIT and run % 2:
            yield Remark("streak", {**about, "count": run})
        if last_run(None if right is None else not right for right in results[:-1]) >= _HABIT:
            yield Remark("at-last", about)
        if on_three:
            yield Remark("bold-three" if alone else "three", about)
        elif alone:
            yield Remark("alone", about)


def _of_bets(rounds: Sequence[Round], spared: set[str]) -> Iterator[Remark]:
    latest = rounds[-1]
    for player, bet in latest.bets.items():
        if bet is None:
            continue
        pair = {"player": player, "other": bet.on}
        times = sum(each.bets.get(player) == bet for each in rounds)
        # To be doubted is no fun for someone who is struggling, unless they have just been right.
        may_tease = player not in latest.children and (
            bet.on not in spared or latest.was_right(bet.on)
        )
        if times % _HABIT == 0 and (bet.right or may_tease):
            yield Remark("always-for" if bet.right else "always-against", {**pair, "count": times})
        if _is_bold(latest, bet) and (bet.right or bet.on not in spared):
            yield Remark("bold-bet", {"player": player})
        if not bet.right and latest.was_right(bet.on) and player not in spared:
            yield Remark("proved-wrong", pair)


def _is_bold(latest: Round, bet: Bet) -> bool:
    """On the only one right, with one clue; or against the only one wrong, with three."""
    odd_one_out = latest.with_verdict(RIGHT if bet.right else WRONG) == [bet.on]
    long_odds = latest.points(bet.on) == SQUARES[0 if bet.right else -1]
    return odd_one_out and long_odds and len(latest.answers) >= _CROWD


def _of_scores(past: Sequence[Outcome], champion: str | None, spared: set[str]) -> Iterator[Remark]:
    before, after = past[-1].before, past[-1].after
    for player in filter(past[-1].round.was_right, after.players):
        gaps = (_gap(each.before, player) for each in reversed(past))
        worst = max(takewhile(lambda gap: gap > 1, gaps), default=0)
        if worst >= _FAR_BEHIND and _gap(after, player) <= 1:
            yield Remark("comeback", {"player": player})
    leader, *level = _leaders(after)
    if not level and leader not in _leaders(before):
        passed = _leaders(before) == [champion] and champion not in spared
        kind = "champion-leads" if leader == champion else "champion-passed" if passed else None
        yield Remark(kind or "lead-change", {"player": leader, "other": champion})
    is_close = all(_gap(after, player) <= 2 for player in after.players)
    if is_close and after.scores[leader] >= after.target / 2:
        yield Remark("close-race")


def _gap(state: State, player: str) -> int:
    best = max(state.scores.values())
    return best - state.scores.get(player, best)


def _leaders(state: State) -> list[str]:
    return [player for player in state.players if not _gap(state, player)]
