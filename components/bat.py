"""What the batter is doing with the bat."""

import math
from typing import ClassVar

from engine import Component
from rules.maths import Vec2
from rules.swing import Swing


class Bat(Component):
    """The bat's aim and swing, in metres on the plate's plane and seconds since the release."""

    authored: ClassVar[bool] = False

    aim: Vec2
    """Where the sweet spot is now."""
    hold: Vec2 = (0.0, 0.0)
    """The held tilt: D is +x and W is +y."""
    reach: float = 0
    """How far from the barrel the bat will meet this pitch."""
    pressed: float | None = None
    """When this pitch's swing began."""
    settles_at: float = math.inf
    """When a swing under way will meet or miss the ball."""
    swing: Swing | None = None
    """Once it has."""
