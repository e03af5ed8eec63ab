"""Steps one world's physics at a fixed rate."""

import logging
from itertools import chain

import numpy as np

from engine.ecs.tree import Node
from engine.physics.components import BUMPED, LEFT, Touch
from engine.physics.dynamics import BODY_LOST, PARTED
from engine.physics.rapier.areas import Areas, Trail
from engine.physics.rapier.contacts import Contacts, Event
from engine.physics.rapier.mirror import Mirror
from engine.physics.rapier.poses import Poses
from engine.physics.rapier.queries import Queries
from engine.physics.rapier.rigid import LayerHooks
from engine.physics.rapier.space import EDGE, STEP, Holder, Space
from engine.scene.local_events import NodeEvent
from engine.world import World

_ON_TIME = 1e-6
"""Seconds by which rounding may make a frame miss the end of a step."""
_SAVED_POSE = np.dtype([("header", "V8"), ("rotation", "<f4", 4), ("position", "<f4", 3)])
"""How Rapier serialises a pose. Reading that is three times quicker than asking for each number."""


class Simulation:
    """Runs up to one step ahead of the frame, and draws each body where it is at the frame's time."""

    def __init__(self, world: World) -> None:
        self._world, self._space, self._poses = world, Space(), Poses(world.transforms)
        self._space.physics.physics_hooks = LayerHooks(self._space)
        self.areas, self._contacts = Areas(self._space), Contacts(self._space)
        self._mirror = Mirror(world, self._space, self._poses, self.areas, self._report)
        self.catch_up, self.catch_up_a_little = self._mirror.catch_up, self._mirror.catch_up_a_little
        self.queries = Queries(self._space, self._mirror)
        self._events: list[Event] = []
        self._lost: dict[Node, None] = {}
        self._ahead = 0.0

    @property
    def is_busy(self) -> bool:
        """Whether a rigid body is still moving, or an area has yet to hear that something left."""
        rigids = self._mirror.rigids
        for each in rigids.values():
            if not each.rigid.is_sleeping:
                return True
        inside = self.areas.inside
        return bool(inside) and any(n not in rigids or not n.alive for n in chain(*inside.values()))

    def advance(self, dt: float) -> None:
        """Takes the steps that a frame reaches into."""
        mirror = self._mirror
        self._ahead -= dt
        while self._ahead < -_ON_TIME:
            self._ahead += STEP
            for scenery in mirror.moving:
                scenery.aim(1 + self._ahead / dt)
            self._step()
            self._emit()
        if mirror.moving:
            mirror.moving = {each: None for each in mirror.moving if each.end_frame()}
            self._space.stale = True
        self._draw(1 - self._ahead / STEP if self._ahead > _ON_TIME else 1)

    def move_now(self, node: Node, dt: float) -> list[Touch]:
        if (mover := self._mirror.movers.get(node)) is None:
            return []
        self._space.refresh()
        if not mover.move(dt):
            self._lose(mover)
        for name in ("before", "now"):
            self._poses.rows[name][mover.row, :3] = mover.position
        touches = list(mover.touches())
        self._events += [(BUMPED, touch) for touch in mover.touches(dt)]
        self._draw(1)
        self._emit()
        return touches

    def touching(self, node: Node) -> list[Node]:
        holder = self._mirror.holders.get(node)
        return self._contacts.touching(holder) if holder else []

    def _step(self) -> None:
        space, signals, table = self._space, self._world.signals, self._poses.rows
        table["before"] = table["now"]
        bumps = signals.is_connected(BUMPED)
        self._contacts.listen(self._mirror.rigids.values() if bumps or signals.is_connected(PARTED) else None)
        space.physics.step()
        space.stale = False
        self._events += self._contacts.events()
        trails = self._read_rigids()
        if movers := list(self._mirror.movers.values()):
            for mover in movers:
                if not mover.move(STEP):
                    self._lose(mover)
                elif bumps:
                    self._events += [(BUMPED, touch) for touch in mover.touches(STEP)]
            places = np.fromiter(chain.from_iterable([each.position for each in movers]), float)
            table["now"][[each.row for each in movers], :3] = places.reshape(-1, 3)
        if self.areas.parts or self.areas.inside:
            trails += [(each, each.radius, each.trail) for each in movers if each.trail]
            self._events += self.areas.events(trails)

    def _read_rigids(self) -> list[Trail]:
        """Takes the rigid bodies' new poses. Returns the trails of those that may have skipped an area."""
        rigids, table = self._mirror.rigids, self._poses.rows
        if broken := self._space.physics.quarantine.bodies:
            for holder in [each for each in rigids.values() if each.handle in broken]:
                self._lose(holder)
        if not (awake := [each for each in rigids.values() if not each.rigid.is_sleeping]):
            return []
        saved = np.frombuffer(b"".join([each.rigid.position.to_bytes() for each in awake]), _SAVED_POSE)
        poses = np.hstack([saved["position"], saved["rotation"]])
        rows = np.array([each.row for each in awake])
        before = table["before"][rows, :3]
        inside = np.linalg.norm(poses[:, :3], axis=1) < EDGE
        table["now"][rows[inside]] = poses[inside]
        for index in np.flatnonzero(~inside).tolist():
            self._lose(awake[index])
        fast = np.abs(poses[:, :3] - before).max(1) > 0.1 if self.areas.parts else ()
        return [
            (awake[index], 0.01, [tuple(before[index].tolist()), tuple(poses[index, :3].tolist())])
            for index in np.flatnonzero(fast).tolist()
        ]

    def _lose(self, holder: Holder) -> None:
        self._mirror.disable(holder)
        holder.body.velocity = 0, 0, 0  # type: ignore[attr-defined]
        self._report(holder.node)

    def _report(self, node: Node) -> None:
        if node not in self._lost:
            self._lost[node] = None
            message = (
                "warning: '%s' has stopped: it is %d km from the origin, or has a number that is not finite"
            )
            logging.getLogger(__name__).warning(message, node.path, EDGE / 1000)
        self._events.append((BODY_LOST, NodeEvent(node)))

    def _emit(self) -> None:
        """Emits the step's signals, with the nodes where the step left them, whatever the frame rate."""
        events, self._events = self._events, []
        if events:
            self._draw(1)
            for signal, value in events:
                if signal is LEFT or all(node.alive for node in value.nodes):
                    self._world.signals.emit(signal, value)
            self.catch_up()

    def _draw(self, share: float) -> None:
        self._poses.draw(share)
        self._mirror.solves = self._world.transforms.solves
