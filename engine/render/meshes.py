"""A set of meshes on the GPU. Its triangles are uploaded once; moving or repainting one updates a table."""

from collections.abc import Iterable
from itertools import groupby
from operator import attrgetter

import moderngl
import numpy as np

from engine.columns import Columns
from engine.geometry.coat import Finish
from engine.node import Node
from engine.render.batches import Draw, Item, detail_for, pack, parts_for
from engine.render.coats import Coats
from engine.render.columns import MATERIAL, PASSES
from engine.render.context import Resources
from engine.render.patterns import LAYER_OF
from engine.render.programs import UNITS, Program
from engine.view import View
from engine.visuals import Mesh

_TABLE_WIDTH = 256
_SURFACE = Columns(**MATERIAL.widths, **PASSES.widths)


def _surface(item: Item) -> list[float]:
    mesh, coat = item.node[Mesh], item.geometry.coat
    red, green, blue = (
        mesh.color[0] * item.tint[0],
        mesh.color[1] * item.tint[1],
        mesh.color[2] * item.tint[2],
    )
    return _SURFACE.row(
        color=(red, green, blue),
        opacity=mesh.opacity,
        accent=mesh.accent or (red * 0.72, green * 0.7, blue * 0.74),
        accent_glow=mesh.accent_glow,
        glow=max(mesh.glow, 1) if coat and coat.finish.unlit else mesh.glow,
        shine=mesh.shine,
        feather=mesh.feather,
        haze=mesh.haze,
        pattern=LAYER_OF[mesh.pattern],
        pattern_frequency=1 / mesh.pattern_size,
        layer=mesh.layer,
        flutter=mesh.flutter,
        casts_shadow=mesh.shadow and mesh.opacity >= 1,
        outline_pixels=mesh.outline,
    )


class MeshSet:
    """Draws the meshes of many nodes from one vertex buffer."""

    def __init__(
        self,
        gl: moderngl.Context,
        programs: dict[str, Program],
        coats: Coats,
        nodes: Iterable[Node],
        detail: float,
        still: bool,
    ) -> None:
        self._details = {node: detail_for(node, detail) for node in nodes}
        items = [
            Item(node, *part) for node, level in self._details.items() for part in parts_for(node, level)
        ]
        self._batches = batches = pack(items, still)
        self._seen_from, self._seen = b"", list[Draw]()
        self._still = still
        self._gl, self._programs, self._coats = gl, programs, coats
        self._store = items[0].node.world.transforms
        self.rows = np.array([item.node.row for item in batches.items])
        self._slots: dict[Node, list[int]] = {}
        for slot, item in enumerate(batches.items):
            self._slots.setdefault(item.node, []).append(slot)

        height = -(-len(items) // _TABLE_WIDTH)
        self._materials = _SURFACE.rows(height * _TABLE_WIDTH)
        self._named = _SURFACE.named(self._materials)
        self._materials[: len(items)] = [_surface(item) for item in batches.items]
        self._matrices = np.zeros((height * _TABLE_WIDTH, 4, 4), np.float32)
        self._repainted = True
        self._see_through = self.rows[:0]
        self._blended = np.array(
            [bool(draw.finish and draw.finish.alpha == "blend") for draw in batches.alone]
        )
        self._solves = -1

        self._resources = Resources()
        own = self._resources.own
        self._matrix_table, self._material_table = (
            own(gl.texture((_TABLE_WIDTH * 4, height), 4, dtype="f4")) for _ in range(2)
        )
        vertices, indices = own(gl.buffer(batches.vertices)), own(gl.buffer(batches.indices))
        self._indices, self._buffers = indices, {"mesh": vertices}
        if batches.coats is not None:
            self._buffers["coat"], batches.coats = own(gl.buffer(batches.coats)), None
        self._arrays: dict[Program, moderngl.VertexArray] = {}
        self.triangles = sum(draw.count * draw.instances for draw in batches.chunks) // 3
        batches.vertices = batches.vertices[:0].copy()  # the GPU has them now

    def repaint(self, node: Node) -> bool:
        """Takes a node's new material. False if its triangles changed, and the set must be made again."""
        slots, items = self._slots[node], self._batches.items
        if [part[0] for part in parts_for(node, self._details[node])] != [items[n].geometry for n in slots]:
            return False
        if (node[Mesh].outline > 0) != (self._named["outline_pixels"][slots[0]] > 0):
            return False
        for slot in slots:
            self._materials[slot] = _surface(items[slot])
        self._repainted = True
        return True

    def moved(self) -> list[Node]:
        """The nodes that have moved, appeared or vanished since the last upload."""
        if self._solves in (-1, self._store.solves):
            return []
        changed = np.flatnonzero(self._store.version[self.rows] > self._solves)
        return [self._batches.items[slot].node for slot in changed.tolist()]

    def upload(self) -> None:
        count = len(self.rows)
        if self._repainted:
            self._material_table.write(np.ascontiguousarray(self._materials[:, : MATERIAL.width]))
            self._see_through = np.flatnonzero((self._named["opacity"][:count] < 1) | self._blended)
        if self._repainted or (not self._still and self._solves != self._store.solves):
            matrices = self._matrices[:count]
            np.take(self._store.matrices, self.rows, axis=0, out=matrices, mode="clip")
            matrices[:, 3, : PASSES.width] = self._materials[:count, MATERIAL.width :]
            matrices[~self._store.shown[self.rows]] = 0
            self._matrix_table.write(self._matrices)
        self._repainted, self._solves = False, self._store.solves

    def draw_depth(self) -> None:
        self._draw("depth", self._batches.chunks)

    def draw_solid(self, view: View) -> None:
        self._draw("mesh", self._in_view(view) if self._still else self._batches.chunks)

    def _in_view(self, view: View) -> list[Draw]:
        """The still chunks that the camera can see. It mostly stands still too."""
        if self._seen_from != (key := view.matrix.tobytes()):
            clip = self._batches.corners @ view.matrix
            sides, w = clip[..., :2], clip[..., 3:]
            beyond = np.concatenate([sides < -w, sides > w, w < 0], axis=2)
            hidden = np.asarray(np.asarray(np.all(beyond, axis=1)).any(axis=1)).tolist()
            self._seen = [chunk for chunk, out in zip(self._batches.chunks, hidden, strict=True) if not out]
            self._seen_from = key
        return self._seen

    def draw_outlines(self) -> None:
        self._draw("outline", self._batches.outlined)

    def draw_see_through(self, view: View) -> None:
        """Lower layers first, and within a layer from far to near."""
        slots = self._see_through[self._store.shown[self.rows[self._see_through]]]
        if len(slots):
            distance = np.square(self._matrices[slots, :3, 3] - view.eye).sum(1)
            order = slots[np.lexsort((-distance, self._named["layer"][slots]))]
            self._draw("mesh", [self._batches.alone[slot] for slot in order.tolist()], see_through=True)

    def _draw(self, name: str, draws: list[Draw], see_through: bool = False) -> None:
        if not draws:
            return
        self._matrix_table.use(UNITS["matrices"])
        self._material_table.use(UNITS["materials"])
        for finish, run in groupby(draws, attrgetter("finish")):
            program = self._program_for(name, finish, see_through)
            array, current = self._array_for(program), None
            for first, count, first_object, instances, _ in run:
                if first_object != current:
                    program["first_object"] = current = first_object
                array.render(moderngl.TRIANGLES, count, first, instances)

    def _program_for(self, name: str, finish: Finish | None, see_through: bool) -> Program:
        """Outlines ignore a coat, and shadows heed only what it cuts away."""
        if finish is None or name == "outline" or (name == "depth" and finish.alpha == "opaque"):
            return self._programs[name]
        program = self._coats.use(name, finish, see_through)
        program["stage"] = not self._still
        return program

    def _array_for(self, program: Program) -> moderngl.VertexArray:
        if program not in self._arrays:
            layouts = [(buffer, *program.attributes(label)) for label, buffer in self._buffers.items()]
            read = [layout for layout in layouts if len(layout) > 2]
            array = self._gl.vertex_array(program.gl_program, read, self._indices)
            self._arrays[program] = self._resources.own(array)
        return self._arrays[program]

    def release(self) -> None:
        self._resources.release()
