"""One world's things on the GPU, kept in step with it."""

import moderngl
import numpy as np

from engine.geometry.geometry import Floats
from engine.node import Node
from engine.particles import ROW_WIDTH, Bursts
from engine.render import layers
from engine.render.context import Resources
from engine.render.meshes import MeshSet
from engine.render.programs import Program
from engine.render.quads import Quads
from engine.render.quality import Quality
from engine.view import FAR, View
from engine.visuals import Crowd, Emitter, Environment, Light, Mesh, Sign
from engine.world import World

_CROWD_SLOTS = 128  # further crowds share a slot, and so a mood


class Stage:
    def __init__(
        self, gl: moderngl.Context, programs: dict[str, Program], quality: Quality, world: World
    ) -> None:
        self.world = world
        self.environment = Environment()
        self.relit = True
        """The environment or the still scenery changed. The renderer clears it once it has caught up."""
        self.meshes: dict[bool, MeshSet] = {}
        """The still scenery under True, and what moves under False."""
        self._gl, self._programs, self._quality = gl, programs, quality
        self._changed = world.watch()
        self._environment_node: Node | None = None
        self._is_still: dict[Node, bool] = {}
        self._crowd_slots: dict[Node, int] = {}
        self._burst_rows = np.zeros((0, ROW_WIDTH), np.float32)
        self._bursts_end = 0.0
        self._resources = Resources()

        def quads(program: str, layout: tuple[str, ...]) -> Quads:
            return self._resources.own(Quads(gl, programs[program], *layout))

        self.signs = layers.Layer(Sign, layers.sign_rows, quads("sign", layers.SIGN_LAYOUT))
        self.crowds = layers.Layer(Crowd, self._crowd_rows, quads("crowd", layers.CROWD_LAYOUT))
        self.streams = layers.Layer(Emitter, layers.stream_rows, quads("particle", layers.PARTICLE_LAYOUT))
        self.halos = layers.Layer(Light, layers.halo_rows, quads("particle", layers.PARTICLE_LAYOUT))
        self.bursts = quads("particle", layers.PARTICLE_LAYOUT)
        self.stars = quads("particle", layers.PARTICLE_LAYOUT)

    def update(self) -> None:
        store = self.world.transforms
        store.solve()
        every_layer = (self.signs, self.crowds, self.streams, self.halos)
        if True in self.meshes:
            for node in self.meshes[True].moved():
                node.scenery = False
                self._changed[node] = None
        rebuild: set[bool] = set()
        for node in self._changed:
            self._notice_mesh(node, rebuild)
            self.relit |= node is self._environment_node or (node.alive and Environment in node)
            for layer in every_layer:
                layer.notice(node)
        self._changed.clear()
        for still in rebuild:
            self._rebuild(still)
        for meshes in self.meshes.values():
            meshes.upload()
        for layer in every_layer:
            layer.update(store)
        self._take_bursts()
        if self.relit:
            found = self.world.query(Node, Environment)
            self._environment_node, self.environment = min(found)[1] if found else (None, Environment())
            self.stars.write(layers.star_rows(self.environment.stars, FAR * 0.9))

    def lights(self, view: View) -> Floats:
        """The lights that matter most from here, in the frame block's layout."""
        rows = self.halos.rows
        rows = rows[rows[:, 11] * rows[:, 15] > 0]
        if len(rows) > self._quality.lights:
            weight = (
                rows[:, 11] * rows[:, 15] / (np.linalg.norm(rows[:, :3] - view.eye, axis=1) + rows[:, 11])
            )
            rows = rows[np.argsort(-weight, kind="stable")[: self._quality.lights]]
        lights = rows[:, [0, 1, 2, 11, 12, 13, 14, 15]]
        lights[:, 4:7] *= lights[:, 7:]
        return lights

    def excitement(self) -> bytes:
        levels = np.zeros(_CROWD_SLOTS, np.float32)
        for _, (node, crowd) in self.world.query(Node, Crowd):
            if crowd.excitement and node in self._crowd_slots:
                levels[self._crowd_slots[node]] = crowd.excitement
        return levels.tobytes()

    def _crowd_rows(self, node: Node, crowd: Crowd, matrix: Floats) -> Floats:
        slot = self._crowd_slots.setdefault(node, len(self._crowd_slots) % _CROWD_SLOTS)
        return layers.crowd_rows(node, crowd, matrix, slot)

    def _notice_mesh(self, node: Node, rebuild: set[bool]) -> None:
        was = self._is_still.get(node)
        now = node.scenery if node.alive and Mesh in node else None
        if was == now and (now is None or now in rebuild or self.meshes[now].repaint(node)):
            return
        rebuild.update(kind for kind in (was, now) if kind is not None)
        if now is None:
            del self._is_still[node]
        else:
            self._is_still[node] = now

    def _rebuild(self, still: bool) -> None:
        if still in self.meshes:
            self.meshes.pop(still).release()
        if nodes := [node for node, kind in self._is_still.items() if kind == still]:
            self.meshes[still] = MeshSet(self._gl, self._programs, nodes, self._quality.detail, still)
        self.relit |= still

    def _take_bursts(self) -> None:
        bursts, rows, now = self.world.root.get(Bursts), self._burst_rows, self.world.time
        if (bursts and bursts.waiting) or (len(rows) and now > self._bursts_end):
            alive = rows[rows[:, 3] + rows[:, 7] > now]
            self._burst_rows = rows = np.concatenate([alive, *(bursts.waiting if bursts else ())])
            if bursts:
                bursts.waiting.clear()
            self._bursts_end = float((rows[:, 3] + rows[:, 7]).max(initial=0))
            self.bursts.write(rows)

    def release(self) -> None:
        self.world.unwatch(self._changed)
        for meshes in self.meshes.values():
            meshes.release()
        self._resources.release()
