"""The passes that draw a world into whatever picture is in use."""

from struct import pack

import moderngl
import numpy as np

from engine.ecs.tree import Node
from engine.geometry.geometry import POSITION, unit
from engine.geometry.shapes import lathe
from engine.render import patterns
from engine.render.columns import TRAIL_POINTS
from engine.render.context import Resources, add_mipmaps, depths_only
from engine.render.gpu_world import GpuWorld
from engine.render.items import OUTLINED, PLAIN, SOLID, UNLIT
from engine.render.kit import Kit
from engine.render.meshes import MeshSet
from engine.render.programs import UNITS
from engine.view import View
from engine.visuals import Trail


class Passes:
    """Draws each kind of thing. `having` and `lacking` choose meshes by their traits."""

    def __init__(self, kit: Kit) -> None:
        self._kit, self._gl = kit, kit.gl
        self._resources = Resources()
        self._patterns = self._resources.own(self._pattern_texture())
        self._shadows = {
            name: self._shadow_map(getattr(kit.quality, name)) for name in ("scenery_shadow", "stage_shadow")
        }
        self._sky = self._sky_dome()
        self._trail = self._resources.own(kit.gl.vertex_array(kit.programs["trail"].gl_program, []))

    def shadows(self, gpu: GpuWorld) -> None:
        """The scenery's map is drawn when the scenery changes; the small map for what moves, every frame."""
        self._gl.enable_only(moderngl.DEPTH_TEST | moderngl.CULL_FACE)
        for name, casters, due in (
            ("scenery_shadow", gpu.scenery, gpu.relit),
            ("stage_shadow", gpu.actors, self._kit.quality.stage_shadow),
        ):
            texture, framebuffer = self._shadows[name]
            if due:
                framebuffer.use()
                framebuffer.clear()
                # An empty border means that all beyond the map is in sunlight.
                framebuffer.viewport = 2, 2, texture.width - 4, texture.height - 4
                if casters:
                    self._gl.polygon_offset = 2, 40
                    casters.draw_depth()
                    self._gl.polygon_offset = 0, 0
                self._kit.catch_up()
            texture.use(UNITS[name])
        self._patterns.use(UNITS["patterns"])

    def solids(self, meshes: MeshSet | None, having: int = 0, lacking: int = 0, plain: str = "") -> None:
        """`plain` names a cheaper program, for the meshes that can do with one."""
        if meshes is None:
            return
        if plain:
            meshes.draw(plain, SOLID | PLAIN | having, lacking)
            meshes.draw("unlit", SOLID | UNLIT | having, lacking)
            self._kit.hand_over()
        meshes.draw("mesh", SOLID | having, lacking | (PLAIN | UNLIT if plain else 0))
        self._gl.cull_face = "front"
        meshes.draw("outline", SOLID | OUTLINED | having, lacking)
        self._gl.cull_face = "back"
        self._kit.hand_over()

    def sky(self) -> None:
        self._gl.cull_face = "front"
        self._sky.render()
        self._gl.cull_face = "back"

    def details(self, gpu: GpuWorld, view: View, picture: moderngl.Framebuffer, lacking: int = 0) -> None:
        """What goes over the solid meshes and the sky: signs, crowds, glass, particles and trails."""
        gpu.sign_pictures.draw(see_through=False)
        if len(gpu.crowds.quads):
            self._kit.programs["crowd"]["moods"] = gpu.crowds.moods()
            gpu.crowds.quads.draw()
        picture.depth_mask = False
        self._gl.enable(moderngl.BLEND)
        gpu.stars.quads.draw()
        gpu.sign_pictures.draw(see_through=True)
        gpu.signs.quads.draw()
        self.glass(gpu, view, lacking=lacking)
        self._gl.disable(moderngl.CULL_FACE)
        gpu.streams.quads.draw()
        gpu.halos.quads.draw()
        for _, (node, trail) in gpu.world.query(Node, Trail):
            if gpu.world.transforms.shown[node.row]:
                self._draw_trail(trail)
        gpu.bursts.quads.draw()
        picture.depth_mask = True
        self._kit.catch_up()

    def glass(self, gpu: GpuWorld, view: View, having: int = 0, lacking: int = 0) -> None:
        """The see-through meshes: the still ones, and then those that move."""
        for meshes in gpu.meshes:
            meshes.draw_see_through(view, having, lacking)

    def release(self) -> None:
        self._resources.release()

    def _draw_trail(self, trail: Trail) -> None:
        points = trail.points[:TRAIL_POINTS]
        if len(points) > 1:
            program = self._kit.programs["trail"]
            numbers = pack(f"{4 * len(points)}f", *[number for point in points for number in point])
            program["points"] = numbers.ljust(16 * TRAIL_POINTS, b"\0")
            program["count"], program["width"], program["color"] = len(points), trail.width, trail.color
            self._trail.render(moderngl.TRIANGLE_STRIP, 2 * len(points))

    def _pattern_texture(self) -> moderngl.TextureArray:
        size = (patterns.SIZE, patterns.SIZE, len(patterns.LAYER_OF))
        texture = self._gl.texture_array(size, 1, patterns.pattern_pixels())
        add_mipmaps(texture, finely=self._kit.quality.pixel_light)
        return texture

    def _shadow_map(self, size: int) -> tuple[moderngl.Texture, moderngl.Framebuffer]:
        texture = self._resources.own(self._gl.depth_texture((max(size, 8),) * 2))
        texture.repeat_x = texture.repeat_y = False
        return texture, depths_only(self._gl, texture, self._resources)

    def _sky_dome(self) -> moderngl.VertexArray:
        # The rings crowd toward the horizon, where the colour changes fastest.
        heights = np.append(-np.pi / 2, np.linspace(0, 1, 16) ** 2 * np.pi / 2)
        dome = lathe(np.stack([np.cos(heights), np.sin(heights)], 1), 36)
        directions = self._resources.own(self._gl.buffer(unit(dome.vertices[:, POSITION])[dome.triangles]))
        return self._resources.own(
            self._gl.vertex_array(self._kit.programs["sky"].gl_program, directions, "in_direction")
        )
