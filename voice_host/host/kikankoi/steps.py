"""What the host asks on a KIKANKOI turn, and when a category must be named."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import replace
from functools import partial

from voice_host.games.core import SILENT, Move
from voice_host.games.kikankoi import cards
from voice_host.hearing.expectation import Certainty, Heard
from voice_host.hearing.text.reader import match_text
from voice_host.host.dialogue.doubts import yes_or_no
from voice_host.host.dialogue.step import Action, Expected, Prompts, Reactions, Step
from voice_host.host.kikankoi.answers import Answers
from voice_host.host.kikankoi.play import Play
from voice_host.text.normalise import fold
from voice_host.text.sounds import sounds_near

_PLAYS = ("card", "printed-joker", "joker-or-pass", "draw")
_NOT_MOVES = ("yes", "no")
_WITH_A_FAMILY = (cards.JOKER, cards.REVERSE)


def turn(match: Play) -> Step:
    narrator, book, state = match.narrator, match.book, match.state
    player, answers = state.turn, Answers(match)
    specials = [book.example("card", special=card) for card in state.special_cards]
    match.narration.tell_turn(state)

    def judge(heard: Heard, step: Step) -> Step | None:
        # "Kiff, Adele" is no singer; and someone's own list may hold a "Joker".
        if card := _card_named(match, heard) or _card_like(match, heard):
            otherwise = partial(answers.judge, heard, step) if state.answer_cards else step.again
            return card_meant(match, card, otherwise)
        return answers.judge(heard, step)

    def doubt(heard: Heard, step: Step) -> Step | None:
        if state.answer_cards or _card_like(match, heard):
            return judge(heard, step)
        return _cannot_answer(match, heard, step)

    def reply(heard: Heard, step: Step) -> Step | None:
        if heard.kind in _PLAYS:
            return _play_card(match, heard)
        if heard.kind == "answer":
            return judge(heard, step)
        return _no_move(match, heard, step)

    def silence() -> Step | None:
        match.silent_turns += 1
        if state.answer_cards:
            return match.play(Move("answer", player, SILENT))
        return _did_draw(match) if state.referee else match.play(Move("draw", player))

    others = book.alternatives(*_PLAYS, *_NOT_MOVES, players=state.players)
    examples = [*specials, book.example("draw"), *match.calls.examples()]
    return Step(
        Expected("card", player, (*answers.alternatives, *others), examples),
        Prompts(
            lambda: match.narration.say_turn(match.state),
            reminder=narrator.prompt("remind-turn", player=player, phrase=book.example("draw")),
            hint=narrator.prompt("hint-memory" if state.memory else "hint-turn"),
        ),
        Reactions(
            reply,
            silence,
            doubt=doubt,
            may_guess=partial(_is_likely, match),
            early=lambda heard: heard.kind in _PLAYS or answers.is_good(heard),
            reread=_without_idle_doubt,
        ),
    )


def _is_likely(match: Play, heard: Heard) -> bool:
    if heard.kind != "card":
        return not _card_like(match, heard)
    return bool(match.state.answer_cards) or heard.value("special") in match.state.special_cards


def _without_idle_doubt(heard: Heard) -> Heard:
    """ "Attack, KIKANKOI!" may be heard with the family "ki", which an attack has no use for."""
    special = heard.fills.get("special")
    if heard.kind != "card" or not (special and special.sure) or special.value in _WITH_A_FAMILY:
        return heard
    is_idle = heard.certainty is Certainty.UNSURE and (heard.likely or "family" in heard.fills)
    return replace(heard, certainty=Certainty.SURE) if is_idle else heard


def _no_move(match: Play, heard: Heard, step: Step) -> Step | None:
    state = match.state
    only_card = not (state.referee or state.answer_cards) and len(state.special_cards) == 1
    if heard.kind == "yes" and only_card and not state.pending:
        return match.play(Move("card", state.turn, state.special_cards[0]))
    if heard.kind == "card-read-out" and heard.typed:
        match.narrator.say("go-on")  # aloud, it would talk over the answer
        return step.quietly()
    return step.missed() if heard.kind in ("yes", "no") else step


def card_meant(match: Play, card: str, otherwise: Action) -> Step:
    ask = match.narrator.prompt("card-meant", card=match.book.language.words[card])
    move = Move("card", match.state.turn, card)
    step = yes_or_no(match.context, ask, lambda: match.play(move), otherwise, move.player)
    return step.reacting(silence=otherwise)


def _cannot_answer(match: Play, heard: Heard, step: Step) -> Step:
    """Unclear words from a player who has no card to answer with."""
    state = match.state
    if heard.typed:
        if not state.pending:
            return step.missed()
        match.narrator.say("illegal.under-attack")
        return step
    if step.progress.overheard and not state.referee:
        # Only once a turn, as this may all be table talk.
        back = step.reacting(doubt=lambda _, waiting: waiting)
        return _offer_cards(match, state.special_cards, back)
    return step.missed()


def _offer_cards(match: Play, playable: Sequence[str], back: Step) -> Step:
    """A card whose name the host can't make out is played with a yes."""
    if not playable:
        return back.again()
    offer = card_meant(match, playable[0], lambda: _offer_cards(match, playable[1:], back))
    plays = match.book.alternatives(*_PLAYS)
    return offer.also(plays, lambda heard, _: back.on.heard(heard, back)).once(back.again)


def one_card_left(match: Play, player: str, back: Step) -> Step:
    """A call that a referee didn't expect most likely means that its count has drifted."""
    step = yes_or_no(
        match.context,
        match.narrator.prompt("one-card-left", player=player),
        lambda: match.commit(Move("set-count", player, "1")),
        lambda: card_meant(match, cards.JOKER, back.again),
    )
    match.calls.take_call()
    return step.reacting(silence=back.again)


def _play_card(match: Play, heard: Heard) -> Step | None:
    draw = Move("draw", match.state.turn)
    if heard.kind == "joker-or-pass" and cards.JOKER in match.state.special_cards:
        return card_meant(match, cards.JOKER, lambda: match.play(draw))
    if heard.kind in ("draw", "joker-or-pass"):
        return match.play(draw)
    card, family = heard.value("special") or cards.JOKER, heard.value("family")
    named = family if card in _WITH_A_FAMILY else None
    player = match.state.turn
    match.play(Move("card", player, card), named)
    if "answer" not in heard.fills or not match.state.second_card or match.state.turn != player:
        return None
    # The second card came in the same breath as the kiff.
    answers = Answers(match)
    second = match_text(heard.answer_text, match.book.expectation(answers.alternatives))
    second = replace(second, source=heard.source, audio=heard.audio)
    return answers.judge(second, turn(match)) if answers.is_good(second) else None


def _card_named(match: Play, heard: Heard) -> str | None:
    """The playable special card that these words are, or begin with when they are no answer."""
    said = fold(heard.text)
    for option in match.book.slot("special").options:
        names = {fold(name) for name in (option.value, *option.phrases)}
        begins = heard.certainty is not Certainty.SURE and said.partition(" ")[0] in names
        if option.value in match.state.special_cards and (said in names or begins):
            return option.value
    return None


def _card_like(match: Play, heard: Heard) -> str | None:
    """A card in hand that sounds like these unclear words: likelier than any command."""
    is_guessed = heard.kind in ("answer", *_PLAYS) and heard.certainty is Certainty.UNSURE
    if heard.typed or heard.certainty is Certainty.SURE or is_guessed or match.state.referee:
        return None
    names = {card: match.book.example("card", special=card) for card in match.state.special_cards}
    rules = match.book.language.rules
    return next((card for card in names if sounds_near(heard.text, names[card], rules)), None)


def _did_draw(match: Play) -> Step:
    """A referee adds no card on silence alone, even for an attack."""
    player, count = match.state.turn, match.book.language.count(match.state.pending, "card")

    def nobody_there() -> None:
        match.deserted = True

    ask = match.narrator.prompt("did-draw", player=player, cards=count)
    step = yes_or_no(match.context, ask, lambda: match.play(Move("draw", player)), lambda: None)
    return step.reacting(silence=nobody_there)


def naming(match: Play) -> Step:
    narrator, book, player = match.narrator, match.book, match.state.to_play
    faces = Counter(map(cards.face, match.state.hands[player]))
    strongest = max(cards.CATEGORIES, key=faces.__getitem__)
    # Whoever names a category because nobody can play must then play in it.
    is_to_play = player == match.state.turn and faces[strongest]
    offered = match.state.categories_held(player) if is_to_play else cards.CATEGORIES
    names = book.language.one_of(offered)

    def ask() -> None:
        narrator.say("ask-held" if is_to_play else "ask-family", player=player, categories=names)
        if sum(faces[category] == faces[strongest] for category in offered) == 1 and not is_to_play:
            match.narration.say_category("advice", strongest, player=player)

    def name(category: str | None) -> None:
        match.play(Move("category", player, category))

    def silence() -> None:
        match.silent_turns += 1
        name(strongest)

    examples = [book.example("family", family=category) for category in offered]
    examples += match.calls.examples()
    return Step(
        Expected("category", player, book.alternatives("family", "any", "yes"), examples),
        Prompts(ask, reminder=narrator.prompt("remind-category", player=player, categories=names)),
        Reactions(
            lambda heard, _: name(heard.value("family") or strongest), silence, early=lambda _: True
        ),
    )


def claim(match: Play, player: str) -> Step:
    """A referee's counts drift, so the table confirms a win."""
    return yes_or_no(
        match.context,
        match.narrator.prompt("confirm-win", player=player),
        lambda: match.commit(Move("win", player)),
        lambda: match.commit(Move("set-count", player, "1")),
        player,
    )
