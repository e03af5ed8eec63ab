"""What a world sounds like. None of it changes a result."""

from typing import Annotated

from engine.component import Component
from engine.gameplay.sound import SoundOutput
from engine.values import Id, Share, one_of

__all__ = ["Music", "SoundOutput"]


class Music(Component):
    """Gives a park its music. Sounds named `TUNE-streak` and `TUNE-last-out` join the tune at those times."""

    tune: Annotated[Id, one_of("sound")] | None = None
    """A sound that loops. With none, the park has no music."""
    volume: Share = 1
    """Of all three."""
