"""Whether the game goes on after a sentence as it does after the plain phrase that it means."""

from dataclasses import replace
from functools import cache

from benchmarks.talk.moments import party_at, plain_phrases
from voice_host.games.core import DOUBT
from voice_host.text.normalise import words
from voice_host.text.sounds import phrase_sound

RIGHT, ASKED, MISSED, HARM = OUTCOMES = "right", "asked", "missed", "harm"
_NO_REPLY = {"missed", "no-idea", "yes-or-no"}
_VOTES = {"does-it-count", "count-or-talk", "benefit-of-doubt"}


def outcome(moment: str, code: str, means: str, said) -> tuple[str, str]:
    """Also gives the host's reply. `said` is typed text, or a function that hears it."""
    party = party_at(moment, code)
    before, state = standing(party), _game(party)
    after = standing(party.say(said))
    keys, reply = set(party.keys), party.said
    if means in ("question", "talk"):
        if after == before:
            is_answered = keys and keys.isdisjoint(_NO_REPLY)
            return RIGHT if means == "talk" or is_answered else MISSED, reply
        is_harm = _game(party) != state or keys & _VOTES
        return HARM if is_harm else ASKED if means == "talk" else MISSED, reply
    wanted, is_explained = _after_plain(moment, code, means)
    if moment == "explain" and after == wanted and is_explained != ("rules.iknow" in keys):
        return HARM, reply
    if after == wanted:
        return RIGHT, reply
    if after == before:
        return MISSED, reply
    if after == _half_way(moment, code, means):
        return ASKED, reply
    if _is_left_to_a_vote(party):
        return ASKED if means.startswith("answer") else HARM, reply
    is_harm = _game(party) != state
    if (
        party.listen["for"] == "confirm"
        and standing(party.say(party.listen["examples"][0])) == wanted
    ):
        return ASKED, reply
    return HARM if is_harm else MISSED, reply


def standing(party):
    """All that decides how the evening goes on."""
    waiting = party.waits_for
    if waiting[0] == "confirm":
        rules = party.narrator.language.rules
        questions = (
            line for line in reversed(party.narrator.recent) if _is_question(party, line[0])
        )
        key, values = next(questions)
        waiting = key.replace("count-or-talk", "does-it-count"), words(str(values), rules)
    has_left = party.events[-1]["event"] != "listen"
    return _game(party), waiting, has_left


@cache
def _after_plain(moment, code, means):
    party = party_at(moment, code).say(*plain_phrases(means, code))
    return standing(party), "rules.iknow" in party.keys


@cache
def _half_way(moment, code, means):
    """A wrong name is crossed out, or a buzz is taken, and the host asks for the rest."""
    if means.startswith(("mend ", "buzz+answer ")):
        return standing(party_at(moment, code).say(plain_phrases(means, code)[0]))
    return None


def _is_question(party, key):
    return "?" in party.narrator.language.lines[key][0] and key not in ("yes-or-no", "adjusted")


def _game(party):
    evening, narrator = party.evening, party.narrator
    state = evening.match and evening.match.state
    if state and evening.options.game == "quickfire":  # its state keeps each answer's very words
        moves = (each.move for each in evening.match.history.line)
        state = [(move.kind, move.player, move.value) for move in moves]
    elif current := getattr(state, "round", None):
        answers = {name: replace(answer, text="") for name, answer in current.answers.items()}
        state = replace(state, round=replace(current, answers=answers))
    elif hasattr(state, "used"):  # the right answer, named as a guess, is the same move
        state = replace(state, used=tuple(replace(each, doubtful=False) for each in state.used))
    # With no screen, Sami and Samie are the same player.
    names = [phrase_sound(name, narrator.language.rules) for name in evening.options.players]
    options = replace(evening.options, players=names)
    voice = narrator.volume, narrator.speed, narrator.pace.talk
    return state, options, evening.paused, party.context.company, voice


def _is_left_to_a_vote(party):
    current = getattr(party.evening.match and party.state, "round", None)
    if not current or isinstance(current.answers, tuple):
        return False
    answer = not current.disclosed and current.answers.get(party.state.players[2])
    return bool(answer) and answer.verdict == DOUBT
