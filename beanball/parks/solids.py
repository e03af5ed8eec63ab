"""Reads a park's colliders, ground rules and targets into what the rules take."""

from collections.abc import Iterator, Mapping
from copy import copy
from dataclasses import dataclass, replace
from typing import Annotated, NamedTuple

from beanball.parks.placements import Placements
from beanball.parks.shapes import ParkShapes
from components.solids import GroundRule, Target
from components.toys.bonus import Bonus
from engine import (
    Area,
    Body,
    Collider,
    Id,
    Node,
    RigidBody,
    SceneLoader,
    Share,
    SoundName,
    Spin,
    Sway,
    Travel,
    one_of,
)
from engine.physics.fitting import fit_of
from engine.physics.frame import Matrix
from engine.physics.moving import MovingNode, MovingSolid
from engine.physics.solid import Solid as Placed
from rules.solids import BALL_RADIUS, ParkSolid, Prize, Solids

SURFACES = "surfaces.yaml"
_ON_THE_GROUND, _SHEET = 0.11, 1e-3
"""Metres up to which a sheet lies on the ground, and up to which a shape is a sheet."""


@dataclass(frozen=True)
class SolidMaterial:
    """How one kind of surface takes a ball."""

    bounce: Share
    grip: Share
    sound: SoundName
    splash: Annotated[Id, one_of("splash")] | None = None
    """Makes it a liquid, which a ball sinks into: the name of its splash, in `splashes/`."""


Materials = dict[Id, SolidMaterial]


def load_materials(loader: SceneLoader) -> dict[str, SolidMaterial]:
    """The game's own, and over them each mod's."""
    files = [folder / SURFACES for folder in loader.search[::-1] if (folder / SURFACES).is_file()]
    return {name: each for file in files for name, each in loader.load_data(file, Materials).items()}


class FoundCollider(NamedTuple):
    """A collider or an area found in a park: its node, its meaning to the rules, and its place."""

    node: Node
    solid: ParkSolid
    shape: Placed | MovingSolid
    is_area: bool = False


class _Above(NamedTuple):
    """What a node hands down. `matrix` places it in `joint`, or with none in the world."""

    path: str = ""
    matrix: Matrix = Matrix()
    joint: MovingNode | None = None
    rule: GroundRule = GroundRule()
    target: Prize | None = None
    gone_with: tuple[str, ...] = ()
    bonus: Prize | None = None


def solids_of(found: list[FoundCollider]) -> Solids | None:
    """Builds the rules' solids from a park's colliders. Returns None if there are none."""
    if not found:
        return None
    return Solids(tuple(each.solid for each in found), ParkShapes([each.shape for each in found]))


def find_solids(placements: Placements, materials: Mapping[str, SolidMaterial]) -> list[FoundCollider]:
    """Lists them by path, so that the order of spawning counts for nothing. Bodies are only for show."""

    def below(node: Node, above: _Above) -> Iterator[FoundCollider]:
        place, keys = placements.places.get(node), placements.keys.get(node)
        if Body in node or RigidBody in node:
            return
        if place is None or not (place.visible or (keys and "visible" in keys.tracks)):
            return
        here = _inherited(node, placements, above)
        if (collider := node.get(Collider)) and (shape := _shape(node, collider, here)):
            made_of = materials.get(collider.surface) or materials[Collider.surface]
            rule = here.rule
            label = rule.label or ("GROUND RULE" if rule.call != "in-play" else "")
            meaning = (
                rule.call,
                rule.above_wall,
                label,
                here.target,
                here.gone_with,
                here.bonus,
                made_of.splash,
            )
            solid = ParkSolid(
                here.path, collider.surface, made_of.bounce, made_of.grip, made_of.sound, *meaning
            )
            yield FoundCollider(node, solid, _grounded(shape) if made_of.splash else shape)
        if (area := node.get(Area)) and (shape := _shape(node, area, here)):
            yield FoundCollider(
                node,
                ParkSolid(here.path, "", gone_with=here.gone_with, bonus=here.bonus),
                _grounded(shape),
                True,
            )
        for child in node.children.values():
            yield from below(child, here)

    return sorted(below(placements.root, _Above()), key=lambda each: each.solid.path)


def _inherited(node: Node, placements: Placements, above: _Above) -> _Above:
    path = "" if node is placements.root else f"{above.path}/{node.name}".lstrip("/")
    position, rotation, scale, _ = placements.places[node]
    motion = copy(node.get(Spin)), copy(node.get(Sway)), copy(node.get(Travel)), placements.keys.get(node)
    joint: MovingNode | None
    if any(motion):
        matrix, joint = Matrix(), MovingNode(above.joint, above.matrix, position, rotation, scale, *motion)
    else:
        matrix, joint = above.matrix @ Matrix.of(position, rotation, scale), above.joint
    here = _Above(
        path, matrix, joint, node.get(GroundRule) or above.rule, above.target, above.gone_with, above.bonus
    )
    if bonus := node.get(Bonus):
        here = here._replace(bonus=Prize(path, bonus.label, bonus.coins))
    if target := node.get(Target):
        gone_with = (*above.gone_with, path) if target.vanishes else above.gone_with
        return here._replace(target=Prize(path, target.label, target.coins), gone_with=gone_with)
    return here


def _shape(node: Node, collider: Collider | Area, here: _Above) -> Placed | MovingSolid | None:
    try:
        shape, local = fit_of(node, collider)
    except ValueError:
        return None
    if here.joint is None:
        return Placed.of(shape, here.matrix @ local)
    moving = MovingSolid(shape, here.joint, here.matrix @ local)
    return moving if moving.keyed or moving.at(0) else None


def _grounded(shape: Placed | MovingSolid) -> Placed | MovingSolid:
    """Lowers a sheet that is drawn just above the ground, or a rolling ball would pass under it."""
    _, low, _, _, high, _ = shape.bounds
    if isinstance(shape, MovingSolid) or high - low > _SHEET or not BALL_RADIUS / 2 < high < _ON_THE_GROUND:
        return shape
    x, y, z = shape.frame.origin
    return replace(shape, frame=shape.frame._replace(origin=(x, y - high + BALL_RADIUS / 2, z)))
