"""The programs and textures that pictures need. Each is made on first use, so other scenes pay nothing."""

from collections.abc import Callable
from weakref import finalize

import moderngl

from engine.files.bitmap import Bitmap
from engine.geometry.material import BLANK, FAINTEST, SOLID_FROM, Shading, Texture
from engine.render.context import add_mipmaps
from engine.render.programs import UNITS, Program
from engine.render.quality import Quality


class MaterialBinder:
    """Sets the GPU up to draw a `Shading`. A texture lasts as long as its bitmap does."""

    def __init__(self, gl: moderngl.Context, quality: Quality) -> None:
        self._gl, self._quality = gl, quality
        self._textures: dict[int, moderngl.Texture] = {}
        self._unused: list[int] = []

    def use(
        self, link: Callable[..., Program], name: str, shading: Shading, see_through: bool, *more: str
    ) -> Program:
        """Readies the `mesh` or `depth` program for a shading, with any `more` switches."""
        switches = ["CUT"] if shading.alpha != "opaque" else []
        if any(shading.emission) and name == "mesh":
            switches.append("EMISSION")
            self.bind(shading.emission_picture or BLANK, "emission_picture")
        if any(each and "mirror" in each.wrap for each in (shading.picture, shading.emission_picture)):
            switches.append("MIRROR")
        program = link(name, "MATERIAL", *switches, *more)
        self.bind(shading.picture or BLANK)
        blended = shading.alpha == "blend" and name == "mesh"
        program["cutoff"] = (FAINTEST if see_through else SOLID_FROM) if blended else shading.cutoff
        program["blended"] = blended and see_through
        program["emission"] = shading.emission
        program["mirrored"] = tuple(
            float(wrap == "mirror")
            for each in (shading.picture, shading.emission_picture)
            for wrap in (each or BLANK).wrap
        )
        return program

    def bind(self, texture: Texture, sampler: str = "picture") -> None:
        uploaded = self._textures.get(texture.bitmap.number) or self._upload(texture.bitmap)
        uploaded.repeat_x, uploaded.repeat_y = (wrap == "repeat" for wrap in texture.wrap)
        uploaded.filter = uploaded.filter[0], moderngl.NEAREST if texture.blocky else moderngl.LINEAR
        uploaded.use(UNITS[sampler])

    def _upload(self, bitmap: Bitmap) -> moderngl.Texture:
        while self._unused:
            self._textures.pop(self._unused.pop()).release()
        texture = self._textures[bitmap.number] = self._gl.texture(bitmap.size, 4, bitmap.pixels)
        add_mipmaps(texture, finely=self._quality.pixel_light)
        # The collector may run while another context is current, so it only leaves a note.
        finalize(bitmap, self._unused.append, bitmap.number)
        return texture

    def release(self) -> None:
        while self._textures:
            self._textures.popitem()[1].release()
