"""The few OpenGL calls that moderngl lacks."""

import ctypes
from collections.abc import Callable
from functools import partial
from typing import Any

import moderngl
import numpy as np
from PIL import Image

_TEXTURE_2D, _RGBA, _BGRA, _BYTES, _INDICES = 0x0DE1, 0x1908, 0x80E1, 0x1401, 0x1405
_READ_FRAMEBUFFER, _COLOR_BUFFER = 0x8CA8, 0x4000
_DEPTH_16, _DEPTH, _SHORTS = 0x81A5, 0x1902, 0x1403
_TEXTURE_ARRAY, _UNPACK_ALIGNMENT = 0x8C1A, 0x0CF5
_FORMATS = {1: (0x8229, 0x1903), 2: (0x822B, 0x8227), 3: (0x8051, 0x1907), 4: (0x8058, _RGBA)}
"""By the number of components: R8 and RED, and so on."""
_function: Any = getattr(ctypes, "WINFUNCTYPE", ctypes.CFUNCTYPE)


def gl_function(gl: moderngl.Context, name: str, *arguments: Any, result: Any = None) -> Any:
    """An OpenGL function of this context, given its ctypes types."""
    loader: Any = gl.mglo._context  # what moderngl found its own functions with
    return _function(result, *arguments)(loader.load_opengl_function(name))


def render_call(array: moderngl.VertexArray) -> Callable[[int, int, int, int], None]:
    """Gives what `array.render` calls, which takes a mode, a count, a first vertex and the instances."""
    render: Callable[[int, int, int, int], None] = array.mglo.render
    return render


def upload_mipmaps(texture: moderngl.Texture | moderngl.TextureArray) -> None:
    """Shrinks a texture of bytes on the CPU, and sends every level."""
    gl, (width, height, *depth), number = texture.ctx, texture.size, ctypes.c_int
    kind, name = (_TEXTURE_ARRAY, "glTexImage3D") if depth else (_TEXTURE_2D, "glTexImage2D")
    fill = gl_function(gl, name, *[number] * (8 + len(depth)), ctypes.c_char_p)
    stored, given = _FORMATS[texture.components]
    layers = np.frombuffer(texture.read(), np.uint8).reshape(-1, height, width, texture.components)
    # Each component is shrunk alone, since Pillow would weigh colours by alpha a second time.
    planes = [[Image.fromarray(plane) for plane in layer.transpose(2, 0, 1)] for layer in layers]
    texture.use(0)
    gl_function(gl, "glPixelStorei", number, number)(_UNPACK_ALIGNMENT, 1)
    for level in range(1, max(width, height).bit_length()):
        size = max(width >> level, 1), max(height >> level, 1)
        planes = [[plane.resize(size, Image.Resampling.BOX) for plane in layer] for layer in planes]
        pixels = b"".join(np.dstack(list(map(np.asarray, layer))).tobytes() for layer in planes)
        fill(kind, level, stored, *size, *depth, 0, given, _BYTES, pixels)


class GlCalls:
    """Makes OpenGL 3.3 calls that moderngl does not wrap, in its context."""

    def __init__(self, gl: moderngl.Context) -> None:
        self._gl = gl
        number, pointer, find = ctypes.c_int, ctypes.c_void_p, partial(gl_function, gl)
        self._fill_texture = find("glTexImage2D", *[number] * 8, pointer)
        self._bind_framebuffer = find("glBindFramebuffer", number, number)
        self._blit = find("glBlitFramebuffer", *[number] * 10)
        self._draw_many = find("glMultiDrawElements", number, pointer, number, pointer, number)

    def window_like_texture(self, size: tuple[int, int]) -> moderngl.Texture:
        """Makes a texture that keeps blue first, as a window does, for which software GL has fast paths."""
        texture = self._gl.texture(size, 4)
        texture.repeat_x = texture.repeat_y = False
        texture.use(0)
        self._fill_texture(_TEXTURE_2D, 0, _RGBA, *size, 0, _BGRA, _BYTES, None)
        return texture

    def shadow_texture(self, side: int) -> moderngl.Texture:
        """Makes a square of 16-bit depths, which is half the memory of moderngl's, and quicker to read."""
        texture = self._gl.depth_texture((side, side))
        texture.repeat_x = texture.repeat_y = False
        texture.use(0)
        self._fill_texture(_TEXTURE_2D, 0, _DEPTH_16, side, side, 0, _DEPTH, _SHORTS, None)
        return texture

    def release_compiler(self) -> None:
        """Lets the driver free its shader compiler, which is 7 MB in Mesa, until a shader next needs it."""
        if self._gl.version_code >= 410:
            gl_function(self._gl, "glReleaseShaderCompiler")()

    def copy_flipped(self, source: moderngl.Framebuffer, target: moderngl.Framebuffer) -> None:
        """Copies the colours upside down, and leaves the target in use."""
        x, y, width, height = target.viewport
        target.use()
        self._bind_framebuffer(_READ_FRAMEBUFFER, source.glo)
        self._blit(0, 0, width, height, x, y + height, x + width, y, _COLOR_BUFFER, moderngl.NEAREST)
        self._bind_framebuffer(_READ_FRAMEBUFFER, target.glo)

    def drawing_more(self, counts: bytes, offsets: bytes, number: int) -> Callable[[], object]:
        """Makes one call that draws more runs of the indices of whichever array was last rendered."""
        return partial(self._draw_many, moderngl.TRIANGLES, counts, _INDICES, offsets, number)
