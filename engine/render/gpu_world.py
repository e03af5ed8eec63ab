"""One world's things on the GPU, kept in step with it."""

from engine.ecs.tree import Node
from engine.render import quad_sets
from engine.render.bursts import BurstQuads
from engine.render.context import Resources
from engine.render.crowds import CrowdQuads
from engine.render.kit import Kit
from engine.render.lamps import NO_LAMPS, lamps_for
from engine.render.meshes import MeshSet
from engine.render.quads import Quads
from engine.render.sign_pictures import SignPictures
from engine.render.stars import StarQuads
from engine.view import View
from engine.visuals import Emitter, Environment, Light, Mesh, Sign
from engine.world import World


class GpuWorld:
    """Keeps the GPU's copy of one world in step with it, sending only what has changed."""

    def __init__(self, kit: Kit, world: World) -> None:
        self.world = world
        self.environment = Environment()
        self.relit = True
        """The environment or the still scenery changed. The renderer clears it once it has caught up."""
        self.lamps = NO_LAMPS
        self._relighting = object()
        self._sets: dict[bool, MeshSet] = {}
        """By whether they are still."""
        self._kit, self._welds = kit, True
        self._changed = world.watch()
        self._environment_node: Node | None = None
        self._is_still: dict[Node, bool] = {}
        self._resources = Resources()

        def quads(program: str = "particle", label: str = "particle") -> Quads:
            return self._resources.own(Quads(kit.gl, kit.programs[program], label))

        self.signs = quad_sets.QuadSet(Sign, quad_sets.sign_rows, quads("sign", "sign"))
        self.sign_pictures = self._resources.own(SignPictures(kit.gl, kit.coats))
        self.crowds = CrowdQuads(quads("crowd", "spectator"))
        self.streams = quad_sets.QuadSet(Emitter, quad_sets.stream_rows, quads())
        self.halos = quad_sets.QuadSet(Light, quad_sets.halo_rows, quads())
        self.bursts, self.stars = BurstQuads(quads()), StarQuads(quads())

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
        """Whichever of those two there are, with the scenery first."""
        return [meshes for meshes in (self.scenery, self.actors) if meshes]

    @property
    def lighting(self) -> object:
        """Differs whenever the light on the scenery does."""
        return self._relighting, self.lamps.rows[: self.lamps.for_scenery].tobytes()

    def update(self, view: View) -> None:
        store = self.world.transforms
        store.solve()
        every_set = (self.signs, self.sign_pictures, self.crowds, self.streams, self.halos)
        for node in self.scenery.moved() if self.scenery else ():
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
        for meshes in self._sets.values():
            meshes.upload()
        if self.scenery and self.scenery.casters_changed:
            self.relit, self.scenery.casters_changed = True, False
        for quad_set in every_set:
            quad_set.update(store)
        self.bursts.update(self.world)
        self.lamps = lamps_for(self.halos.rows, view.eye, self._kit.quality)
        if self.relit:
            self._relighting = object()
            found = self.world.query(Node, Environment)
            self._environment_node, self.environment = min(found)[1] if found else (None, Environment())
            self.stars.scatter(self.environment.stars)
        self.stars.look(view)

    def _notice_mesh(self, node: Node, rebuild: set[bool]) -> None:
        was = self._is_still.get(node)
        now = node.scenery if node.alive and Mesh in node else None
        if was == now and (now is None or now in rebuild or self._sets[now].repaint(node)):
            return
        rebuild.update(kind for kind in (was, now) if kind is not None)
        if now is None:
            del self._is_still[node]
        else:
            self._is_still[node] = now

    def _rebuild(self, still: bool) -> None:
        if still in self._sets:
            self._welds &= not self._sets[still].spoilt_weld
            self._sets.pop(still).release()
        if nodes := [node for node, kind in self._is_still.items() if kind == still]:
            self._sets[still] = MeshSet(self._kit, nodes, still, self._welds)
        self.relit |= still

    def release(self) -> None:
        self.world.unwatch(self._changed)
        for meshes in self._sets.values():
            meshes.release()
        self._resources.release()
