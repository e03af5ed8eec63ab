"""What every part of one renderer draws with."""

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
