"""The programs and textures that pictures need. Each is made on first use, so other scenes pay nothing."""

from weakref import finalize

import moderngl

from engine.files.bitmap import Bitmap
from engine.geometry.coat import Finish, Texture
from engine.render.context import Resources, add_mipmaps
from engine.render.programs import UNITS, Program
from engine.render.quality import Quality

SOLID_FROM = 0.98
"""What is at least this opaque is drawn with the solids, which sort themselves. The rest is blended later."""
FAINTEST = 0.004
_PLAIN = Texture(Bitmap((1, 1), b"\xff" * 4))


class Coats:
    """Sets the GPU up to draw a `Finish`. A texture lasts as long as its bitmap does."""

    def __init__(self, gl: moderngl.Context, quality: Quality) -> None:
        self._gl, self._quality = gl, quality
        self._programs: dict[tuple[str, ...], Program] = {}
        self._textures: dict[int, moderngl.Texture] = {}
        self._unused: list[int] = []
        self._resources = Resources()

    def program(self, name: str, *switches: str) -> Program:
        """One of `PAIRS`, with `COAT` and these switches defined."""
        if (key := (name, *switches)) not in self._programs:
            linked = Program(self._gl, name, self._quality.pixel_light, ("COAT", *switches))
            self._programs[key] = self._resources.own(linked)
        return self._programs[key]

    def use(self, name: str, finish: Finish, see_through: bool = False) -> Program:
        """The `mesh` or `depth` program for a finish, ready to draw."""
        switches = ["CUT"] if finish.alpha != "opaque" else []
        if any(finish.emission) and name == "mesh":
            switches.append("EMISSION")
            self.bind(finish.emission_picture or _PLAIN, "emission_picture")
        if any(each and "mirror" in each.wrap for each in (finish.picture, finish.emission_picture)):
            switches.append("MIRROR")
        program = self.program(name, *switches)
        self.bind(finish.picture or _PLAIN)
        blended = finish.alpha == "blend" and name == "mesh"
        program["cutoff"] = (FAINTEST if see_through else SOLID_FROM) if blended else finish.cutoff
        program["blended"] = blended and see_through
        program["emission"] = finish.emission
        program["mirrored"] = tuple(
            float(wrap == "mirror")
            for each in (finish.picture, finish.emission_picture)
            for wrap in (each or _PLAIN).wrap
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
        self._resources.release()
