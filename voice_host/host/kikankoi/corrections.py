"""The table overrules the host: a correction, "already said", "forget that"."""

from collections.abc import Mapping
from dataclasses import replace
from typing import Any

from voice_host.games.core import ACCEPT, REJECT, REPEAT, IllegalMove, Move
from voice_host.games.kikankoi.asides import CAUGHT, CLEARED
from voice_host.host.dialogue.doubts import ask_table, confirm
from voice_host.host.dialogue.step import Action, Step
from voice_host.host.kikankoi.attempt import as_learned
from voice_host.host.kikankoi.play import Play
from voice_host.host.kikankoi.prompts import playable
from voice_host.text.normalise import fold

_VERDICTS = ("answer", "catch")


def verdicts(match: Play) -> dict[str, bool]:
    """The latest last."""
    places = {name: match.history.last_of(name, _VERDICTS) for name in match.state.players}
    judged = sorted((place, name) for name, place in places.items() if place is not None)
    return {name: match.history.line[at].move.value in (ACCEPT, CLEARED) for at, name in judged}


def correction(match: Play, player: str, back: Step) -> Step:
    caught = match.history.last_of(player, _VERDICTS)
    if caught is not None and match.history.line[caught].move.value == CAUGHT:
        ask = match.narrator.prompt("confirm-called", player=player)
        return confirm(match.context, ask, lambda: _clear(match, caught), back)
    return confirm_overturn(match, _found(match.history.last_of(player, ["answer"])), back, {})


def confirm_overturn(match: Play, place: int, back: Step, said: Mapping[str, Any]) -> Step:
    """`said` is what the answer really was, if the host had it wrong."""
    verdict = REJECT if match.history.line[place].move.value == ACCEPT else ACCEPT
    key = "confirm-right" if verdict == ACCEPT else "confirm-wrong"
    ask = match.narrator.prompt(key, player=_player(match, place))
    return confirm(match.context, ask, lambda: _overturn(match, place, verdict, said), back)


def already_said(match: Play, back: Step) -> Step:
    place = _found(match.history.last(lambda move: (move.kind, move.value) == ("answer", ACCEPT)))
    if "fixed_date" in match.history.line[place].move.data:
        match.narrator.say("may-be-repeated")
        return back.again()
    return challenge(match, place, back.again)


def challenge(match: Play, place: int, otherwise: Action, verdict: str = REPEAT) -> Step:
    """The table says whether an accepted answer stands."""

    def decided(counts: bool) -> Step | None:
        if counts:
            match.narrator.say("it-counts")
            return otherwise()
        _overturn(match, place, verdict, {})
        return None

    ask = match.narrator.prompt("challenge", player=_player(match, place))
    return ask_table(match.context, ask, decided)


def forget(match: Play, back: Step) -> Step:
    journal, record = match.context.journal, match.record
    learned = {fold(name) for _, name, _ in journal.learned(record.language, record.evening)}
    place = match.history.last(lambda move: fold(move.data.get("name") or "") in learned)
    if place is None:
        raise IllegalMove("nothing-to-forget")
    name = match.history.line[place].move.data["name"]
    journal.forget(record.language, name)
    match.recall_learned()
    match.narrator.say("forgotten", name=name)
    return back.again()


def _found(place: int | None) -> int:
    if place is None:
        raise IllegalMove("nothing-to-correct")
    return place


def _clear(match: Play, place: int) -> None:
    cleared = replace(match.history.line[place].move, value=CLEARED)
    _report(match, place, match.rewrite(place, cleared, match.history.line[place + 1 :]))


def _player(match: Play, place: int) -> str:
    return match.history.name_now(place, str(match.history.line[place].move.player))


def _report(match: Play, place: int, dropped: list[Move]) -> None:
    player, verdict = _player(match, place), match.history.line[place].move.value
    count, summary = match.state.counts.get(player), None
    if count and not dropped:
        key = f"corrected.{REJECT if verdict == REPEAT else verdict}"
        cards = match.narrator.language.count(count, "card")
        summary = match.narrator.text(key, player=player, cards=cards)
    match.report_rewrite(dropped, summary)


def _overturn(match: Play, place: int, verdict: str, said: Mapping[str, Any]) -> None:
    played = match.history.line[place]
    move, before = played.move, played.before
    kept = {key: value for key, value in move.data.items() if key not in ("learned", "reason")}
    data = dict(said or kept)
    data["card"] = data.get("card") or before.answer_cards[0]
    if verdict == ACCEPT and move.value == REJECT and not before.memory:
        card_for = playable(match.known, before)
        prompts = [name for name, card in card_for.items() if card == data["card"]]
        if not match.known.holders(data.get("thing"), prompts):
            data |= as_learned(match.known, prompts[-1], data)
    flipped = replace(move, value=verdict, data=data)
    if not match.history.rules.allows(before, flipped):
        # The table says that it was no repeat after all: so it was some other thing.
        flipped = replace(flipped, data={**data, "thing": None, "learned": None})
    later = list(match.history.line[place + 1 :])
    if verdict == ACCEPT:
        # A player who was told no had no reason to call.
        later.insert(0, replace(played, move=Move("call", move.player, spoken=False)))
    dropped = match.rewrite(place, flipped, later)
    match.narration.tell_verdict(flipped)
    _report(match, place, dropped)
