"""The atlas of glyphs, on the GPU."""

import moderngl

from engine.text.layout import glyphs


class GlyphTexture:
    """Follows the font's atlas: it sends each new glyph alone, and the whole only when that has grown."""

    def __init__(self, gl: moderngl.Context) -> None:
        self._gl = gl
        self._texture: moderngl.Texture | None = None
        self._sent = 0
        self._shape: tuple[int, ...] = ()

    def use(self, unit: int) -> None:
        atlas = glyphs().atlas
        if self._texture is None or self._shape != atlas.pixels.shape:
            self.release()
            self._shape = atlas.pixels.shape
            self._texture = self._gl.texture(atlas.pixels.shape[::-1], 1, atlas.pixels)
        elif self._sent < len(atlas.areas):
            for left, top, right, bottom in atlas.areas[self._sent :]:
                picture = atlas.pixels[top:bottom, left:right].tobytes()
                self._texture.write(picture, (left, top, right - left, bottom - top))
        self._sent = len(atlas.areas)
        self._texture.use(unit)

    def release(self) -> None:
        if self._texture is not None:
            self._texture.release()
        self._texture = None
