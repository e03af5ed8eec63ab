"""What every part of one renderer draws with."""

from collections.abc import Callable
from typing import NamedTuple

import moderngl

from engine.render.coats import Coats
from engine.render.programs import Program
from engine.render.quality import Quality
from engine.render.raw import RawGl


class Kit(NamedTuple):
    """A context, and the programs that were linked in it for one quality."""

    gl: moderngl.Context
    raw: RawGl
    programs: dict[str, Program]
    coats: Coats
    quality: Quality
    hand_over: Callable[[], object]
    """Call it after a pass. Input is polled, and software GL's other threads start on the pass."""
    catch_up: Callable[[], object]
    """Call it before reading what has been drawn. Software GL would wait there, deaf to input."""
