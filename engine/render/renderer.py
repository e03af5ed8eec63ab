"""Draws a world, and then its widgets."""

import math
from collections.abc import Callable
from functools import cached_property

import moderngl

from engine.render.columns import BLOCKS
from engine.render.device import Device
from engine.render.drawn import ENGINE_PASSES, passes_of
from engine.render.frame import FrameBlock
from engine.render.glyph_texture import GlyphTexture
from engine.render.gpu_world import GpuWorld
from engine.render.low_quality import LowQualityPicture
from engine.render.passes import Passes
from engine.render.post import PostChain
from engine.render.programs import ALWAYS, UNITS, WITH_PIXEL_LIGHT, WITH_VERTEX_LIGHT
from engine.render.quality import FULL_SCALES, Quality
from engine.render.widget_quads import WidgetQuads
from engine.ui.painter import Painter
from engine.view import View
from engine.world import World

_REHEARSED_FRAME = 3
_UNSCALED = {False: 1.0, True: 1.0}
_SETS_OFF, _COMES_TO_REST = 1e-3, 1e-4
"""Changes of the view's matrix in a frame. They differ, so that a slow camera does not flicker."""


class Renderer:
    """Draws a world from a `View`, and widgets over it.

    Keeps the last world it drew on the GPU. `between` is called between passes, to poll for input.
    `finish` waits for the drawing so far, and takes input meanwhile.
    """

    def __init__(
        self,
        gl: moderngl.Context,
        quality: Quality,
        between: Callable[[], object] = lambda: None,
        finish: Callable[[], object] | None = None,
    ) -> None:
        self.gl, self.quality, self._between = gl, quality, between
        self.scene_scales = dict(FULL_SCALES)
        """The size at which `low` draws the scene, as a share of the target's, by `camera_moving`."""
        self.camera_moving = False
        """Whether the last view was not that of the frame before."""
        self._view: View | None = None
        self._frames_of_world = 0
        self._gpu_world: GpuWorld | None = None
        self._picture: PostChain | LowQualityPicture | None = None
        self._frame = FrameBlock()
        self._device = device = Device(gl, quality, between, finish or gl.finish)
        self._block = device.own(gl.buffer(reserve=self._frame.numbers.nbytes, dynamic=True))
        self._atlas, self._widgets = device.own(GlyphTexture(gl)), device.own(WidgetQuads(device))

    def link_shaders(self) -> None:
        """Links the programs that every world needs, as a world's second frame does. Raises UserError."""
        for name in ALWAYS | (WITH_PIXEL_LIGHT if self.quality.pixel_light else WITH_VERTEX_LIGHT):
            self._device.program(name)
        for kind in ENGINE_PASSES:
            if not kind.on_demand:
                self._device.program(kind.shader())

    @cached_property
    def _passes(self) -> Passes:
        """Left until there is a world, so that a first frame of widgets comes sooner."""
        return self._device.own(Passes(self._device))

    @property
    def triangles(self) -> int:
        """How many triangles the last world's meshes have."""
        return sum(meshes.triangles for meshes in self._gpu_world.meshes) if self._gpu_world else 0

    @property
    def errors(self) -> list[str]:
        """Why each of the last world's own shaders does not compile. Their meshes are drawn plain."""
        return [*self._device.scene_shaders.errors.values()]

    def draw(self, world: World, view: View, target: moderngl.Framebuffer) -> None:
        """Draws a world. Raises UserError if the shader of one of its passes is broken."""
        passes, gpu = self._passes, self._uploaded(world)
        gpu.update(view)
        self._device.bound = None
        picture = self._picture_for(target.viewport[2:])
        if gpu.relit:
            self._frame.set_environment(gpu.environment, self.quality)
        self._follow(view)
        self._frame.set_view(view, world.time, upside_down=isinstance(picture, LowQualityPicture))
        self._frame.set_lights(gpu.lamps)
        self._block.write(self._frame.numbers)
        self._block.bind_to_uniform_block(BLOCKS["Frame"])
        self._atlas.use(UNITS["atlas"])
        self.gl.blend_func = moderngl.ONE, moderngl.ONE_MINUS_SRC_ALPHA
        self._between()

        passes.shadows(gpu)
        gpu.relit = False
        self._frames_of_world += 1
        if self._frames_of_world == 2:  # the first waits only for those that it uses
            self.link_shaders()
        if isinstance(picture, LowQualityPicture):
            scales = _UNSCALED if any(each.sharp for each in gpu.phases["solid"]) else self.scene_scales
            if self._frames_of_world == _REHEARSED_FRAME and not self.camera_moving:
                # Unseen, so that the driver compiles now what it would when the camera first sets off.
                picture.draw(gpu, view, target, scales[True], moving=True)
            picture.draw(gpu, view, target, scales[self.camera_moving], self.camera_moving)
        else:
            picture.draw(gpu, view, target)

    def draw_widgets(self, painter: Painter, target: moderngl.Framebuffer) -> None:
        """Draws over whatever the target holds."""
        painter.refresh(target.viewport[2:])  # first, since it may add glyphs
        self._atlas.use(UNITS["atlas"])
        target.use()
        self.gl.enable_only(moderngl.BLEND)
        self.gl.blend_func = moderngl.ONE, moderngl.ONE_MINUS_SRC_ALPHA
        self._widgets.draw(painter, target)
        self._device.flush()

    def release(self) -> None:
        for part in (self._gpu_world, self._picture, self._device):
            if part is not None:
                part.release()
        self._gpu_world = self._picture = None

    def _follow(self, view: View) -> None:
        before, self._view = self._view or view, view
        least = _COMES_TO_REST if self.camera_moving else _SETS_OFF
        changed = before is not view and before.aspect == view.aspect
        self.camera_moving = changed and max(map(math.dist, view.matrix_rows, before.matrix_rows)) > least

    def _uploaded(self, world: World) -> GpuWorld:
        passes, gpu = passes_of(world), self._gpu_world
        if gpu is not None and gpu.world is world and gpu.kinds is passes:
            return gpu
        self._gpu_world, self._view, self._frames_of_world = None, None, 0
        self._device.scene_shaders.errors.clear()
        if gpu is not None:
            gpu.release()
            if self._device.is_software:
                self._device.calls.release_compiler()
        self._gpu_world = GpuWorld(self._device, world, passes)
        return self._gpu_world

    def _picture_for(self, size: tuple[int, int]) -> PostChain | LowQualityPicture:
        if self._picture is None or self._picture.size != size:
            if self._picture is not None:
                self._picture.release()
            kind = PostChain if self.quality.pixel_light else LowQualityPicture
            self._picture = kind(self._device, self._passes, size)
        return self._picture
