"""The ball in play."""

from enum import StrEnum
from typing import ClassVar

from engine.component import Component
from rules.pitch import Pitch


class BallState(StrEnum):
    HELD = "held"
    PITCHED = "pitched"
    CAUGHT = "caught"
    HIT = "hit"


class Ball(Component):
    """The ball, or one of its decoys. Its node's transform is at the picture's instant."""

    authored: ClassVar[bool] = False
    moves: ClassVar[bool] = True

    pitch: Pitch
    state: BallState = BallState.HELD
    decoy: int | None = None
    """Which of the pitch's decoys this is. None for the real ball."""
