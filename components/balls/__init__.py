"""Special balls' data, one to a file. A file's name is its ball's id."""

from typing import Annotated, ClassVar

from pydantic import Field

from engine import Color, Component, to_id

LONGEST_LABEL = 24


class SpecialBall(Component):
    """Makes a pitch a special ball, by being on the ball's entity as it leaves the hand.

    A subclass gives defaults for the first three fields, and adds its own numbers.
    """

    authored: ClassVar[bool] = False

    label: Annotated[str, Field(min_length=1, max_length=LONGEST_LABEL)]
    """Its name on the pitch chip and the cards."""
    tint: Color
    """The colour of the ball, its glow, its trail and its chip."""
    cue_pitch: Annotated[float, Field(ge=0.25, le=4)]
    """A factor on the pitch of the sound that announces it."""
    steer_prompt: Annotated[str, Field(max_length=LONGEST_LABEL)] = ""
    """Replaces the steering prompt and its keys. `{up}`, `{left}`, `{down}` and `{right}` name those keys."""


def ball_id(kind: type[SpecialBall]) -> str:
    """The id of a special ball: the name of the file that defines its component."""
    return str(to_id(kind.__module__.rpartition(".")[2]))
