"""The commands that make, change and break up teams."""

from collections.abc import Callable

from voice_host.games.core import MIN_PLAYERS, require
from voice_host.hearing.expectation import Heard
from voice_host.host.company import Group
from voice_host.host.dialogue.doubts import confirm
from voice_host.host.dialogue.step import Handler, Step
from voice_host.host.evening import mentions
from voice_host.host.evening.evening import Evening
from voice_host.host.evening.lobby import Lobby
from voice_host.host.evening.roster import Roster
from voice_host.host.evening.teams import FEWEST_FOR_TEAMS, say_team, say_teams
from voice_host.host.registry import games


class TeamCommands:
    def __init__(self, evening: Evening, roster: Roster):
        self._evening, self._context, self._roster = evening, evening.context, roster
        self._narrator = evening.context.narrator
        self.handlers: dict[str, Handler] = {
            "teams": self._form,
            "team-up": self._team_up,
            "no-teams": self._break_up,
            "list-teams": self._list,
        }

    def _form(self, heard: Heard, step: Step) -> Step | None:
        options, people = self._evening.options, self._evening.people
        self._require_a_team_game()
        require(len(people) >= FEWEST_FOR_TEAMS or not options.seated, "too-few-for-teams")
        count = int(heard.value("count") or 0)
        is_ready = options.seated and options.game
        if count and is_ready:
            most = min(games()[str(options.game)].most_players, len(people))
            require(MIN_PLAYERS <= count <= most, "team-count")

        def form(lobby: Lobby) -> None:
            lobby.wants_teams = True
            if not is_ready:
                self._narrator.say("teams-later")
            elif count:
                lobby.team_question().draw(count)
            elif heard.kind == "team-up":
                lobby.team_question().are_own = True

        return self._in_lobby(form, step)

    def _break_up(self, _: Heard, step: Step) -> Step | None:
        options, people = self._evening.options, self._evening.people
        fits = options.game is None or len(people) <= games()[options.game].most_players
        require(fits, "teams-needed")

        def break_up(lobby: Lobby) -> None:
            lobby.line_up([(person,) for person in people])
            self._narrator.say("everyone-alone")

        if people == options.players and self._evening.match:
            return self._list(_, step)
        return self._in_lobby(break_up, step)

    def _in_lobby(self, change: Callable[[Lobby], None], back: Step) -> Step | None:
        """A new line-up is a new game."""
        evening = self._evening

        def go() -> None:
            change(evening.lobby or evening.open_lobby(evening.options))

        if not evening.playing:
            go()
            return None
        return confirm(self._context, self._narrator.prompt("confirm-new-teams"), go, back)

    def _team_up(self, heard: Heard, step: Step) -> Step | None:
        """Those named join the last of them, whose score or hand the team keeps."""
        company, players = self._context.company, self._evening.options.players
        named = mentions.groups_in(heard.text, self._evening.people, self._context.book)
        if not (groups := [group for group in named if len(group) > 1]):
            return self._form(heard, step)
        self._require_a_team_game()
        before = {player: company.members(player) for player in players}
        after = dict(before)
        for group in groups:
            after = _moved(after, group[:-1], company.player_of(group[-1], players))
        seats = sum(map(bool, after.values()))
        require(seats >= MIN_PLAYERS or not self._evening.options.seated, "too-few-players")
        changes = {player: group for player, group in after.items() if group != before[player]}

        def tell() -> None:
            now = self._context.company
            for group in groups:
                say_team(self._context, now.player_of(group[0], self._evening.options.players))

        if not (self._evening.playing and changes):
            self._roster.regroup(changes, tell)
            return None
        movers = self._narrator.language.join([name for group in groups for name in group[:-1]])
        hosts = self._narrator.language.join([group[-1] for group in groups])
        ask = self._narrator.prompt("confirm-team-up", names=movers, other=hosts)
        return confirm(self._context, ask, lambda: self._roster.regroup(changes, tell), step)

    def _list(self, heard: Heard, step: Step) -> Step:
        company, players = self._context.company, self._evening.options.players
        team = company.player_of(heard.value("person") or "", players)
        if company.is_team(team):
            say_team(self._context, team)
        else:
            say_teams(self._context, players)
        return step.again()

    def _require_a_team_game(self) -> None:
        game, count = self._evening.options.game, len(self._evening.people)
        require(game is None or games()[game].takes_teams(count), "no-teams-here")


def _moved(places: dict[str, Group], movers: Group, host: str) -> dict[str, Group]:
    left = {
        key: tuple(name for name in group if name not in movers) for key, group in places.items()
    }
    return left | {host: tuple(dict.fromkeys((*places[host], *movers)))}
