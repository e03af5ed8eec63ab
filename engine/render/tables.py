"""Each item's matrix and appearance, in the textures that the mesh shaders read them from."""

from collections.abc import Sequence

import moderngl
import numpy as np

from engine.ecs.tree import Node
from engine.geometry.geometry import Floats
from engine.meshes.rig import Posed
from engine.render.columns import APPEARANCE, LIST_BITS, PASSES, TABLE_BITS
from engine.render.context import Resources
from engine.render.items import SURFACE, MeshItem, surface_of
from engine.render.programs import UNITS

_WIDTH, _LIST_WIDTH = 1 << TABLE_BITS, 1 << LIST_BITS


class ObjectTables(Resources):
    """Keeps a row for each item, and sends the GPU a table only when it has changed."""

    def __init__(self, gl: moderngl.Context, items: Sequence[MeshItem]) -> None:
        super().__init__()
        self._store = items[0].node.world.transforms
        self.rows = np.array([item.node.row for item in items])
        """Each item's row in the world's transforms."""
        height = -(-len(items) // _WIDTH)
        self._surfaces = SURFACE.rows(height * _WIDTH)
        self._surfaces[: len(items)] = [surface_of(item) for item in items]
        self.surfaces = SURFACE.named(self._surfaces[: len(items)])
        self._matrices = np.zeros((height * _WIDTH, 4, 4), np.float32)
        self.matrices = self._matrices[: len(items)]
        self.shown = np.zeros(len(items), bool)
        self._repainted = True
        self._solves = -1
        size = _WIDTH * 4, height
        self._textures = {n: self.own(gl.texture(size, 4, dtype="f4")) for n in ("matrices", "appearances")}

    def repaint(self, slot: int, item: MeshItem) -> None:
        surface = np.array(surface_of(item), np.float32)
        surface[SURFACE["pose"]] = self.surfaces["pose"][slot]
        if surface.tobytes() != self._surfaces[slot].tobytes():
            self._surfaces[slot], self._repainted = surface, True

    def moved(self) -> list[int]:
        """The slots that have moved, appeared or vanished since the last upload."""
        if self._solves in (-1, self._store.solves):
            return []
        return list((self._store.version[self.rows] > self._solves).nonzero()[0].tolist())

    def upload(self, moves: bool) -> bool:
        """Sends the tables that have changed, and returns whether any had."""
        if self._repainted:
            self._textures["appearances"].write(np.ascontiguousarray(self._surfaces[:, : APPEARANCE.width]))
        if changed := self._repainted or (moves and self._solves != self._store.solves):
            np.take(self._store.matrices, self.rows, axis=0, out=self.matrices, mode="clip")
            self.matrices[:, 3, : PASSES.width] = self._surfaces[: len(self.rows), APPEARANCE.width :]
            self.shown = self._store.shown[self.rows]
            self._textures["matrices"].write(self._matrices)
        self._repainted, self._solves = False, self._store.solves
        return changed

    def use(self) -> None:
        for name, texture in self._textures.items():
            texture.use(UNITS[name])


class PoseTables(Resources):
    """Holds the bones and morph weights of the items that have skins, and their morph offsets."""

    def __init__(self, gl: moderngl.Context, items: Sequence[MeshItem], offsets: Floats) -> None:
        super().__init__()
        self.slots = [slot for slot, item in enumerate(items) if item.geometry.skin]
        numbers: dict[Node, int] = {}
        self._pose_of = [numbers.setdefault(items[slot].node, len(numbers)) for slot in self.slots]
        self._nodes = list(numbers)
        sizes, weights = np.array([(len(node[Posed].texels), node[Posed].weights) for node in numbers]).T
        self.starts = (np.cumsum(sizes) - sizes + weights)[self._pose_of]
        """The texel of the first bone, for each of the `slots`."""
        self._count, self._texels = sizes.sum(), _whole_rows(np.zeros((sizes.sum(), 4), np.float32))
        tables = {"poses": self._texels, "morph_offsets": _whole_rows(offsets.reshape(-1, 4))}
        self._textures = {
            name: self.own(gl.texture((_LIST_WIDTH, len(texels) // _LIST_WIDTH), 4, texels, dtype="f4"))
            for name, texels in tables.items()
        }

    def upload(self) -> Floats:
        """Sends the poses. Returns how far each of the `slots` now reaches from its node."""
        poses = [node[Posed] for node in self._nodes]
        np.concatenate([pose.texels for pose in poses], out=self._texels[: self._count])
        self._textures["poses"].write(self._texels)
        return np.array([pose.reach for pose in poses])[self._pose_of]

    def use(self) -> None:
        for name, texture in self._textures.items():
            texture.use(UNITS[name])


def _whole_rows(texels: Floats) -> Floats:
    return np.pad(texels, ((0, _LIST_WIDTH - len(texels) % _LIST_WIDTH), (0, 0)))
