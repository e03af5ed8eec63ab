"""The spray chart: a park from above, with where each hit came down."""

import math
from collections.abc import Iterable, Sequence

import numpy as np

from beanball.replay.file import Replay
from beanball.replay.path import recorded_flight
from components.palette import GOLD, MIST, NAVY, TONES, WHITE
from components.preferences import Preferences
from engine import Canvas, Point, rgb
from rules.maths import FOUL_LINE, on_field
from rules.play import Play, Result, result_of
from rules.specs import ParkSpec
from rules.units import Units

Spot = tuple[float, float, Result, bool]
"""x and z on the field, the result, and whether it was a GREEN."""

_GRASS, _DIRT = rgb("#2f7d4a"), rgb("#b98a5a")
_MARGIN = 14
_LEGEND = 26
_MOST_TRACERS, _MOST_DOTS = 40, 150


def spots(plays: Iterable[Play]) -> list[Spot]:
    """The spray chart's spots for some plays: one for each ball."""
    return [
        (*ball.spot[::2], play.result if ball is play.flight else result_of(ball), play.green)
        for play in plays
        if play.flight
        for ball in play.flight.balls
    ]


def recorded_spots(replay: Replay) -> list[Spot]:
    """The spray chart's spots for a whole game, including rounds played on an earlier day."""
    hits = [(pitch, pitch.hit) for each in replay.rounds for pitch in each.pitches if pitch.hit]
    others = [
        (*other.landing, result_of(recorded_flight(other)), pitch.green)
        for pitch, hit in hits
        for other in hit.others
    ]
    return others + [
        (
            *(hit.flight.landing if hit.flight else on_field(hit.direction, hit.distance)),
            pitch.result,
            pitch.green,
        )
        for pitch, hit in hits
    ]


def spray_chart(
    park: ParkSpec,
    hits: Sequence[Spot] | None,
    size: Point,
    preferences: Preferences | None = None,
    earlier: Iterable[ParkSpec] = (),
    counts: Sequence[tuple[float, float]] = (),
) -> Canvas:
    """Draws where hits landed. Home runs are filled and the rest hollow, so colour is never the only sign.

    With None for the hits it is only a map. The walls of `earlier` parks are traced faintly.
    If there are spans of field angles in `counts`, the rest of the field is shaded.
    """
    preferences = preferences or Preferences()
    green = TONES[preferences.color_blind_safe].green
    wall, others = _outline(park, 91), [_outline(each, 31) for each in earlier]
    extent = [point for each in (wall, *others) for point in each]
    extent += [hit[:2] for hit in hits or () if hit[2] is Result.HOME_RUN]
    floor = size[1] - _MARGIN - (0 if hits is None else _LEGEND)
    scale = min(
        (size[0] / 2 - _MARGIN) / max(abs(x) for x, _ in extent),
        (floor - _MARGIN) / max(-z for _, z in extent),
    )

    def at(x: float, z: float) -> Point:
        across = min(max(size[0] / 2 + x * scale, _MARGIN / 2), size[0] - _MARGIN / 2)
        return across, min(max(floor + z * scale, _MARGIN / 2), floor + _MARGIN / 2)

    canvas, plate, edge = Canvas(), at(0, 0), [at(*point) for point in wall]
    canvas.polygon([plate, *edge], _GRASS)
    infield = [on_field(angle, 38 + 8 * math.cos(math.radians(2 * angle))) for angle in range(-45, 46, 9)]
    canvas.polygon([plate, *(at(*point) for point in infield)], _DIRT)
    canvas.box(at(0, -19.4), (22 * scale, 22 * scale), _GRASS, angle=math.pi / 4, radius=2 * scale)
    for place in range(len(edge) - 1) if counts else ():
        if not any(left <= place + 0.5 - FOUL_LINE <= right for left, right in counts):
            canvas.polygon([plate, *edge[place : place + 2]], NAVY, 0.7)
    canvas.line([edge[0], plate, edge[-1]], 2, WHITE)
    for other in others:
        canvas.line([at(*point) for point in other], 1, MIST, 0.3)
    canvas.line(edge, 4, MIST)
    for angle in (-FOUL_LINE, 0, FOUL_LINE):
        distance, inside = park.wall.at(angle)[0], angle * 0.8  # clear of the foul line
        spot = on_field(inside, min(distance, park.wall.at(inside)[0]) - 20 / scale)
        canvas.text(str(Units(preferences.metric).length(distance)), at(*spot), 13, WHITE, 0.75)

    if hits is None:
        return canvas
    few = len(hits) <= _MOST_TRACERS
    for x, z, result, is_green in hits:
        if few and result is Result.HOME_RUN:
            canvas.line([plate, at(x, z)], 1.5, green if is_green else GOLD, 0.4)
    for x, z, result, is_green in hits:
        color = green if is_green else GOLD if result is Result.HOME_RUN else WHITE
        _dot(
            canvas,
            at(x, z),
            6 if few else 3.5 if len(hits) <= _MOST_DOTS else 2.5,
            color,
            filled=result is Result.HOME_RUN,
        )
    legend = (("HOME RUN", GOLD, True), ("GREEN", green, True), ("OTHER", WHITE, False))
    for index, (label, color, filled) in enumerate(legend):
        x, y = size[0] / 2 + (index - 1) * 100 + 14, size[1] - _LEGEND / 2
        _dot(canvas, (x - 14 - 4 * len(label), y), 5, color, filled)
        canvas.text(label, (x, y), 13, MIST)
    return canvas


def _outline(park: ParkSpec, points: int) -> list[Point]:
    angles = np.linspace(-FOUL_LINE, FOUL_LINE, points).tolist()
    return [on_field(angle, park.wall.at(angle)[0]) for angle in angles]


def _dot(
    canvas: Canvas, centre: Point, radius: float, color: tuple[float, float, float], filled: bool
) -> None:
    if filled:
        canvas.circle(centre, radius * 1.3, NAVY)
        canvas.circle(centre, radius, color)
    else:
        canvas.ring(centre, radius * 0.75, radius * 0.4, color)
