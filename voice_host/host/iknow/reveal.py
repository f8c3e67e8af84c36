"""Telling how a round came out: a fact, who was right, the totals, and a quip if there is room."""

from collections.abc import Iterator, Sequence

from voice_host.games.core import RIGHT, WRONG
from voice_host.games.iknow.past import Outcome, outcomes
from voice_host.games.iknow.state import READER_BONUS, Round, State
from voice_host.host import events
from voice_host.host.dialogue.pace import Talk, count_words
from voice_host.host.iknow import narration
from voice_host.host.iknow.remarks import Remark, remarks, stakes
from voice_host.host.match import Match
from voice_host.host.trivia.questions import from_card

_WORDS_A_ROUND = 120  # for a table of up to four that knows the game
_WORDS_TO_TOTALS = 40  # from the answer to the last total, which must come within 20 s
_CROWD = 5
_PROMPT_WORDS = 10  # at most: for the category, and beyond the name for the first square and bet
_PROMPTS_A_PLAYER = 3


class Reveals:
    """`champion` won the last game."""

    def __init__(self, match: Match[State], champion: str | None):
        self._match, self._narrator, self._champion = match, match.narrator, champion
        self._last_quip: tuple[int, str] = (-1, "")  # its round, and its kind
        self._has_taught_corrections = False
        self._told: set[str] = set()  # of this card's fact and unread clues
        self.words_so_far = 0  # in telling this round's moves

    def tell(self) -> None:
        narrator, past = self._narrator, outcomes(self._match.history)
        latest = past[-1]
        self._told.clear()
        verdicts = list(self._verdicts(latest.round, len(latest.after.players)))
        notes = list(self._notes(latest.round))
        totals = narration.scores_line(narrator, latest.after)
        ending = list(self._stakes(latest))
        room = self._room(latest) - count_words(" ".join([*verdicts, *notes, totals, *ending]))
        answer = latest.round.question["answer"]
        early = _WORDS_TO_TOTALS - count_words(" ".join([answer, *verdicts, *notes, totals]))
        # A fact belongs right after its answer. Later, it needs a few words to lead back there.
        fact = self._fact(latest.round)
        fact_first = count_words(fact) <= early and not latest.round.rulings
        fact = self._fitted(latest.round, fact, room, fact_first)
        room, early = room - count_words(fact), early - count_words(fact) * fact_first
        remark, quip = (None, "") if ending else self._quip(past, room, early)
        quip_first = remark is not None and not remark.follows_scores

        self._read(fact if fact_first else "")
        for player in latest.round.board_order:
            narration.tell_verdict(narrator, latest.round, player)
        self._read(*verdicts, quip if quip_first else "", *notes, totals)
        narrator.has_told(events.Scores(latest.after.scores))
        self._read("" if quip_first else quip, "" if fact_first else fact, *ending)

    def tell_more(self, revealed: Round) -> None:
        untold = [text for text in _extras(revealed) if text not in self._told]
        self._narrator.say("unread-clues" if untold else "nothing-more")
        self._read(*untold)
        self._told.update(untold)

    def _read(self, *texts: str) -> None:
        for text in filter(None, texts):
            self._narrator.read_out(text)

    def _verdicts(self, revealed: Round, seats: int) -> Iterator[str]:
        narrator, language = self._narrator, self._narrator.language
        right, wrong = revealed.with_verdict(RIGHT), revealed.with_verdict(WRONG)
        if not (right and wrong):
            yield narrator.text("all-right" if right else "nobody-right")
        elif seats >= _CROWD and len(wrong) == 1 and wrong[0] not in revealed.children:
            yield narrator.text("all-but", players=wrong[0])
        else:
            key = "one-right" if len(right) == 1 else "some-right"
            yield narrator.text(key, players=language.join(right))
        if children := [name for name in right if name in revealed.children]:
            yield narrator.text("child-bonus", players=language.join(children))

    def _notes(self, revealed: Round) -> Iterator[str]:
        """For those who are still learning the rules."""
        narrator, language = self._narrator, self._narrator.language
        # Only someone who tried can have been misheard.
        for player in (
            name for name in revealed.with_verdict(WRONG) if revealed.answers[name].text
        ):
            is_known = narrator.pace.is_brief("how-to-correct", player)
            if not (is_known and self._has_taught_corrections):
                phrase = self._match.book.example("correction", player=player)
                yield narrator.text("how-to-correct", phrase=phrase, player=player)
                self._has_taught_corrections = True
                break
        if (reader := revealed.sitting_out) and not narrator.pace.is_brief("reader-bonus", reader):
            bonus = language.count(READER_BONUS, "point")
            yield narrator.text("reader-bonus", player=reader, points=bonus)

    def _stakes(self, latest: Outcome) -> Iterator[str]:
        if found := stakes(latest.before, latest.after):
            yield self._narrator.text(found[0], player=found[1])

    def _room(self, latest: Outcome) -> int:
        """The words left in this round. A bigger table gets as many more as it has players."""
        if not self._narrator.pace.is_brief():
            return _WORDS_A_ROUND
        allowed = _WORDS_A_ROUND * max(len(latest.after.players), _CROWD - 1) // (_CROWD - 1)
        names = count_words(" ".join(latest.round.contestants))
        return allowed - self.words_so_far - _PROMPT_WORDS - _PROMPTS_A_PLAYER * names

    def _fact(self, revealed: Round) -> str:
        """Or else the hardest clue that went unread."""
        extras, fact = _extras(revealed), revealed.question.get("fact")
        if not extras or self._narrator.pace.talk is Talk.LESS:
            return ""
        return fact or self._narrator.text("next-clue", clue=extras[0])

    def _fitted(self, revealed: Round, fact: str, room: int, follows_answer: bool) -> str:
        """A built-in card's fact is held back from a round that is too long; a user's never is."""
        card = from_card(revealed.question)
        if fact and card.fact and not follows_answer:
            fact = self._narrator.text("late-fact", fact=fact)
        if not fact or (card.is_built_in and count_words(fact) > room):
            return ""
        self._told.add(_extras(revealed)[0])
        return fact

    def _quip(self, past: Sequence[Outcome], room: int, early: int) -> tuple[Remark | None, str]:
        """`early` is the room before the totals."""
        number, (last_round, last_kind) = past[-1].after.rounds_played, self._last_quip
        for remark in remarks(past, self._champion):
            is_due = remark.is_striking or number > last_round + 1
            if not is_due or remark.kind == last_kind:
                continue
            most = room if remark.follows_scores else min(room, early)
            if quip := self._match.quips.take(remark.line, most, **remark.values):
                self._last_quip = number, remark.kind
                return remark, quip
        return None, ""


def _extras(revealed: Round) -> list[str]:
    card = revealed.question
    return list(filter(None, [card.get("fact"), *card["clues"][revealed.clues_read :]]))
