"""The ball in play."""

from collections.abc import Callable
from enum import StrEnum
from typing import ClassVar

from engine import Component, Node, Scene
from rules.flight import Flight
from rules.pitch import Pitch

LOOKS = "Looks"
"""The ball's child that holds its special balls' own scenes. Its unit is the drawn ball's radius."""
IN_PARK = "InPark"
"""The entity of a ball's scene that stays in the park, in metres, while the rest flies with the ball."""


class BallState(StrEnum):
    """The stage of its life that a ball is in."""

    HELD = "held"
    PITCHED = "pitched"
    CAUGHT = "caught"
    HIT = "hit"


class Ball(Component):
    """The ball, a decoy, or another ball of a split hit. Its node's transform is at the picture's instant."""

    authored: ClassVar[bool] = False
    moves: ClassVar[bool] = True

    pitch: Pitch
    state: BallState = BallState.HELD
    decoy: int | None = None
    """Which of the pitch's decoys this is. None for the real ball."""
    other: Flight | None = None
    """Its own flight, if it is one of a split hit's `others`. The real ball flies the best one."""
    in_park: Node | None = None
    """Holds the `InPark` entities of its scenes, by their balls' ids."""


class BallScenes(Component):
    """The scenes that balls are spawned from. It lives on the world's root."""

    authored: ClassVar[bool] = False

    skin: Scene | None = None
    """The plain ball, once there is a picture."""
    special: Callable[[str], Scene | None]
    """Gives a special ball's own scene, by its id."""


class BallShadow(Component):
    """Marks the disc that lies on the ground under the real ball."""

    authored: ClassVar[bool] = False
