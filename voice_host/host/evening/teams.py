"""Forming teams in the lobby, and saying who is with whom."""

from collections.abc import Callable, Sequence

from voice_host.games.core import MIN_PLAYERS, require
from voice_host.hearing.expectation import Certainty, Heard
from voice_host.host.company import Group
from voice_host.host.dialogue.context import Context
from voice_host.host.dialogue.doubts import unless_refused, yes_or_no
from voice_host.host.dialogue.step import Expected, Prompts, Reactions, Step
from voice_host.host.evening import lineup, mentions

FEWEST_FOR_TEAMS = MIN_PLAYERS + 1


def say_teams(context: Context, players: Sequence[str]) -> None:
    narrator, company = context.narrator, context.company
    alone = [player for player in players if not company.is_team(player)]
    if len(alone) == len(players):
        narrator.say("everyone-alone")
        return
    wording = narrator.in_turn("team")[0]  # a list is easier to follow in one pattern
    for team in filter(company.is_team, players):
        members = narrator.language.join(company.members(team))
        narrator.read_out(wording.format(team=team, names=members))
    if alone:
        narrator.say("alone" if len(alone) == 1 else "others-alone", player=alone[0])


def say_team(context: Context, team: str) -> None:
    members = context.narrator.language.join(context.company.members(team))
    context.narrator.say("team", team=team, names=members)


class TeamQuestion:
    """The host offers to draw the teams. Else the table gives its own, one or more at a time."""

    def __init__(
        self,
        context: Context,
        people: Sequence[str],
        most: int,
        done: Callable[[list[Group]], None],
    ):
        self._context, self._narrator = context, context.narrator
        self._people, self._most, self._done = people, most, done
        self._groups: list[Group] = []
        self.are_own = False  # the table has turned the draw down

    def step(self) -> Step:
        step = self._ask_own() if self.are_own else self._offer_draw()
        meanings = ("team", "team-up", "teams", "any")
        more = self._context.book.alternatives(*meanings, players=self._people)
        step = step.also(more, self._reply).reacting(silence=self.draw, reread=self._reread)
        return step.reacting(
            may_guess=lambda heard: heard.kind != "team"
        )  # half a team is no guess

    def draw(self, count: int | None = None) -> None:
        """Among those who have no team yet."""
        free, seats = self._free, self._most - len(self._groups)
        if count is not None:
            require(MIN_PLAYERS <= count <= min(self._most, len(self._people)), "team-count")
            self._groups, free = [], [*self._people]
        elif self._groups:
            count = min(max(len(free) // 2, 1), seats)
        count = count or lineup.usual_count(len(free), seats)
        children, chance = self._context.company.children, self._context.chance
        self._done([*self._groups, *lineup.draw(free, children, count, chance)])

    @property
    def _free(self) -> list[str]:
        return [name for name in self._people if not any(name in each for each in self._groups)]

    def _offer_draw(self) -> Step:
        def decline() -> None:
            self.are_own = True

        key = "offer-teams" if len(self._people) > self._most else "offer-draw"
        ask = self._narrator.prompt(key, count=len(self._people))
        return yes_or_no(self._context, ask, self.draw, decline)

    def _ask_own(self) -> Step:
        book, free = self._context.book, self._free
        example, rest = book.language.join(free[:2]), book.example("draw-rest")
        ask = self._narrator.prompt(
            "ask-next-team" if self._groups else "ask-first-team",
            names=book.language.join(free),
            phrase=example,
        )
        alternatives = book.alternatives("draw-rest", "everyone", "undo")
        return Step(
            Expected("team", None, alternatives, (example, rest)),
            Prompts(ask, reminder=self._narrator.prompt("remind-team", phrase=rest)),
            Reactions(self._reply),
        )

    def _reread(self, heard: Heard) -> Heard:
        """Here, any sentence with two names in it puts them together."""
        groups = mentions.groups_in(heard.text, self._people, self._context.book)
        is_other = heard.certainty is Certainty.SURE and heard.kind in ("child", "rename")
        if is_other or not any(len(group) > 1 for group in groups):
            return heard
        return Heard(Certainty.SURE, "team", {}, heard.text, source=heard.source)

    def _reply(self, heard: Heard, step: Step) -> Step | None:
        if heard.kind in ("team", "team-up"):
            return unless_refused(self._context, lambda: self.take(heard), step)
        if heard.kind == "undo":
            self._groups = self._groups[:-1]
        elif heard.kind == "everyone" and len(self._groups) + len(self._free) <= self._most:
            self._done([*self._groups, *((name,) for name in self._free)])
        else:
            count = heard.value("count")
            self.draw(int(count) if count else None)
        return None

    def take(self, heard: Heard) -> None:
        """Naming someone again moves them: "Gus with Ann" adds him to her team."""
        self.are_own, groups = True, self._groups
        for named in mentions.groups_in(heard.text, self._people, self._context.book):
            groups = _with_group(groups, named)
        placed = sum(map(len, groups))
        fewest_seats = len(groups) + (placed < len(self._people))
        require(MIN_PLAYERS <= fewest_seats <= self._most, "team-count")
        self._groups = groups
        if len(self._free) <= 1 or fewest_seats == self._most:
            self._done([*groups, *filter(None, [tuple(self._free)])])


def _with_group(groups: Sequence[Group], named: Group) -> list[Group]:
    homes = [group for group in groups if set(group) & set(named)]
    if len(homes) == 1 and not set(named) <= set(homes[0]):
        named = tuple(dict.fromkeys((*homes[0], *named)))
    others = (tuple(name for name in group if name not in named) for group in groups)
    return [*(group for group in others if len(group) > 1), named]
