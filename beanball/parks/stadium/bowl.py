"""A bowl's cross-section, and the faces that it makes along each bay."""

import math
from collections.abc import Iterable, Sequence
from functools import lru_cache
from itertools import pairwise
from typing import Literal, NamedTuple

import numpy as np

from beanball.parks.grounds import Grounds
from beanball.parks.stadium.bays import STRAYS_M, Bay, bays_of, is_whole
from components.stadium import ROW_M, Seating
from engine import Geometry, merge
from engine.geometry.geometry import build, triangulate, unit

Part = Literal["steps", "seats", "trim", "boxes", "walls", "cover"]

_RISES_M = 0.75, 1.0, 1.1, 1.2
"""From row to row, in each deck."""
_WALL_M, _RAIL_M, _RAIL_HEIGHT_M = 0.7, 0.3, 0.5
_BOXES_M, _OVERHANG_M, _FASCIA_M = 3.8, 3.0, 1.4
_BACK_M, _HEADROOM_M = 2.6, 6.0


class Edge(NamedTuple):
    """A corner of the cross-section, and what the face that leads to it is."""

    out: float
    height: float
    part: Part


class Deck(NamedTuple):
    """The slope of a tier of seats: where its first row starts, and how it climbs."""

    out: float
    height: float
    rows: int
    rise: float


class BuiltBay(NamedTuple):
    """The geometry built for one bay of seats."""

    bay: Bay
    section: tuple[Edge, ...]
    decks: tuple[Deck, ...]
    faces: dict[Part, Geometry]
    solid: Geometry


def blocks_of(seating: Seating, grounds: Grounds) -> tuple[BuiltBay, ...]:
    return _blocks(tuple(vars(seating).items()), grounds)


@lru_cache(16)
def _blocks(fields: tuple[tuple[str, object], ...], grounds: Grounds) -> tuple[BuiltBay, ...]:
    """Every round of a park builds the same bowl."""
    seating = Seating(**dict(fields))  # type: ignore[arg-type]
    bays, blocks = bays_of(seating, grounds), []
    around = bays[-1:] + bays + bays[:1] if is_whole(seating) else [None, *bays, None]
    for before, bay, after in zip(around, bays, around[2:], strict=False):
        section, decks = _section(seating, bay)
        faces = _faces(bay, section)
        for side, beside in enumerate((before, after)):
            if beside is None or beside.base != bay.base:
                faces["walls"] = merge([faces["walls"], _end(bay, section, side)])
        if any(left < right for left, right in (bay.ends(edge.out) for edge in section)):
            blocks.append(BuiltBay(bay, section, decks, faces, merge(list(faces.values()))))
    return tuple(blocks)


def _section(seating: Seating, bay: Bay) -> tuple[tuple[Edge, ...], tuple[Deck, ...]]:
    """From the foot of the front, up over the seats, and down the back."""
    out, height = seating.offset + _WALL_M + STRAYS_M, bay.base
    edges, decks = [Edge(out, 0, "trim")], list[Deck]()
    for rows, rise in zip(seating.tiers, _RISES_M, strict=False):
        if decks:
            edges += (
                Edge(out, height + _BOXES_M, "boxes"),
                Edge(out - _OVERHANG_M, height + _BOXES_M, "steps"),
            )
            out, height = out - _OVERHANG_M, height + _BOXES_M + _FASCIA_M
        seats: Part = "cover" if bay.is_batters_eye and not decks else "seats"
        top = height + _RAIL_HEIGHT_M
        edges += Edge(out, top, "trim"), Edge(out + _RAIL_M, top, "trim"), Edge(out + _RAIL_M, height, "trim")
        out += _RAIL_M
        decks.append(Deck(out, height, rows, rise))
        for _ in range(rows):
            edges += Edge(out + ROW_M, height, seats), Edge(out + ROW_M, height + rise, seats)
            out, height = out + ROW_M, height + rise
        out += ROW_M
        edges.append(Edge(out, height, "steps"))
    if seating.canopy:
        height, front = height + _HEADROOM_M, (2 * decks[-1].out + out) / 3
        edges += Edge(out, height, "boxes"), Edge(front, height + 1, "steps"), Edge(front, height + 2, "trim")
        edges.append(Edge(out + _WALL_M, height + 0.6, "trim"))
    else:
        edges += Edge(out, height + _BACK_M, "trim"), Edge(out + _WALL_M, height + _BACK_M, "trim")
    return (*edges, Edge(out + _WALL_M, 0, "walls")), tuple(decks)


def _faces(bay: Bay, section: Sequence[Edge]) -> dict[Part, Geometry]:
    pairs = list(pairwise(section))
    return {
        part: sweep(
            bay,
            [((*a[:2], *bay.ends(a.out)), (*b[:2], *bay.ends(b.out))) for a, b in pairs if b.part == part],
        )
        for part in dict.fromkeys(edge.part for edge in section)
    }


def sweep(bay: Bay, strips: Iterable[Sequence[Sequence[float]]]) -> Geometry:
    """A flat face for each pair of (out, height, left, right). It faces up or inward from first to second."""
    table = np.array(list(strips), float)
    out, height = (table[:, [0, 0, 1, 1], column] for column in (0, 1))
    along = table[:, [0, 0, 1, 1], [2, 3, 3, 2]]
    cos, sin = math.cos(bay.heading), math.sin(bay.heading)
    x, z = bay.start[0] + along * cos + out * sin, bay.start[1] + along * sin - out * cos
    run, rise = (table[:, 1, :2] - table[:, 0, :2]).T
    normals = unit(np.stack([-rise * sin, run, rise * cos], 1)).repeat(4, 0)
    uv = np.stack([along, np.hypot(out - out[:, :1], height - height[:, :1])], 2)
    triangles = np.arange(len(table))[:, None] * 4 + (0, 1, 2, 0, 2, 3)
    return build(np.stack([x, height, z], 2), normals, uv, triangles)


def _end(bay: Bay, section: Sequence[Edge], side: int) -> Geometry:
    """The wall that closes its left (0) or its right (1) end."""
    outline = np.array([edge[:2] for edge in section])
    x, z = np.transpose([bay.spot(bay.ends(edge.out)[side], edge.out) for edge in section])
    way = 2 * side - 1
    normal = way * math.cos(bay.heading), 0, way * math.sin(bay.heading)
    return build(np.stack([x, outline[:, 1], z], 1), normal, outline, triangulate(outline)[:, ::way])
