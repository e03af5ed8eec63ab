"""The multisampled, brighter-than-white picture, and its way to the screen through bloom."""

import moderngl

from engine.render.context import Resources
from engine.render.gpu_world import GpuWorld
from engine.render.kit import Kit
from engine.render.passes import Passes
from engine.render.programs import UNITS
from engine.view import View

_BLOOM_LEVELS = 5


class PostChain:
    """Draws a world with multisampling and bloom, for a target of one size."""

    def __init__(self, kit: Kit, passes: Passes, size: tuple[int, int]) -> None:
        gl, programs = kit.gl, kit.programs
        self.size = size
        self._gl, self._programs, self._passes = gl, programs, passes
        self._hand_over = kit.hand_over
        self._resources = Resources()
        own = self._resources.own
        samples = min(kit.quality.samples, gl.max_samples)
        self._scene = own(
            gl.framebuffer(
                own(gl.renderbuffer(size, 4, samples=samples, dtype="f2")),
                own(gl.depth_renderbuffer(size, samples=samples)),
            )
        )
        self._levels = []
        for level in range(_BLOOM_LEVELS + 1):
            texture = own(gl.texture((max(1, size[0] >> level), max(1, size[1] >> level)), 4, dtype="f2"))
            texture.repeat_x = texture.repeat_y = False
            self._levels.append((texture, own(gl.framebuffer(texture))))
        self._blur = own(gl.vertex_array(programs["blur"].gl_program, []))
        self._present = own(gl.vertex_array(programs["present"].gl_program, []))

    def draw(self, gpu: GpuWorld, view: View, target: moderngl.Framebuffer) -> None:
        self._scene.use()
        self._scene.clear(*gpu.environment.horizon, 1)
        self._hand_over()
        for meshes in reversed(gpu.meshes):  # what moves is mostly in front, so it spares the pixels behind
            meshes.look(view, 0)
            self._passes.solids(meshes)
        self._passes.sky()
        self._passes.details(gpu, view, self._scene)
        self._present_to(target)

    def _present_to(self, target: moderngl.Framebuffer) -> None:
        self._gl.copy_framebuffer(self._levels[0][1], self._scene)
        self._hand_over()
        self._gl.enable_only(moderngl.NOTHING)
        for level in range(_BLOOM_LEVELS):
            self._filter(level, level + 1, threshold=1.05 if level == 0 else 0)
        self._gl.enable_only(moderngl.BLEND)  # the filter writes no alpha, so each level adds to the next
        for level in range(_BLOOM_LEVELS, 1, -1):
            self._filter(level, level - 1, threshold=0)
        self._gl.enable_only(moderngl.NOTHING)
        target.use()
        self._levels[0][0].use(UNITS["scene"])
        self._levels[1][0].use(UNITS["bloom"])
        self._present.render(moderngl.TRIANGLES, 3)
        self._hand_over()

    def _filter(self, source: int, target: int, threshold: float) -> None:
        self._levels[target][1].use()
        self._levels[source][0].use(UNITS["source"])
        self._programs["blur"]["threshold"] = threshold
        self._blur.render(moderngl.TRIANGLES, 3)
        self._hand_over()

    def release(self) -> None:
        self._resources.release()
