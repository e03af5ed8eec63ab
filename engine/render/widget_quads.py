"""Draws a painter's quads in their order: one draw, and two more for each picture among them."""

import numpy as np

from engine.geometry.material import Texture
from engine.maths.columns import Rows
from engine.render.context import Resources
from engine.render.device import Device
from engine.render.quads import Quads
from engine.ui.canvas import KINDS, QUAD
from engine.ui.painter import Painter


class WidgetQuads(Resources):
    """Holds the buffers that widgets are drawn from."""

    def __init__(self, device: Device) -> None:
        super().__init__()
        self._device = device
        self._quads: dict[tuple[str, ...], Quads] = {}

    def draw(self, rows: Rows, painter: Painter, pixel: float) -> None:
        """Draws a painter's rows. `pixel` is a pixel's size in the canvas's units."""
        start = 0
        pictures = np.flatnonzero(rows[:, QUAD["kind"]] == KINDS["picture"]) if painter.bitmaps else ()
        for at in map(int, pictures):
            self._draw(rows[start:at], painter, pixel)
            self._device.materials.bind(Texture(painter.bitmaps[int(rows[at, QUAD["edge"]][0])]))
            self._draw(rows[at : at + 1], painter, pixel, "MATERIAL")
            start = at + 1
        self._draw(rows[start:], painter, pixel)

    def _draw(self, rows: Rows, painter: Painter, pixel: float, *switches: str) -> None:
        if (quads := self._quads.get(switches)) is None:
            quads = self._quads[switches] = self.own(self._device.quads("ui", *switches))
        quads.program["canvas_size"], quads.program["pixel"] = painter.size, pixel
        quads.write(rows)
        quads.draw()
