"""The grips on what follows the wall: the ends of `Seating`, and the ends and edges of a `WallBand`."""

from collections.abc import Iterator
from functools import partial

import numpy as np
from numpy.typing import ArrayLike

from beanball.parks.grounds import Grounds
from beanball.parks.stadium.bays import edge_at
from beanball.workshop.editor.park_preview import park_of
from components.scenery import WallBand
from components.stadium import Seating
from engine import Editor, Node
from engine.editor.shaping.grips import LEVEL, Edits, Grip, Pull, Shape, ShapeTool, bearing
from engine.editor.viewport import Viewport
from engine.editor.writing.formatting import amount_of, figure, restated
from engine.editor.writing.locations import Steps
from engine.geometry.geometry import Floats
from rules.maths import clamp, on_field

_LINE_POINTS = 61


class StandsTool(ShapeTool):
    """Gives grips to seating and to bands."""

    def shapes_of(self, node: Node, path: Steps) -> Iterator[Shape]:
        if (Seating in node or WallBand in node) and (park := park_of(self.editor.live)):
            grounds = Grounds.of(park.root.children["Wall"])
            for kind, shape in ((Seating, Seats), (WallBand, Band)):
                if kind in node and kind.__name__ in self.editor.live.sources.written(path).fields:
                    yield shape(self.editor, node, path, grounds)


class _ByTheWall(Shape):
    def __init__(self, editor: Editor, node: Node, path: Steps, grounds: Grounds) -> None:
        super().__init__(editor, node, path)
        self.grounds = grounds


class Seats(_ByTheWall):
    """Has a grip at each end of the first row."""

    def grips(self, viewport: Viewport) -> Iterator[Grip]:
        ends = self._ends
        for name, point in zip(ends, self._front(list(map(amount_of, ends.values()))), strict=True):
            # Seats that go all the way round have both ends on one spot, and one grip opens the gap.
            if name == "to" or (amount_of(ends["to"]) - amount_of(ends["from"])) % 360:
                turn = partial(self._turn, name, ends[name])
                yield Grip(
                    f"seating {name}", point, LEVEL, turn, "Where the seats end.", "square", label=name
                )

    def lines(self) -> Iterator[ArrayLike]:
        start, end = map(amount_of, self._ends.values())
        yield self._front(np.linspace(start, start + ((end - start) % 360 or 360), _LINE_POINTS).tolist())

    @property
    def _ends(self) -> dict[str, str]:
        return {
            name: self.text("Seating", name, default=usual)
            for name, usual in (("from", "-180"), ("to", "180"))
        }

    def _front(self, angles: list[float]) -> Floats:
        return np.array(edge_at(self.grounds, self.node[Seating].foul_ground, angles))

    def _turn(self, name: str, old: str, pull: Pull) -> Edits:
        angle = amount_of(pull.angle(old, bearing(pull.point)))
        return {("Seating", name): restated(old, angle if abs(angle) <= 180 else (angle + 180) % 360 - 180)}


class Band(_ByTheWall):
    """Has a grip at each end, and one on each edge."""

    def grips(self, viewport: Viewport) -> Iterator[Grip]:
        span, offsets = self._span, self.text("WallBand", "offset")
        start, end = map(amount_of, span)
        for side in (0, 1):
            point = (self._spot(amount_of(span[side]), 0) + self._spot(amount_of(span[side]), 1)) / 2
            turn, push = partial(self._turn, span, side), partial(self._push, side, offsets[side])
            yield Grip(f"band end {side}", point, LEVEL, turn, "Where the band ends.", "square", label="span")
            edge = self._spot(start + (end - start) * (0.45 + side / 10), side)
            yield Grip(f"band edge {side}", edge, LEVEL, push, "How far out this edge lies.", label="offset")

    def lines(self) -> Iterator[ArrayLike]:
        start, end = map(amount_of, self._span)
        near, far = (
            [self._spot(at, side) for at in np.linspace(start, end, _LINE_POINTS).tolist()] for side in (0, 1)
        )
        yield [*near, *reversed(far), near[0]]

    @property
    def _span(self) -> list[str]:
        posts = self.grounds.wall.posts
        return list(self.text("WallBand", "span", default=[figure(posts[end].angle, 1) for end in (0, -1)]))

    def _distance(self, angle: float) -> float:
        wall = self.grounds.wall
        return wall.at(clamp(angle, wall.posts[0].angle, wall.posts[-1].angle))[0]

    def _spot(self, angle: float, side: int) -> Floats:
        x, z = on_field(angle, self._distance(angle) + amount_of(self.text("WallBand", "offset", side)))
        return np.array([x, self.node[WallBand].height[side], z])

    def _turn(self, span: list[str], side: int, pull: Pull) -> Edits:
        new = pull.angle(span[side], bearing(pull.point))
        return {("WallBand", "span"): [*span[:side], new, *span[side + 1 :]]} if new != span[side] else {}

    def _push(self, side: int, old: str, pull: Pull) -> Edits:
        out = float(np.hypot(*pull.point[::2])) - self._distance(bearing(pull.point))
        return {("WallBand", "offset", side): pull.length(old, out)}
