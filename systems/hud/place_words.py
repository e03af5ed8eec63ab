"""The words for what a hit met in the park."""

import re
from itertools import takewhile

from components.hit_flight import arrival_s, last_break_s
from rules.flight import Flight
from rules.solids import ParkSolid

_INTO = {"seats": "INTO THE SEATS", "water": "INTO THE WATER"}
_WORD_STARTS = re.compile(r"(?<=[a-z])(?=[A-Z])|[-_]")


def place_of(flight: Flight, until: float) -> str:
    """Names the solid that a hit met on the fly, in its first `until` seconds. A target names itself."""
    on_the_fly = takewhile(lambda touch: touch.solid and touch.time <= until, flight.touches)
    solids = [touch.solid for touch in on_the_fly if touch.solid]
    if label := next((solid.label for solid in solids if solid.label), ""):
        return label
    return _name_of(solids[0]) if solids and not solids[0].target else ""


def prizes_of(flight: Flight, until: float) -> list[str]:
    """Describes each target that a hit broke in its first `until` seconds, with its coins."""
    solids = (touch.solid for touch in flight.touches if touch.time <= until)
    prizes = (solid.target for solid in solids if solid and solid.target)
    return [f"{prize.label} +{prize.coins}" if prize.coins else prize.label for prize in prizes]


def told_s(flight: Flight) -> float:
    """The time by which a hit has met everything that its card mentions."""
    return max(arrival_s(flight), last_break_s(flight))


def _name_of(solid: ParkSolid) -> str:
    """By the park's own entity that it is part of: `WaterTower/Legs/2` is the water tower."""
    name = _WORD_STARTS.sub(" ", solid.path.partition("/")[0]).upper().rstrip("0123456789 ")
    way = "INTO" if solid.surface == "leaves" else "OFF"
    return _INTO.get(solid.surface) or (f"{way} THE {name}" if name else "")
