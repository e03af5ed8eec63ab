"""What a batter can do. Each input names its pitch, and its time in seconds since that pitch's release."""

from dataclasses import dataclass

from rules.maths import Vec2


@dataclass(frozen=True)
class Aim:
    """The sweet spot moves to (x, y), in metres on the plate's plane."""

    pitch: int
    time: float
    x: float
    y: float


@dataclass(frozen=True)
class Hold:
    """The held direction changes. Each axis is a tilt from -1 to 1: D is +x and W is +y."""

    pitch: int
    time: float
    x: float
    y: float


@dataclass(frozen=True)
class Press:
    """Swings at a pitch in flight. Later on, it skips what is being shown."""

    pitch: int
    time: float


@dataclass(frozen=True)
class Drop:
    """A pause, a stall or a quit. An undecided pitch gets one of the rulings of `Interruption`."""

    pitch: int
    time: float


Input = Aim | Hold | Press | Drop


def held(keys: str) -> Vec2:
    """The tilt that some of the letters `wasd` give."""
    return float(("d" in keys) - ("a" in keys)), float(("w" in keys) - ("s" in keys))
