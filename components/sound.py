"""What a world sounds like. None of it changes a result."""

from typing import Annotated, ClassVar

from engine.audio.mixer import Mixer
from engine.component import Component
from engine.values import Id, Share, one_of


class Music(Component):
    """Gives a park its music. Sounds named `TUNE-streak` and `TUNE-last-out` join the tune at those times."""

    tune: Annotated[Id, one_of("sound")] | None = None
    """A sound that loops. With none, the park has no music."""
    volume: Share = 1
    """Of all three."""


class SoundOutput(Component):
    """Makes a world heard, through this mixer. It lives on the root; a world without one is silent."""

    authored: ClassVar[bool] = False
    mixer: Mixer
