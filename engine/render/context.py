"""Getting an OpenGL context, and owning what is made in it."""

import sys
from typing import Any, Protocol, TypeVar

import moderngl

from engine.errors import UserError
from engine.render import GL_VERSION
from engine.render.gl_calls import upload_mipmaps

_SOFTWARE = ("llvmpipe", "softpipe", "swiftshader", "basic render", "software")


class Releasable(Protocol):
    """Anything that holds GL objects until it is released."""

    def release(self) -> None: ...


R = TypeVar("R", bound=Releasable)


class Resources:
    """Owns GL objects, and releases them together."""

    def __init__(self) -> None:
        self._owned: list[Releasable] = []

    def own(self, resource: R) -> R:
        self._owned.append(resource)
        return resource

    def release(self) -> None:
        while self._owned:
            self._owned.pop().release()


def is_software(renderer: str) -> bool:
    """Whether GL's name for its renderer is that of one that draws on the CPU."""
    return any(name in renderer.lower() for name in _SOFTWARE)


def add_mipmaps(texture: moderngl.Texture | moderngl.TextureArray, finely: bool) -> None:
    """Gives a texture mipmaps. Read `finely`, they are blended, and stay crisp at a slant."""
    llvmpipe = "llvmpipe" in texture.ctx.info["GL_RENDERER"]
    if llvmpipe:  # which would draw each level as a batch that `Fences.flush` cannot make safe
        upload_mipmaps(texture)
    else:
        texture.build_mipmaps()
    mipmaps = moderngl.LINEAR_MIPMAP_LINEAR if finely else moderngl.LINEAR_MIPMAP_NEAREST
    texture.filter = mipmaps, moderngl.LINEAR
    if finely and not llvmpipe:  # which can take minutes over a far floor
        texture.anisotropy = 8


def depths_only(gl: moderngl.Context, depths: moderngl.Texture, resources: Resources) -> moderngl.Framebuffer:
    """A framebuffer for drawing depths alone.

    Before OpenGL 4.1 it needs colours, which are never written: a missing read buffer is refused there, and
    moderngl cannot say that there is none.
    """
    if gl.version_code >= 410:
        return resources.own(gl.framebuffer(depth_attachment=depths))
    framebuffer = resources.own(gl.framebuffer(resources.own(gl.renderbuffer(depths.size, 1)), depths))
    framebuffer.color_mask = False, False, False, False
    return framebuffer


def headless_context() -> moderngl.Context:
    """A context with no window. Raises UserError, saying what to install, if there can be none."""
    options: dict[str, Any] = {"backend": "egl"} if sys.platform == "linux" else {}
    try:
        return moderngl.create_context(GL_VERSION, standalone=True, **options)
    except Exception as error:  # moderngl raises plain Exception
        raise UserError(
            f"OpenGL 3.3 is not available without a window ({error}). Update the graphics driver; "
            "on Debian or Ubuntu, install libegl1, libgl1 and libgl1-mesa-dri."
        ) from error
