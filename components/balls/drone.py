from components.balls import SpecialBall
from engine import Color, rgb


class Drone(SpecialBall):
    """A ball that the batter steers in the air, with the direction keys."""

    label: str = "Drone"
    tint: Color = rgb("#19d9c4")
    cue_pitch: float = 1.274
    turn: float = 4
    """Degrees to the side, each time that it reads the keys."""
    climb: float = 1.5
    """Metres a second up or down, each time."""
