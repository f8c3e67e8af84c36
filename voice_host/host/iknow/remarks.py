"""What a good host would notice about a round."""

from voice_host.games.iknow.state import RIGHT, SQUARES, WRONG, Round, State

_BEST_ROUND = SQUARES[0] + 1  # the top square, and a bet
_FAR_BEHIND = 4


def remark(before: State, after: State) -> tuple[str, str] | None:
    """The line for the most striking thing in the round just revealed, and whom it is about."""
    if after.winner:
        return None
    leaders, were_leading = _leaders(after), _leaders(before)
    leader, best = leaders[0], after.scores[leaders[0]]
    if best >= after.target:
        return "tie-break", leader
    if before.scores[leader] < after.target - _BEST_ROUND <= best:
        return "match-point", leader
    for player in after.players:
        was_behind = before.scores[were_leading[0]] - before.scores[player]
        if was_behind >= _FAR_BEHIND and best - after.scores[player] <= 1:
            return "comeback", player
    if len(leaders) == 1 and leader not in were_leading:
        return "lead-change", leader
    bold = _bold_bettor(after.revealed) if after.revealed else None
    return ("bold-bet", bold) if bold else None


def _bold_bettor(revealed: Round) -> str | None:
    """They backed the only one right, on one clue; or doubted the only one wrong, on three."""
    for player, bet in revealed.bets.items():
        if bet is None or revealed.points(bet.on) != SQUARES[0 if bet.right else -1]:
            continue
        if revealed.with_verdict(RIGHT if bet.right else WRONG) == [bet.on]:
            return player
    return None


def _leaders(state: State) -> list[str]:
    best = max(state.scores.values())
    return [player for player in state.players if state.scores[player] == best]
