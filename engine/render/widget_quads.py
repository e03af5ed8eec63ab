"""Draws a painter's quads in their order: one draw, and two more for each picture among them."""

import moderngl
import numpy as np

from engine.geometry.coat import Texture
from engine.maths.columns import Rows
from engine.render.coats import Coats
from engine.render.programs import Program
from engine.render.quads import Quads
from engine.ui.canvas import KINDS, QUAD
from engine.ui.painter import Painter


class WidgetQuads:
    """The buffers that widgets are drawn from."""

    def __init__(self, gl: moderngl.Context, plain: Program, coats: Coats) -> None:
        self._gl, self._plain, self._coats = gl, plain, coats
        self._quads: dict[Program, Quads] = {}

    def draw(self, rows: Rows, painter: Painter, pixel: float) -> None:
        """`pixel` is a pixel's size in the canvas's units."""
        start = 0
        pictures = np.flatnonzero(rows[:, QUAD["kind"]] == KINDS["picture"]) if painter.bitmaps else ()
        for at in map(int, pictures):
            self._draw(self._plain, rows[start:at], painter, pixel)
            self._coats.bind(Texture(painter.bitmaps[int(rows[at, QUAD["edge"]][0])]))
            self._draw(self._coats.program("ui"), rows[at : at + 1], painter, pixel)
            start = at + 1
        self._draw(self._plain, rows[start:], painter, pixel)

    def _draw(self, program: Program, rows: Rows, painter: Painter, pixel: float) -> None:
        if program not in self._quads:
            self._quads[program] = Quads(self._gl, program, "quad")
        program["canvas_size"], program["pixel"] = painter.size, pixel
        self._quads[program].write(rows)
        self._quads[program].draw()

    def release(self) -> None:
        while self._quads:
            self._quads.popitem()[1].release()
