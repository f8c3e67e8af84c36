"""The commands that change who is playing."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace

from voice_host.games.core import MIN_PLAYERS, RENAME, Move, require
from voice_host.hearing.expectation import Heard
from voice_host.host import events
from voice_host.host.company import MOST_PEOPLE, Company, Group
from voice_host.host.dialogue.doubts import ask_whom, confirm, yes_or_no
from voice_host.host.dialogue.step import Handler, Prompt, Step
from voice_host.host.evening import lineup
from voice_host.host.evening.evening import Evening
from voice_host.host.evening.mentions import Guest
from voice_host.host.evening.seating import NameQuestion
from voice_host.host.registry import games


class Roster:
    def __init__(self, evening: Evening):
        self._evening, self._context = evening, evening.context
        self._narrator = evening.context.narrator
        self.handlers: dict[str, Handler] = {
            "add-player": self.add,
            "remove-player": self._remove,
            "rename": self._rename,
            "list-players": self._list,
        }

    @property
    def _players(self) -> tuple[str, ...]:
        return self._evening.options.players

    @property
    def _company(self) -> Company:
        return self._context.company

    def add(self, heard: Heard, step: Step) -> Step | None:
        require(len(self._evening.people) < MOST_PEOPLE, "too-many-people")

        def join(guests: Sequence[Guest]) -> None:
            for guest in guests:
                self._join(guest)

        question = self._name_question(self._narrator.prompt("ask-newcomer"), join, step)
        return question.starting_from(heard, "confirm-join")

    def regroup(
        self, groups: Mapping[str, Group], tell: Callable[[], None], company: Company | None = None
    ) -> None:
        """Who now plays in these players' places: nobody, for one that leaves.

        Outside a game, only the next game's options change.
        """
        evening, language, company = (
            self._evening,
            self._narrator.language,
            company or self._company,
        )
        places = {player: company.members(player) for player in self._players} | {**groups}
        people = {person for group in places.values() for person in group}
        names = {
            old: lineup.name_of(group, language, people) if old in groups else old
            for old, group in places.items()
            if group
        }
        moves = [Move("leave", old) for old in places if old not in names]
        moves += [Move(RENAME, old, new) for old, new in names.items() if old != new]
        moves += [Move("join", new) for old, new in names.items() if old not in self._players]
        moves[1:] = [replace(move, spoken=False) for move in moves[1:]]  # one undo for them all
        if playing := evening.playing:
            playing.history.play(moves)  # a refusal must come before the welcome
        teams = {names[old]: group for old, group in places.items() if len(group) > 1}
        evening.change(replace(company, teams={**company.teams, **teams}), (*names.values(),))
        tell()
        if playing and moves:
            playing.commit(*moves)
            for move in moves:
                if move.kind == RENAME:
                    self._narrator.has_told(events.Move(move.player, RENAME, move.value))
                    self._narrator.has_told(playing.scores())

    def _join(self, guest: Guest) -> None:
        require(len(self._evening.people) < MOST_PEOPLE, "too-many-people")
        company, name = self._company.with_child(guest.name, guest.is_child), guest.name
        host = self._player_to_join(guest)

        def tell() -> None:
            if host:
                team = self._company.player_of(name, self._players)
                others = self._narrator.language.join(company.members(host))
                self._narrator.say("joined-team", name=name, names=others, team=team)
            else:
                self._narrator.say("joined", player=name)
            if guest.is_child:
                self._narrator.say("child", names=name)

        place = {host: (*company.members(host), name)} if host else {name: (name,)}
        self.regroup(place, tell, company)

    def _player_to_join(self, guest: Guest) -> str | None:
        """The smallest team, when there is no seat, or nobody else plays alone."""
        company, players, game = self._company, self._players, self._evening.options.game
        teams = [player for player in players if company.is_team(player)]
        is_full = game is not None and len(players) >= games()[game].most_players
        # Before a game, the lobby forms teams for a table that has none.
        if not ((is_full and (teams or self._evening.playing)) or 0 < len(teams) == len(players)):
            return None
        return min(
            reversed(players),
            key=lambda each: (
                guest.is_child and company.is_child(each),
                len(company.members(each)),
            ),
        )

    def _remove(self, heard: Heard, step: Step) -> Step:
        person, players, company = heard.value("person"), self._players, self._company
        can_spare_one = len(players) > MIN_PLAYERS or not self._evening.options.seated
        if person is None:
            require(can_spare_one or len(self._evening.people) > len(players), "too-few-players")
            return ask_whom(self._context, "ask-leaver", players, self._remove, step)
        player = company.player_of(person, players)
        others = tuple(each for each in company.members(player) if each != person)

        def leave(name: str, staying: Group) -> None:
            self.regroup({player: staying}, lambda: self._say_goodbye(name, player, staying))

        ask = self._narrator.prompt(
            "confirm-remove-one" if others else "confirm-remove", player=person
        )
        just_one = confirm(self._context, ask, lambda: leave(person, others), step)
        require(others or can_spare_one, "too-few-players")
        if not (others and can_spare_one):
            return just_one
        ask = self._narrator.prompt("confirm-remove-team", player=player)
        whole = yes_or_no(self._context, ask, lambda: leave(player, ()), lambda: just_one)
        return whole.once(step.again)

    def _say_goodbye(self, name: str, player: str, staying: Group) -> None:
        self._narrator.say("left", player=name)
        if len(staying) == 1:
            self._narrator.say("alone", player=staying[0])
        elif staying and player not in self._players:
            heir = self._company.player_of(staying[0], self._players)
            self._narrator.say("takes-over", name=heir, team=player)

    def _rename(self, heard: Heard, step: Step) -> Step | None:
        people = self._evening.people
        if not people:
            return self._list(heard, step)
        old, is_guess = heard.value("person"), False
        if old is None and "name" in heard.fills:
            # "Call me Annie" is most likely whoever was asked, or was named last.
            old, is_guess = self._evening.likely_speaker(step), True
        if old is None:

            def then(whom: Heard, back: Step) -> Step | None:
                return self._rename(replace(heard, fills={**heard.fills, **whom.fills}), back)

            return ask_whom(self._context, "ask-whom-to-rename", people, then, step)
        ask = self._narrator.prompt("ask-new-name", player=old)
        question = self._name_question(ask, lambda new: self._call(old, new[0].name), step, old)
        return question.starting_from(heard, "confirm-rename", is_guess)

    def _call(self, old: str, new: str) -> None:
        company = self._company.with_child(new, old in self._company.children).renaming(old, new)
        player = company.player_of(old, self._players)
        group = tuple(new if each == old else each for each in company.members(player))
        renamed = lineup.name_of(group, self._narrator.language, self._evening.people)
        tell = self._narrator.prompt("renamed", name=new)
        self.regroup({player: group}, tell, company.renaming(player, renamed))

    def _name_question(
        self,
        ask: Prompt,
        then: Callable[[Sequence[Guest]], None],
        back: Step,
        old: str | None = None,
    ) -> NameQuestion:
        def others() -> list[str]:
            names = (*self._evening.people, *self._players)
            return [name for name in dict.fromkeys(names) if name != old]

        return NameQuestion(self._context, others, ask, then, back.again, back.again, old)

    def _list(self, _: Heard, step: Step) -> Step:
        names = self._narrator.language.join(self._evening.people)
        self._narrator.say("the-players" if names else "no-players", players=names)
        return step.again()
