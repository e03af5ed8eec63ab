"""The words for what a hit met in the park."""

import re
from itertools import takewhile

from components.hit_flight import arrival_s, last_break_s
from rules.flight import Flight
from rules.solids import ParkSolid, Prize, Touch

_INTO = {"seats": "INTO THE SEATS", "water": "INTO THE WATER", "lava": "INTO THE LAVA"}
_WORD_STARTS = re.compile(r"(?<=[a-z])(?=[A-Z])|[-_]")


def place_of(flight: Flight, until: float) -> str:
    """Names the solid that a hit met on the fly, in its first `until` seconds. A prize names itself.

    For a hit that was sent on, that is where it came down, or else the last thing that sent it on.
    """
    seen = [touch for touch in flight.touches if touch.time <= until]
    sent_on = [touch for touch in seen if touch.time <= flight.carried_s]
    return _first_named(seen[len(sent_on) :]) or _first_named(sent_on[-1:])


def _first_named(touches: list[Touch]) -> str:
    on_the_fly = takewhile(lambda touch: touch.solid, touches)
    solids = [touch.solid for touch in on_the_fly if touch.solid]
    if label := next((solid.label for solid in solids if solid.label), ""):
        return label
    return _name_of(solids[0]) if solids and not solids[0].target else ""


def won_by(flight: Flight, until: float) -> list[Prize]:
    """Lists the targets and bonuses that a hit won in its first `until` seconds."""
    solids = (touch.solid for touch in flight.meetings if touch.time <= until)
    return list(
        dict.fromkeys(each for solid in solids if solid for each in (solid.target, solid.bonus) if each)
    )


def prizes_of(flight: Flight, until: float) -> list[str]:
    """Describes each of those, with its coins."""
    return [
        f"{prize.label} +{prize.coins}" if prize.coins else prize.label for prize in won_by(flight, until)
    ]


def told_s(flight: Flight) -> float:
    """The time by which a hit has met everything that its card mentions."""
    return max(arrival_s(flight), last_break_s(flight), *map(arrival_s, flight.others))


def _name_of(solid: ParkSolid) -> str:
    """By the park's own entity that it is part of: `WaterTower/Legs/2` is the water tower."""
    name = _WORD_STARTS.sub(" ", solid.path.partition("/")[0]).upper().rstrip("0123456789 ")
    way = "INTO" if solid.surface == "leaves" else "OFF"
    return _INTO.get(solid.surface) or (f"{way} THE {name}" if name and not solid.bonus else "")
