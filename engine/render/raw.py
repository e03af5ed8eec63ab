"""The few OpenGL calls that moderngl lacks."""

import ctypes
from collections.abc import Callable
from typing import Any

import moderngl
import numpy as np
from numpy.typing import NDArray

_TEXTURE_2D, _RGBA, _BGRA, _BYTES, _INDICES = 0x0DE1, 0x1908, 0x80E1, 0x1401, 0x1405
_READ_FRAMEBUFFER, _COLOR_BUFFER, _DEPTH_BUFFER = 0x8CA8, 0x4000, 0x100
_function: Any = getattr(ctypes, "WINFUNCTYPE", ctypes.CFUNCTYPE)


class RawGl:
    """Makes OpenGL 3.3 calls that moderngl does not wrap, in its context."""

    def __init__(self, gl: moderngl.Context) -> None:
        self._gl = gl
        loader: Any = gl.mglo._context  # what moderngl found its own functions with
        number, pointer = ctypes.c_int, ctypes.c_void_p

        def find(name: str, *arguments: Any) -> Any:
            return _function(None, *arguments)(loader.load_opengl_function(name))

        self._fill_texture = find("glTexImage2D", *[number] * 8, pointer)
        self._bind_framebuffer = find("glBindFramebuffer", number, number)
        self._blit = find("glBlitFramebuffer", *[number] * 10)
        self.flush: Callable[[], None] = find("glFlush")
        """Has the driver start on what has been drawn so far."""
        self._clear = find("glClear", number)
        self._draw_many = find("glMultiDrawElements", number, pointer, number, pointer, number)

    def window_like_texture(self, size: tuple[int, int]) -> moderngl.Texture:
        """One that keeps blue first, as a window does. Software GL has fast paths for those alone."""
        texture = self._gl.texture(size, 4)
        texture.repeat_x = texture.repeat_y = False
        texture.use(0)
        self._fill_texture(_TEXTURE_2D, 0, _RGBA, *size, 0, _BGRA, _BYTES, None)
        return texture

    def clear_depths(self) -> None:
        """Clears the picture in use, but for its colours."""
        self._clear(_DEPTH_BUFFER)

    def copy_flipped(self, source: moderngl.Framebuffer, target: moderngl.Framebuffer) -> None:
        """Copies the colours upside down, and leaves the target in use."""
        x, y, width, height = target.viewport
        target.use()
        self._bind_framebuffer(_READ_FRAMEBUFFER, source.glo)
        self._blit(0, 0, width, height, x, y + height, x + width, y, _COLOR_BUFFER, moderngl.NEAREST)
        self._bind_framebuffer(_READ_FRAMEBUFFER, target.glo)

    def draw_runs(
        self, array: moderngl.VertexArray, offsets: NDArray[np.intp], counts: NDArray[np.int32]
    ) -> None:
        """Draws many runs of an array's indices in one call. The offsets are in bytes."""
        array.render(moderngl.TRIANGLES, 0)  # binds the array and its program
        self._draw_many(moderngl.TRIANGLES, counts.ctypes.data, _INDICES, offsets.ctypes.data, len(counts))
