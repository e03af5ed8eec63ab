"""Pictures without a window."""

import moderngl
from PIL import Image

from engine.closeable import Closeable
from engine.errors import UserError
from engine.render.context import Resources, headless_context
from engine.render.quality import Quality
from engine.render.renderer import Renderer


class Offscreen(Resources, Closeable):
    """Takes pictures with no window: a renderer and a target in a context of its own, or `gl`. Use `with`."""

    def __init__(self, size: tuple[int, int], quality: Quality, gl: moderngl.Context | None = None) -> None:
        self.size = size
        super().__init__()
        own = self.own
        gl = gl or own(headless_context())
        try:
            if max(size) > (limit := gl.info["GL_MAX_RENDERBUFFER_SIZE"]):
                raise UserError(f"this graphics driver draws no picture over {limit} pixels on a side")
            self.renderer = own(Renderer(gl, quality))
            self.target = own(gl.framebuffer(own(gl.renderbuffer(size)), own(gl.depth_renderbuffer(size))))
        except BaseException:
            self.release()
            raise

    def close(self) -> None:
        self.release()

    def image(self) -> Image.Image:
        """Gives what was drawn. Raises UserError if one of the scene's shaders did not compile."""
        if errors := self.renderer.errors:
            raise UserError("\n".join(errors))
        return read_image(self.target)


def read_image(target: moderngl.Framebuffer) -> Image.Image:
    return Image.frombytes("RGB", target.viewport[2:], target.read(target.viewport), "raw", "RGB", 0, -1)
