"""Starting GLFW and making a window, or saying why there can be none."""

import os
import sys
from collections import deque
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from typing import Any, TypeVar

from engine.errors import UserError
from engine.platform import linux, win32
from engine.platform.optional_imports import hidden_from_import
from engine.render import GL_VERSION
from engine.values import to_id

# pyGLFW would start cffi's C parser, which only Vulkan needs, and which takes longer than all the rest of it.
with hidden_from_import("cffi"), linux.naming_glfw(os.environ):
    import glfw

T = TypeVar("T")

SIZE = 1280, 720
_prepared: dict[object, Any] = {}
_HINTS = {
    glfw.CONTEXT_VERSION_MAJOR: GL_VERSION // 100,
    glfw.CONTEXT_VERSION_MINOR: GL_VERSION // 10 % 10,
    glfw.OPENGL_PROFILE: glfw.OPENGL_CORE_PROFILE,
    glfw.OPENGL_FORWARD_COMPAT: True,
    glfw.SCALE_TO_MONITOR: True,
    glfw.DEPTH_BITS: 0,  # with depths, software GL copies pictures to it three times as slowly
    glfw.STENCIL_BITS: 0,
    glfw.VISIBLE: False,
}
_ID_HINTS = glfw.WAYLAND_APP_ID, glfw.X11_CLASS_NAME, glfw.X11_INSTANCE_NAME
"""By these a desktop groups a program's windows, and finds its launcher."""


def while_window_opens(work: Callable[[], T], title: str, size: tuple[int, int] = SIZE) -> T:
    """Does some work on another thread, while this one prepares the next `Window` of that title and size.

    Loading the graphics driver is an eighth of a start, and needs no Python. Nothing shows yet.
    """
    with ThreadPoolExecutor(1) as pool:
        result = pool.submit(work)
        with suppress(UserError):  # the `Window` will say why there can be none
            _prepared[title, size] = _create(title, size)
        return result.result()


def hidden_window(title: str, size: tuple[int, int]) -> Any:
    """Gives the handle of a hidden window: the prepared one, or a new one. Raises UserError."""
    handle = _prepared.get((title, size)) or _create(title, size)
    _prepared.clear()
    return handle


def _create(title: str, size: tuple[int, int]) -> Any:
    # GLFW reports as errors what a platform merely lacks, such as a window's icon on macOS.
    reasons: deque[str] = deque(maxlen=1)
    glfw.set_error_callback(lambda _, text: reasons.append(os.fsdecode(text)))

    def failure(what: str, on_linux: str) -> UserError:
        return UserError(
            f"{what} ({''.join(reasons)}). {on_linux if sys.platform == 'linux' else ''}".strip()
        )

    if not glfw.init():
        raise failure("There is no display to open a window on", linux.display_advice(os.environ))
    for hint, value in _HINTS.items():
        glfw.window_hint(hint, value)
    for hint in _ID_HINTS:
        glfw.window_hint_string(hint, to_id(title))
    win32.name_in_taskbar(to_id(title))
    if not (handle := glfw.create_window(*size, title, None, None)):
        error = failure(
            "OpenGL 3.3 is not available: update the graphics driver", linux.gl_advice(os.environ)
        )
        glfw.terminate()
        raise error
    glfw.make_context_current(handle)
    return handle
