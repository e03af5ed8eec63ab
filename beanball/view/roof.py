"""Builds what is drawn of a `Roof`. None of it casts a shadow, so the sun stands in for the lamps."""

import math
from dataclasses import replace

import numpy as np

from beanball.parks.stadium.dome import SIDES, Dome
from beanball.parks.stadium.solids import BuiltDome
from beanball.view.stadium import add_part
from components.stadium import Roof
from engine import Geometry, Light, Mesh, Node, Surface, Transform, merge, rgb
from engine.geometry.geometry import NORMAL, POSITION
from engine.meshes.mesh_parts import parts_of

_RIB_M, _RIB_HANGS_M = 0.7, 0.6
_LAMPS_AT, _LAMPS_HANG_M = 6 / 7, 2.5
_LAMPS_SPAN = math.radians(270)
"""None hang behind the plate, where they would be in the way of the cameras."""
_LAMPLIGHT = rgb("#fff6dc")


def dress_roof(node: Node) -> None:
    if built := node.get(BuiltDome):
        _dress_dome(node, built.dome)
    else:
        _line_own_shape(node)


def _dress_dome(node: Node, dome: Dome) -> None:
    roof = node[Roof]
    lit = Mesh(color=roof.trim, glow=roof.glow, shadow=False)
    add_part(node, "Ceiling", replace(lit, color=roof.color), Surface(geometry=dome.ceiling))
    add_part(node, "Ribs", replace(lit), Surface(geometry=_ribs(dome)))
    if dome.walls:
        width = 2 * dome.radius * math.sin(math.pi / SIDES)
        wall = replace(lit, pattern="panels", pattern_size=width, glow=roof.glow / 2)
        add_part(node, "Wall", wall, Surface(geometry=merge(dome.walls)))
    for lamp in range(roof.lamps):
        angle = _LAMPS_SPAN * ((lamp + 0.5) / roof.lamps - 0.5)
        x, y, z = dome.at(_LAMPS_AT, angle, _LAMPS_HANG_M).tolist()
        bank = replace(
            lit, size=(7, 2.4, 0.5), pattern="dots", pattern_size=2.4, accent=_LAMPLIGHT, accent_glow=1.8
        )
        glare = Light(color=_LAMPLIGHT, range=0, halo=6, intensity=0.5)
        add_part(node, "Lamps", Transform((x, y, z), (25, -math.degrees(angle), 0)), bank, glare)


def _line_own_shape(node: Node) -> None:
    """Lines the entity's `Mesh` with a copy that faces in."""
    mesh = node[Mesh]
    mesh.shadow = False
    lining = replace(mesh, glow=max(mesh.glow, node[Roof].glow), outline=0)
    for shape, *_ in parts_of(mesh, 2):
        add_part(node, "Lining", replace(lining), Surface(geometry=_inside_out(shape)))


def _inside_out(shape: Geometry) -> Geometry:
    """Without its base, which would become a floor over the field."""
    vertices = shape.vertices.copy()
    vertices[:, NORMAL] *= -1
    low, high = shape.bounds[:, 1]
    is_base = (vertices[:, POSITION][shape.triangles, 1] < low + 1e-4).all(1) & (high - low > 1e-3)
    return replace(shape, vertices=vertices, triangles=shape.triangles[~is_base, ::-1])


def _ribs(dome: Dome) -> Geometry:
    """Flat strips just under the ceiling: one up each joint, and three rings."""
    shares = dome.shares[:-1, None]
    beside = np.array([-0.5, 0.5]) * _RIB_M / (dome.radius * shares)
    spokes = [dome.at(shares, angle + beside, _RIB_HANGS_M) for angle in dome.angles[:-1]]
    rings = [dome.at(share, dome.angles) for share in dome.shares[[0, 1, 3, 5, 6]]]
    hoops = [np.stack([ring - (0, 3 * _RIB_HANGS_M, 0), ring]) * (0.999, 1, 1) for ring in rings]
    return merge([dome.inside(points) for points in (*spokes, *hoops)])
