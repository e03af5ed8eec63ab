"""Draws a painter's quads in their order: one draw a batch, and two more for each picture among them.

Software GL copies a picture six times as fast as it shades quads. There, a top-level widget that has stood
still for a few frames is drawn once more, into a picture, and copied from then on.
"""

from functools import cached_property
from weakref import WeakKeyDictionary

import moderngl
import numpy as np

from engine.files.bitmap import Bitmap
from engine.geometry.material import Texture
from engine.maths.columns import Rows
from engine.render.context import Resources
from engine.render.device import Device
from engine.render.programs import UNITS
from engine.render.quads import Quads
from engine.ui.canvas import KINDS, QUAD, Canvas, rows_of
from engine.ui.painter import Painter

Viewport = tuple[int, int, int, int]
Batch = tuple[Canvas, ...]
_Part = tuple[Quads, Bitmap | None]

_STRIP = 10
"""Vertices, of which only a hollow box uses more than four."""
_STILL_DRAWS = 4
_BAND = 160
"""A picture is made so many rows at a time, or making a page's would take three times its memory."""
_LEAST_COVER = 0.3
"""The share of its rectangle that a widget's quads must add up to, for a copy to be the quicker."""
_FORGOTTEN_AFTER = 8
"""A picture that so many draws have not shown is released, and such a batch's buffers are used again."""


class _Kept(Resources):
    """A picture of one top-level widget. `place` is in pixels, from the viewport's lower left."""

    def __init__(self, device: Device, place: Viewport, whole: tuple[int, int]) -> None:
        super().__init__()
        self.place, self.whole, self.shown_at = place, whole, 0
        self.texture = self.own(device.calls.window_like_texture(place[2:]))
        self.texture.filter = moderngl.NEAREST, moderngl.NEAREST


class WidgetQuads(Resources):
    """Holds the buffers and the pictures that widgets are drawn from."""

    def __init__(self, device: Device) -> None:
        super().__init__()
        self._device = device
        self._sent: dict[Batch, tuple[int, list[_Part]]] = {}
        """When each recent batch was last drawn, and its buffers, the oldest first."""
        self._spare: dict[bool, list[Quads]] = {False: [], True: []}
        """By whether they are for a picture."""
        self._draws = 0
        self._ages: WeakKeyDictionary[Canvas, int] = WeakKeyDictionary()
        self._kept: dict[Canvas, _Kept] = {}

    def draw(self, painter: Painter, target: moderngl.Framebuffer) -> None:
        """Draws what was last painted over the target, which is in use."""
        x, y, width, height = viewport = target.viewport
        pixel, self._draws = painter.size[1] / height, self._draws + 1
        if not self._device.is_software:
            for batch in painter.batches:
                self._draw(batch, painter, pixel)
            return
        for canvas, old in list(self._kept.items()):
            if old.shown_at < self._draws - _FORGOTTEN_AFTER or old.whole != (width, height):
                self._kept.pop(canvas).release()
                self._ages.pop(canvas, None)
        for canvas in painter.canvases:
            if (kept := self._kept.get(canvas) or self._keep(canvas, painter, pixel, target)) is None:
                self._draw((canvas,), painter, pixel)
                continue
            kept.shown_at, (left, bottom, wide, high) = self._draws, kept.place
            kept.texture.use(UNITS["source"])
            target.viewport = x + left, y + bottom, wide, high
            self._copy.draw_rectangle()
            target.viewport = viewport

    def release(self) -> None:
        while self._kept:
            self._kept.popitem()[1].release()
        super().release()

    def _keep(
        self, canvas: Canvas, painter: Painter, pixel: float, target: moderngl.Framebuffer
    ) -> _Kept | None:
        """Draws a canvas into a picture of its own, if it has now stood still long enough and is worth it."""
        self._ages[canvas] = age = self._ages.get(canvas, 0) + 1
        whole = target.viewport[2:]
        if age != _STILL_DRAWS or (place := _place_of(canvas.rows(), pixel, whole)) is None:
            return None
        self._device.flush()
        kept, (left, bottom, wide, high) = _Kept(self._device, place, whole), place
        self._kept[canvas] = kept
        # It is copied, since llvmpipe may flush unsafely on any later read of a texture that was drawn into.
        draft = self._device.calls.window_like_texture((wide, min(high, _BAND)))
        framebuffer = self._device.gl.framebuffer(draft)
        for low in range(0, high, _BAND):
            framebuffer.viewport, rows = (-left, -bottom - low, *whole), min(high - low, _BAND)
            framebuffer.use()
            framebuffer.clear()
            self._device.flush()  # or the first draw would, as it takes llvmpipe's path for flat pictures
            self._draw((canvas,), painter, pixel)
            self._device.flush_and_wait()
            kept.texture.write(draft.read()[: 4 * wide * rows], (0, low, wide, rows))
        target.use()
        framebuffer.release()
        draft.release()
        return kept

    @cached_property
    def _copy(self) -> Quads:
        return self.own(self._device.quads("stretch"))

    def _draw(self, batch: Batch, painter: Painter, pixel: float) -> None:
        """`pixel` is a pixel's size in the canvas's units."""
        parts = self._sent.pop(batch)[1] if batch in self._sent else self._send(batch)
        self._sent[batch] = self._draws, parts
        for quads, bitmap in parts:
            if bitmap:
                self._device.materials.bind(Texture(bitmap))
            quads.program["canvas_size"], quads.program["pixel"] = painter.size, pixel
            quads.draw(_STRIP)

    def _send(self, batch: Batch) -> list[_Part]:
        """Fills a buffer for each picture of a batch, and for each stretch between them."""
        forgotten = self._draws - _FORGOTTEN_AFTER
        while self._sent and self._sent[oldest := next(iter(self._sent))][0] < forgotten:
            for quads, bitmap in self._sent.pop(oldest)[1]:
                self._spare[bitmap is not None].append(quads)
        rows, start = rows_of(batch), 0
        parts: list[_Part] = []
        if bitmaps := {number: one for each in batch for number, one in each.bitmaps.items()}:
            for at in np.flatnonzero(rows[:, QUAD["kind"]] == KINDS["picture"]).tolist():
                bitmap = bitmaps[int(rows[at, QUAD["edge"]][0])]
                parts += self._filled(rows[start:at], None), self._filled(rows[at : at + 1], bitmap)
                start = at + 1
        return [*parts, self._filled(rows[start:], None)]

    def _filled(self, rows: Rows, bitmap: Bitmap | None) -> _Part:
        spare, switches = self._spare[bitmap is not None], ("MATERIAL",) if bitmap else ()
        quads = spare.pop() if spare else self.own(self._device.quads("ui", *switches))
        quads.write(rows)
        return quads, bitmap


def _place_of(rows: Rows, pixel: float, whole: tuple[int, int]) -> Viewport | None:
    """Finds the pixels that some quads may touch. None if they are too sparse to be worth keeping."""
    if not len(rows):
        return None
    quads = QUAD.named(rows)
    halves = np.abs(quads["half_size"]) + (quads["softness"][:, None] + pixel)
    reach = np.where(quads["angle"][:, None] != 0, np.linalg.norm(halves, axis=1, keepdims=True), halves)
    corners = quads["atlas"][quads["kind"] == KINDS["triangle"]].reshape(-1, 2)
    points = np.nan_to_num(
        np.concatenate([quads["centre"] - reach, quads["centre"] + reach, corners]) / pixel
    )
    low, high = points.min(0) - 1, points.max(0) + 2
    (left, top), (right, bottom) = np.clip([low, high], 0, whole).astype(int).tolist()
    area = (right - left) * (bottom - top)
    if not 0 < _LEAST_COVER * area < 4 * halves.prod(1).sum() / pixel**2:
        return None
    return left, whole[1] - bottom, right - left, bottom - top
