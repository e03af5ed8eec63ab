"""The cage's first lesson: aim, then timing, then steering."""

from collections.abc import Callable
from dataclasses import dataclass

from rules.play import Play, Result
from rules.swing import Swing, Zone

_ON_TIME_MS = 35
_HELD = 0.5


@dataclass(frozen=True)
class LessonStep:
    """One thing that the lesson teaches, and how a swing is judged for it."""

    title: str
    instruction: str
    needed: int
    """How many swings must pass."""
    fault: Callable[[Play, Swing], str | None]
    """What to do better, or None for a swing that passes."""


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


def _when(swing: Swing) -> str:
    way, fix = ("late", "sooner") if swing.late_ms > 0 else ("early", "later")
    return f"{abs(swing.late_ms):.0f} ms {way}. Swing a little {fix}."


STEPS = (
    LessonStep("AIM", "Put the gold dot on the ring with {aim}, and swing with {swing}.", 2, _aim),
    LessonStep(
        "TIMING", "Press {swing} just before the ball arrives. On time goes up the middle.", 2, _timing
    ),
    LessonStep(
        "STEER", "Hold {left} or {right} as you hit, to turn the ball toward a nearer wall.", 1, _steering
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

    @property
    def step(self) -> LessonStep:
        return STEPS[self.number - 1]

    @property
    def done(self) -> bool:
        return self.got == self.step.needed

    def instruction(
        self, swing: str = "SPACE", left: str = "A", right: str = "D", aim: str = "the mouse"
    ) -> str:
        return self.step.instruction.format(swing=swing, left=left, right=right, aim=aim)

    def hear(self, play: Play) -> None:
        if self.done or play.is_test:
            return
        if play.swing is None:
            self.feedback = (
                "Good eye: that one was a ball." if play.result is Result.BALL else "Take a swing!"
            )
            return
        fault = self.step.fault(play, play.swing)
        self.got += fault is None
        self.feedback = fault or "That's it!"
        if self.got == self.step.needed and self.number < len(STEPS):
            self.number, self.got = self.number + 1, 0
