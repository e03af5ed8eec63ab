"""Gives a spawned park's `Seating` and `Roof` their solid parts, with a window or without."""

from functools import lru_cache
from typing import ClassVar

from beanball.parks.grounds import Grounds
from beanball.parks.stadium.bowl import BuiltBay, blocks_of
from beanball.parks.stadium.dome import Dome
from components.solids import GroundRule
from components.stadium import Roof, Seating
from components.wall import Wall
from engine import Collider, Component, Geometry, Mesh, Node, Surface, Vec3
from rules.maths import on_field

BUILT = "stadium-parts"
"""The group of the nodes that a `Seating` or a `Roof` makes. No file has them."""

_BUILT_FROM: tuple[type, ...] = Seating, Roof
_shared = lru_cache(8)(lambda dome: dome)
"""Equal domes share their triangles."""


class BuiltBowl(Component):
    """The geometry built from a `Seating`."""

    authored: ClassVar[bool] = False
    blocks: tuple[BuiltBay, ...]


class BuiltDome(Component):
    """The geometry built from a `Roof` with no `Mesh`."""

    authored: ClassVar[bool] = False
    dome: Dome


def build_solids(root: Node) -> None:
    """Gives a stadium its colliders.

    Call it once, straight after spawning: they do not follow later changes to the wall.
    """
    wall = root.children.get("Wall")
    try:
        if wall is None or Wall not in wall or not any(map(root.world.query, _BUILT_FROM)):
            return
        grounds = Grounds.of(wall)
    except ValueError:  # reading the park will say what is wrong with its wall
        return
    nodes = list(root.walk())
    covered: list[Vec3] = [(x, 0, z) for x, z in grounds.foul_edge(Seating.foul_ground)]
    covered += ((x, at.height, z) for at in grounds.wall.posts for x, z in [on_field(at.angle, at.distance)])
    for node in (node for node in nodes if Seating in node):
        blocks = node.add(BuiltBowl(blocks=blocks_of(node[Seating], grounds))).blocks
        for block in blocks:
            _solid(node, "Bay", block.solid, Collider(surface="seats"))
            out, height = block.section[-1].out, max(edge.height for edge in block.section)
            covered += ((x, height, z) for at in block.bay.ends(out) for x, z in [block.bay.spot(at, out)])
    for node in (node for node in nodes if Roof in node and Mesh not in node):
        dome = node.add(BuiltDome(dome=_shared(Dome.over(node[Roof], covered)))).dome
        if collider := node.get(Collider):
            node.add(Surface(geometry=dome.panels[-1]))
            for panel in dome.panels[:-1]:
                _solid(node, "Panel", panel, Collider(surface=collider.surface))
            for side in dome.walls:
                # The roof's ground rule is not for a foul that meets its wall.
                _solid(node, "Side", side, Collider(surface=collider.surface), GroundRule())


def free_name(parent: Node, stem: str) -> str:
    """The stem with the lowest number that no child has."""
    return next(
        name for n in range(1, len(parent.children) + 2) if (name := f"{stem} {n}") not in parent.children
    )


def _solid(parent: Node, stem: str, shape: Geometry, *components: Component) -> None:
    """Each is a node of its own, so that a hit is tried only against those that it comes near."""
    parent.world.spawn(
        free_name(parent, stem), Surface(geometry=shape), *components, parent=parent, groups=[BUILT]
    )
