"""A message in the desktop's own kind of box, for when there is no window or terminal to show it in."""

import sys
import textwrap
from contextlib import suppress

from engine.errors import UserError
from engine.platform.sdl import load_sdl

_COLUMNS = 80
_LINES = 20
"""A taller box could have its button off the screen."""


def show_error(title: str, text: str) -> None:
    """Waits until it is dismissed. It needs no OpenGL. With no desktop, it does nothing."""
    lines = text.splitlines()
    if sys.platform == "linux":  # X11's box is as wide as its longest line
        lines = [part for line in lines for part in textwrap.wrap(line, _COLUMNS, break_on_hyphens=False)]
    if len(lines) > _LINES:
        lines[_LINES - 1 :] = [f"... and {len(lines) - _LINES + 1} more lines"]
    with suppress(UserError):
        sdl = load_sdl()
        words = (each.encode(errors="backslashreplace") for each in (title, "\n".join(lines)))
        sdl.SDL_ShowSimpleMessageBox(sdl.SDL_MESSAGEBOX_ERROR, *words, None)
