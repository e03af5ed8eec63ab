"""The shape of a `WallBand`, which is the same for the picture and for hits."""

import math
from functools import lru_cache

import numpy as np

from beanball.parks.wall import STEP_DEGREES
from components.scenery import WallBand
from engine import Geometry, Node, Surface, Vec2
from engine.geometry.ribbons import raised, ribbon
from rules.maths import clamp, on_field
from rules.wall import WallLine


def shape_band(node: Node, wall: WallLine) -> None:
    """Gives a node with a `WallBand` its surface along a wall."""
    band = node[WallBand]
    node.add(Surface(geometry=_strip(band.offset, band.height, band.span, wall)))


@lru_cache(128)
def _strip(offsets: Vec2, heights: Vec2, span: Vec2 | None, wall: WallLine) -> Geometry:
    first, last = wall.posts[0].angle, wall.posts[-1].angle
    start, end = sorted(span or (first, last))
    steps = max(math.ceil(min(end - start, 360) / STEP_DEGREES), 1)
    angles = np.linspace(start, max(end, start + 1e-3), steps + 1).tolist()
    angles = sorted(
        {*angles, *(at.angle for at in wall.posts if at.straight and start < at.angle < angles[-1])}
    )
    distances = [wall.at(clamp(angle, first, last))[0] for angle in angles]
    near, far = (
        raised(
            np.array([on_field(angle, out + offset) for angle, out in zip(angles, distances, strict=True)]),
            height,
        )
        for offset, height in sorted(zip(offsets, heights, strict=True))
    )
    return ribbon(near, far)
