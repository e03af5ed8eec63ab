"""Mistakes in a park's colliders, ground rules and targets."""

from collections.abc import Iterator, Sequence
from itertools import product
from typing import NamedTuple

from beanball.parks.solids import FoundCollider
from components.scenery import FieldPart
from components.solids import GroundRule, Target
from components.stadium import Seating
from components.toys.bonus import Bonus
from components.toys.booster import Booster
from components.toys.portal import Portal
from components.toys.trampoline import Trampoline
from engine import Animation, Area, Body, Collider, Component, Node, RigidBody, Scene, Spin, Sway, Travel
from engine.physics.broad_phase import bounds_overlap, swept_bounds
from engine.physics.fitting import fit_of
from engine.physics.moving import MovingSolid
from engine.physics.shapes import Triangles
from engine.physics.solid import Solid
from rules.solids import is_below
from rules.wall import WallLine

_ZONE, _HANDS = (0.0, 0.8, 0.0), ((-0.4, 1.8, -17.0), (0.4, 1.8, -17.0))
_ZONE_RADIUS = 0.45
_PITCHES = swept_bounds((-0.4, 0.8, -17), (0.4, 1.8, 0), _ZONE_RADIUS)
_WATCHED_S = [tenths / 10 for tenths in range(600)]
"""The instants at which a thing that moves is looked at."""
_MOST_WATCHED = 20
"""With more things than this near the pitch, each is looked at less often."""
_NEEDS: dict[type[Component], tuple[type[Component], ...]] = {
    Bonus: (Area, Collider),
    Booster: (Area,),
    Portal: (Area,),
    Trampoline: (Collider,),
}
_FOLLOWED = (Spin, Sway, Travel, Animation, Target)


class Mistake(NamedTuple):
    node: Node
    component: type[Component]
    message: str
    is_warning: bool = False


def mistakes(
    park: Node, scene: Scene | None, found: Sequence[FoundCollider], wall: WallLine
) -> Iterator[Mistake]:
    """Finds the errors in a park's colliders. `found` are the park's solids."""
    for node in park.walk():
        if Collider in node:
            yield from _of_collider(node, park)
        yield from _of_toys(node, park)
        if Target in node or GroundRule in node:
            yield from _of_meaning(node)
        if scene and (target := node.get(Target)) and (name := target.remains) is not None:
            beside = node.path.removeprefix(park.path).rpartition("/")[0]
            if name == node.name or not _has(scene, f"{beside}/{name}"):
                yield Mistake(node, Target, f"`remains` must name another entity beside it, not '{name}'")
    yield from _hidden_ends(park, {each.solid.path for each in found if each.is_area})
    found = [each for each in found if not each.is_area]
    near = [each for each in found if bounds_overlap(each.shape.bounds, _PITCHES)]
    watched = _WATCHED_S[:: 1 + len(near) // _MOST_WATCHED]
    for node, _, shape, _ in near:
        yield from _in_the_way(node, shape, watched)
    for node, solid, shape, _ in found:
        if solid.call in ("foul", "out") and not solid.above_wall and _is_beyond(shape, wall):
            message = f"stands beyond the wall, so its ground rule's '{solid.call}' will never be called"
            yield Mistake(node, Collider, message, is_warning=True)


def _of_collider(node: Node, park: Node) -> Iterator[Mistake]:
    if Seating in node and node[Collider].size is None:
        yield Mistake(node, Collider, "is not needed: a Seating is solid already")
        return
    yield from _of_shape(node, Collider)
    line = list(_up_to(node, park))
    animated = any(Animation in each for each in (*line, park))
    for above in line:
        if 0 in above.transform.scale and not animated:
            yield Mistake(node, Collider, f"has no size, since '{above.name}' is scaled to nothing")
        for each in above.components:
            if isinstance(each, Body | RigidBody):
                if Target in node or GroundRule in node:
                    yield Mistake(
                        node, Collider, f"hits pass through a {type(each).__name__}, which is only for show"
                    )
            elif each.moves and not isinstance(each, _FOLLOWED):
                message = f"hits will meet it where it starts, since they do not follow {type(each).__name__}"
                yield Mistake(node, Collider, message, is_warning=True)


def _up_to(node: Node, top: Node) -> Iterator[Node]:
    while node is not top and node.parent:
        yield node
        node = node.parent


def _of_shape(node: Node, kind: type[Area] | type[Collider]) -> Iterator[Mistake]:
    if FieldPart in node and node[kind].size is None:
        yield Mistake(node, kind, "cannot take a FieldPart's shape: give it a `size`, or use a WallBand")
        return
    try:
        fit_of(node, node[kind])
    except ValueError as error:
        yield Mistake(node, kind, str(error))


def _of_toys(node: Node, park: Node) -> Iterator[Mistake]:
    if Area in node:
        yield from _of_shape(node, Area)
    for kind, needs in _NEEDS.items():
        if kind in node and not any(part in each for each in node.walk() for part in needs):
            wanted = " or ".join(f"`{part.__name__}`" for part in needs)
            yield Mistake(node, kind, f"nothing can meet it: give this entity, or one below it, {wanted}")
    if portal := node.get(Portal):
        ends = {each.path for each in park.walk() if Area in each}
        paths = portal.paths(node.path.removeprefix(park.path).lstrip("/"))
        if not any(is_below(end, f"{park.path}/{path}") for end in ends - {node.path} for path in paths):
            yield Mistake(node, Portal, f"`to` must name another entity that has an Area, not '{portal.to}'")


def _hidden_ends(park: Node, shown: set[str]) -> Iterator[Mistake]:
    """A hidden area is not played, which an author who wants an unseen way out may not expect."""
    for node in (each for each in park.walk() if Portal in each):
        own = node.path.removeprefix(park.path).lstrip("/")
        if any(is_below(each, own) for each in shown) and not any(
            is_below(each, path) for each in shown for path in node[Portal].paths(own)
        ):
            message = f"'{node[Portal].to}' is hidden, so no hit will come out there. An Area needs no Mesh."
            yield Mistake(node, Portal, message, is_warning=True)


def _of_meaning(node: Node) -> Iterator[Mistake]:
    if not any(Collider in each for each in node.walk()):
        message = "nothing can hit it: give this entity, or one below it, a Collider"
        yield Mistake(node, Target, message) if Target in node else Mistake(node, GroundRule, message, True)


def _has(scene: Scene, path: str) -> bool:
    try:
        scene.root.find(path)
    except LookupError:
        return False
    return True


def _in_the_way(node: Node, shape: Solid | MovingSolid, watched: list[float]) -> Iterator[Mistake]:
    for solid in filter(None, map(shape.at, watched)) if isinstance(shape, MovingSolid) else [shape]:
        blocks = any(
            solid.sweep(hand, _ZONE, _ZONE_RADIUS) or solid.holds(hand) != solid.holds(_ZONE)
            for hand in _HANDS
        )
        # A mesh is a shell, so a roof may go right round the field.
        holds = solid.holds(_ZONE) and (blocks or not isinstance(solid.shape, Triangles))
        if holds or solid.gap(_ZONE, _ZONE_RADIUS):
            yield Mistake(node, Collider, "holds the plate, so no hit could get away")
            return
        if blocks:
            yield Mistake(
                node, Collider, "is in the way of the pitch, which will pass through it", is_warning=True
            )
            return


def _is_beyond(shape: Solid | MovingSolid, wall: WallLine) -> bool:
    x0, _, z0, x1, _, z1 = shape.bounds
    shares = [each / 8 for each in range(9)]
    return not any(
        wall.holds((x0 + (x1 - x0) * a, 0, z0 + (z1 - z0) * b)) for a, b in product(shares, shares)
    )
