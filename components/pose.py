"""How a character stands at one instant, and the moves that are made of such instants."""

from dataclasses import dataclass
from typing import Literal

from engine import Degrees, Share, Vec3
from engine.motion import Angles

Mood = Literal["smile", "set", "shout", "frown"]


@dataclass(unsafe_hash=True, kw_only=True)  # several are made a frame, and a frozen one takes thrice as long
class Pose:
    """How a character stands at one instant. Places are metres from the spot that it stands on."""

    at: float = 0
    """Seconds into its move."""
    body: Vec3 = (0, 0, 0)
    lean: Angles = (0, 0, 0)
    squash: float = 1
    """A factor on the body's height. The body keeps its bulk."""
    hand: Vec3 = (-0.46, 0.6, 0.08)
    """The throwing hand, or the knob of the bat."""
    other_hand: Vec3 = (0.46, 0.6, 0.08)
    grip: Share = 0
    """At 1 the other hand is on the bat."""
    left_foot: Vec3 = (0.18, 0, 0)
    right_foot: Vec3 = (-0.18, 0, 0)
    bat: tuple[Degrees, Degrees] = (0, 90)
    """Its heading, from +x toward +z, and how far it points up."""
    mood: Mood = "smile"


Moves = dict[str, tuple[Pose, ...]]
