"""Small pictures of the catalogue's items."""

from __future__ import annotations

from dataclasses import replace
from typing import TYPE_CHECKING

from engine import QUALITIES, Bitmap, Renderer
from engine.editor.preview import Studio
from engine.render.context import Resources
from engine.render.offscreen import read_image

if TYPE_CHECKING:
    import moderngl

_SIZE = 256, 192


class ThumbnailRenderer:
    """Draws thumbnails with a renderer of its own, since a renderer keeps only one world."""

    def __init__(self, gl: moderngl.Context) -> None:
        self._resources = Resources()
        own = self._resources.own
        self._renderer = own(Renderer(gl, replace(QUALITIES["low"], detail=1, scenery_shadow=512)))
        self._target = own(gl.framebuffer(own(gl.renderbuffer(_SIZE)), own(gl.depth_renderbuffer(_SIZE))))

    def picture(self, studio: Studio) -> Bitmap:
        # A narrow picture sees more than the camera's angle, which the nearer camera makes up for.
        self._renderer.draw(studio.world, studio.overview(_SIZE, 0.8), self._target)
        return Bitmap.of(read_image(self._target))

    def release(self) -> None:
        self._resources.release()
