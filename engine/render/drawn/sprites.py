"""Draws sprites."""

import math
from collections.abc import Collection
from itertools import groupby
from typing import TYPE_CHECKING

import numpy as np

from engine.ecs.tree import Node
from engine.files.bitmap import Bitmap, read_bitmap
from engine.geometry.material import FAINTEST, SOLID_FROM, Texture
from engine.maths.columns import Columns, Rows
from engine.render.draw_pass import DrawPass
from engine.sprite import Sprite, check_frames
from engine.transform import mirrors
from engine.view import View

if TYPE_CHECKING:
    from engine.render.quads import Quads

SPRITE = Columns(
    at=3, facing=1, right=3, stand=1, up=3, layer=1, area=4, color=3, opacity=1, glow=1, blocky=1
)
"""`right` and `up` reach from its middle to its edges, and `area` is its corners on the sheet, in pixels."""
_FACINGS = {"flat": 0, "camera": 1, "upright": 2}


class SpritePass(DrawPass[Sprite]):
    """Draws the solid parts of sprites. Those that share a picture are a single draw."""

    component, shaders, columns, phase, on_demand = (
        Sprite,
        ("sprite.vert", "sprite.frag"),
        SPRITE,
        "solid",
        True,
    )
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
        stale = self._kept.update([node for node in changed if node in self._bitmaps])
        if stale or (self._draws and self.phase != "solid" and view != self._view):
            self._view = view
            self._upload([node for node, rows in self._kept.made.items() if rows is not None], view)

    def rows(self, node: Node, component: Sprite, matrix: Rows) -> Rows:
        sprite, (across, down) = component, self._bitmaps[node].size
        wide, high = across / sprite.sheet[0], down / sprite.sheet[1]
        row, column = divmod(int(sprite.frame), sprite.sheet[0])
        right, up = matrix[:3, 0].tolist(), matrix[:3, 1].tolist()
        mirrored = False
        if sprite.facing != "flat":  # it keeps only its node's scale
            right, up, mirrored = (math.hypot(*right), 0, 0), (0, math.hypot(*up), 0), bool(mirrors(matrix))
        xs, ys = (column * wide, (column + 1) * wide), (row * high, (row + 1) * high)
        half, flip_x = sprite.height / 2, bool(sprite.flip_x) != mirrored
        numbers = SPRITE.row(
            at=matrix[:3, 3].tolist(),
            facing=_FACINGS[sprite.facing],
            right=[each * half * wide / high for each in right],
            up=[each * half for each in up],
            area=(xs[flip_x], ys[not sprite.flip_y], xs[not flip_x], ys[bool(sprite.flip_y)]),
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

    def _upload(self, nodes: list[Node], view: View) -> None:
        """Fills a buffer for each stretch of sprites that share a picture. `nodes` match the kept rows."""
        rows, bitmaps = self._kept.rows, [self._bitmaps[node] for node in nodes]
        ages = np.array([node.entity for node in nodes])
        if self.phase == "solid":  # in a tie of depth, the first that is drawn stays: the newest
            newest = {bitmaps[index]: -ages[index] for index in ages.argsort()}
            order = np.lexsort((-ages, [newest[bitmap] for bitmap in bitmaps]))
        else:
            named = SPRITE.named(rows)
            order = np.lexsort((ages, named["layer"], (named["at"] @ view.basis[:3, 2]).round(3)))
        self._draws, self.sharp = [], bool(rows[:, SPRITE["blocky"]].any())
        for index, (bitmap, stretch) in enumerate(groupby(order.tolist(), bitmaps.__getitem__)):
            if index == len(self._buffers):
                self._buffers.append(self.device.quads(self.shader()))
            self._buffers[index].write(rows[[*stretch]])
            self._draws.append(bitmap)


class ClearSpritePass(SpritePass):
    """Draws the see-through parts of sprites, from far to near."""

    phase = "effect"
