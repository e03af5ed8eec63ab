"""What the HUD shows of the lesson or the calibration."""

from typing import ClassVar

from engine import Component


class Exercise(Component):
    """Where an exercise stands. While the HUD's root has one, it replaces the count and the purse."""

    authored: ClassVar[bool] = False
    caption: str
    title: str
    words: str
    got: int
    needed: int
    feedback: str = ""
