"""A change to the park's light and sound that undoes itself."""

import math
from dataclasses import astuple
from typing import Annotated

from pydantic import Field

from engine import Color, Component, Seconds, Share, World
from engine.visuals import Extent


class Mood(Component):
    """Changes the park's light and sound, and the bat's colour, while its entity exists.

    It suits a special ball's scene. What is left out stays as the park's `Environment` has it.
    """

    sky: Color | None = None
    """The sky overhead."""
    horizon: Color | None = None
    """The sky at the horizon, and the haze."""
    sunlight: Color | None = None
    """Multiplies what the sun reaches. Clouds darken with it."""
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
    ambience: Share = 1
    """A factor on the volume of the crowd and of each `Ambience`, except those in a ball's scene."""
    bat: Color | None = None
    """The colour of the drawn bat. Its band keeps its own."""
    seconds: Annotated[Seconds, Field(ge=0.1, le=10)] = 0.6
    """How long the light and the bat take to change, and to change back."""


def moods_in(world: World) -> dict[object, Mood]:
    """Gives the world's moods by their values. Equal ones count once, as a decoy's copy must."""
    return {astuple(mood): mood for _, (mood,) in world.query(Mood)}


def music_share(world: World) -> float:
    """Gives the factor that the world's moods put on the music."""
    return math.prod(mood.music for mood in moods_in(world).values())


def ambience_share(world: World) -> float:
    """Gives the factor that the world's moods put on the crowd and the park's `Ambience`."""
    return math.prod(mood.ambience for mood in moods_in(world).values())
