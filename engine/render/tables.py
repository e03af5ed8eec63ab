"""Each item's matrix and appearance, in the textures that the mesh shaders read them from."""

import struct
from collections.abc import Sequence
from itertools import starmap
from operator import attrgetter

import moderngl
import numpy as np

from engine.ecs.tree import Node
from engine.geometry.geometry import Floats
from engine.maths.columns import Columns
from engine.maths.hierarchy import as_index
from engine.meshes.rig import Posed
from engine.render.batches import Slots
from engine.render.columns import APPEARANCE, LIST_BITS, PASSES, TABLE_BITS
from engine.render.context import Resources
from engine.render.items import SURFACE, MeshItem, span_of, surface_of
from engine.render.programs import UNITS
from engine.transform import TransformStore
from engine.visuals import Mesh

_WIDTH, _LIST_WIDTH = 1 << TABLE_BITS, 1 << LIST_BITS
_SLOT = Columns(**SURFACE.widths, tint=3, span=1)
_NO_MESH = Mesh()
_COLOR = struct.Struct("3f")
_FLUTTER_REACH = 1.3


def new_table(gl: moderngl.Context, count: int) -> tuple[moderngl.Texture, Floats]:
    """Makes a texture for `table.glsl` with at least so many slots, and the array to fill it from."""
    height = -(-count // _WIDTH)
    return gl.texture((_WIDTH * 4, height), 4, dtype="f4"), np.zeros((height * _WIDTH, 4, 4), np.float32)


class ObjectTables:
    """Keeps a row for each slot, and sends the GPU a table only when it has changed."""

    def __init__(self, gl: moderngl.Context, store: TransformStore) -> None:
        self._gl, self._store = gl, store
        self._textures: dict[str, moderngl.Texture] = {}
        self._meshes: list[Mesh] = []
        self._rows = np.zeros(0, np.intp)
        """Each slot's row in the world's transforms, or 0 if it is free."""
        self._surfaces, self._matrices = _SLOT.rows(0), np.zeros((0, 4, 4), np.float32)
        self._painted: tuple[Slots | None, list[Mesh]] = None, []
        self._repainted = self._reshaped = False
        self._solves, self._bits = store.solves, 0

    def assign(self, slots: list[int], items: Sequence[MeshItem]) -> None:
        """Fills some slots, which may be new ones at the end. `items` has every slot's."""
        if (count := len(items)) > len(self._meshes):
            self._resize(count)
        chosen = [items[slot] for slot in slots]
        for slot, item in zip(slots, chosen, strict=True):
            self._meshes[slot] = item.node[Mesh]
        self._rows[slots] = [item.node.row for item in chosen]
        self._surfaces[slots] = [_row_of(item) for item in chosen]
        self._repainted = self._reshaped = True
        self._bits = 0

    def free(self, slots: list[int]) -> None:
        self._rows[slots], self._reshaped = 0, True

    def repaint(self, slot: int, item: MeshItem) -> None:
        """Takes all of one item's appearance."""
        if self._meshes[slot] is not item.node[Mesh]:
            self._painted = None, []
        self._meshes[slot], surface = item.node[Mesh], np.array(_row_of(item), np.float32)
        surface[SURFACE["pose"]] = self.surfaces["pose"][slot]
        if surface.tobytes() != self._surfaces[slot].tobytes():
            self._surfaces[slot], self._repainted, self._reshaped = surface, True, True

    def paint(self, name: str, slots: Slots) -> list[int]:
        """Takes one `PAINT` field of many items. Returns those that may now need other passes, to repaint."""
        if slots is not self._painted[0]:
            self._painted = slots, [self._meshes[slot] for slot in slots.tolist()]
        values, column, self._repainted = map(attrgetter(name), self._painted[1]), self.surfaces[name], True
        if name == "color":
            try:
                colours = np.frombuffer(b"".join(starmap(_COLOR.pack, values)), np.float32)
            except struct.error:
                return list(slots.tolist())
            index = as_index(slots)
            column[index] = colours.reshape(-1, 3) * self.surfaces["tint"][index]
            return []
        before, after = column[slots], np.fromiter(values, np.float32, len(slots))
        column[slots] = after
        return list(slots[(before * after <= 0) | ((before - 1) * (after - 1) <= 0)].tolist())

    def moved(self) -> list[int]:
        """The slots that have moved, appeared or vanished since the last upload."""
        self._bits = self._bits or self._store.bits(self._rows)
        if not self._store.moved_since(self._solves) & self._bits:
            return []
        return list((self._store.version.take(self._rows) > self._solves).nonzero()[0].tolist())

    def states(self) -> Floats:
        """Copies each slot's place, appearance and visibility into one row."""
        count = len(self.matrices)
        return np.hstack([self.matrices.reshape(count, 16), self._surfaces[:count], self.shown[:, None]])

    def place(self) -> None:
        """Reads where each slot is, and whether it is shown."""
        self._store.matrices.take(self._rows, 0, self.matrices, "clip")
        self._passes[0][...] = self._passes[1]
        if self._reshaped or self._store.shown_at > self._solves:
            self.shown = self._store.shown.take(self._rows) & (self._rows > 0)

    def upload(self, moves: bool) -> tuple[bool, bool]:
        """Sends the tables that have changed. Returns whether the appearances had, and whether the places."""
        if repainted := self._repainted:
            self._textures["appearances"].write(np.ascontiguousarray(self._surfaces[:, : APPEARANCE.width]))
            self.flutters = _FLUTTER_REACH * self.surfaces["flutter"]
        if moved := self._reshaped or (moves and self._solves != self._store.solves):
            self.place()
            self._textures["matrices"].write(self._matrices)
        self._repainted, self._reshaped, self._solves = False, False, self._store.solves
        return repainted, moved

    def release(self) -> None:
        while self._textures:
            self._textures.popitem()[1].release()

    def _resize(self, count: int) -> None:
        self._rows = np.append(self._rows, np.zeros(count - len(self._rows), np.intp))
        self._meshes += [_NO_MESH] * (count - len(self._meshes))
        if count > len(self._surfaces):
            self.release()
            self._textures["matrices"], self._matrices = new_table(self._gl, count)
            self._textures["appearances"], _ = new_table(self._gl, count)
            self._surfaces = np.pad(self._surfaces, ((0, len(self._matrices) - len(self._surfaces)), (0, 0)))
        self.surfaces, self.matrices = _SLOT.named(self._surfaces[:count]), self._matrices[:count]
        # Where `PASSES` goes in the matrices, and where it comes from, each as one item a slot.
        pair = self.matrices[:, 3, : PASSES.width], self._surfaces[:count, APPEARANCE.width : SURFACE.width]
        self._passes = [each.view(f"V{PASSES.dtype.itemsize}") for each in pair]

    def use(self) -> None:
        for name, texture in self._textures.items():
            texture.use(UNITS[name])


class PoseTables(Resources):
    """Holds the bones and morph weights of the items that have skins, and their morph offsets."""

    def __init__(self, gl: moderngl.Context, skinned: dict[int, Node], offsets: Floats) -> None:
        super().__init__()
        self.slots = list(skinned)
        numbers: dict[Node, int] = {}
        self._pose_of = [numbers.setdefault(node, len(numbers)) for node in skinned.values()]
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


def _row_of(item: MeshItem) -> list[float]:
    return [*surface_of(item), *item.tint, span_of(item.node[Mesh])]


def _whole_rows(texels: Floats) -> Floats:
    return np.pad(texels, ((0, _LIST_WIDTH - len(texels) % _LIST_WIDTH), (0, 0)))
