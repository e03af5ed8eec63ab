"""What scenes and games say about collisions: colliders, areas, bodies and their signals."""

from dataclasses import dataclass
from typing import Annotated, ClassVar, Literal, NamedTuple

from pydantic import Field

from engine.budget import SOLID_TRIANGLES, Surroundings, Use
from engine.component import Component, Watched
from engine.ecs.signals import Signal
from engine.ecs.tree import Node
from engine.scene.local_events import LocalEvent
from engine.values import Degrees, Id, Length, Share, Size, Vec3, one_of
from engine.visuals import Amount, Mesh, triangles_in

_ROUND_FROM = 8
"""A mesh that asks for fewer `segments` than this is meant to have corners."""


def is_exact(mesh: Mesh) -> bool:
    """Whether a collider can take a mesh's shape as a formula, with no triangles."""
    if mesh.file is not None or mesh.shape == "plane":
        return mesh.file is None and not mesh.points
    whole = mesh.arc == 360 and (mesh.segments or _ROUND_FROM) >= _ROUND_FROM
    if mesh.shape == "cylinder":
        return whole and (mesh.taper == 1 or not mesh.round)
    return mesh.shape == "box" or (whole and mesh.shape in ("sphere", "capsule", "cone", "disc"))


class Volume(Watched):
    """The shape that a `Collider` or an `Area` has."""

    authored: ClassVar[bool] = False
    shape: Literal["box", "sphere", "capsule", "cylinder", "cone", "mesh"] | None = None
    """Left out, it is the `Mesh`'s shape, or a box if it has a `size`. `mesh` is the `Mesh`'s triangles."""
    size: Size | None = None
    """Width, height and depth. Left out, it is as large as the `Mesh`."""
    offset: Vec3 = (0, 0, 0)
    """Moves it from the node."""

    def __post_init__(self) -> None:
        if self.size is not None and min(self.size) <= 0:
            raise ValueError("its size must be above zero")

    def budget_use(self, around: Surroundings) -> Use:
        mesh = around.get(Mesh)
        if mesh and (self.shape == "mesh" or not (self.shape or self.size or is_exact(mesh))):
            return {SOLID_TRIANGLES: triangles_in(mesh, 1)}
        return {}


class Collider(Volume):
    """Makes a node solid, for rays, sweeps and bodies. A hidden node is not solid."""

    authored: ClassVar[bool] = True
    layers: tuple[Id, ...] = ("default",)
    """Names of your choosing, by which a ray, a body or an area can pick what it meets."""
    surface: Annotated[Id, one_of("surface")] = "wood"
    """What it is made of. The game decides how that bounces and sounds."""
    one_way: bool = False
    """Stops a `Body` only from above, so that it can jump up through. To all else it is solid."""


class Area(Volume):
    """A region that stops nothing, and raises `entered` and `left` as things come and go."""

    authored: ClassVar[bool] = True
    watches: tuple[Id, ...] = ()
    """The layers whose colliders it notices. With none, it notices every `Body` and `RigidBody`."""


class Body(Component):
    """Moves by its velocity, and slides along or bounces off colliders."""

    moves: ClassVar[bool] = True
    velocity: Vec3 = (0, 0, 0)
    """Metres a second, in the world's axes."""
    gravity: Vec3 = (0, -9.8, 0)
    """Its acceleration. A floor is what holds it up against this."""
    bounce: Share = 0
    """The share of its speed into a surface that comes back out. At 0 it slides."""
    friction: Amount = 0
    """The metres a second that it loses each second on a floor."""
    steepest: Annotated[Degrees, Field(ge=0, le=90)] = 45
    """The steepest slope that is still a floor."""
    walks: bool = False
    """Whether it has feet: it stands still on a slope, and keeps to a floor that falls away."""
    step: Annotated[Length, Field(ge=0)] = 0.3
    """The tallest step that it walks up. It climbs none that is as tall as its own radius."""
    strength: Amount = 500
    """The most force, in newtons, with which it pushes a `RigidBody`."""
    locks: tuple[Literal["x", "y", "z"], ...] = ()
    """The world's axes that it cannot move along. A flat game locks z."""
    meets: tuple[Id, ...] = ()
    """The layers that stop it. With none, all do."""

    on_floor: ClassVar[bool] = False
    """Whether its last move met a floor."""


class Hit(NamedTuple):
    """What a ray or a swept ball met first."""

    node: Node
    point: Vec3
    """On the node's surface."""
    normal: Vec3
    """The way that the surface faces there."""
    distance: float
    """How far the ray or the ball had gone."""


@dataclass(frozen=True)
class Touch(LocalEvent):
    """A body meeting a collider."""

    body: Node
    node: Node
    point: Vec3
    normal: Vec3
    speed: float
    """How fast the body was going into the surface."""

    @property
    def nodes(self) -> tuple[Node, ...]:
        return self.body, self.node


@dataclass(frozen=True)
class Visit(LocalEvent):
    """A node coming into an area, or leaving it."""

    area: Node
    node: Node

    @property
    def nodes(self) -> tuple[Node, ...]:
        return self.area, self.node


ENTERED = Signal[Visit]("entered", "Something came into an area.")
LEFT = Signal[Visit]("left", "Something left an area, or was removed inside it.")
BUMPED = Signal[Touch]("bumped", "A body ran into a collider. Resting on one is no bump.")
