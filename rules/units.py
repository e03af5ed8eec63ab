"""Lengths and speeds as a player reads them."""

from dataclasses import dataclass

from rules.maths import FOOT, MPH


@dataclass(frozen=True)
class Units:
    """Words lengths and speeds, in feet and mph or in metres and km/h."""

    metric: bool = False

    def length(self, metres: float) -> int:
        """Converts metres to whole feet or metres, whichever the player uses."""
        return round(metres if self.metric else metres / FOOT)

    def distance(self, metres: float) -> str:
        return f"{self.length(metres):,} {'M' if self.metric else 'FT'}"

    def speed(self, mph: float) -> str:
        return f"{mph * MPH * 3.6:.0f} KM/H" if self.metric else f"{mph:.0f} MPH"
