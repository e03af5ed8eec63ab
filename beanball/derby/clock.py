"""The one place where `perf_counter` stamps become the rules' time."""

import math

from components.at_bat import AtBat


class Clock:
    """Turns stamps into the rules' time. Pause, hit-stop, game speed, latency and stalls live here alone."""

    def __init__(self, at_bat: AtBat) -> None:
        self.latency = 0.0
        """Real seconds by which the player's screen and hands run late."""
        self.paused = False
        self.interrupted = False
        """Set by a pause or a stall. The source that answers with a drop clears it."""
        self._at_bat = at_bat
        self._speed = 1.0
        self._stamp: float | None = None
        self._awake_since = -math.inf
        # The round's time stands at `_time` until the stamp `_from`, and runs on from there.
        self._time, self._from = 0.0, math.inf

    @property
    def speed(self) -> float:
        """Game seconds in a real one."""
        return self._speed

    @speed.setter
    def speed(self, speed: float) -> None:
        if self._stamp is not None:
            self._hold(self._stamp, until=max(self._from, self._stamp))
        self._speed = speed

    @property
    def now(self) -> float:
        """The latest tick, in seconds since the current pitch's release."""
        return self.time_of(self._stamp or 0)

    @property
    def started(self) -> bool:
        """Whether it has had its first tick."""
        return self._stamp is not None

    @property
    def in_hit_stop(self) -> bool:
        """Whether a hit-stop holds the round at the latest tick."""
        return (self._stamp or 0) < self._from < math.inf

    def time_of(self, stamp: float) -> float:
        """A stamp, in seconds since the current pitch's release."""
        return self._round_time(stamp) - self._at_bat.released_at

    def swing_time_of(self, stamp: float) -> float:
        """Converts an input's timestamp to the time at which the player meant to swing."""
        return self.time_of(stamp) - self.latency * self._speed

    def was_running(self, stamp: float) -> bool:
        """Whether the clock has run without a pause or a stall since a timestamp."""
        return not self.paused and stamp >= self._awake_since

    def tick(self, stamp: float) -> float:
        """Moves on to a frame's stamp. Returns the seconds since the last, at game speed."""
        last, self._stamp = self._stamp, stamp
        if self.paused:
            return 0.0
        if last is None:
            self._from = stamp
            return 0.0
        if stamp - last > self._at_bat.tuning.pacing.stall_s:
            self._hold(last, until=stamp)
            self.interrupted, self._awake_since = True, stamp
            return 0.0
        return max(stamp - last, 0) * self._speed

    def step(self, dt: float) -> None:
        """Moves on by game seconds, with no real time behind them and so no stall."""
        if self._stamp is None:
            self.tick(0.0)
        self._stamp = (self._stamp or 0) + dt / self._speed

    def skip_to(self, time: float) -> None:
        """Jumps ahead to an instant of the current pitch, unless that has come already."""
        self._time += max(time - self.now, 0)

    def pause(self) -> None:
        self._hold(self._stamp or 0, until=math.inf)
        self.paused = self.interrupted = True

    def resume(self, stamp: float) -> None:
        if self.paused:
            self.paused = False
            self._stamp = self._from = self._awake_since = stamp

    def hit_stop(self, seconds: float) -> None:
        """Holds the instant that the rules are at, which may be a little before the latest tick."""
        instant = self._at_bat.released_at + self._at_bat.time
        self._from += max(instant - self._time, 0) / self._speed + seconds
        self._time = instant

    def _round_time(self, stamp: float) -> float:
        return self._time + max(stamp - self._from, 0) * self._speed

    def _hold(self, stamp: float, until: float) -> None:
        self._time, self._from = self._round_time(stamp), until
