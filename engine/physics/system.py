"""The system that steps a world's physics, and the queries that a game asks of it."""

from __future__ import annotations

from collections.abc import Collection
from importlib.util import find_spec
from typing import TYPE_CHECKING

from engine.ecs.tree import Node
from engine.errors import UserError
from engine.physics.components import Area, Body, Hit, Touch
from engine.physics.dynamics import RigidBody
from engine.schedule import System
from engine.values import Vec3
from engine.world import World

if TYPE_CHECKING:
    from engine.physics.rapier.simulation import Simulation


class PhysicsSystem(System):
    """Moves all bodies in fixed steps, and watches every `Area`. Run it after what steers."""

    def inside(self, area: Node) -> list[Node]:
        """Lists what was in an area after the last step."""
        kept = self.world._simulation
        return list(kept.areas.inside.get(area, ())) if kept else []

    def touching(self, node: Node) -> list[Node]:
        """Lists the colliders that a rigid body rested on or pressed against in the last step."""
        return _simulation_of(self.world).touching(node)

    def process(self, dt: float) -> None:
        if self._is_needed():
            simulation = _simulation_of(self.world)
            if self._is_needed():  # all that moved may just have been put to sleep, and a step would wake it
                simulation.advance(dt)

    def _is_needed(self) -> bool:
        """While nothing can move or be noticed, no step is taken and Rapier is not even imported."""
        query, kept = self.world.query, self.world._simulation
        for _, (area,) in query(Area):  # loops, since this runs in every frame and generators cost more
            if area.watches:
                return True
        for _, (body,) in query(RigidBody):
            # Once a body is simulated, a new velocity wakes it there.
            if not body.asleep or (
                not body.simulated and any((*vars(body)["velocity"], *vars(body)["spin"]))
            ):
                return True
        return bool(query(Body) or (kept and kept.is_busy))


def raycast(
    world: World, start: Vec3, end: Vec3, *, layers: Collection[str] = (), ignore: Node | None = None
) -> Hit | None:
    """Finds the first collider on the line from `start` to `end`. With no `layers`, all count."""
    simulation: Simulation = world._simulation or _started(world)
    return simulation.queries.ray(start, end, layers, ignore)


def sweep_sphere(
    world: World,
    start: Vec3,
    end: Vec3,
    radius: float,
    *,
    layers: Collection[str] = (),
    ignore: Node | None = None,
) -> Hit | None:
    """Finds the first collider that a ball meets between `start` and `end`."""
    if radius <= 0:
        return raycast(world, start, end, layers=layers, ignore=ignore)
    return _simulation_of(world).queries.sweep(start, end, radius, layers, ignore)


def move_and_slide(node: Node, dt: float) -> list[Touch]:
    """Moves a node's `Body` at once for `dt` seconds, and returns all that it touched."""
    return _simulation_of(node.world).move_now(node, dt)


def prepare_physics(world: World) -> bool:
    """Does a little of the work that a world's first step or ray would do. Returns whether none is left."""
    return _started(world).catch_up_a_little()


def has_physics() -> bool:
    """Whether bodies, areas and rays work on this computer. They need Rapier, which Intel Macs lack."""
    return find_spec("rapier3d") is not None


def _simulation_of(world: World) -> Simulation:
    """Gives a world's simulation, up to date with its nodes."""
    (simulation := _started(world)).catch_up()
    return simulation


def _started(world: World) -> Simulation:
    """Raises UserError if there is no Rapier."""
    if world._simulation is None:
        if not has_physics():
            raise UserError(
                "this game has bodies, areas or rays, which need the rapier3d package. Install it with"
                " `pip install rapier3d`. It runs on Linux, Windows and Apple silicon, but not Intel Macs."
            )
        from engine.physics.rapier.simulation import Simulation

        world._simulation = Simulation(world)
    simulation: Simulation = world._simulation
    return simulation
