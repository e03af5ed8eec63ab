from typing import Annotated

from pydantic import Field

from components.balls import SpecialBall
from engine import Color, Share, rgb


class Bouncer(SpecialBall):
    """A ball that bounces once in the dirt, and comes up through its target."""

    label: str = "Bouncer"
    tint: Color = rgb("#b8693a")
    cue_pitch: float = 0.82
    at: Annotated[Share, Field(gt=0, lt=1)] = 0.78
    """The share of the way at which it lands."""
