"""Draws the letters and the pictures of signs."""

from collections.abc import Collection
from functools import lru_cache
from typing import TYPE_CHECKING

import numpy as np

from engine.ecs.tree import Node
from engine.files.bitmap import Bitmap, read_bitmap
from engine.geometry.material import FAINTEST, SOLID_FROM, Texture
from engine.maths.columns import Columns, Rows
from engine.render.draw_pass import DrawPass
from engine.render.sign_layout import sign_layout
from engine.text.glyphs import GLYPH
from engine.ui.lettering import sign_text
from engine.values import Vec3
from engine.view import View
from engine.visuals import Sign

if TYPE_CHECKING:
    from engine.render.quads import Quads

SIGN = Columns(centre=2, half_size=2, atlas=4, color=3, glow=1, outline=3, outline_width=1)
"""One letter or picture, in its sign's plane."""


class LetterPass(DrawPass[Sign]):
    """Draws the text of signs."""

    component, shaders, columns, phase, local = Sign, ("sign.vert", "sign.frag"), SIGN, "decal", True

    def rows(self, node: Node, component: Sign, matrix: Rows) -> Rows:
        layout = sign_layout(component, text := sign_text(node))
        paint = tuple(component.color), component.glow, component.outline and tuple(component.outline)
        return _letters(text.glyphs.tobytes(), text.tight, layout.type_size, layout.text_x, *paint)


class PicturePass(LetterPass):
    """Draws the solid parts of signs' pictures. Signs that show the same picture are a single draw."""

    phase = "solid"

    def start(self) -> None:
        self._bitmaps: dict[Node, Bitmap] = {}
        self._sets: dict[Bitmap, Quads] = {}

    def update(self, changed: Collection[Node], view: View) -> None:
        if not (changed or self._bitmaps):
            return
        for node in changed:
            if self._bitmaps.pop(node, None):
                self._kept.forget(node)
            if node.alive and (sign := node.get(Sign)) and sign.image:
                bitmap = read_bitmap(sign.image)
                if self.phase == "solid" or not bitmap.solid:
                    self._bitmaps[node] = bitmap
        if self._kept.update([node for node in changed if node in self._bitmaps]):
            shown: dict[Bitmap, list[Rows]] = {}
            for node, row in zip(self._kept.shown, self._all_rows(), strict=True):
                shown.setdefault(self._bitmaps[node], []).append(row)
            for bitmap in self._sets.keys() - shown.keys():
                self._sets.pop(bitmap).release()
            for bitmap, parts in shown.items():
                if bitmap not in self._sets:
                    self._sets[bitmap] = self.device.quads(self.shader(), "MATERIAL")
                self._sets[bitmap].write(np.array(parts))

    def rows(self, node: Node, component: Sign, matrix: Rows) -> Rows:
        layout = sign_layout(component, sign_text(node))
        place = {"centre": (layout.picture_x, 0), "half_size": np.divide(layout.picture_size, 2)}
        return SIGN.rows(1, atlas=(0, 0, 1, 1), color=1, glow=component.glow, **place)

    def draw(self) -> None:
        blended = self.phase != "solid"
        for bitmap, quads in self._sets.items():
            quads.program["cutoff"], quads.program["blended"] = FAINTEST if blended else SOLID_FROM, blended
            self.device.materials.bind(Texture(bitmap))
            quads.draw()

    def release(self) -> None:
        for quads in (self.quads, *self._sets.values()):
            quads.release()


class ClearPicturePass(PicturePass):
    """Draws the see-through parts of signs' pictures."""

    phase = "decal"


@lru_cache(16)
def _letters(
    packed: bytes, tight: bool, size: float, x: float, color: Vec3, glow: float, outline: Vec3 | None
) -> Rows:
    """A sign's rows in its own frame. Many signs may say the same."""
    glyphs = np.frombuffer(packed, GLYPH.dtype)
    rows = SIGN.rows(
        len(glyphs),
        centre=glyphs["centre"] * (size, -size) + (x, 0),
        half_size=glyphs["half_size"] * size,
        atlas=glyphs["atlas"],
        color=color,
        glow=glow,
        outline=outline or color,
        outline_width=0.22 if outline else 0,
    )
    if outline and tight:  # each letter's edge has bitten into the last, so all are filled again
        rows = np.concatenate([rows, rows])
        rows[len(glyphs) :, SIGN["outline"]], rows[len(glyphs) :, SIGN["outline_width"]] = color, 0
    return rows
