"""The spoken lobby: it asks what the options leave open, one thing at a time."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import replace
from typing import Any

from voice_host.hearing.expectation import Heard
from voice_host.host.company import Group, saved_company
from voice_host.host.dialogue.context import Context
from voice_host.host.dialogue.doubts import yes_or_no
from voice_host.host.dialogue.step import Action, Expected, Prompts, Reactions, Step
from voice_host.host.evening import clauses, lineup
from voice_host.host.evening.roll_call import RollCall
from voice_host.host.evening.seating import people_of
from voice_host.host.evening.teams import FEWEST_FOR_TEAMS, TeamQuestion, say_teams
from voice_host.host.options import Options
from voice_host.host.registry import games
from voice_host.languages.folder import CODES


class Lobby:
    def __init__(self, context: Context, options: Options, idle: Action | None):
        self.options = options
        self.wants_teams = False  # though there may be seats for everyone
        self._context, self._narrator = context, context.narrator
        self._idle = idle  # what to do when nobody seems to be there
        self._regulars_offered = bool(options.players)
        self._team_question: tuple[tuple[str, ...], TeamQuestion] | None = None
        self._roll_call = RollCall(
            context,
            lambda: self.options.players,
            lambda players: self._set(players=players),
            lambda: self._seat(self.options.players),
            idle,
        )

    def step(self) -> Step | None:
        """None once everything is settled."""
        options = self.options
        if options.language is None:
            return self._ask_language()
        if options.game is None:
            return self._ask_game()
        if not options.seated:
            return self._regulars() or self._roll_call.step()
        if teams := self._teams():
            return teams
        step = games()[options.game].lobby_step(self._context, self.options, self._choose)
        step = step or self._explanation()
        if step and step.expected.purpose == "confirm":
            book = self._context.book
            return step.reacting(reread=lambda heard: clauses.with_yes_or_no(heard, book))
        return step

    def set_language(self, code: str) -> None:
        context = self._context
        context.use_language(code)
        context.journal.set_language(code)
        self._set(language=code)
        if context.company.teams:
            self.line_up([context.company.members(player) for player in self.options.players])

    def line_up(self, groups: Sequence[Group]) -> None:
        context = self._context
        players, context.company = lineup.seat(groups, context.company, context.book.language)
        self._set(players=players)
        self.wants_teams, self._team_question = False, None

    def team_question(self) -> TeamQuestion:
        """The one under way, unless people have come or gone since."""
        people, most = self._people, games()[str(self.options.game)].most_players

        def done(groups: list[Group]) -> None:
            self.line_up(groups)
            say_teams(self._context, self.options.players)
            if self._context.company.teams:
                self._narrator.say("teams-formed")

        if self._team_question is None or self._team_question[0] != people:
            self._team_question = people, TeamQuestion(self._context, people, most, done)
        return self._team_question[1]

    @property
    def _people(self) -> tuple[str, ...]:
        return self._context.company.people(self.options.players)

    def _set(self, **changes: Any) -> None:
        self.options = replace(self.options, **changes)

    def _choose(self, name: str, value: object) -> None:
        self.options = self.options.choosing(name, value)

    def _ask_language(self) -> Step:
        book = self._context.book
        ask = self._narrator.prompt("ask-language", options=book.language.one_of(CODES))
        examples = [book.example("language", language=code) for code in CODES]
        return Step(
            Expected("language", None, book.alternatives("language"), examples),
            Prompts(ask, reminder=ask),
            Reactions(lambda heard, _: self.set_language(str(heard.value("language"))), self._idle),
        )

    def _ask_game(self) -> Step:
        """A table that has played before needs only the names."""
        narrator, book, names = self._narrator, self._context.book, list(games())
        language = book.language

        def ask() -> None:
            if not self._context.journal.records(most=1):
                for name in names:
                    if f"pitch.{name}" in language.lines:
                        narrator.say(f"pitch.{name}")
                    else:
                        narrator.read_out(f"{language.words[name]}.")
                narrator.say("ask-which-game")
            else:
                narrator.say("ask-game", options=language.one_of(names))

        def remind() -> None:
            narrator.say("ask-game", options=language.one_of(names))
            others = [code for code in CODES if code != language.code]
            narrator.say("other-language", options=language.one_of(others))

        def reply(heard: Heard, _: Step) -> None:
            game = heard.value("game") or self._context.chance.choice(names)
            self.options = clauses.with_wishes(self._context, self.options, game, heard.text)
            self._set(game=game)

        examples = [book.example("game", game=name) for name in names]
        return Step(
            Expected("game", None, book.alternatives("game", "any"), examples),
            Prompts(ask, reminder=remind),
            Reactions(reply, self._idle, reread=lambda heard: clauses.with_game(heard, book)),
        )

    def _regulars(self) -> Step | None:
        last = self._context.journal.records(most=1)
        if self._regulars_offered or not last:
            return None
        context, people = self._context, people_of(last[0])

        def yes() -> None:
            children = saved_company(last[0].options).children
            context.company = replace(context.company, children=children)
            self._seat(people)
            if names := [name for name in people if name in children]:
                key = "child" if len(names) == 1 else "children"
                self._narrator.say(key, names=context.book.language.join(names))

        def no() -> None:
            self._regulars_offered = True

        ask = self._narrator.prompt("same-players", players=context.book.language.join(people))
        return yes_or_no(context, ask, yes, no).reacting(silence=self._idle)

    def _seat(self, players: tuple[str, ...]) -> None:
        self._set(players=players, seated=True)
        narrator, records, people = self._narrator, self._context.journal.records(), self._people
        known = {name for record in records for name in people_of(record)}
        returning = [name for name in people if name in known]
        if returning and len(returning) < len(people):
            narrator.say("welcome-back", players=narrator.language.join(returning))
        else:  # their names have only just been said
            narrator.say("welcome-all-back" if returning else "welcome")
        wins = Counter(
            name
            for record in records
            for name in saved_company(record.options).members(record.winner or "")
            if name in people
        )
        for name, count in wins.most_common(1):
            narrator.say("champion", player=name, games=narrator.language.count(count, "game"))

    def _teams(self) -> Step | None:
        context, players, people = self._context, self.options.players, self._people
        game = games()[str(self.options.game)]
        if not game.takes_teams(len(people)):
            if people != players or self.wants_teams:
                self._bench_teams()
            return None
        if context.company.benched and not self.wants_teams:
            self.line_up(lineup.off_the_bench(context.company, people))
            self._narrator.say("teams-again")
            say_teams(context, self.options.players)
        is_wanted = self.wants_teams and len(people) >= FEWEST_FOR_TEAMS
        is_needed = len(self.options.players) > game.most_players
        return self.team_question().step() if is_wanted or is_needed else None

    def _bench_teams(self) -> None:
        context = self._context
        groups = tuple(map(context.company.members, self.options.players))
        had_teams = len(groups) < len(self._people)
        self.line_up([(person,) for person in self._people])
        context.company = replace(context.company, benched=groups if had_teams else ())
        self._narrator.say("illegal.no-teams-here")

    def _explanation(self) -> Step | None:
        options = self.options
        records = [each for each in self._context.journal.records() if each.game == options.game]
        veterans = {name for record in records for name in people_of(record)}
        if options.explained or veterans >= set(self._people):
            return None

        def go_on() -> None:
            self._set(explained=True)

        def explain() -> None:
            self._narrator.say(f"rules.{options.game}")
            go_on()

        ask = self._narrator.prompt("ask-explanation")
        step = yes_or_no(self._context, ask, explain, go_on)
        return step.reacting(silence=go_on).expecting(same={"rules": "yes"})
