"""One world's things on the GPU, kept in step with it."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from typing import Any

from engine.component import PAINT
from engine.ecs.tree import Node
from engine.render.device import Device
from engine.render.draw_pass import PHASES, DrawPass
from engine.render.items import keeps_still
from engine.render.lamps import Lamps
from engine.render.meshes import MeshSet
from engine.render.node_matrices import NodeMatrices
from engine.view import View
from engine.visuals import Environment, Light, Mesh, environment_of
from engine.world import World


class GpuWorld:
    """Keeps the GPU's copy of one world in step with it, sending only what has changed."""

    def __init__(self, device: Device, world: World, kinds: Sequence[type[DrawPass[Any]]]) -> None:
        self.world, self.kinds = world, kinds
        for kind in kinds:  # first, so that a broken shader leaves nothing to release
            if not kind.on_demand:
                device.program(kind.shader())
        self._matrices = NodeMatrices(device.gl, world.transforms)
        self._passes = [kind(world, device, self._matrices) for kind in kinds]
        self._running: list[DrawPass[Any]] = []
        """The passes whose component the world has had."""
        self.phases: dict[str, list[DrawPass[Any]]] = {phase: [] for phase in PHASES}
        self.environment = Environment()
        self.relit = True
        """The environment or the still scenery changed. The renderer clears it once it has caught up."""
        self.lamps = Lamps(world, device.quality)
        self._relighting = object()
        self._sets: dict[bool, MeshSet] = {}
        """By whether they are still."""
        self.scenery: MeshSet | None = None
        """The meshes that keep still."""
        self.actors: MeshSet | None = None
        """The meshes that may move."""
        self.meshes: list[MeshSet] = []
        """The sets of meshes that there are, with the scenery first."""
        self._device = device
        self._changed = world.watch(paint=False, visibility=False)
        self._fields = {name: world.watch_field(name) for name in (*PAINT, "visible")}
        self._is_still: dict[Node, bool] = {}
        self._components = {Light, *(kind.component for kind in kinds)}
        self._unmet = set(self._components)
        self._in_passes: set[Node] = set()
        """The nodes that have one of those."""

    @property
    def lighting(self) -> object:
        """A key that differs whenever the light on the scenery does."""
        return self._relighting, self.lamps.rows[: self.lamps.for_scenery].tobytes()

    def update(self, view: View) -> None:
        self.world.transforms.solve()
        for node in self.scenery.moved() if self.scenery else ():
            node.scenery = False
            self._changed[node] = None
        changed = self._notice_fields()
        if self._changed:
            changed |= self._notice_changes()
        for meshes in self._sets.values():
            meshes.upload()
        if self.scenery and self.scenery.casters_changed:
            self.relit, self.scenery.casters_changed = True, False
        for each in self._running:
            each.update(changed, view)
        self._matrices.use()
        self.lamps.update(changed, view.eye)
        if self.relit:
            self._relighting = object()

    def _notice_fields(self) -> dict[Node, None]:
        """Takes new paint in bulk. Returns the nodes that the draw passes should hear of."""
        heard: dict[Node, None] = {}
        for name, nodes in self._fields.items():
            if nodes:
                for meshes in self._sets.values() if name in PAINT else ():
                    self._changed.update(dict.fromkeys(meshes.paint(name, nodes)))
                if not nodes.keys().isdisjoint(self._in_passes):
                    heard |= dict.fromkeys(filter(self._in_passes.__contains__, nodes))
                nodes.clear()
        return heard

    def _notice_changes(self) -> dict[Node, None]:
        """Takes all other changes. Returns the nodes that the draw passes should hear of."""
        heard: dict[Node, None] = {}
        changes: dict[bool, tuple[list[Node], list[Node]]] = defaultdict(lambda: ([], []))
        edited = False
        for node in self._changed:
            kinds = node.kinds if node.alive else frozenset()
            if (is_drawn := not self._components.isdisjoint(kinds)) or node in self._in_passes:
                if not self._unmet.isdisjoint(kinds):
                    self._start_passes(kinds)
                heard[node] = None
                (self._in_passes.add if is_drawn else self._in_passes.discard)(node)
            edited |= Environment in kinds
            was, now = self._is_still.get(node), keeps_still(node) if Mesh in kinds else None
            if was == now and (now is None or self._sets[now].repaint(node)):
                continue
            if was is not None:
                changes[was][0].append(node)
            if now is None:
                del self._is_still[node]
            else:
                self._is_still[node] = now
                changes[now][1].append(node)
        self._changed.clear()
        if (environment := environment_of(self.world)) is not self.environment or edited:
            self.environment, self.relit = environment, True
        for still, (gone, come) in changes.items():
            if still not in self._sets or not self._sets[still].change(gone, come):
                self._rebuild(still)
            self.relit |= still
        return heard

    def _start_passes(self, met: Iterable[type]) -> None:
        self._unmet.difference_update(met)
        self._running = [each for each in self._passes if each.component not in self._unmet]
        self.phases = {phase: [each for each in self._running if each.phase == phase] for phase in PHASES}

    def _rebuild(self, still: bool) -> None:
        if still in self._sets:
            self._sets.pop(still).release()
        if nodes := [node for node, kind in self._is_still.items() if kind == still]:
            self._sets[still] = MeshSet(self._device, nodes, still)
        self.scenery, self.actors = self._sets.get(True), self._sets.get(False)
        self.meshes = [meshes for meshes in (self.scenery, self.actors) if meshes]

    def release(self) -> None:
        for changed in (self._changed, *self._fields.values()):
            self.world.unwatch(changed)
        for meshes in self._sets.values():
            meshes.release()
        for each in self._passes:
            each.release()
        self._matrices.release()
