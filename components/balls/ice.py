from typing import Annotated

from pydantic import Field

from components.balls import SpecialBall
from engine import Color, Share, rgb


class Ice(SpecialBall):
    """A ball that freezes in mid-air, and still arrives on time."""

    label: str = "Ice"
    tint: Color = rgb("#5fdcff")
    cue_pitch: float = 1.64
    hang: Annotated[Share, Field(lt=1)] = 0.15
    """The share of the flight for which it is still, half way."""
