"""What the fan who gets a home-run ball does. Times are seconds since the contact."""

import math
from typing import NamedTuple

import numpy as np

from components.at_bat import AtBat
from components.cast import Routine
from components.hit_flight import arrival_s, free_s, sunk_s
from engine import Crowd, Node, Sightlines, Vec3, World
from engine.geometry.geometry import Floats
from rules.flight import Flight
from rules.maths import field_angle
from systems.cast.routine_builder import RoutineBuilder
from systems.cast.ways import Liquids, yaw_toward

_RATTLES_S = 0.5
"""How long a ball may bounce about in the seats before the fan has it."""
_SEES_IT_S, _WAITS_S = 1.6, 3.0
_SENT_ON_S = 0.1
_LOOKS_EVERY_S = 0.02
_STRIDE = 5
"""Those looks that make one line of sight."""
_REACH = 1.85
"""In the fan's own metres."""
_ON_THE_SEAT, _AMONG_THEM = 0.4, 0.8
"""For each metre of its neighbours' height, how far above them the fan stands, and its size."""
_HIGHEST_ROOF, _SLOPE = 150, 9


class Souvenir(NamedTuple):
    """The end of a home run: its time, and the place of the fan who has it.

    With no place, it sticks where it is.
    """

    time: float
    place: Vec3 | None
    size: float = 1


def souvenir(world: World, flight: Flight, size: float, liquids: Liquids) -> Souvenir | None:
    """Decides where a home run ends: in the seats, on what would hide it, or beyond the wall.

    Nobody gets one that is about to sink.
    """
    if sunk_s(flight) < arrival_s(flight) + _RATTLES_S:
        return None
    found = _end_of(world, flight, size)
    return None if found and found.place and liquids.under(found.place) else found


def _end_of(world: World, flight: Flight, size: float) -> Souvenir | None:
    arrives, reach = arrival_s(flight), _REACH * size
    play, free = world.single(AtBat).play, free_s(flight) + _SENT_ON_S * bool(flight.turns)
    first = max(flight.decided_s, free, play.award.watch_s if play else 0, arrives - _WAITS_S)
    times = np.arange(first, min(arrives + _WAITS_S, sunk_s(flight)), _LOOKS_EVERY_S)
    if len(times) < 2:
        return None
    path = np.array([np.interp(times, flight.times, axis) for axis in np.transpose(flight.points)]).T
    falling = np.gradient(path[:, 1]) <= 0

    def at(index: int, floor: float, grown: float = size) -> Souvenir:
        x, _, z = path[index].tolist()
        return Souvenir(float(times[index]), (x, float(floor), z), float(grown))

    seats, heights = _seats_under(world, path)
    seats, sizes = seats + heights * _ON_THE_SEAT, np.maximum(heights * _AMONG_THEM, size)
    (seated,) = np.nonzero(falling & (path[:, 1] > seats - 1) & (path[:, 1] <= seats + _REACH * sizes))
    if len(seated):
        # Seats with no collider let the ball fall through, so there it is caught on the fly.
        rattling = seated[times[seated] < arrives + _RATTLES_S]
        index = rattling[-1] if len(rattling) and flight.touched else seated[0]
        while index - 1 in seated:
            index -= 1
        return at(index, seats[index], sizes[index])
    (low,) = np.nonzero(falling & (path[:, 1] <= reach))
    if not len(low):
        return None
    scenery, feet = world.single(Sightlines), path[low[0]] * (1, 0, 1)
    roof = _floor_under(scenery, np.add(feet, (0, _HIGHEST_ROOF, 0)), _HIGHEST_ROOF - 0.3)
    if roof is not None and (enters := _enters(scenery, path[: low[0] + _STRIDE], roof)) is not None:
        index = max(int(enters) - 2, 0)
        floor = _floor_under(scenery, path[index], reach)
        return (
            Souvenir(float(times[0]) + enters * _LOOKS_EVERY_S, None) if floor is None else at(index, floor)
        )
    x, _, z = feet.tolist()
    back_in_play = math.hypot(x, z) < world.single(AtBat).setup.park.wall.at(field_angle(x, z))[0]
    return None if back_in_play else at(low[0], 0)


def holding_it_up(flight: Flight, t: float, place: Vec3) -> Routine:
    plan = RoutineBuilder(place, max(t - _SEES_IT_S, 0.01))
    faces = yaw_toward(place, flight.position_at(t - 0.3))
    plan.do("wait", faces)
    plan.stay(t - 0.3)
    plan.do("catch", faces, cue=t)
    plan.stay(t + 0.2)
    plan.do("show", "camera")
    return plan.routine(takes=True)


def _enters(scenery: Sightlines, path: Floats, roof: float) -> float | None:
    """How many points along a path it goes into what has this roof, and not a flag far above."""
    marks = np.arange(np.argmax(path[:, 1] < roof + _SLOPE), len(path), _STRIDE)
    if len(marks) < 2:
        return None
    shares = scenery.meetings(path[marks[:-1]], path[marks[1:]])
    return next(
        (float(mark + share * _STRIDE) for mark, share in zip(marks, shares, strict=False) if share <= 1),
        None,
    )


def _floor_under(scenery: Sightlines, point: Floats, within: float) -> float | None:
    (share,) = scenery.meetings(point[None], point[None] - (0, within, 0))
    return float(point[1] - share * within) if share <= 1 else None


def _seats_under(world: World, path: Floats) -> tuple[Floats, Floats]:
    """Under each point of a path: how high the row of seats is, or NaN, and how tall its spectators are."""
    seats, heights = np.full(len(path), np.nan), np.zeros(len(path))
    world.transforms.solve()
    crowds = [found for _, found in world.query(Node, Crowd)]
    matrices = world.transforms.matrices[[node.row for node, _ in crowds]]
    halves = [crowd.columns * abs(crowd.step[0]) / 2 + 0.7 for _, crowd in crowds]
    scales = np.linalg.norm(matrices[:, :3, 0], axis=1)
    reaches = scales * np.add(halves, [crowd.rows * abs(crowd.step[2]) for _, crowd in crowds])
    gaps = np.hypot(path[:, 0] - matrices[:, 0, 3:], path[:, 2] - matrices[:, 2, 3:]).min(1)
    for index in np.flatnonzero(gaps <= reaches).tolist():
        (node, crowd), matrix, half, scale = crowds[index], matrices[index], halves[index], scales.item(index)
        offsets, (_, up, back) = path - matrix[:3, 3], crowd.step
        x, _, z = (offsets @ np.linalg.pinv(matrix[:3, :3]).T).T
        row = np.clip(np.round(-z / back), 0, crowd.rows - 1) if back else np.zeros_like(z)
        within = (abs(x) <= half) & (abs(z + row * back) <= 1) & world.transforms.shown[node.row]
        seats[within], heights[within] = matrix[1, 3] + row[within] * up * matrix[1, 1], crowd.height * scale
    return seats, heights
