"""Draws a world, and then its widgets."""

from collections.abc import Callable
from struct import pack

import moderngl
import numpy as np

from engine.geometry.geometry import POSITION, unit
from engine.geometry.shapes import lathe
from engine.node import Node
from engine.render import patterns
from engine.render.coats import Coats
from engine.render.context import Resources
from engine.render.frame import FrameBlock
from engine.render.glyph_texture import GlyphTexture
from engine.render.gpu_world import GpuWorld
from engine.render.post import PostChain
from engine.render.programs import UNITS, link_all
from engine.render.quality import Quality
from engine.render.widget_quads import WidgetQuads
from engine.ui.painter import Painter
from engine.view import View
from engine.visuals import Trail
from engine.world import World

_TRAIL_POINTS = 32


class Renderer:
    """Draws a world from a `View`, and widgets over it.

    Keeps the last world it drew on the GPU. `between` is called between passes, to poll for input.
    """

    def __init__(
        self, gl: moderngl.Context, quality: Quality, between: Callable[[], object] = lambda: None
    ) -> None:
        self.gl, self.quality, self._between = gl, quality, between
        self._gpu_world: GpuWorld | None = None
        self._post: PostChain | None = None
        self._frame = FrameBlock()
        self._resources = Resources()
        own = self._resources.own
        try:
            self._programs = link_all(gl, quality.samples > 0, self._resources)
        except BaseException:
            self._resources.release()
            raise
        self._block = own(gl.buffer(reserve=self._frame.numbers.nbytes, dynamic=True))
        self._atlas = own(GlyphTexture(gl))
        self._patterns = own(self._pattern_texture())
        self._shadows = {
            name: self._shadow_map(getattr(quality, name)) for name in ("scenery_shadow", "stage_shadow")
        }
        self._sky = self._sky_dome()
        self._trail = own(gl.vertex_array(self._programs["trail"].gl_program, []))
        self._coats = own(Coats(gl, quality))
        self._widgets = own(WidgetQuads(gl, self._programs["ui"], self._coats))

    @property
    def triangles(self) -> int:
        """How many triangles the last world's meshes have."""
        return sum(meshes.triangles for meshes in self._gpu_world.meshes.values()) if self._gpu_world else 0

    def draw(self, world: World, view: View, target: moderngl.Framebuffer) -> None:
        gpu = self._uploaded(world)
        gpu.update()
        if gpu.relit:
            self._frame.set_environment(gpu.environment, self.quality)
        self._frame.set_view(view, world.time)
        self._frame.set_lights(gpu.lights(view))
        self._block.write(self._frame.numbers)
        self._block.bind_to_uniform_block(0)
        self.gl.blend_func = moderngl.ONE, moderngl.ONE_MINUS_SRC_ALPHA
        self.gl.enable_only(moderngl.DEPTH_TEST | moderngl.CULL_FACE)
        self._between()

        self._cast_shadows(gpu)
        post = self._post_for(target.viewport[2:]) if self.quality.samples else None
        picture = post.scene if post else target
        picture.use()
        picture.clear(*gpu.environment.horizon, 1)
        self._draw_solid(gpu, view)
        self._between()
        picture.depth_mask = False
        self._draw_see_through(gpu, view)
        picture.depth_mask = True
        self._between()
        if post:
            post.present(target)

    def draw_widgets(self, painter: Painter, target: moderngl.Framebuffer) -> None:
        """Draws over whatever the target holds."""
        rows = painter.paint(target.viewport[2:])
        self._atlas.use(UNITS["atlas"])
        target.use()
        self.gl.enable_only(moderngl.BLEND)
        self.gl.blend_func = moderngl.ONE, moderngl.ONE_MINUS_SRC_ALPHA
        self._widgets.draw(rows, painter, painter.size[1] / target.viewport[3])

    def release(self) -> None:
        for part in (self._gpu_world, self._post, self._resources):
            if part is not None:
                part.release()
        self._gpu_world = self._post = None

    def _cast_shadows(self, gpu: GpuWorld) -> None:
        """The scenery's map is drawn when the scenery changes; the small map for what moves, every frame."""
        for name, still, due in (
            ("scenery_shadow", True, gpu.relit),
            ("stage_shadow", False, self.quality.stage_shadow),
        ):
            texture, framebuffer = self._shadows[name]
            if due:
                framebuffer.use()
                framebuffer.clear()
                # An empty border means that all beyond the map is in sunlight.
                framebuffer.viewport = 2, 2, texture.width - 4, texture.height - 4
                self._programs["depth"]["stage"] = not still
                if still in gpu.meshes:
                    self.gl.polygon_offset = 2, 40
                    gpu.meshes[still].draw_depth()
                    self.gl.polygon_offset = 0, 0
            texture.use(UNITS[name])
        gpu.relit = False

    def _draw_solid(self, gpu: GpuWorld, view: View) -> None:
        self._patterns.use(UNITS["patterns"])
        self._programs["mesh"]["see_through"] = False
        sets = [gpu.meshes[still] for still in sorted(gpu.meshes)]
        for meshes in sets:
            meshes.draw_solid(view)
            self._between()
        gpu.sign_pictures.draw(see_through=False)
        self.gl.cull_face = "front"
        for meshes in sets:
            meshes.draw_outlines()
        self._sky.render()
        self.gl.cull_face = "back"
        if len(gpu.crowds.quads):
            self._programs["crowd"]["moods"] = gpu.moods()
            gpu.crowds.quads.draw()

    def _draw_see_through(self, gpu: GpuWorld, view: View) -> None:
        self.gl.enable(moderngl.BLEND)
        gpu.stars.draw()
        self._atlas.use(UNITS["atlas"])
        gpu.sign_pictures.draw(see_through=True)
        gpu.signs.quads.draw()
        self._programs["mesh"]["see_through"] = True
        for still in sorted(gpu.meshes, reverse=True):
            gpu.meshes[still].draw_see_through(view)
        self.gl.disable(moderngl.CULL_FACE)
        gpu.streams.quads.draw()
        gpu.halos.quads.draw()
        for _, (node, trail) in gpu.world.query(Node, Trail):
            if gpu.world.transforms.shown[node.row]:
                self._draw_trail(trail)
        gpu.bursts.draw()

    def _draw_trail(self, trail: Trail) -> None:
        points = trail.points[:_TRAIL_POINTS]
        if len(points) > 1:
            program = self._programs["trail"]
            numbers = pack(f"{4 * len(points)}f", *[number for point in points for number in point])
            program["points"] = numbers.ljust(16 * _TRAIL_POINTS, b"\0")
            program["count"], program["width"], program["color"] = len(points), trail.width, trail.color
            self._trail.render(moderngl.TRIANGLE_STRIP, 2 * len(points))

    def _uploaded(self, world: World) -> GpuWorld:
        if self._gpu_world is None or self._gpu_world.world is not world:
            if self._gpu_world is not None:
                self._gpu_world.release()
            self._gpu_world = GpuWorld(self.gl, self._programs, self._coats, self.quality, world)
        return self._gpu_world

    def _post_for(self, size: tuple[int, int]) -> PostChain:
        if self._post is None or self._post.size != size:
            if self._post is not None:
                self._post.release()
            self._post = PostChain(self.gl, self._programs, size, self.quality.samples)
        return self._post

    def _pattern_texture(self) -> moderngl.TextureArray:
        size = (patterns.SIZE, patterns.SIZE, len(patterns.LAYER_OF))
        texture = self.gl.texture_array(size, 1, patterns.pattern_pixels())
        texture.build_mipmaps()
        if not self.quality.samples:
            texture.filter = moderngl.LINEAR_MIPMAP_NEAREST, moderngl.LINEAR
        elif "llvmpipe" not in self.gl.info["GL_RENDERER"]:  # which can take minutes over a far floor
            texture.anisotropy = 8
        return texture

    def _shadow_map(self, size: int) -> tuple[moderngl.Texture, moderngl.Framebuffer]:
        texture = self._resources.own(self.gl.depth_texture((max(size, 8),) * 2))
        texture.repeat_x = texture.repeat_y = False
        return texture, self._resources.own(self.gl.framebuffer(depth_attachment=texture))

    def _sky_dome(self) -> moderngl.VertexArray:
        # The rings crowd toward the horizon, where the colour changes fastest.
        heights = np.append(-np.pi / 2, np.linspace(0, 1, 16) ** 2 * np.pi / 2)
        dome = lathe(np.stack([np.cos(heights), np.sin(heights)], 1), 36)
        directions = self._resources.own(self.gl.buffer(unit(dome.vertices[:, POSITION])[dome.triangles]))
        return self._resources.own(
            self.gl.vertex_array(self._programs["sky"].gl_program, directions, "in_direction")
        )
