"""What is worth noticing in a game of Quickfire: after a question, and at the end."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import replace

from voice_host.games.core import WRONG
from voice_host.games.quickfire.state import Answer, Round, State
from voice_host.host.match import Award

_STREAK = 3
_FAR_BEHIND = 4  # points
_LATE = 5  # questions


def occasions(state: State) -> Iterator[tuple[str, str | None]]:
    """Quips that fit the question just ended, the most striking first, and whom each is about."""
    last = state.past[-1]
    take, recent = last.taken_by, state.past[-_STREAK:]
    if take is None:
        if len(last.answers) > 1:
            yield "all-wrong" if len(last.answers) == len(state.players) else "stumped", None
        elif len(state.past) > 1 and not state.past[-2].taken_by:
            yield "stumped", None
        return
    player, scores = take.player, state.scores
    before = scores[player] - take.points
    best_other = max(score for name, score in scores.items() if name != player)
    if len(recent) == _STREAK and all(_taker(each) == player for each in recent):
        yield "streak", player
    if before < best_other < scores[player]:
        yield "comeback" if _worst_gap(state, player) >= _FAR_BEHIND else "lead", player
    if not before and len(state.past) >= _LATE:
        yield "off-the-mark", player
    if len(last.answers) > 2:
        yield "patience", player
    if _is_on_first_clue(last):
        yield "first-clue", player


def awards(state: State) -> Iterator[Award]:
    rounds, winner = state.past, state.winner
    if winner and (gap := _worst_gap(state, winner)) >= _FAR_BEHIND:
        yield Award("award.quickfire.comeback", winner, {"count": gap})
    tallies: dict[str, Counter[str | None]] = {
        "fastest": Counter(_taker(each) for each in rounds if _is_on_first_clue(each)),
        "fox": Counter(_taker(each) for each in rounds if each.taken_by and each.answers[1:]),
        "flawless": Counter(
            take.player for take in state.takes if take.player not in _misses(state)
        ),
        "daring": _misses(state),
    }
    for name, tally in tallies.items():
        most = max(tally.values(), default=0)
        for player, count in tally.items():
            if player and count == most > 1:
                yield Award(f"award.quickfire.{name}", player, {"count": count})
    for each in rounds:
        if each.taken_by and _is_on_first_clue(each) and each.taken_by.player != winner:
            answer = each.question["answer"]
            yield Award("award.quickfire.flash", each.taken_by.player, {"answer": answer})
    if winner:
        count = sum(take.player == winner for take in state.takes)
        yield Award("award.quickfire.most", winner, {"count": count})


def _taker(past: Round) -> str | None:
    return past.taken_by.player if past.taken_by else None


def _is_on_first_clue(past: Round) -> bool:
    return past.taken_by is not None and not past.taken_by.clue and len(past.question["clues"]) > 1


def _misses(state: State) -> Counter[str | None]:
    answers: list[Answer] = [answer for each in state.past for answer in each.answers]
    return Counter(answer.player for answer in answers if answer.verdict == WRONG)


def _worst_gap(state: State, player: str) -> int:
    """How far behind the leader they have been."""
    earlier = (replace(state, past=state.past[:count]).scores for count in range(len(state.past)))
    return max((max(scores.values()) - scores[player] for scores in earlier), default=0)
