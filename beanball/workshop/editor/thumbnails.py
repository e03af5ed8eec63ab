"""Small pictures of the catalogue's items."""

from __future__ import annotations

from dataclasses import replace
from typing import TYPE_CHECKING

from beanball.content import Content
from beanball.workshop.editor.stand import Stand
from beanball.workshop.file_kinds import BASE_PARK
from beanball.workshop.writing.formatting import flow
from beanball.workshop.writing.spans import Plain
from engine import QUALITIES, Bitmap, Renderer, SceneLoader
from engine.render.context import Resources
from engine.render.offscreen import read_image
from engine.scene.reader import with_unsaved

if TYPE_CHECKING:
    from pathlib import Path

    import moderngl

_SIZE = 256, 192


def item_on_stand(content: Content, file: Path, body: Plain) -> Stand:
    """An item as if `file` held only that, so its names are found as they will be. Raises UserError."""
    with with_unsaved({file: f"entities: {{Item: {flow(body)}}}".encode()}):
        scene = SceneLoader(content.vocabulary, content.loader.search).load(file, within=BASE_PARK)
    return Stand(content, scene)


class Photographer:
    """It has a renderer of its own, since a renderer keeps just one world, and the park's must stay."""

    def __init__(self, gl: moderngl.Context) -> None:
        self._resources = Resources()
        own = self._resources.own
        self._renderer = own(Renderer(gl, replace(QUALITIES["low"], detail=1, scenery_shadow=512)))
        self._target = own(gl.framebuffer(own(gl.renderbuffer(_SIZE)), own(gl.depth_renderbuffer(_SIZE))))

    def picture(self, stand: Stand) -> Bitmap:
        # A narrow picture sees more than the camera's angle, which the nearer camera makes up for.
        self._renderer.draw(stand.world, stand.view(_SIZE, 0.8), self._target)
        return Bitmap.of(read_image(self._target))

    def release(self) -> None:
        self._resources.release()
