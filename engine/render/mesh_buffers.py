"""The triangles of a set of meshes on the GPU, and the calls that draw runs of them."""

from collections.abc import Callable, Iterator
from functools import partial
from typing import Any

import moderngl
from numpy.typing import NDArray

from engine.render.batches import Packed, Runs
from engine.render.columns import BAKED
from engine.render.context import Resources
from engine.render.device import Call, Device
from engine.render.gl_calls import render_call
from engine.render.items import MeshItem
from engine.render.programs import Program
from engine.visuals import Mesh


class MeshBuffers(Resources):
    """Holds vertices and indices. A draw is a list of calls, which can be made again in each frame."""

    def __init__(self, device: Device, still: bool) -> None:
        super().__init__()
        self._device, self._still = device, still
        self._buffers: dict[str, moderngl.Buffer] = {}
        self._arrays: dict[Program, moderngl.VertexArray] = {}
        self._vertices = 0

    def add(self, packed: Packed) -> None:
        self._write("indices", packed.first_index * 4, packed.indices)
        for label, rows in packed.vertices.items():
            self._write(label, packed.first_vertex * rows[0].nbytes, rows)
        self._vertices = packed.first_vertex + len(packed.vertices["mesh"])

    def bake(self) -> None:
        """Places and lights every vertex, for the `baked` program."""
        program = self._device.program("bake")
        if "baked" not in self._buffers:
            self._buffers["baked"] = self.own(self._device.gl.buffer(reserve=4))
        if (baked := self._buffers["baked"]).size < (size := self._vertices * BAKED.dtype.itemsize):
            baked.orphan(size)
        program["scenery"] = True
        self._array_for(program, indexed=False).transform(baked, moderngl.POINTS, self._vertices)

    def calls(self, name: str, runs: list[Runs], see_through: bool, flushed: bool) -> list[Call]:
        """Lists the calls that draw some runs with a program. `flushed` has a flush after each run."""
        calls: list[Call] = []
        for run in runs:
            calls += self._calls_for(name, run, see_through)
            calls += [self._device.flush] * flushed
        if calls and name == "outline":  # which is the back of a larger copy
            cull = partial(setattr, self._device.gl, "cull_face")
            return [partial(cull, "front"), *calls, partial(cull, "back")]
        return calls

    def _calls_for(self, name: str, run: Runs, see_through: bool) -> Iterator[Call]:
        item, (number, first), more, copies, mirrored = run
        program = self._ready(name, item, see_through)
        render = partial(render_call(self._array_for(program)), moderngl.TRIANGLES, number, first)
        if item.shader or item.geometry.material:
            yield partial(self._ready, name, item, see_through)
        if "scenery" in program:
            yield partial(program.__setitem__, "scenery", self._still)
        if mirrored:
            yield self._swap_fronts
        if copies:
            yield partial(_draw_copies, program, render, copies)
        else:
            yield partial(render, 1)
            if more[2]:
                yield self._device.calls.drawing_more(*more)
        if mirrored:
            yield self._swap_fronts

    def _swap_fronts(self) -> None:
        """Swaps rather than sets, since a picture that is drawn upside down has swapped them already."""
        gl = self._device.gl
        gl.front_face = "cw" if gl.front_face == "ccw" else "ccw"

    def _ready(self, name: str, item: MeshItem, see_through: bool) -> Program:
        """Gives an item's program, with its pictures and uniforms set.

        Without a shader, outlines ignore a material, and shadows heed only what it cuts away.
        """
        device, material, skin = self._device, item.geometry.material, item.geometry.skin
        switches = skin.switches if skin else ()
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
            buffers = dict(self._buffers)
            indices = buffers.pop("indices")
            layouts = [(buffer, *program.attributes(label)) for label, buffer in buffers.items()]
            read = [layout for layout in layouts if len(layout) > 2]
            array = self._device.gl.vertex_array(program.gl_program, read, indices if indexed else None)
            self._arrays[program] = self.own(array)
        return self._arrays[program]

    def _write(self, label: str, at: int, rows: NDArray[Any]) -> None:
        """Puts rows into a buffer, at a byte. The buffer grows in place, so what reads it stays bound."""
        if label not in self._buffers:
            self._buffers[label] = self.own(self._device.gl.buffer(reserve=at + rows.nbytes))
        if (buffer := self._buffers[label]).size < at + rows.nbytes:
            kept = buffer.read()
            buffer.orphan((at + rows.nbytes) * 3 // 2)
            buffer.write(kept)
        buffer.write(rows, at)


def _draw_copies(program: Program, render: Callable[[int], object], copies: list[tuple[int, int]]) -> None:
    for first_object, count in copies:
        program["first_object"] = first_object
        render(count)
    program["first_object"] = 0
