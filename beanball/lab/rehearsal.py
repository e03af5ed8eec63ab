"""A short round with every kind of result in it, for checking a mod's code in a real world."""

from collections.abc import Callable
from dataclasses import replace

from beanball.content import Content
from beanball.derby import Clock, Derby
from beanball.view.derby_view import DerbyView
from components import signals
from components.at_bat import AtBat, Phase
from rules.history import PastPlay
from rules.inputs import Aim, Drop, Input, Press
from rules.play import Goal, Play
from rules.setup import RoundSetup
from rules.swing import on_time_press

SWINGS: dict[str, tuple[float, float, float] | None] = {
    "a perfect swing": (0, 0, 0),
    "a taken pitch": None,
    "a weak hit": (0, 0.24, 0),
    "a whiff": (0, 0, 0.6),
    "a foul": (0.085, 0.07, 0),
    "a good swing": (0.012, 0.07, 0),
}
"""How late each is, in seconds, and how many metres off along the bat and under the ball."""

_DROPPED = 3
"""The number of the pitch that a pause cancels."""


class _EverySwing:
    """Bats through `SWINGS`."""

    def __init__(self) -> None:
        self._number = 0
        self._queue: list[Input] = []

    def next(self, at_bat: AtBat, clock: Clock, until: float) -> Input | None:
        pitch = at_bat.pitch
        if at_bat.phase is not Phase.PITCH:
            return None
        if pitch.number != self._number:
            self._number, self._queue = pitch.number, []
            if pitch.number == _DROPPED:
                self._queue = [Drop(pitch.number, pitch.flight_s / 2)]
            elif errors := list(SWINGS.values())[at_bat.tally.pitches]:
                (late, along, under), (x, y) = errors, pitch.target
                pressed = max(on_time_press(pitch, at_bat.tuning.batting) + late, 0)
                self._queue = [Aim(pitch.number, 0, x - along, y - under), Press(pitch.number, pressed)]
        return self._queue.pop(0) if self._queue and self._queue[0].time <= until else None


def rehearse(
    content: Content,
    setup: RoundSetup,
    fps: float | None,
    before: Callable[[Derby], None] = lambda _: None,
    each_frame: Callable[[Derby], None] = lambda _: None,
) -> list[object]:
    """Plays it with a picture at a frame rate, or with None in one step and unseen. Raises UserError."""
    plays: list[object] = []
    with Derby(content, replace(setup, goal=Goal(pitches=len(SWINGS))), _EverySwing()) as derby:
        if fps:
            DerbyView(content, derby)

        def note(play: Play) -> None:
            now = derby.at_bat.setup
            plays.append((PastPlay.of(play), play.pitch, now.park, now.pitcher, now.batter))

        derby.world.signals.connect(signals.PLAYED, note)
        before(derby)
        while not derby.over:
            derby.step(1 / fps if fps else 3600)
            each_frame(derby)
    return plays


def first_difference(watched: list[object], unwatched: list[object]) -> str | None:
    """Says which swing went otherwise with frames than without, if any did."""
    differing = (name for name, one, other in zip(SWINGS, watched, unwatched, strict=True) if one != other)
    swing = next(differing, None)
    return swing and (
        f"{swing} goes one way when frames are drawn, and another when they are not. "
        "The rules must read no dt, world.time, timer or tween, and nothing that a frame's system writes"
    )
