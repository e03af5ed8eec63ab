"""The state of a round."""

import math
from collections.abc import Callable
from dataclasses import field
from enum import StrEnum
from typing import Any, ClassVar, NamedTuple

from components.hit_flight import arrival_s, highlight_s
from engine import Component, Vec2
from rules.flight import Flight
from rules.interruption import Interruption
from rules.pitch import Pitch
from rules.play import Play, Tally
from rules.setup import RoundSetup, Umpire
from rules.tuning import PacingTuning, Tuning


class Phase(StrEnum):
    """What a round is doing now."""

    READY = "ready"
    """A breath before the first pitch, and after a dropped one. Nothing of the next pitch shows."""
    WINDUP = "windup"
    PITCH = "pitch"
    FLIGHT = "flight"
    """A hit is in the air, and its result is not yet shown."""
    RESULT = "result"
    REPLAY = "replay"
    OVER = "over"


class ReplayPart(NamedTuple):
    """A stretch of a pitch's time that a replay shows."""

    start: float
    end: float
    speed: float

    @property
    def seconds(self) -> float:
        """How long it takes to watch."""
        return (self.end - self.start) / self.speed


class AtBat(Component):
    """The state of a round and of its current pitch.

    Times are seconds since this pitch's release, so negative in the windup.
    """

    authored: ClassVar[bool] = False

    umpire: Umpire
    pitch: Pitch
    tally: Tally
    """As the player has been shown it: a hit counts once its flight is decided."""
    phase: Phase = Phase.READY
    phase_start: float = 0
    phase_end: float = math.inf
    """When the phase ends, if nothing cuts it short."""
    time: float = 0
    skipped: float = 0
    """The seconds of a hit's flight that a press has cut."""
    released_at: float = 0
    """The release, in seconds since the round began."""
    play: Play | None = None
    """The current pitch's, once the rules have worked it out."""
    steers_read: int | None = None
    """While a hit can still be steered, how often it has read the keys. Until then, `play` may change."""
    plays: list[Play] = field(default_factory=list)
    """Those whose result has been shown, oldest first. A very long round keeps the latest 300."""
    waiting: bool = False
    """While this is set, the next windup waits for a press, which clears it."""
    interruption: Interruption | None = None
    """The ruling on a pause or a stall, until the next windup."""
    put_off: list[Callable[[], object]] = field(default_factory=list)
    """Steps that a rules' system has left for later. They run before anything else in the rules: at once,
    or one a frame during a hit-stop."""

    def __post_init__(self) -> None:
        self._replayed: list[Any] = [None, None]
        """A play and its `replay`. It is filled in place, so that `FrameGuard` sees no change."""

    def use(self, setup: RoundSetup) -> None:
        """Plays on under another setup."""
        self.umpire = setup.umpire(self.umpire.effects, self.umpire.tuning)

    def bat_at(self, aim: Vec2) -> Vec2:
        """Gives where this pitch puts the bat for an aim. That must not show before its windup."""
        pitch, setup = self.pitch, self.umpire.setup
        met = self.play.swing.at if self.play and self.play.swing else math.inf
        bent = (pitch.hooks or setup.hooks) and self.phase is not Phase.READY and not setup.home_run_bat
        return self.umpire.aim(pitch, aim, min(self.picture_time, met)) if bent else aim

    @property
    def setup(self) -> RoundSetup:
        return self.umpire.setup

    @property
    def tuning(self) -> Tuning:
        return self.umpire.tuning

    @property
    def cut_off(self) -> bool:
        """Whether the pitch stands though it was interrupted, and must be decided with no more input."""
        return self.phase is Phase.PITCH and self.interruption is not None

    @property
    def was_hit(self) -> bool:
        """Whether the current pitch has been hit."""
        return self.play is not None and self.play.flight is not None

    @property
    def watching_a_hit(self) -> bool:
        """Whether a hit is in the air, or its result is being shown."""
        return self.was_hit and self.phase in (Phase.FLIGHT, Phase.RESULT)

    @property
    def phase_time(self) -> float:
        return self.time - self.phase_start

    @property
    def phase_length(self) -> float:
        return self.phase_end - self.phase_start

    @property
    def release_clock(self) -> float:
        """The park's clock at this pitch's release. Its moving things are placed by that clock alone."""
        return self.umpire.release_clock(self.pitch, self.released_at)

    @property
    def picture_time(self) -> float:
        """The instant to draw. It jumps ahead when a flight is skipped, and back for a replay."""
        if self.phase is not Phase.REPLAY:
            return self.time + self.skipped
        contact, landing = self.replay
        if (left := contact.seconds - (shown := self.phase_time)) >= 0:
            return contact.start + shown * contact.speed
        return landing.start - left * landing.speed

    @property
    def count_span(self) -> tuple[float, float]:
        """The times at which a result's score starts and finishes counting up."""
        assert self.play
        pacing, swing, flight = self.tuning.pacing, self.play.swing, self.play.flight
        scoring = [ball for ball in (flight, *flight.others) if ball.home_run] if flight else []
        lands = swing.at + max(map(arrival_s, scoring)) if swing and scoring else 0
        start = max(self.phase_start, lands)
        return start, start + min(len(self.play.award.steps) * pacing.count_step_s, pacing.count_most_s)

    @property
    def replay(self) -> tuple[ReplayPart, ReplayPart]:
        """What a replay of this pitch's hit shows: the contact, and then its highlight or landing."""
        assert self.play and self.play.swing and self.play.flight
        if self._replayed[0] is not self.play:  # every system asks, in each frame of a replay
            self._replayed[:] = self.play, _parts(self.play.flight, self.play.swing.at, self.tuning.pacing)
        return self._replayed[1]  # type: ignore[no-any-return]


def _parts(flight: Flight, met: float, pacing: PacingTuning) -> tuple[ReplayPart, ReplayPart]:
    contact = ReplayPart(met - pacing.replay_span[0], met + pacing.replay_span[1], pacing.replay_speed)
    shown, (before, after) = met + highlight_s(flight), pacing.replay_landing_span
    start = max(shown - before, contact.end)
    return contact, ReplayPart(start, start + before + after, pacing.replay_landing_speed)
