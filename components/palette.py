"""The colours that mean the same thing on every screen."""

from typing import NamedTuple

from engine import Vec3, rgb

NAVY = rgb("#1d2448")
SLATE = rgb("#3a4478")
MIST = rgb("#aab6e8")
WHITE = rgb("#ffffff")
GOLD = rgb("#ffd447")
ORANGE = rgb("#ff9a2e")
FEET = rgb("#5cc8ff")
MULT = rgb("#ff7d7d")
"""The two halves of a Tour's score, wherever either is named."""


class Tones(NamedTuple):
    """The colours of results, from the best thing that can happen to the worst."""

    green: Vec3
    perfect: Vec3
    nice: Vec3
    sour: Vec3
    bad: Vec3


TONES = {
    False: Tones(rgb("#4dff7c"), GOLD, rgb("#6fd0ff"), rgb("#b9a08c"), rgb("#ff5d5d")),
    True: Tones(rgb("#35e0ff"), rgb("#ffe95c"), rgb("#c3b4ff"), rgb("#8d8d99"), rgb("#ff7a1a")),
}
"""By whether they must be told apart without red and green."""
