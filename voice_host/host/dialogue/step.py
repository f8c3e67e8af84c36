"""One exchange with the table: something to say, something to expect, and what follows."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import Any

from voice_host.hearing.expectation import Alternative, Heard

# Handlers give the next step, or None for whatever the game's state now calls for.
Handler = Callable[[Heard, "Step"], "Step | None"]
Action = Callable[[], "Step | None"]
Prompt = Callable[[], None]

_NOBODY_ASKED = ("command", "wake")


@dataclass(frozen=True)
class Expected:
    purpose: str  # the `for` of the listen event
    player: str | None = None
    alternatives: Sequence[Alternative] = ()
    examples: Sequence[str] = ()
    secret: bool = False
    seconds: float | None = None  # the window, if not that of the settings
    patience: float = 1.0  # a factor on the window, for a player who needs longer
    open_floor: bool = False  # anyone may break in, and the voice stops at their first sound
    commands: tuple[str, ...] | None = None  # None: all that the moment allows
    same: Mapping[str, str] = field(default_factory=dict)  # at a vote, "was-right" is "yes"


@dataclass(frozen=True)
class Prompts:
    ask: Prompt | None = None
    reminder: Prompt | None = None  # said at the first silence
    hint: Prompt | None = None  # what "help" says, where the examples are not enough


@dataclass(frozen=True)
class Reactions:
    heard: Handler = lambda heard, step: step
    silence: Action | None = None  # None: wait for as long as it takes
    # Makes this an answer window: what the host isn't sure of comes here, and is not table talk.
    doubt: Handler | None = None
    may_guess: Callable[[Heard], bool] = lambda heard: True  # which doubts may be offered aloud
    early: Callable[[Heard], bool] | None = None  # what may be taken before the prompt is over
    reread: Callable[[Heard], Heard] = lambda heard: heard  # for a step that knows better


@dataclass(frozen=True)
class Gap:
    """Quiet left before the prompt, for calls and second thoughts."""

    seconds: float
    is_all: bool = False  # nobody is asked anything: silence in the gap ends the step


@dataclass(frozen=True)
class Progress:
    announced: bool = False
    deadline: float | None = None
    silences: int = 0
    overheard: bool = False  # there was speech that changed nothing
    misses: int = 0  # how often the host could make nothing of it
    just_missed: bool = False  # and whoever was asked is probably waiting for a reply
    guesses_left: int = 3  # past that, the room is just noisy
    refused: tuple[str, ...] = ()  # the guesses that got a no


@dataclass(frozen=True)
class Step:
    expected: Expected
    prompts: Prompts = field(default_factory=Prompts)
    on: Reactions = field(default_factory=Reactions)
    gap: Gap | None = None
    progress: Progress = field(default_factory=Progress)

    def expects(self, kind: str | None) -> bool:
        return any(alternative.kind == kind for alternative in self.expected.alternatives)

    def expecting(self, **changes: Any) -> "Step":
        return replace(self, expected=replace(self.expected, **changes))

    def prompting(self, **changes: Any) -> "Step":
        return replace(self, prompts=replace(self.prompts, **changes))

    def reacting(self, **changes: Any) -> "Step":
        return replace(self, on=replace(self.on, **changes))

    def progressing(self, **changes: Any) -> "Step":
        return replace(self, progress=replace(self.progress, **changes))

    def also(self, alternatives: Sequence[Alternative], handler: Handler) -> "Step":
        """Listening for these too, with a handler of their own."""

        def reply(heard: Heard, step: Step) -> Step | None:
            return (self.on.heard if self.expects(heard.kind) else handler)(heard, step)

        wider = self.expecting(alternatives=(*self.expected.alternatives, *alternatives))
        return wider.reacting(heard=reply)

    def once(self, silence: Action | None) -> "Step":
        """With no reminder: the first silence settles it."""
        return self.prompting(reminder=None).reacting(silence=silence)

    def again(self) -> "Step":
        """From its prompt."""
        return self.quietly().progressing(announced=False)

    def quietly(self) -> "Step":
        """With a fresh window, and no word."""
        step = self.progressing(announced=True, deadline=None, silences=0, just_missed=False)
        return step.after_gap()

    def after_gap(self) -> "Step":
        return self if self.gap and self.gap.is_all else replace(self, gap=None)

    def missed(self) -> "Step":
        """After speech that the host could make nothing of."""
        misses, was_asked = self.progress.misses + 1, self.expected.purpose not in _NOBODY_ASKED
        return self.progressing(overheard=True, misses=misses, just_missed=was_asked)
