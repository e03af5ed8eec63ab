"""What the park's solids make of a hit: the first that it meets on the fly, and the call that follows."""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

from rules.maths import Vec3, between, field_angle, is_fair
from rules.roll import GroundRoll
from rules.solids import Call, Meeting, ParkSolid, Solids, Touch
from rules.wall import WallLine

_LONGEST_RUN, _FEW = 20, 3
"""An arc is looked at in runs of moves, which are halved while many solids are near."""


@dataclass(frozen=True)
class Ruling:
    """A call that a solid has led to, in place of the one that the wall or the landing would have given."""

    call: Call
    """`in-play`, `home-run`, `foul` or `out`."""
    time: float
    """When it is plain to see."""
    spot: Vec3
    """Where the hit first touched anything."""
    label: str = ""
    """The ground rule's own words, if one decided it."""


class OnTheFly(NamedTuple):
    """The first solid in an arc's way."""

    move: int
    time: float
    position: Vec3
    meeting: Meeting


def first_in_the_way(
    points: Sequence[Vec3], until: float, solids: Solids, clock: float, step: float
) -> OnTheFly | None:
    """Finds the first solid that an arc meets within `until` seconds, from its position at each step."""
    xs, ys, zs = zip(*points, strict=True)
    waiting = [(0, min(math.ceil(until / step), len(points) - 1))]
    while waiting:
        first, last = waiting.pop()
        x, y, z = xs[first : last + 1], ys[first : last + 1], zs[first : last + 1]
        if last - first > _LONGEST_RUN:
            near = None
        elif not (
            near := solids.standing(
                solids.shapes.during(
                    (min(x), min(y), min(z), max(x), max(y), max(z)),
                    clock + first * step,
                    clock + last * step,
                )
            )
        ):
            continue
        if near is None or ((len(near) > _FEW or solids.shapes.moving) and last - first > _FEW):
            middle = (first + last) // 2
            waiting += (middle, last), (first, middle)
            continue
        for move in range(first, last):
            start, end = points[move], points[move + 1]
            if meeting := solids.shapes.first(
                near, start, end, clock + move * step, clock + (move + 1) * step
            ):
                time = (move + meeting.share) * step
                met = OnTheFly(move, time, between(start, end, meeting.share), meeting)
                return met if time <= until else None
    return None


def pole_call(solid: ParkSolid, position: Vec3, wall: WallLine) -> bool:
    """Whether a foul pole, touched here, decides the hit."""
    if not solid.above_wall or solid.call == "in-play":
        return False
    angle = min(max(field_angle(position[0], position[2]), wall.posts[0].angle), wall.posts[-1].angle)
    return position[1] > wall.at(angle)[1]


def ruling_of(path: GroundRoll, wall: WallLine) -> Ruling:
    """Rules on a hit whose first touch is a solid inside the park. It follows the path only as far as it
    must.

    A solid with no ground rule is in play: the hit can no longer be a home run, and is fair or foul by where
    it goes on to land, reach the wall or lodge. One that stands on foul ground makes the hit foul at once.
    """
    spot = None
    for event in path.events:
        spot = spot or event.position
        solid = event.solid if isinstance(event, Touch) else None
        if solid is None:
            return Ruling("in-play" if is_fair(event.position) else "foul", event.time, spot)
        if solid.call != "in-play" and (not solid.above_wall or pole_call(solid, event.position, wall)):
            return Ruling(solid.call, event.time, spot, solid.label)
        if not is_fair(event.position):
            return Ruling("foul", event.time, spot)
    rest = path.points[-1]
    return Ruling("in-play" if is_fair(rest) else "foul", path.times[-1], spot or rest)
