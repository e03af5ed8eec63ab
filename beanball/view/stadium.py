"""Builds what is drawn of a park's `Seating`: its decks, aisles and crowd."""

import math
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import replace

from beanball.parks.stadium.bowl import BuiltBay, Deck, Part, sweep
from beanball.parks.stadium.solids import BUILT, free_name
from components.signals import CONTACT, HOME_RUN
from components.stadium import ROW_M, SEAT_M, Seating
from engine import Component, Crowd, Geometry, Mesh, Node, Surface, Transform, cheer, merge, rgb

_FAN_M, _AISLE_M = 1.7, 0.6
_RAGGED_M = 2.6
"""A crowd is a rectangle, so a bay that widens by more than this gets another for its later rows."""
_BAYS_TO_A_MESH = 4


def add_part(parent: Node, stem: str, *components: Component) -> None:
    parent.world.spawn(free_name(parent, stem), *components, parent=parent, groups=[BUILT]).scenery = True


def dress_bowl(node: Node, blocks: tuple[BuiltBay, ...]) -> None:
    seating = node[Seating]
    looks = _looks(seating)
    for first in range(0, len(blocks), _BAYS_TO_A_MESH):
        faces: dict[Part, list[Geometry]] = defaultdict(list)
        for block in blocks[first : first + _BAYS_TO_A_MESH]:
            for part, face in block.faces.items():
                faces[part].append(face)
            for deck in block.decks[block.bay.is_batters_eye :]:
                faces["steps"] += _aisles(block, deck)
                for place, crowd in _crowds(seating, block, deck):
                    add_part(node, "Fans", place, crowd)
        for part, shapes in faces.items():
            add_part(node, part.title(), replace(looks[part]), Surface(geometry=merge(shapes)))
    node.connect(HOME_RUN, lambda _: cheer(node))
    node.connect(CONTACT, lambda _: cheer(node, 0.3, 2))


def _looks(seating: Seating) -> dict[Part, Mesh]:
    return {
        "steps": Mesh(color=seating.color),
        "seats": Mesh(color=seating.seats, pattern="planks", pattern_size=4 * SEAT_M, glow=0.2),
        "trim": Mesh(color=seating.trim, glow=0.2),
        "boxes": Mesh(
            color=rgb("#2a3350"), pattern="windows", pattern_size=14, accent=rgb("#ffe6a0"), accent_glow=0.9
        ),
        "walls": Mesh(color=seating.color, pattern=seating.pattern, pattern_size=5),
        "cover": Mesh(color=rgb("#173528")),
    }


def _aisles(block: BuiltBay, deck: Deck) -> Iterator[Geometry]:
    """Half of one at each end: a ramp over the rows, which from the field passes for stairs."""
    low, high = (deck.out, deck.height), (deck.out + deck.rows * ROW_M, deck.height + deck.rows * deck.rise)
    (a, b), (c, d) = block.bay.ends(low[0]), block.bay.ends(high[0])
    if block.bay.length > 8 * _AISLE_M and d - c > 8 * _AISLE_M:
        left = (*low, a, a + _AISLE_M), (*high, c, c + _AISLE_M)
        yield sweep(block.bay, [left, ((*low, b - _AISLE_M, b), (*high, d - _AISLE_M, d))])


def _crowds(seating: Seating, block: BuiltBay, deck: Deck) -> Iterator[tuple[Transform, Crowd]]:
    bay = block.bay
    groups = min(math.ceil(sum(map(abs, bay.flare)) * ROW_M * deck.rows / _RAGGED_M) or 1, deck.rows)
    aisles = 2 * _AISLE_M * (bay.length > 8 * _AISLE_M)
    for group in range(groups if seating.fill else 0):
        first, last = (deck.rows * n // groups for n in (group, group + 1))
        left, right = bay.ends(deck.out + (first + last) / 2 * ROW_M)
        if (columns := round((right - left - aisles) / SEAT_M)) > 0:
            x, z = bay.spot((left + right) / 2, deck.out + (first + 0.5) * ROW_M)
            yield (
                Transform((x, deck.height + first * deck.rise, z), (0, -math.degrees(bay.heading), 0)),
                Crowd(
                    columns=columns,
                    rows=last - first,
                    step=(SEAT_M, deck.rise, ROW_M),
                    height=_FAN_M,
                    fill=seating.fill,
                    colors=seating.fans,
                ),
            )
