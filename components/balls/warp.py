from typing import Annotated

from pydantic import Field

from components.balls import SpecialBall
from engine import Color, Share, rgb


class Warp(SpecialBall):
    """A ball that skips a stretch of the way in a blink, and still arrives on time."""

    label: str = "Warp"
    tint: Color = rgb("#f23cff")
    cue_pitch: float = 1.0
    at: Share = 0.45
    """The share of the flight at which it jumps."""
    skip: Annotated[Share, Field(lt=1)] = 0.3
    """The share of the way that it jumps."""
    blink: Annotated[Share, Field(gt=0)] = 0.03
    """The share of the flight that the jump takes."""
