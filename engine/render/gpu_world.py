"""One world's things on the GPU, kept in step with it."""

import numpy as np

from engine.geometry.geometry import Floats
from engine.node import Node
from engine.particles import PARTICLE, Bursts
from engine.render import quad_sets
from engine.render.columns import CROWD_SLOTS, LAMP
from engine.render.context import Resources
from engine.render.kit import Kit
from engine.render.meshes import MeshSet
from engine.render.quads import Quads
from engine.render.sign_pictures import SignPictures
from engine.view import FAR, View
from engine.visuals import Crowd, Emitter, Environment, Light, Mesh, Sign
from engine.world import World

_SMALL_LAMP_M = 3
_NO_LAMPS = LAMP.rows(0)


class GpuWorld:
    """Keeps the GPU's copy of one world in step with it, sending only what has changed."""

    def __init__(self, kit: Kit, world: World) -> None:
        self.world = world
        self.environment = Environment()
        self.relit = True
        """The environment or the still scenery changed. The renderer clears it once it has caught up."""
        self.meshes: dict[bool, MeshSet] = {}
        """The still scenery under True, and what moves under False."""
        self.lighting: tuple[object, bytes] = object(), b""
        """Changes whenever the light on the scenery does."""
        self._kit, self._welds = kit, True
        self._changed = world.watch()
        self._environment_node: Node | None = None
        self._is_still: dict[Node, bool] = {}
        self._crowd_slots: dict[Node, int] = {}
        self._burst_rows = PARTICLE.rows(0)
        self._bursts_end = 0.0
        self._resources = Resources()

        def quads(program: str = "particle", label: str = "particle") -> Quads:
            return self._resources.own(Quads(kit.gl, kit.programs[program], label))

        self.signs = quad_sets.QuadSet(Sign, quad_sets.sign_rows, quads("sign", "sign"))
        self.sign_pictures = self._resources.own(SignPictures(kit.gl, kit.coats))
        self.crowds = quad_sets.QuadSet(Crowd, self._crowd_rows, quads("crowd", "spectator"))
        self.streams = quad_sets.QuadSet(Emitter, quad_sets.stream_rows, quads())
        self.halos = quad_sets.QuadSet(Light, quad_sets.halo_rows, quads())
        self.bursts, self.stars = quads(), quads()

    def update(self) -> None:
        store = self.world.transforms
        store.solve()
        every_set = (self.signs, self.sign_pictures, self.crowds, self.streams, self.halos)
        if True in self.meshes:
            for node in self.meshes[True].moved():
                node.scenery = False
                self._changed[node] = None
        rebuild: set[bool] = set()
        for node in self._changed:
            self._notice_mesh(node, rebuild)
            self.relit |= node is self._environment_node or (node.alive and Environment in node)
            for quad_set in every_set:
                quad_set.notice(node)
        self._changed.clear()
        for still in rebuild:
            self._rebuild(still)
        for meshes in self.meshes.values():
            meshes.upload()
        for quad_set in every_set:
            quad_set.update(store)
        self._take_bursts()
        if self.relit:
            self.lighting = object(), b""
            found = self.world.query(Node, Environment)
            self._environment_node, self.environment = min(found)[1] if found else (None, Environment())
            self.stars.write(quad_sets.star_rows(self.environment.stars, FAR * 0.9))

    def lights(self, view: View) -> tuple[Floats, int]:
        """The lights that matter most from here, as `LAMP` rows, and how many of them light the scenery.

        Lit for each vertex, scenery would hardly show a small lamp, and could not be kept while one moved.
        """
        lamps, wide, quality = _NO_LAMPS, 0, self._kit.quality
        halos = PARTICLE.named(self.halos.rows)
        place, reach, intensity = halos["origin"], halos["drag"], halos["opacity"]
        if len(chosen := (reach * intensity > 0).nonzero()[0]):
            if len(chosen) > quality.lights:
                away = np.sqrt(np.square(place - view.eye).sum(1))
                weight = (reach * intensity)[chosen] / (away + reach)[chosen]
                chosen = np.sort(chosen[np.argsort(-weight, kind="stable")[: quality.lights]])
            small = reach[chosen] < (0 if quality.samples else _SMALL_LAMP_M)
            chosen, wide = chosen[np.argsort(small, kind="stable")], len(chosen) - int(small.sum())
            color = halos["color"][chosen] * intensity[chosen, None]
            lamps = LAMP.rows(len(chosen), position=place[chosen], range=reach[chosen], color=color)
        self.lighting = self.lighting[0], lamps[:wide].tobytes()
        return lamps, wide

    def moods(self) -> bytes:
        """Each crowd's excitement, suspense and gloom, by its slot."""
        levels = np.zeros((CROWD_SLOTS, 3), np.float32)
        for _, (node, crowd) in self.world.query(Node, Crowd):
            mood = crowd.excitement, crowd.suspense, crowd.gloom
            if any(mood) and node in self._crowd_slots:
                levels[self._crowd_slots[node]] = mood
        return levels.tobytes()

    def _crowd_rows(self, node: Node, crowd: Crowd, matrix: Floats) -> Floats:
        slot = self._crowd_slots.setdefault(node, len(self._crowd_slots) % CROWD_SLOTS)
        return quad_sets.crowd_rows(node, crowd, matrix, slot)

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
            self._welds &= not self.meshes[still].spoilt_weld
            self.meshes.pop(still).release()
        if nodes := [node for node, kind in self._is_still.items() if kind == still]:
            self.meshes[still] = MeshSet(self._kit, nodes, still, self._welds)
        self.relit |= still

    def _take_bursts(self) -> None:
        bursts, rows, now = self.world.root.get(Bursts), self._burst_rows, self.world.time
        if (bursts and bursts.waiting) or (len(rows) and now > self._bursts_end):
            alive = rows[_ends(rows) > now]
            self._burst_rows = rows = np.concatenate([alive, *(bursts.waiting if bursts else ())])
            if bursts:
                bursts.waiting.clear()
            self._bursts_end = float(_ends(rows).max(initial=0))
            self.bursts.write(rows)

    def release(self) -> None:
        self.world.unwatch(self._changed)
        for meshes in self.meshes.values():
            meshes.release()
        self._resources.release()


def _ends(rows: Floats) -> Floats:
    particles = PARTICLE.named(rows)
    return np.asarray(particles["birth"] + particles["life"])
