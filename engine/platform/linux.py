"""Telling X11 from Wayland, and what to advise on each when no window opens."""

from collections.abc import Iterator, Mapping, MutableMapping
from contextlib import contextmanager
from importlib.util import find_spec
from pathlib import Path

_LIBRARY, _VARIANT = "PYGLFW_LIBRARY", "PYGLFW_LIBRARY_VARIANT"
_DISPLAYS = {"x11": "DISPLAY", "wayland": "WAYLAND_DISPLAY"}
_NAMES = {"x11": "X11", "wayland": "Wayland"}
_WINDOW_PACKAGES = {
    "x11": "libx11-6",
    "wayland": "libwayland-client0, libwayland-cursor0, libwayland-egl1 and libxkbcommon0",
}
_GL_PACKAGES = {"x11": "libgl1 and libgl1-mesa-dri", "wayland": "libegl1 and libgl1-mesa-dri"}


def choose_glfw(environment: MutableMapping[str, str]) -> None:
    """Has pyGLFW load its build for the only display that there is.

    By itself it goes by XDG_SESSION_TYPE, which is wrong over SSH, or for a desktop started from a console.
    """
    offered = [desktop for desktop, variable in _DISPLAYS.items() if environment.get(variable)]
    if len(offered) == 1 and offered != [_desktop(environment)]:
        environment.setdefault(_VARIANT, offered[0])


@contextmanager
def naming_glfw(environment: MutableMapping[str, str]) -> Iterator[None]:
    """Tells pyGLFW meanwhile where its wheel's library is, if that is one for Linux.

    By itself it searches twenty folders, and starts another Python to ask each find for its version.
    """
    package = find_spec("glfw")
    library = Path((package and package.origin) or "").parent / _desktop(environment) / "libglfw.so"
    if names_it := _LIBRARY not in environment and library.is_absolute() and library.is_file():
        environment[_LIBRARY] = str(library)
    try:
        yield
    finally:
        if names_it:
            del environment[_LIBRARY]


def display_advice(environment: Mapping[str, str]) -> str:
    desktop = _desktop(environment)
    variable, name = _DISPLAYS[desktop], _NAMES[desktop]
    if display := environment.get(variable):
        socket = ", and that XDG_RUNTIME_DIR holds its socket" if desktop == "wayland" else ""
        return (
            f"Check that {variable}={display} names a running {name} desktop that lets this user in{socket}. "
            f"On Debian or Ubuntu, {name} needs {_WINDOW_PACKAGES[desktop]}."
        )
    if _VARIANT in environment:
        return f"{_VARIANT} asks for {name}, but {variable} is not set."
    return "Run it from a desktop session, which sets DISPLAY on X11 or WAYLAND_DISPLAY on Wayland."


def gl_advice(environment: Mapping[str, str]) -> str:
    desktop = _desktop(environment)
    return f"On Debian or Ubuntu, {_NAMES[desktop]} needs {_GL_PACKAGES[desktop]}."


def _desktop(environment: Mapping[str, str]) -> str:
    """Which of its two builds pyGLFW loads."""
    if (variant := environment.get(_VARIANT, "").lower()) in _DISPLAYS:
        return variant
    return "wayland" if environment.get("XDG_SESSION_TYPE") == "wayland" else "x11"
