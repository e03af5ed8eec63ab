"""A set of meshes on the GPU. Its triangles are uploaded once; moving or repainting one updates a table."""

from collections.abc import Callable, Iterable
from functools import partial
from itertools import count, pairwise

import moderngl
import numpy as np

from engine.ecs.tree import Node
from engine.render import culling
from engine.render.batches import Batches, Runs, Slots
from engine.render.columns import BAKED
from engine.render.context import Resources
from engine.render.device import Device
from engine.render.items import (
    SEE_THROUGH,
    MeshItem,
    details_for,
    drawn_parts,
    ignores_light,
    shader_of,
    traits_of,
)
from engine.render.programs import Program
from engine.render.tables import ObjectTables, PoseTables
from engine.transform import mirrors
from engine.view import View
from engine.visuals import Mesh

_MOST_CULLED = 4000  # moving items; with more, Python would spend what the GPU saves
_revisions = count()


class MeshSet(Resources):
    """Draws the meshes of many nodes from one vertex buffer. Each frame: `upload`, `look`, and then draw."""

    def __init__(self, device: Device, nodes: Iterable[Node], still: bool, welds: bool) -> None:
        self._device, self.still = device, still
        self._details = details_for(nodes, device.quality.detail)
        items = [
            MeshItem(node, *part, shader_of(node))
            for node, level in self._details.items()
            for part in drawn_parts(node, level)
        ]
        self._batches = batches = Batches(items, still, welds)
        self.triangles = batches.triangles
        self.needs_normals = False
        """A mesh whose normals were dropped has come to need them."""
        self.casters_changed = False
        """A mesh has begun or ceased to cast a shadow. Whoever keeps a shadow map clears it."""
        self.revision = next(_revisions)
        """Changes with any place or appearance."""
        self._slots: dict[Node, list[int]] = {}
        for slot, item in enumerate(batches.items):
            self._slots.setdefault(item.node, []).append(slot)
        self._traits = np.array(
            list(map(traits_of, batches.items, batches.fine.tolist(), batches.welded.tolist()))
        )
        self._culls = still or len(items) <= _MOST_CULLED
        self._seen, self._looked = np.zeros(len(items), bool), object()
        self._runs: dict[tuple[int, int], list[Runs]] = {}
        self._glass: dict[tuple[int, int], Slots] = {}
        self._baked_for: object = None
        self._shaded = [(slot, item.node) for slot, item in enumerate(batches.items) if item.shader]
        self._splits: list[int] = []

        super().__init__()
        own, packed = self.own, batches.packed()
        self._tables = own(ObjectTables(device.gl, batches.items))
        self._vertices = len(packed.vertices)
        self._indices = own(device.gl.buffer(packed.indices))
        self._buffers = {"mesh": own(device.gl.buffer(packed.vertices))}
        if packed.materials is not None:
            self._buffers["material"] = own(device.gl.buffer(packed.materials))
        self._poses: PoseTables | None = None
        if packed.skin is not None:
            self._buffers["skin"] = own(device.gl.buffer(packed.skin.vertices))
            self._poses = own(PoseTables(device.gl, batches.items, packed.skin.offsets))
            self._tables.surfaces["pose"][self._poses.slots] = self._poses.starts
        self._arrays: dict[Program, moderngl.VertexArray] = {}

    def repaint(self, node: Node) -> bool:
        """Takes a node's new appearance. False if its triangles changed, and the set must be made again."""
        slots, batches = self._slots[node], self._batches
        items = [batches.items[slot] for slot in slots]
        if {part[0] for part in drawn_parts(node, self._details[node])} != {item.geometry for item in items}:
            return False
        if shader_of(node) is not items[0].shader:
            return False
        casts = self._tables.surfaces["casts_shadow"]
        for slot, item in zip(slots, items, strict=True):
            if (welded := bool(batches.welded[slot])) and not ignores_light(item):
                self.needs_normals = True
                return False
            before = casts.item(slot)
            self._tables.repaint(slot, item)
            self.casters_changed |= casts.item(slot) != before
            if (traits := traits_of(item, bool(batches.fine[slot]), welded)) != self._traits[slot]:
                self._traits[slot], self.revision = traits, next(_revisions)
                self._runs, self._glass = {}, {}
        return True

    def moved(self) -> list[Node]:
        """The nodes that have moved, appeared or vanished since the last upload."""
        return [self._batches.items[slot].node for slot in self._tables.moved()]

    def upload(self) -> None:
        if self._shaded:
            self._notice_uniforms()
        if moved := self._tables.upload(moves=not self.still):
            self._notice_mirrors()
        reaches = self._poses.upload() if self._poses else None
        if moved or self._poses:
            self.revision, matrices = next(_revisions), self._tables.matrices
            if self._culls:
                self._centres, self._radii = self._batches.bounds.placed(matrices)
                if self._poses:
                    posed = matrices[self._poses.slots, :3]
                    self._centres[self._poses.slots] = posed[:, :, 3]
                    self._radii[self._poses.slots] = reaches * np.linalg.norm(posed[:, :, :3], axis=(1, 2))
                self._radii += 1.3 * self._tables.surfaces["flutter"]

    def look(self, view: View, smallest: float) -> None:
        """Finds what the draws that follow may show. See `culling.in_view`."""
        if self._looked != (looked := (view, smallest, self.revision)):
            self._looked, seen = looked, self._tables.shown
            if self._culls:
                seen = seen & culling.in_view(self._centres, self._radii, view, smallest)
            if seen.tobytes() != self._seen.tobytes():
                self._seen = seen
                self._runs, self._glass = {}, {}

    def area(self, view: View, having: int) -> culling.Area | None:
        """The part of the picture that the items with some traits are in, if any are."""
        if not len(slots := self._chosen(having, 0).nonzero()[0]):
            return None
        if not self._culls:
            return -1, -1, 1, 1
        return culling.area_of(self._centres[slots], self._radii[slots], view)

    def draw(self, name: str, having: int, lacking: int = 0) -> None:
        """Draws with a program the items in view that have all of some traits, and none of some others."""
        if (runs := self._runs.get((having, lacking))) is None:
            runs = self._runs[having, lacking] = self._batches.runs(self._chosen(having, lacking))
        if runs:
            self._draw(name, runs)

    def draw_depth(self) -> None:
        """Draws every shadow, since what casts one may be out of view."""
        self._draw("depth", self._batches.runs(self._tables.shown))

    def draw_see_through(self, view: View, having: int, lacking: int) -> None:
        """Draws lower layers first, and within a layer from far to near."""
        if (slots := self._glass.get((having, lacking))) is None:
            slots = self._glass[having, lacking] = self._chosen(SEE_THROUGH | having, lacking).nonzero()[0]
        if len(slots):
            distance = view.distances(self._tables.matrices[slots, :3, 3])
            order = slots[np.lexsort((-distance, self._tables.surfaces["layer"][slots]))]
            self._draw("mesh", self._batches.in_order(order, order), see_through=True)

    def bake(self, lighting: object) -> None:
        """Lights every vertex once, for the `baked` program, unless it has been under this `lighting`."""
        if self._baked_for != (wanted := (lighting, self.revision)):
            self._baked_for, program = wanted, self._device.program("bake")
            if "baked" not in self._buffers:
                baked = self._device.gl.buffer(reserve=self._vertices * BAKED.dtype.itemsize)
                self._buffers["baked"] = self.own(baked)
            self._tables.use()
            program["scenery"] = True
            self._array_for(program, indexed=False).transform(
                self._buffers["baked"], moderngl.POINTS, self._vertices
            )

    def _notice_uniforms(self) -> None:
        """Neighbours share a draw while their uniforms are equal. A dict tells no one that it has changed."""
        pairs = pairwise((slot, node[Mesh].uniforms) for slot, node in self._shaded)
        if (splits := [slot for (_, before), (slot, values) in pairs if values != before]) != self._splits:
            self._batches.split(splits)
            self._splits, self._runs = splits, {}

    def _notice_mirrors(self) -> None:
        batches, mirrored = self._batches, None
        # Most worlds have no negative scale, and this is far quicker than a determinant for each item.
        if batches.items[0].node.world.transforms.local[2].min() < 0:
            mirrored = mirrors(self._tables.matrices)
        if mirrored is not batches.mirrored and not np.array_equal(mirrored, batches.mirrored):  # type: ignore[arg-type]
            batches.mirrored = mirrored
            self._runs, self._glass = {}, {}

    def _chosen(self, having: int, lacking: int) -> culling.Mask:
        return np.asarray((self._traits & (having | lacking) == having) & self._seen)

    def _draw(self, name: str, runs: list[Runs], see_through: bool = False) -> None:
        self._tables.use()
        if self._poses:
            self._poses.use()
        for item, offsets, counts, copies, mirrored in runs:
            program = self._program_for(name, item, see_through)
            program["scenery"] = self.still
            array = self._array_for(program)
            if mirrored:
                self._swap_fronts()
            for first_object, instances in copies:
                program["first_object"] = first_object
                array.render(moderngl.TRIANGLES, int(counts[0]), int(offsets[0]) // 4, instances)
            if not copies:
                program["first_object"] = 0
                self._device.calls.draw_runs(array, offsets, counts)
            if mirrored:
                self._swap_fronts()
            if not self._culls:
                self._device.flush()

    def _swap_fronts(self) -> None:
        """Swaps rather than sets, since a picture that is drawn upside down has swapped them already."""
        gl = self._device.gl
        gl.front_face = "cw" if gl.front_face == "ccw" else "ccw"

    def _program_for(self, name: str, item: MeshItem, see_through: bool) -> Program:
        """Without a shader, outlines ignore a material, and shadows heed only what it cuts away."""
        device, material, switches = self._device, item.geometry.material, ["SKIN"] * bool(item.geometry.skin)
        link: Callable[..., Program] = device.program
        if item.shader:
            link = partial(device.scene_shaders.use, item.shader, item.node[Mesh].uniforms)
        elif material and (name == "outline" or (name == "depth" and material.shading.alpha == "opaque")):
            material = None
        if material is None:
            return link(name, *switches)
        return device.materials.use(link, name, material.shading, see_through, *switches)

    def _array_for(self, program: Program, indexed: bool = True) -> moderngl.VertexArray:
        if program not in self._arrays:
            layouts = [(buffer, *program.attributes(label)) for label, buffer in self._buffers.items()]
            read = [layout for layout in layouts if len(layout) > 2]
            array = self._device.gl.vertex_array(program.gl_program, read, self._indices if indexed else None)
            self._arrays[program] = self.own(array)
        return self._arrays[program]
