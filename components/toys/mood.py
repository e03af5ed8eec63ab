"""A change to the park's light and music that undoes itself."""

import math
from typing import Annotated

from pydantic import Field

from engine import Color, Component, Seconds, Share, World
from engine.visuals import Extent


class Mood(Component):
    """Changes the park's light and music while its entity exists, as in a special ball's scene.

    What is left out stays as the park's `Environment` has it.
    """

    sky: Color | None = None
    """The sky overhead."""
    horizon: Color | None = None
    """The sky at the horizon, and the haze."""
    sunlight: Color | None = None
    """Multiplies what the sun reaches."""
    shade: Color | None = None
    """Multiplies what it does not."""
    rim: Color | None = None
    """The light along the edges of round things."""
    sun_glare: Share | None = None
    """How much the sun brightens the sky around it."""
    haze: Extent | None = None
    """The distance at which things are half lost in haze."""
    stars: Annotated[int, Field(ge=0, le=10_000)] | None = None
    """How many stars shine."""
    music: Share = 1
    """A factor on the volume of the park's music."""
    seconds: Annotated[Seconds, Field(ge=0.1, le=10)] = 0.6
    """How long the light takes to change, and to change back."""


def music_share(world: World) -> float:
    """Gives the factor that the world's moods put on the music."""
    return math.prod(mood.music for _, (mood,) in world.query(Mood))
