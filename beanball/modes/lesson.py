"""The cage's first lesson: aim and timing, the GREEN that joins them, and then what the held keys do."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import partial

from rules.hooks import Hooks
from rules.play import Award, Cost, Play, Result
from rules.setup import RoundSetup
from rules.swing import Swing, Zone

_ON_TIME_MS = 35
_HELD = 0.5
_PATIENCE = 8
"""After this many swings at one step the lesson moves on, so that nobody is stuck."""


class _Practice(Hooks):
    def outcome(self, play: Play) -> Award:
        return replace(play.award, cost=Cost.NOTHING, payments=())


def for_practice(setup: RoundSetup) -> RoundSetup:
    """Makes a round of plain balls in the strike zone, in which no play costs or pays anything."""
    park, pitcher = replace(setup.park, balls=()), replace(setup.pitcher, strikes=1, balls=())
    return replace(setup, park=park, pitcher=pitcher, hooks=(*setup.hooks, _Practice()))


@dataclass(frozen=True)
class LessonStep:
    """One thing that the lesson teaches, and how a swing is judged for it."""

    title: str
    instruction: str
    needed: int
    """How many swings must pass."""
    fault: Callable[[Play, Swing], str | None]
    """What to do better, or None for a swing that passes."""
    after_a_home_run: str | None = None
    """A home run is never a fault. It passes the step, unless there is this to add."""


def _aim(_: Play, swing: Swing) -> str | None:
    if swing.spray is None:
        return _when(swing)
    if swing.contact and swing.contact.zone is not Zone.SOUR:
        return None
    if abs(swing.under) > swing.reach:
        return f"The ball was {'above' if swing.under > 0 else 'below'} the bat. Follow the ring."
    return f"The ball was {'right' if swing.along > 0 else 'left'} of the sweet spot. Follow the ring."


def _timing(play: Play, swing: Swing) -> str | None:
    if abs(swing.late_ms) > _ON_TIME_MS:
        return _when(swing)
    return None if swing.contact else _aim(play, swing)


def _steering(play: Play, swing: Swing) -> str | None:
    if abs(swing.hold[0]) < _HELD:
        return "Keep the direction held until the bat meets the ball."
    if swing.contact is None:
        return _aim(play, swing)
    return (
        "Foul. Swing on time, and let the held direction do the turning."
        if play.result is Result.FOUL
        else None
    )


def _green(play: Play, swing: Swing) -> str | None:
    if play.green:
        return None
    if swing.contact is None:
        return _aim(play, swing)
    if swing.contact.zone is Zone.PERFECT:
        return f"Right on the sweet spot! {_when(swing)}"
    return f"Move the gold diamond a little to the {'right' if swing.along > 0 else 'left'}."


def _height(way: int, play: Play, swing: Swing) -> str | None:
    if swing.hold[1] * way < _HELD:
        return "Keep it held until the bat meets the ball."
    if swing.contact is None:
        return _aim(play, swing)
    return None if swing.on_time else _when(swing)


def _when(swing: Swing) -> str:
    way, fix = ("late", "sooner") if swing.late_ms > 0 else ("early", "later")
    return f"That was {way}. Swing {'a little ' * (abs(swing.late_ms) < 3 * _ON_TIME_MS)}{fix}."


STEPS = (
    LessonStep(
        "AIM",
        "A ring shows where the pitch is going. Put the gold diamond in it with {aim}. Swing with {swing}.",
        2,
        _aim,
    ),
    LessonStep("TIMING", "Now watch the ball. Swing with {swing} just before it gets to you.", 2, _timing),
    LessonStep(
        "GREEN",
        "Right on the diamond and right on time is a GREEN, the best hit there is. Try for one!",
        1,
        _green,
        "Now try for a GREEN one.",
    ),
    LessonStep(
        "STEER",
        "Hold {left} or {right} as you hit, to turn the ball toward a nearer wall.",
        1,
        _steering,
        "Now turn one.",
    ),
    LessonStep(
        "LIFT",
        "Hold {up} as you hit to LIFT: higher but softer, for a near or a tall wall.",
        1,
        partial(_height, 1),
        "Now lift one.",
    ),
    LessonStep(
        "DRIVE",
        "Hold {down} as you hit to DRIVE: lower but harder, for a far wall or a headwind.",
        1,
        partial(_height, -1),
        "Now drive one.",
    ),
)


class Lesson:
    """Follows a player through the steps, and says what to do better."""

    def __init__(self) -> None:
        self.number = 1
        self.got = 0
        """Swings that have passed this step."""
        self.feedback = ""
        """About the last pitch."""
        self._swings = 0

    @property
    def step(self) -> LessonStep:
        return STEPS[self.number - 1]

    @property
    def passed(self) -> bool:
        """Whether this step is over. It stays the `step` until `go_on`."""
        return self.got == self.step.needed

    @property
    def done(self) -> bool:
        return self.passed and self.number == len(STEPS)

    def go_on(self) -> None:
        """Begins the next step, if this one is passed."""
        if self.passed and not self.done:
            self.number, self.got, self._swings, self.feedback = self.number + 1, 0, 0, ""

    def instruction(self, **controls: str) -> str:
        """What to do next. `controls` name the player's `swing`, `aim`, `left`, `right`, `up` and `down`."""
        return self.step.instruction.format_map(controls)

    def hear(self, play: Play) -> None:
        if self.passed or play.is_test:
            return
        if play.swing is None:
            self.feedback = "Take a swing! A miss costs nothing here."
            return
        step, home_run = self.step, play.result is Result.HOME_RUN
        fault = step.fault(play, play.swing)
        if home_run:
            fault = fault and step.after_a_home_run
            self.feedback = f"Home run! {fault or ''}".strip()
        else:
            self.feedback = fault or "That's it!"
        self.got += fault is None
        self._swings += 1
        if self._swings == _PATIENCE and not self.passed:
            self.got = step.needed
            self.feedback = "Home run!" if home_run else "That will come with practice."
