"""What a world sounds like. None of it changes a result."""

from dataclasses import field
from typing import Annotated

from engine.audio.library import SoundName
from engine.component import Component
from engine.gameplay.sound import SoundOutput
from engine.values import Id, Share, one_of
from engine.world import World

__all__ = ["Music", "SoundOutput", "Sounds", "heard_as"]


class Music(Component):
    """Gives a park its music. Sounds named `TUNE-streak` and `TUNE-last-out` join the tune at those times."""

    tune: SoundName | None = None
    """A sound that loops: its id, or a recording's file. With none, the park has no music."""
    volume: Share = 1
    """Of all three."""


class Sounds(Component):
    """Changes the round's own sounds, in this park alone."""

    replace: dict[Annotated[Id, one_of("sound")], SoundName | None] = field(default_factory=dict)
    """What is heard in place of `crowd`, `home-run`, `wall` and so on. Null gives silence."""


def heard_as(world: World, name: str) -> str | None:
    """The sound that this park plays for one of the round's."""
    swaps = (sounds.replace for _, (sounds,) in world.query(Sounds))
    return next((each[name] for each in swaps if name in each), name)
