"""Special balls' data, one to a file. A file's name is its ball's id."""

from typing import Annotated, ClassVar

from pydantic import Field

from engine.component import Component
from engine.values import Color

LONGEST_LABEL = 24


class SpecialBall(Component):
    """A subclass gives these defaults, and its own tunables. The ball's node has one while it is out."""

    authored: ClassVar[bool] = False

    label: Annotated[str, Field(min_length=1, max_length=LONGEST_LABEL)]
    """Its name on the pitch chip and the cards."""
    tint: Color
    """The colour of the ball, its glow, its trail and its chip."""
    cue_pitch: Annotated[float, Field(ge=0.25, le=4)]
    """A factor on the pitch of the sound that announces it."""
