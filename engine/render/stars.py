"""The stars that are in view. A night sky has thousands, and software GL pays for each that it is given."""

import numpy as np

from engine.particles import PARTICLE, STYLES
from engine.render import culling
from engine.render.quads import Quads
from engine.view import FAR, View

_DISTANCE = FAR * 0.9


class StarQuads:
    """Keeps a sky's stars, and hands on those that the camera faces."""

    def __init__(self, quads: Quads) -> None:
        self.quads = quads
        self.scatter(0)

    def scatter(self, count: int) -> None:
        luck = np.random.default_rng(3)
        up, around = luck.random(count), luck.random(count) * 2 * np.pi
        out = np.sqrt(1 - up * up)
        life, paint = luck.uniform(1.5, 5, count), luck.uniform(0.8, 1, (count, 4))
        self._rows = PARTICLE.rows(
            count,
            origin=np.stack([out * np.cos(around), up, out * np.sin(around)], 1) * _DISTANCE,
            life=life,
            color=paint[:, :3],
            opacity=paint[:, 3],
            size=_DISTANCE * (0.003 + 0.006 * luck.random(count) ** 6),
            growth=1,
            style=STYLES["star"],
            loops=1,
        )
        stars = PARTICLE.named(self._rows)
        self._offsets, self._sizes = stars["origin"].copy(), stars["size"].copy()
        self._view: View | None = None
        self.quads.write(self._rows[:0])  # until `look` chooses some

    def look(self, view: View) -> None:
        if len(self._rows) and view != self._view:
            self._view, centres = view, self._offsets + np.array(view.eye, np.float32)
            self.quads.write(self._rows[culling.in_view(centres, self._sizes, view, 0)])
