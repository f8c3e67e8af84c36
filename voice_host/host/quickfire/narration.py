"""What the host says as a game of Quickfire moves on."""

from voice_host.games.core import RIGHT, WRONG
from voice_host.games.history import Played
from voice_host.games.quickfire.state import Round, State
from voice_host.host import events
from voice_host.host.dialogue.narrator import Narrator
from voice_host.judging import ACCEPT, REJECT

_MOST_IN_THE_STANDINGS = 3


def tell_question(narrator: Narrator, current: Round) -> None:
    card = current.question
    narrator.will_tell(events.Question(card["category"], card["question"]))


def read_clue(narrator: Narrator, current: Round) -> None:
    """The first comes with the question."""
    card = current.question
    narrator.respellings = card["spoken"]
    if not current.clue:
        narrator.read_out(card["question"])
    if card["clues"]:
        if current.clue or not narrator.pace.is_brief():
            points = narrator.language.count(current.value, "point")
            narrator.say("worth", points=points)
        narrator.read_out(card["clues"][current.clue])


def read_so_far(narrator: Narrator, current: Round, clues: int) -> None:
    narrator.respellings = current.question["spoken"]
    for text in (current.question["question"], *current.question["clues"][:clues]):
        narrator.read_out(text)


def tell_verdict(narrator: Narrator, player: str, judged: Round) -> None:
    answer = judged.answer_of(player)
    if answer and answer.verdict in (RIGHT, WRONG):
        match = judged.question["answer"] if answer.verdict == RIGHT else None
        narrator.will_tell(events.Verdict(player, ACCEPT if match else REJECT, match))


def say_miss(narrator: Narrator, played: Played[State]) -> None:
    move = played.move
    narrator.cue("wrong")
    if move.data.get("silent"):
        narrator.say("too-slow", player=move.player)
    elif played.after.round:
        narrator.say("gave-up" if move.kind == "pass" else "not-it", player=move.player)


def say_outcome(narrator: Narrator, state: State, is_answer_out: bool) -> None:
    """Of the question that has just ended."""
    last = state.past[-1]
    answer, take, count = last.question["answer"], last.taken_by, narrator.language.count
    if take is None:
        if is_answer_out:
            narrator.say("no-points")
        else:
            narrator.cue("reveal")
            narrator.say("nobody-had-it", answer=answer)
    else:
        narrator.cue("accepted")
        if not is_answer_out:
            narrator.say("got-it", answer=answer)
        total = state.scores[take.player]
        key = "first-points" if total == take.points else "more-points"
        has_bonus = take.points > len(last.question["clues"]) - take.clue and take.points > 1
        is_first_bonus = has_bonus and total == take.points
        values = {"player": take.player, "points": count(take.points, "point"), "total": total}
        narrator.say("bonus-points" if is_first_bonus else key, **values)
    narrator.has_told(events.Scores(state.scores))


def say_correction(narrator: Narrator, before: State, after: State) -> None:
    changed = [name for name in after.players if after.scores[name] != before.scores[name]]
    if changed:
        narrator.say("now-scores", scores=_listed(narrator, after, changed))
    else:
        narrator.say("same-scores")
    narrator.has_told(events.Scores(after.scores))


def say_scores(narrator: Narrator, state: State, leaders_only: bool = False) -> None:
    scores = state.scores
    scorers = sorted(filter(scores.get, scores), key=lambda name: -scores[name])
    if not scorers:
        narrator.say("no-score-yet")
    elif leaders_only and len(scorers) > _MOST_IN_THE_STANDINGS:
        leaders = scorers[:_MOST_IN_THE_STANDINGS]
        narrator.say("leaders", scores=_listed(narrator, state, leaders))
    else:
        narrator.say("standings", scores=_listed(narrator, state, scorers))


def _listed(narrator: Narrator, state: State, names: list[str]) -> str:
    language, scores = narrator.language, state.scores
    first = language.words["first-score"].format(
        player=names[0], points=language.count(scores[names[0]], "point")
    )
    form = language.words["next-score"]
    return language.join([first, *(form.format(player=it, score=scores[it]) for it in names[1:])])


def more_about(last: Round) -> str | None:
    """Its fact, or else the most telling clue that was not read."""
    unread = last.question["clues"][last.clue + 1 :]
    return last.question.get("fact") or (unread[0] if unread else None)
