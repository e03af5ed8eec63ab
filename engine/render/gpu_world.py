"""One world's things on the GPU, kept in step with it."""

from collections.abc import Sequence
from typing import Any

from engine.ecs.tree import Node
from engine.render.device import Device
from engine.render.draw_pass import PHASES, DrawPass
from engine.render.items import keeps_still
from engine.render.lamps import Lamps
from engine.render.meshes import MeshSet
from engine.view import View
from engine.visuals import Environment, Mesh, environment_of
from engine.world import World


class GpuWorld:
    """Keeps the GPU's copy of one world in step with it, sending only what has changed."""

    def __init__(self, device: Device, world: World, kinds: Sequence[type[DrawPass[Any]]]) -> None:
        self.world, self.kinds = world, kinds
        for kind in kinds:  # first, so that a broken shader leaves nothing to release
            if not kind.on_demand:
                device.program(kind.shader())
        self._passes = [kind(world, device) for kind in kinds]
        self.phases = {phase: [each for each in self._passes if each.phase == phase] for phase in PHASES}
        self.environment = Environment()
        self.relit = True
        """The environment or the still scenery changed. The renderer clears it once it has caught up."""
        self.lamps = Lamps(world, device.quality)
        self._relighting = object()
        self._sets: dict[bool, MeshSet] = {}
        """By whether they are still."""
        self._device, self._welds = device, True
        self._changed = world.watch()
        self._is_still: dict[Node, bool] = {}

    @property
    def scenery(self) -> MeshSet | None:
        """The meshes that keep still."""
        return self._sets.get(True)

    @property
    def actors(self) -> MeshSet | None:
        """The meshes that may move."""
        return self._sets.get(False)

    @property
    def meshes(self) -> list[MeshSet]:
        """The sets of meshes that there are, with the scenery first."""
        return [meshes for meshes in (self.scenery, self.actors) if meshes]

    @property
    def lighting(self) -> object:
        """A key that differs whenever the light on the scenery does."""
        return self._relighting, self.lamps.rows[: self.lamps.for_scenery].tobytes()

    def update(self, view: View) -> None:
        self.world.transforms.solve()
        for node in self.scenery.moved() if self.scenery else ():
            node.scenery = False
            self._changed[node] = None
        rebuild: set[bool] = set()
        edited = False
        for node in self._changed:
            self._notice_mesh(node, rebuild)
            edited |= node.alive and Environment in node
        changed = list(self._changed)
        self._changed.clear()
        if changed and ((now := environment_of(self.world)) is not self.environment or edited):
            self.environment, self.relit = now, True
        for still in rebuild:
            self._rebuild(still)
        for meshes in self._sets.values():
            meshes.upload()
        if self.scenery and self.scenery.casters_changed:
            self.relit, self.scenery.casters_changed = True, False
        for each in self._passes:
            each.update(changed, view)
        self.lamps.update(changed, view.eye)
        if self.relit:
            self._relighting = object()

    def _notice_mesh(self, node: Node, rebuild: set[bool]) -> None:
        was = self._is_still.get(node)
        now = keeps_still(node) if node.alive and Mesh in node else None
        if was == now and (now is None or now in rebuild or self._sets[now].repaint(node)):
            return
        rebuild.update(kind for kind in (was, now) if kind is not None)
        if now is None:
            del self._is_still[node]
        else:
            self._is_still[node] = now

    def _rebuild(self, still: bool) -> None:
        if still in self._sets:
            self._welds &= not self._sets[still].needs_normals
            self._sets.pop(still).release()
        if nodes := [node for node, kind in self._is_still.items() if kind == still]:
            self._sets[still] = MeshSet(self._device, nodes, still, self._welds)
        self.relit |= still

    def release(self) -> None:
        self.world.unwatch(self._changed)
        for meshes in self._sets.values():
            meshes.release()
        for each in self._passes:
            each.release()
