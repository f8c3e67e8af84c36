"""From the odds to what was heard: the host does what costs the table the least time."""

from dataclasses import replace

from voice_host.hearing.expectation import Certainty, Expectation, Fill, Heard, Role, Slot
from voice_host.hearing.whisper.costs import has_answer
from voice_host.hearing.whisper.encoder import LONGEST_SECONDS
from voice_host.hearing.whisper.legibility import is_clear
from voice_host.hearing.whisper.meanings import Meaning
from voice_host.hearing.whisper.odds import Odds
from voice_host.text.normalise import fold
from voice_host.text.rules import TextRules
from voice_host.text.sounds import sounds_near

# In seconds of the table's time. An injustice counts for more than the time that it takes to mend.
_ASKING = 5
_ASKING_AGAIN = 8  # for an answer, which half the time still needs a vote
_OBJECTION = 12  # to a guess that was named
_IGNORED = 15  # a player who gets no reply waits, and says it again
_WRONG_MOVE, _WRONG_ANSWER = 25, 45
_VOTE = 10
_WRONG_POINT = 80  # given for a wrong trivia answer
_DENIED_POINT = 1000

_SURE, _SURE_OF_A_MOVE = 1 - _ASKING / _WRONG_ANSWER, 1 - _ASKING / _WRONG_MOVE
_LIKELY = 1 - _ASKING_AGAIN / _OBJECTION
_WORTH_ASKING = _ASKING / (_ASKING + _IGNORED)
_PLAUSIBLE = 0.05


def decide(odds: Odds, expectation: Expectation) -> Heard:
    heard = _likeliest(odds, expectation)
    if heard.certainty is not Certainty.SURE and _is_wrapped(odds, expectation):
        return replace(odds.typed, complete=False)
    slots = (slot for each in expectation.alternatives for slot in each.slots)
    if trivia := next((slot for slot in slots if slot.partial), None):
        return _right_or_wrong(heard, odds, trivia, expectation.rules)
    return heard


def _likeliest(odds: Odds, expectation: Expectation) -> Heard:
    transcript = odds.evidence.transcript
    listed = [(meaning, chance) for meaning, chance in odds.meanings if meaning.is_listed]
    if not listed:
        return Heard(Certainty.OTHER, text=transcript, hesitation=odds.typed.hesitation)
    best, _ = max(listed, key=lambda pair: (odds.of(pair[0].agrees_with), pair[1]))
    is_answer = any(slot.role is Role.ANSWER for slot in best.slots.values())
    sure = _SURE if is_answer else _SURE_OF_A_MOVE
    chance, fills = odds.of(best.agrees_with), _fills(best, odds, sure)
    # The end of a very long utterance is not heard at all.
    is_whole = odds.evidence.seconds <= LONGEST_SECONDS and not _is_denied(best, odds, expectation)
    if chance > sure and is_whole:
        reading = best.reading
        return Heard(Certainty.SURE, best.kind, fills, reading.text, complete=reading.complete)
    heard = Heard(Certainty.OTHER, best.kind, fills, transcript)
    # A short name comes out as "the" or "a", and its speaker is waiting for a reply.
    may_be_word = odds.other > _WORTH_ASKING and transcript and not odds.typed.hesitation
    if odds.of(lambda each: each.kind is None) > max(chance, _WORTH_ASKING) and not may_be_word:
        return replace(heard, hesitation=True)
    # A move is offered as a guess. An answer is asked again, so any of the list would do.
    worth = odds.of(lambda each: each.is_listed) + odds.lost if is_answer else chance
    if worth < _WORTH_ASKING or chance < odds.of(lambda each: each.is_unlisted):
        return _with_unlisted_answer(heard, odds)
    return replace(heard, certainty=Certainty.UNSURE, likely=chance > _LIKELY and is_whole)


def _with_unlisted_answer(heard: Heard, odds: Odds) -> Heard:
    """The answer is on no list, and the rest, such as a call, is still heard."""
    unlisted = [pair for pair in odds.meanings if pair[0].is_unlisted]
    if sum(chance for _, chance in unlisted) < _WORTH_ASKING:
        return heard
    best, _ = max(unlisted, key=lambda pair: pair[1])
    return replace(heard, kind=best.kind, fills=_fills(best, odds, _SURE))


def _right_or_wrong(heard: Heard, odds: Odds, slot: Slot, rules: TextRules) -> Heard:
    """Which wrong answer it was is of no account: only whether it was the right one."""
    is_sure, fill = heard.certainty is Certainty.SURE, heard.fills.get(slot.name)
    right = [option.value for option in slot.options if not option.decoy]
    chance = odds.of(lambda each: each.value(slot.name) in right)
    if is_sure and (fill is None or chance > 1 - _VOTE / _WRONG_POINT):
        return heard
    is_found = any(each.value(slot.name) in right for each, _ in odds.meanings)
    is_possible = (chance if is_found else odds.lost) > _VOTE / _DENIED_POINT
    transcript = odds.evidence.transcript
    is_possible |= odds.typed.value(slot.name) in right or not transcript
    forms = (form for option in slot.options if not option.decoy for form in option.phrases)
    is_possible |= not is_sure and any(sounds_near(transcript, it, rules) for it in forms)
    if not is_possible and not heard.hesitation:
        is_move = fill is None and heard.certainty is Certainty.UNSURE
        return heard if is_sure or is_move else replace(heard, certainty=Certainty.OTHER)
    fills = dict(heard.fills)
    if fill:
        rivals = dict.fromkeys(each for each in (*fill.rivals, *right) if each != fill.value)
        fills[slot.name] = replace(fill, sure=False, rivals=tuple(rivals))
    return Heard(Certainty.UNSURE, heard.kind, fills, transcript, hesitation=heard.hesitation)


def _fills(best: Meaning, odds: Odds, sure: float) -> dict[str, Fill]:
    """A doubt about one slot does not spread to the others."""
    fills, ranked = {}, sorted(odds.meanings, key=lambda pair: -pair[1])
    for name, text in zip(best.options, best.reading.words, strict=False):
        agreed = sum(chance for each, chance in ranked if best.agrees_on(name, each))
        against = [pair for pair in ranked if not best.agrees_on(name, pair[0])]
        least = _PLAUSIBLE * agreed if best.value(name) else 0
        rivals = (each.value(name) for each, chance in against if chance > least)
        is_sure = agreed > sure and best.value(name) is not None
        fills[name] = Fill(
            best.value(name), is_sure, tuple(dict.fromkeys(filter(None, rivals))), text
        )
    return fills


def _is_denied(best: Meaning, odds: Odds, expectation: Expectation) -> bool:
    """The search skips a short word cheaply, but "not an emu" or "emu or kiwi" is no emu."""
    rules = expectation.rules
    ours, free = (f" {fold(text)} " for text in (best.reading.text, odds.evidence.transcript))
    hedges = (f" {fold(word)} " for word in (*rules.negations, *rules.alternatives))
    is_within = all(f" {fold(text)} " in free for text in best.reading.words)
    return is_within and any(word in free and word not in ours for word in hedges)


def _is_wrapped(odds: Odds, expectation: Expectation) -> bool:
    """A clear sentence round something expected: "well, I guess it must be an emu"."""
    evidence, typed = odds.evidence, odds.typed
    more = len(evidence.transcript.split()) - sum(
        len(it.text.split()) for it in typed.fills.values()
    )
    is_more = more >= (2 if any(map(has_answer, expectation.alternatives)) else 1)
    return (
        typed.certainty is Certainty.SURE
        and is_more
        and is_clear(evidence.transcript, evidence.free)
    )
