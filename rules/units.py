"""Lengths and speeds as a player reads them."""

import re
from dataclasses import dataclass

from rules.maths import FOOT, MPH

_IMPERIAL = re.compile(r"(?:(\d[\d,]*(?:\.\d+)?)|(?<=each)) (feet|FT|mph)\b")
_METRIC = {"feet": (FOOT, "m"), "FT": (FOOT, "M"), "mph": (MPH * 3.6, "km/h")}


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

    def reworded(self, text: str) -> str:
        """Puts the feet and mph in a sentence into the player's units."""
        return _IMPERIAL.sub(_in_metric, text) if self.metric else text


def _in_metric(found: re.Match[str]) -> str:
    factor, unit = _METRIC[found[2]]
    amount = float((found[1] or "1").replace(",", "")) * factor
    return f"{'' if found[1] else ' '}{round(amount, 1 if amount < 10 else 0):,.12g} {unit}"
