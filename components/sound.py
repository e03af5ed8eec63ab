"""Where a world's sounds go. None of it changes a result."""

from typing import ClassVar

from engine.audio.mixer import Mixer
from engine.component import Component


class SoundOutput(Component):
    """Makes a world heard, through this mixer. It lives on the root; a world without one is silent."""

    authored: ClassVar[bool] = False
    mixer: Mixer
