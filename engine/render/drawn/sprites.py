"""Draws sprites."""

from collections.abc import Collection
from itertools import pairwise
from typing import TYPE_CHECKING

import numpy as np

from engine.ecs.tree import Node
from engine.files.bitmap import Bitmap, read_bitmap
from engine.geometry.material import FAINTEST, SOLID_FROM, Texture
from engine.maths.columns import Columns, Rows
from engine.render.draw_pass import DrawPass
from engine.sprite import Sprite, check_frames
from engine.view import View

if TYPE_CHECKING:
    from engine.render.quads import Quads

SPRITE = Columns(half_size=2, facing=1, stand=1, area=4, color=3, opacity=1, layer=1, glow=1, blocky=1)
"""`area` is its corners on the sheet, in pixels."""
_FACINGS = {"flat": 0, "camera": 1, "upright": 2}


class SpritePass(DrawPass[Sprite]):
    """Draws the solid parts of sprites. Those that share a picture are a single draw."""

    component, shaders, columns, phase = Sprite, ("sprite.vert", "sprite.frag"), SPRITE, "solid"
    local = on_demand = True
    constants = {f"FACING_{name.upper()}": float(number) for name, number in _FACINGS.items()}  # noqa: RUF012

    def start(self) -> None:
        self._bitmaps: dict[Node, Bitmap] = {}
        self._buffers: list[Quads] = []
        self._draws: list[Bitmap] = []
        self._view: View | None = None

    def update(self, changed: Collection[Node], view: View) -> None:
        for node in changed:
            if self._bitmaps.pop(node, None):
                self._kept.forget(node)
            if node.alive and (sprite := node.get(Sprite)):
                check_frames(node)
                bitmap = read_bitmap(sprite.image)
                hard_edged = bitmap.solid or (sprite.blocky and not bitmap.translucent)
                if self.phase == "solid" or sprite.opacity < 1 or not hard_edged:
                    self._bitmaps[node] = bitmap
        if stale := self._kept.update([node for node in changed if node in self._bitmaps]):
            self._list()
        if stale or (self._draws and self.phase != "solid" and (view != self._view or self._kept.moved())):
            self._view = view
            self._upload(view)

    def rows(self, node: Node, component: Sprite, matrix: Rows) -> Rows:
        sprite, (across, down) = component, self._bitmaps[node].size
        wide, high = across / sprite.sheet[0], down / sprite.sheet[1]
        row, column = divmod(int(sprite.frame), sprite.sheet[0])
        xs, ys = (column * wide, (column + 1) * wide), (row * high, (row + 1) * high)
        flip_x, flip_y = bool(sprite.flip_x), bool(sprite.flip_y)
        numbers = SPRITE.row(
            facing=_FACINGS[sprite.facing],
            half_size=(sprite.height / 2 * wide / high, sprite.height / 2),
            area=(xs[flip_x], ys[not flip_y], xs[not flip_x], ys[flip_y]),
            **{
                name: getattr(sprite, name)
                for name in ("stand", "layer", "color", "opacity", "glow", "blocky")
            },
        )
        return np.array([numbers], np.float32)

    def draw(self) -> None:
        blended = self.phase != "solid"
        for bitmap, quads in zip(self._draws, self._buffers, strict=False):
            quads.program["cutoff"], quads.program["blended"] = FAINTEST if blended else SOLID_FROM, blended
            self.device.materials.bind(Texture(bitmap))
            quads.draw()

    def release(self) -> None:
        for quads in self._buffers:
            quads.release()

    def _list(self) -> None:
        nodes, self._rows = self._kept.shown, self._all_rows()
        self._ages = np.array([node.entity for node in nodes], int)
        bitmaps = [self._bitmaps[node] for node in nodes]
        self._pictures = list(dict.fromkeys(bitmaps[at] for at in (-self._ages).argsort().tolist()))
        numbers = {bitmap: number for number, bitmap in enumerate(self._pictures)}
        self._picture_of = np.array([numbers[bitmap] for bitmap in bitmaps], int)

    def _upload(self, view: View) -> None:
        """Fills a buffer for each stretch of sprites that share a picture."""
        rows = self._rows
        if self.phase == "solid":  # in a tie of depth, the first that is drawn stays: the newest
            order = np.lexsort((-self._ages, self._picture_of))
        else:
            nearness = self.world.transforms.matrices[self._kept.owners, :3, 3] @ view.basis[:3, 2]
            order = np.lexsort((self._ages, rows[:, SPRITE["layer"]], nearness.round(3)))
        self._draws, self.sharp = [], bool(rows[:, SPRITE["blocky"]].any())
        pictures = self._picture_of[order]
        cuts = np.flatnonzero(np.diff(pictures, prepend=-1, append=-1)).tolist()
        for index, (start, end) in enumerate(pairwise(cuts)):
            if index == len(self._buffers):
                self._buffers.append(self.device.quads(self.shader()))
            self._buffers[index].write(rows.take(order[start:end], 0))
            self._draws.append(self._pictures[pictures[start]])


class ClearSpritePass(SpritePass):
    """Draws the see-through parts of sprites, from far to near."""

    phase = "effect"
