"""Builds one bean's routine, a step at a time."""

import math
from itertools import pairwise

from components.cast import Act, Facing, Routine
from engine import Vec3
from rules.maths import between
from systems.cast.ways import apart, yaw_toward

TURNS_S = 0.2
"""How long a bean takes to turn from one act into the next."""


class RoutineBuilder:
    """A routine in the making. Each step starts where and when the last one ended."""

    def __init__(self, home: Vec3, start: float) -> None:
        self._times, self._places = [0.0, start], [home, home]
        self._acts: list[Act] = []

    @property
    def place(self) -> Vec3:
        return self._places[-1]

    @property
    def time(self) -> float:
        return self._times[-1]

    def run(self, way: list[Vec3], speed: float, until: float = math.inf) -> None:
        """Adds a run along a path, which stops wherever it has got to at `until`."""
        for start, end in pairwise([self.place, *way]):
            seconds = apart(start, end) / speed
            if seconds > 0 and self.time < until:
                self.do("run", yaw_toward(start, end))
                share = min((until - self.time) / seconds, 1)
                self.slide(between(start, end, share), self.time + seconds * share)

    def do(self, move: str, faces: Facing = "ball", cue: float | None = None) -> None:
        self._acts.append(Act(move, self.time, faces, cue))

    def slide(self, place: Vec3, until: float) -> None:
        """Moves on in the present act."""
        if until > self.time:
            self._times.append(until)
            self._places.append(place)

    def stay(self, until: float) -> None:
        self.slide(self.place, until)

    def stand(self, facing: Vec3) -> Routine:
        """Ends by turning toward a place, and keeping still."""
        self.do("ready", yaw_toward(self.place, facing))
        routine = self.routine()
        routine.settled_s = self.time + TURNS_S
        return routine

    def routine(self, takes: bool = False) -> Routine:
        return Routine(
            times=tuple(self._times), places=tuple(self._places), acts=tuple(self._acts), takes=takes
        )
