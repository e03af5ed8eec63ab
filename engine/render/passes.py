"""The passes that draw a world into whatever picture is in use."""

import moderngl
import numpy as np

from engine.geometry.geometry import POSITION, unit
from engine.geometry.shapes import lathe
from engine.render import patterns
from engine.render.context import Resources, add_mipmaps, depths_only
from engine.render.device import Device
from engine.render.gpu_world import GpuWorld
from engine.render.meshes import MeshSet
from engine.render.programs import UNITS
from engine.view import View


class Passes(Resources):
    """Draws shadows, meshes, the sky and the draw passes. `having` and `lacking` are traits of meshes."""

    def __init__(self, device: Device) -> None:
        super().__init__()
        self._device, self._gl, quality = device, device.gl, device.quality
        size = patterns.SIZE, patterns.SIZE, len(patterns.LAYER_OF)
        self._patterns = self.own(self._gl.texture_array(size, 1, patterns.pattern_pixels()))
        add_mipmaps(self._patterns, finely=quality.pixel_light)
        self._shadows = {n: self._shadow_map(getattr(quality, n)) for n in ("scenery_shadow", "stage_shadow")}
        self._sky = self._sky_dome()

    def shadows(self, gpu: GpuWorld) -> None:
        """Draws the scenery's shadow map if it has changed, and the small map for what moves."""
        for name, casters, due in (
            ("scenery_shadow", gpu.scenery, gpu.relit),
            ("stage_shadow", gpu.actors, self._device.quality.stage_shadow),
        ):
            texture, framebuffer = self._shadows[name]
            if due:
                self._gl.enable_only(moderngl.DEPTH_TEST | moderngl.CULL_FACE)
                framebuffer.use()
                framebuffer.clear()
                # An empty border means that all beyond the map is in sunlight.
                framebuffer.viewport = 2, 2, texture.width - 4, texture.height - 4
                if casters:
                    self._gl.polygon_offset = 2, 2
                    casters.draw_depth()
                    self._gl.polygon_offset = 0, 0
                self._device.flush_and_wait()
            texture.use(UNITS[name])
        self._patterns.use(UNITS["patterns"])

    def solids(self, meshes: MeshSet | None, having: int = 0, lacking: int = 0, plain: str = "") -> None:
        """Draws solid meshes. `plain` names a cheaper program, for those that can do with one."""
        if meshes is not None:
            meshes.draw_solids(having, lacking, plain)
            self._device.flush()

    def sky(self) -> None:
        """Draws what is above the horizon. The picture must have been cleared to the horizon's colour."""
        self._gl.cull_face = "front"
        self._sky.render()
        self._gl.cull_face = "back"

    def details(self, gpu: GpuWorld, view: View, picture: moderngl.Framebuffer, lacking: int = 0) -> None:
        """Draws what goes over the solid meshes and the sky: the draw passes by phase, and glass."""
        for each in gpu.phases["solid"]:
            each.draw()
        picture.depth_mask = False
        self._gl.enable(moderngl.BLEND)
        for each in gpu.phases["decal"]:
            each.draw()
        self.glass(gpu, view, lacking=lacking)
        self._gl.disable(moderngl.CULL_FACE)
        for each in gpu.phases["effect"]:
            each.draw()
        picture.depth_mask = True
        self._device.flush_and_wait()

    def glass(self, gpu: GpuWorld, view: View, having: int = 0, lacking: int = 0) -> None:
        """Draws the see-through meshes: the still ones, and then those that move."""
        for meshes in gpu.meshes:
            meshes.draw_see_through(view, having, lacking)

    def _shadow_map(self, size: int) -> tuple[moderngl.Texture, moderngl.Framebuffer]:
        texture = self.own(self._device.calls.shadow_texture(max(size, 8)))
        return texture, depths_only(self._gl, texture, self)

    def _sky_dome(self) -> moderngl.VertexArray:
        # The rings crowd toward the horizon, where the colour changes fastest.
        heights = np.linspace(0, 1, 16) ** 2 * np.pi / 2
        dome = lathe(np.stack([np.cos(heights), np.sin(heights)], 1), 36)
        directions = self.own(self._gl.buffer(unit(dome.vertices[:, POSITION])[dome.triangles]))
        program = self._device.program("sky").gl_program
        return self.own(self._gl.vertex_array(program, directions, "in_direction"))
