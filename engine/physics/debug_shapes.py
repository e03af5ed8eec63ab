"""Showing what is solid, over any game's picture."""

import numpy as np

from engine.ecs.tree import Node
from engine.geometry.geometry import Geometry, build, faceted
from engine.physics.components import Area, Collider, Volume
from engine.physics.fitting import fit_of
from engine.physics.shapes import triangles_of
from engine.values import rgb
from engine.visuals import Mesh, Surface
from engine.world import World

SHELLS = "collider-shells"
"""The group of the nodes that show colliders."""
_COLORS: dict[type[Volume], str] = {Collider: "#ff2bd6", Area: "#19e3ff"}
_ROOM = 0.015
"""How far a shell stands off its shape, as a share of its size, so that the mesh inside never hides it."""


def show_colliders(world: World, shown: bool | None = None) -> bool:
    """Wraps each collider in pink and each area in blue, or unwraps them. Left out, `shown` switches over.

    The shells follow their nodes. Call it again for colliders that were added or resized since.
    """
    shells = world.group(SHELLS)
    shown = not shells if shown is None else shown
    for shell in shells:
        shell.remove()
    for kind, color in _COLORS.items() if shown else ():
        for _, (node, volume) in world.query(Node, kind):
            look = Mesh(color=rgb(color), opacity=0.45, glow=0.55, haze=0, shadow=False, layer=20)
            try:
                surface = Surface(geometry=_shell(node, volume))
            except ValueError:  # it has no size, and so nothing to show
                continue
            world.spawn(f"({kind.__name__})", look, surface, parent=node, groups=[SHELLS])
    return shown


def _shell(node: Node, volume: Volume) -> Geometry:
    shape, matrix = fit_of(node, volume)
    points = triangles_of(shape).corners.reshape(-1, 3) @ np.array(matrix[:3]) + matrix.origin
    middle = (points.min(0) + points.max(0)) / 2
    points = middle + (points - middle) * (1 + _ROOM)
    return faceted(build(points, (0, 1, 0), points[:, :2], np.arange(len(points))))
