"""The multisampled, brighter-than-white picture, and its way to the screen through bloom."""

import moderngl

from engine.render.context import Resources
from engine.render.device import Device
from engine.render.gpu_world import GpuWorld
from engine.render.passes import Passes
from engine.render.programs import UNITS
from engine.view import View

_BLOOM_LEVELS = 5


class PostChain(Resources):
    """Draws a world with multisampling and bloom, for a target of one size."""

    def __init__(self, device: Device, passes: Passes, size: tuple[int, int]) -> None:
        gl = device.gl
        self.size = size
        self._gl, self._passes, self._flush = gl, passes, device.flush
        super().__init__()
        own = self.own
        samples = min(device.quality.samples, gl.max_samples)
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
        self._blur, self._present = own(device.quads("blur")), own(device.quads("present"))

    def draw(self, gpu: GpuWorld, view: View, target: moderngl.Framebuffer) -> None:
        self._gl.enable_only(moderngl.DEPTH_TEST | moderngl.CULL_FACE)
        self._scene.use()
        self._scene.clear(*gpu.environment.horizon, 1)
        self._flush()
        for meshes in reversed(gpu.meshes):  # what moves is mostly in front, so it spares the pixels behind
            meshes.look(view, 0)
            self._passes.solids(meshes)
        self._passes.sky()
        self._passes.details(gpu, view, self._scene)
        self._present.program["vignette"] = gpu.environment.vignette
        self._present_to(target)

    def _present_to(self, target: moderngl.Framebuffer) -> None:
        self._gl.copy_framebuffer(self._levels[0][1], self._scene)
        self._flush()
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
        self._present.draw_strip(3)
        self._flush()

    def _filter(self, source: int, target: int, threshold: float) -> None:
        self._levels[target][1].use()
        self._levels[source][0].use(UNITS["source"])
        self._blur.program["threshold"] = threshold
        self._blur.draw_strip(3)
        self._flush()
