"""Where a game of KIKANKOI stands."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace

from voice_host.games.core import MIN_PLAYERS, clockwise_from, full_table, require, seat_after
from voice_host.games.kikankoi import cards

HAND_SIZE = 5
PENALTY = 2  # for an attack, and for a missed call
MEMORY_PLAYERS = 4
MOST_CARDS = 108  # that a referee can be told a hand holds


@dataclass(frozen=True)
class Said:
    thing: str
    name: str
    by: str
    category: str
    doubtful: bool = False  # the table accepted it, but the host only guessed what it was


@dataclass(frozen=True)
class Window:
    """A player has just gone down to one card, and may be caught unless they call."""

    player: str
    called: bool = False
    challenged: bool = False


@dataclass(frozen=True)
class State:
    players: tuple[str, ...]
    hands: Mapping[str, tuple[str, ...]]
    turn: str
    namer: str | None  # must name the category before play goes on
    referee: bool = False
    memory: bool = False
    pile: Mapping[str, int] = field(default_factory=dict)  # by face; chance gives it its order
    discards: tuple[str, ...] = ()  # faces, the top one last
    owed: tuple[str, ...] = ()  # who is still to be dealt a card, one entry for each
    category: str | None = None
    direction: int = 1
    pending: int = 0  # cards that an attack is about to cost
    second_card: bool = False  # after a KIFF
    used: tuple[Said, ...] = ()
    items: tuple[Said, ...] = ()  # the Memory variant's only answers
    barred: tuple[Said, ...] = ()
    failures: Mapping[str, int] = field(default_factory=dict)  # by card, running
    windows: tuple[Window, ...] = ()
    claimant: str | None = None  # a referee's count says they have won
    turns_played: int = 0
    winner: str | None = None

    @property
    def phase(self) -> str:
        if self.winner:
            return "over"
        if self.owed:
            return "dealing"
        if self.claimant:
            return "claim"
        if self.missing_item:
            return "items"
        return "naming" if self.namer else "playing"

    @property
    def to_play(self) -> str:
        missing = self.missing_item
        return self.claimant or (missing[0] if missing else None) or self.namer or self.turn

    @property
    def top(self) -> str | None:
        return self.discards[-1] if self.discards else None

    @property
    def counts(self) -> dict[str, int]:
        return {player: len(self.hands[player]) for player in self.players}

    @property
    def missing_item(self) -> tuple[str, str] | None:
        """The player and category that the Memory variant still waits for."""
        if not self.memory:
            return None
        given = {(item.by, item.category) for item in self.items}
        wanted = ((player, name) for player in self.players for name in cards.CATEGORIES)
        return next((pair for pair in wanted if pair not in given), None)

    @property
    def open_categories(self) -> tuple[str, ...]:
        """Those that the player in turn may answer in."""
        if self.pending or self.category is None:
            return ()
        return cards.CATEGORIES if self.second_card else (self.category,)

    @property
    def answer_cards(self) -> list[str]:
        """The cards that an answer could play. A referee knows only their category."""
        if self.referee:
            return list(self.open_categories)
        held = dict.fromkeys(self.hands[self.turn])
        return [card for card in held if cards.face(card) in self.open_categories]

    @property
    def special_cards(self) -> list[str]:
        return [card for card in cards.SPECIALS if not self.why_not(card)]

    @property
    def is_stuck(self) -> bool:
        """The player in turn holds nothing that can be played. A referee can't know that."""
        return not (self.referee or self.answer_cards or self.special_cards)

    @property
    def is_deadlocked(self) -> bool:
        """Nobody could play, were it their turn."""
        turns = (replace(self, turn=player) for player in self.players)
        return not (self.pending or self.second_card) and all(each.is_stuck for each in turns)

    def categories_held(self, player: str) -> list[str]:
        faces = {cards.face(card) for card in self.hands[player]}
        return [category for category in cards.CATEGORIES if category in faces]

    def why_not(self, special: str) -> str | None:
        """What keeps the player in turn from playing this special card, if anything."""
        if not self.referee and special not in self.hands[self.turn]:
            return "not-in-hand"
        if self.pending:
            return None if special in (cards.ATTACK, cards.COUNTER_ATTACK) else "under-attack"
        if special == cards.COUNTER_ATTACK:
            return "nothing-to-counter"
        return "not-on-attack" if self.top in cards.NOT_ON_TOP_OF.get(special, ()) else None

    def said_before(self, thing: str | None) -> Said | None:
        """What makes this thing a repeat, if anything."""
        taken = self.barred if self.memory else self.used
        return next((said for said in taken if said.thing == thing), None)

    def next_player(self, steps: int = 1) -> str:
        return seat_after(self.players, self.turn, steps * self.direction)


def new_game(
    players: Sequence[str],
    pack: Mapping[str, int],
    dealer: str | None = None,
    referee: bool = False,
    memory: bool = False,
    used: Sequence[Said] = (),
) -> State:
    players = full_table(players, MEMORY_PLAYERS if memory else MIN_PLAYERS)
    if not referee:
        require(sum(pack.values()) >= HAND_SIZE * len(players), "no-cards-left")
        # One may lie on top of the discards; without another, every player could be stuck for ever.
        require(all(pack.get(name, 0) >= 2 for name in cards.CATEGORIES), "no-cards-left")
    dealer = dealer or players[0]
    first = seat_after(players, dealer)
    return State(
        players=players,
        hands=dict.fromkeys(players, (cards.HIDDEN,) * HAND_SIZE if referee else ()),
        turn=first,
        namer=dealer,
        referee=referee,
        memory=memory,
        pile={} if referee else dict(pack),
        owed=() if referee else clockwise_from(players, first) * HAND_SIZE,
        used=tuple(used),
    )
