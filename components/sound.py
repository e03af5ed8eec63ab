"""What a world sounds like. None of it changes a result."""

from dataclasses import field
from typing import Annotated

from engine import Component, Id, Share, SoundName, SoundOutput, Vec3, World, one_of
from rules.maths import FOUL_LINE, clamp, field_angle

_WIDEST_PAN = 0.7


class Music(Component):
    """Gives a park its music. Sounds named `TUNE-streak` and `TUNE-last-out` join the tune at those times."""

    tune: SoundName | None = None
    """A sound that loops: its id, or a recording's file. With none, the park has no music."""
    volume: Share = 1
    """Of all three."""


class Sounds(Component):
    """Changes the round's own sounds, in this park alone, or while this ball is out."""

    replace: dict[Annotated[Id, one_of("sound")], SoundName | None] = field(default_factory=dict)
    """What is heard in place of `crowd`, `home-run`, `wall` and so on. Null gives silence."""


def heard_as(world: World, name: str) -> str | None:
    """The sound that this park plays for one of the round's. The newest `Sounds`, a ball's, comes first."""
    swaps = (sounds.replace for _, (sounds,) in sorted(world.query(Sounds), reverse=True))
    return next((each[name] for each in swaps if name in each), name)


def play_in_park(
    world: World, name: str, pitch: float = 1, volume: float = 1, pan: float = 0, delay: float = 0
) -> None:
    """Plays one of the round's own sounds, or whatever this park has in its place."""
    if (output := world.optional(SoundOutput)) and (heard := heard_as(world, name)):
        output.mixer.play(heard, pitch, volume, pan, delay)


def pan_toward(place: Vec3) -> float:
    """The stereo pan of a place as the batter hears it, wherever the camera is."""
    return _WIDEST_PAN * clamp(field_angle(place[0], place[2]) / FOUL_LINE, -1, 1)
