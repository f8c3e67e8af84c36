"""A whole evening: the lobby, one game after another, pauses, and sleep in between."""

from collections import Counter
from dataclasses import replace
from typing import Any

from voice_host import memory
from voice_host.errors import InputError
from voice_host.games.core import require
from voice_host.games.history import History
from voice_host.hearing.expectation import Heard
from voice_host.host import events
from voice_host.host.company import Company, saved_company
from voice_host.host.dialogue import vocabulary
from voice_host.host.dialogue.context import Context
from voice_host.host.dialogue.doubts import yes_or_no
from voice_host.host.dialogue.pace import Pace
from voice_host.host.dialogue.step import Action, Expected, Progress, Prompts, Reactions, Step
from voice_host.host.evening import clauses, lineup
from voice_host.host.evening.lobby import Lobby
from voice_host.host.evening.saves import mender
from voice_host.host.evening.seating import people_of
from voice_host.host.evening.teams import say_teams
from voice_host.host.match import Match
from voice_host.host.options import Options
from voice_host.host.registry import games
from voice_host.languages.folder import CODES
from voice_host.storage.journal import Journal, Record
from voice_host.table.protocol import TableClosed

_AFTER_A_GAME = {"new-game": "yes", "stop": "no", "game": "switch-game"}
_BY_LANGUAGE = ("deck", "mixed", "prompts")


def last_language(journal: Journal) -> str | None:
    code = journal.language()
    return code if code in CODES else None


class Evening:
    """`wishes` is what the command line settled."""

    def __init__(self, context: Context, wishes: Options, service: bool = False):
        self.context, self._options = context, wishes
        self.match: Match[Any] | None = None  # None in the lobby, and while asleep
        self.lobby: Lobby | None = None
        self.paused = False
        self._narrator, self._journal = context.narrator, context.journal
        mender(self._journal).check()
        self._wishes, self._service = wishes, service
        self._number: int | None = None
        self._on_offer: Record | None = None
        self._asleep = False
        self._children_explained: set[str] = set()  # the lines that have told their rules

    @property
    def options(self) -> Options:
        return self.lobby.options if self.lobby else self._options

    @options.setter
    def options(self, options: Options) -> None:
        self._options = options
        if self.lobby:
            self.lobby.options = options

    @property
    def playing(self) -> Match[Any] | None:
        return self.match if self.match and not self.match.state.winner else None

    @property
    def people(self) -> tuple[str, ...]:
        return self.context.company.people(self.options.players)

    def likely_speaker(self, step: Step) -> str | None:
        """Whoever was asked, or was named last, unless that is a whole team."""
        last = None if self.options.seated else next(reversed(self.people), None)
        player = step.expected.player or last
        return player if player in self.people else None

    def change(self, company: Company, players: tuple[str, ...] | None = None) -> None:
        """Who is at the table is saved with the game, though its rules know nothing of it."""
        self.context.company = company
        self.options = replace(
            self.options, players=self.options.players if players is None else players
        )
        if self.match:
            self._journal.add_options(self.match.record, self._table_to_save())

    def begin(self, resume: bool = False) -> None:
        saved = self._saved_game()
        if resume and saved:
            self._refuse_other_wishes(saved)
            self.resume(saved)
        elif resume and not self._journal.database.problems:
            raise InputError("there is no saved game to resume")
        elif self._wishes.game and self._wishes.seated:
            self.start(replace(self._wishes, language=self.context.book.language.code))
        else:
            self._greet(saved)

    def step(self) -> Step:
        if step := self._outside_play():
            self._narrator.drop_news()
            return step
        assert self.match is not None
        return self.match.step()

    def start(self, options: Options) -> None:
        game, code = games()[str(options.game)], self.context.book.language.code
        self._number = self._number or self._journal.new_evening()
        self._leave_game()
        self.lobby, self.options, self.paused = None, options, False
        company = self.context.company
        teams = {name: each for name, each in company.teams.items() if name in options.players}
        self.context.company = replace(company, teams=teams)
        history = History(game.rules, game.first_state(self.context, options, self._number))
        saved = game.saved_options(options) | self._table_to_save()
        record = self._journal.new_game(self._number, code, saved, history)
        self._journal.set_language(code)
        self.match = game.match(self.context, record, history)
        memory.clear_up()
        self.match.introduce()
        self.explain_children()
        self.match.commit()

    def open_lobby(self, options: Options) -> Lobby:
        self._leave_game()
        self.lobby, self.paused = Lobby(self.context, options, self._idle), False
        return self.lobby

    def new_table(self) -> None:
        self.context.company = Company()
        self.open_lobby(Options(self.options.language, deck_files=self.options.deck_files))

    def change_language(self, code: str) -> None:
        require(not (self._wishes.deck_files and self._wishes.language), "deck-language")
        # The user's own decks and lists each have their language.
        chosen = {key: each for key, each in self.options.chosen.items() if key not in _BY_LANGUAGE}
        self.options = replace(self.options, chosen=chosen)
        (self.lobby or self.open_lobby(self.options)).set_language(code)

    def explain_children(self) -> None:
        """Once an evening for each rule, which two games may share."""
        key, language = f"children.{self.options.game}", self._narrator.language
        rule = next(iter(language.lines.get(key, ())), None)
        has_child = self.context.company.has_child(self.options.players)
        if rule and has_child and rule not in self._children_explained:
            self._children_explained.add(rule)
            self._narrator.say(key)

    def next_game(self, game: str | None = None) -> None:
        """The same game starts at once; another one has its own questions first."""
        options = self.options
        if game not in (None, options.game):
            self.open_lobby(replace(options, game=game, explained=False))
        elif len(options.players) > games()[str(options.game)].most_players:
            self.open_lobby(options)
        else:
            self.start(options)

    def abandoned_game(self) -> Record | None:
        """The latest unfinished game, other than the one being played."""
        current = self.match and self.match.record.id
        unfinished = (each for each in self._journal.records() if not each.winner)
        return next(
            (each for each in unfinished if each.id != current and each.game in games()), None
        )

    def say_games_won(self) -> None:
        records = self._journal.records(self._number) if self._number else []
        company, players = self.context.company, self.options.players
        wins = Counter(company.name_now(each.winner, players) for each in records if each.winner)
        count = self._narrator.language.count
        tally = [f"{name}, {count(won, 'game')}." for name, won in wins.most_common()]
        self._narrator.will_tell(events.GamesWon(dict(wins)))
        self._narrator.say("games-won" if tally else "no-games-won", tally=" ".join(tally))

    def stop(self) -> None:
        unfinished = self.match is not None and not self.match.state.winner
        if self._number and self.match and not unfinished:
            self._journal.set_closed(self._number, True)
        self._narrator.say("goodbye-saved" if unfinished else "goodbye")
        if not self._service:
            self._narrator.flush()
            raise TableClosed
        self._fall_asleep()

    @property
    def _idle(self) -> Action | None:
        return self._fall_asleep if self._service else None

    def _table_to_save(self) -> dict[str, Any]:
        return {"company": self.context.company.as_saved(), "next_players": self.options.players}

    def _leave_game(self) -> None:
        self.match = None
        self._narrator.pace.new_game()
        self._narrator.set_tempo(1.0)
        self._narrator.drop_news()

    def _outside_play(self) -> Step | None:
        if self._asleep:
            return self._sleep_step()
        if self._on_offer:
            return self._resume_step(self._on_offer)
        if self.lobby:
            if step := self.lobby.step():
                return step
            self.start(self.lobby.options)
        match = self.match
        assert match is not None
        before, players = self.options.players, match.state.players
        if not match.state.winner and players != before:
            # An undo or a correction can bring a player back, or send one away.
            self.change(lineup.after_undo(self.context.company, before, players), players)
        if match.deserted:
            match.deserted, self.paused = False, not match.state.winner
            self._narrator.say("deserted")
        if self.paused:
            return self._pause_step()
        return self._after_game_step(match) if match.state.winner else None

    def _saved_game(self) -> Record | None:
        return next((each for each in self._journal.records() if each.game in games()), None)

    def _refuse_other_wishes(self, saved: Record) -> None:
        wishes = self._wishes
        is_same_table = wishes.players in ((), saved.players, people_of(saved))
        if wishes.game not in (None, saved.game) or not is_same_table:
            players = ", ".join(saved.players)
            raise InputError(f"the saved game is another one: {saved.game}, with {players}")

    def _greet(self, saved: Record | None) -> None:
        self._number, self.context.company = None, Company()
        self._children_explained.clear()
        language = self._wishes.language or last_language(self._journal)
        self.open_lobby(replace(self._wishes, language=language))
        wanted = saved and self._wishes.game in (None, saved.game) and not self._wishes.seated
        if saved and wanted and not self._journal.is_closed(saved.evening):
            self._on_offer = saved
        if language:
            self.context.use_language(language)
        self._narrator.cue("hello")
        self._narrator.say("hello")

    def resume(self, record: Record) -> None:
        game = games()[record.game]
        history = self._journal.history(record, game.rules)
        self.context.use_language(record.language)
        self._journal.set_language(record.language)
        self._journal.take_up(record)
        self._restore_company(record)
        self._leave_game()
        self._on_offer, self.lobby, self._number = None, None, record.evening
        self.options, self.paused = game.options_of(record, history.state), False
        if history.state.winner and (players := record.options.get("next_players")):
            self.options = replace(self.options, players=tuple(players))
        self.match = game.match(self.context, record, history)
        self._narrator.say("resuming", game=self._narrator.language.words[record.game])
        if self.people != self.options.players:
            say_teams(self.context, self.options.players)
        self.match.reopen()

    def _restore_company(self, record: Record) -> None:
        """A game left earlier tonight gets its teams back, but keeps what has been said since."""
        saved, now = saved_company(record.options), self.context.company
        with_teams = replace(now, teams=saved.teams, benched=saved.benched)
        self.context.company = with_teams if record.evening == self._number else saved

    def _resume_step(self, record: Record) -> Step:
        language = self._narrator.language
        ask = self._narrator.prompt(
            "offer-evening" if record.winner else "offer-resume",
            game=language.words[record.game],
            players=language.join(people_of(record)),
        )

        def decline() -> None:
            self._journal.set_closed(record.evening, True)
            self._on_offer = None

        step = yes_or_no(self.context, ask, lambda: self.resume(record), decline)
        return step.reacting(silence=self._idle)

    def _pause_step(self) -> Step:
        examples = [self.context.book.example(meaning) for meaning in vocabulary.PAUSED]
        return Step(
            Expected("command", examples=examples, commands=vocabulary.PAUSED),
            Prompts(self._narrator.prompt("paused", phrase=examples[0])),
            Reactions(may_guess=lambda heard: not heard.in_own_words),
        )

    def _after_game_step(self, match: Match[Any]) -> Step:
        book, meanings = self.context.book, ("yes", "no", "switch-game", "game")
        others = [name for name in games() if name != match.record.game]
        examples = [book.example("yes"), book.example("no")]
        examples += [book.example("switch-game", game=name) for name in others]
        offer = self._narrator.prompt("ask-again", options=book.language.one_of(others))

        def ask() -> None:
            if sum(bool(each.winner) for each in self._journal.records(self._number)) > 1:
                self.say_games_won()
            offer()

        def reply(heard: Heard, _: Step) -> None:
            if heard.kind == "no":
                return self.stop()
            game = heard.value("game") or match.record.game
            self.options = clauses.with_wishes(self.context, self.options, game, heard.text)
            return self.next_game(game)

        def reread(heard: Heard) -> Heard:
            return clauses.with_game(clauses.with_farewell(heard, book), book, match.record.game)

        return Step(
            Expected("command", None, book.alternatives(*meanings), examples, same=_AFTER_A_GAME),
            Prompts(ask, reminder=offer),
            Reactions(reply, silence=self._idle, reread=reread),
        )

    def _fall_asleep(self) -> None:
        self._asleep, self.match, self._narrator.pace = True, None, Pace()
        self._narrator.say("sleeping", phrase=self.context.book.example("wake"))

    def _sleep_step(self) -> Step:
        book = self.context.book

        def wake(heard: Heard, _: Step) -> None:
            self._asleep, self._on_offer = False, None
            self._greet(self._saved_game())

        return Step(
            Expected("wake", None, book.alternatives("wake"), [book.example("wake")], commands=()),
            on=Reactions(wake),
            progress=Progress(guesses_left=0),
        )
