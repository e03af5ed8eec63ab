"""The geometry of a park's solids: the engine's collisions, answering what the rules ask."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import astuple, dataclass
from functools import lru_cache
from hashlib import sha256
from typing import Any

import numpy as np
from numpy.typing import NDArray

from engine.physics.broad_phase import BoxTree, bounds_overlap, enclosing, swept_bounds
from engine.physics.moving import MovingSolid, to_joint_frame
from engine.physics.paths import STRIDE, near_paths, runs_of
from engine.physics.shapes import Shape, Triangles, may_meet
from engine.physics.solid import Solid
from rules.maths import Vec3
from rules.solids import BALL_RADIUS, Meeting

_LONG_AFTER_S = 1000
"""Where a chain of clips is by then tells how long its cycle is."""


@dataclass(unsafe_hash=True, init=False)
class ParkShapes:
    """An immutable value, which compares by its fingerprint. `rules.solids.Shapes` says what it answers."""

    fingerprint: str
    """Of every shape, place and motion, to a tenth of a millimetre."""

    def __init__(self, solids: Sequence[Solid | MovingSolid]) -> None:
        self.solids = tuple(solids)
        self.fingerprint = sha256(
            b"|".join(part for solid in solids for part in _described(solid))
        ).hexdigest()
        self.moving = any(isinstance(solid, MovingSolid) for solid in solids)
        self._boxes = [swept_bounds(each.bounds[:3], each.bounds[3:], BALL_RADIUS) for each in solids]
        self._trees: dict[tuple[int, ...] | None, BoxTree] = {None: BoxTree(self._boxes)}

    def within(self, bounds: Sequence[float]) -> list[int]:
        return self._trees[None].within(bounds)

    def during(self, bounds: Sequence[float], since: float, until: float) -> list[int]:
        return [
            index
            for index in self.within(bounds)
            if isinstance(solid := self.solids[index], Solid)
            or solid.may_come_near(bounds, since, until, BALL_RADIUS)
        ]

    def first(
        self, among: Iterable[int], start: Vec3, end: Vec3, since: float, until: float
    ) -> Meeting | None:
        x0, y0, z0, x1, y1, z1 = swept_bounds(start, end)
        first, limit = None, 1.0
        for index in among:
            a, b, c, d, e, f = self._boxes[index]
            if y0 > e or x0 > d or a > x1 or z0 > f or c > z1 or b > y1:
                continue
            solid = self.solids[index]
            if isinstance(solid, Solid):
                if contact := solid.sweep(start, end, BALL_RADIUS, limit):
                    first, limit = Meeting(index, *contact, None), contact.share
            elif (found := solid.sweep(start, end, BALL_RADIUS, since, until)) and found[0].share <= limit:
                first, limit = Meeting(index, *found[0], found[1]), found[0].share
        return first

    def touches(self, index: int, point: Vec3, clock: float) -> bool:
        if not bounds_overlap(self._boxes[index], swept_bounds(point, point, BALL_RADIUS)) or not (
            solid := self._at(index, clock)
        ):
            return False
        return solid.holds(point) or solid.gap(point, 2 * BALL_RADIUS) is not None

    def middle(self, indices: Iterable[int], clock: float) -> Vec3:
        x0, y0, z0, x1, y1, z1 = enclosing(
            (self._at(each, clock) or self.solids[each]).bounds for each in indices
        )
        return (x0 + x1) / 2, (y0 + y1) / 2, (z0 + z1) / 2

    def _at(self, index: int, clock: float) -> Solid | None:
        return solid if isinstance(solid := self.solids[index], Solid) else solid.at(clock)

    def near(
        self,
        arcs: NDArray[np.float64],
        asked: Sequence[tuple[NDArray[np.intp], tuple[int, ...] | None]],
        clocks: NDArray[np.float64],
        step: float,
    ) -> Iterator[tuple[int, NDArray[np.intp], NDArray[np.intp]]]:
        def sift(
            index: int, boxes: NDArray[np.float64], hits: NDArray[np.intp], moves: NDArray[np.intp]
        ) -> Any:
            """A moving solid's bounds hold all that it ever reaches, but it is mostly elsewhere."""
            if isinstance(solid := self.solids[index], Solid):
                return slice(None)
            return solid.may_enter(boxes, clocks[hits] + moves * step, STRIDE * step, BALL_RADIUS)

        runs = runs_of(arcs)
        for ends, among in asked:
            if among not in self._trees:
                self._trees[among] = BoxTree([self._boxes[index] for index in among or ()], among)
            for index, hits, moves in near_paths(self._trees[among], arcs, runs, ends, sift=sift):
                solid, both = self.solids[index], [arcs[moves + end, :, hits].T for end in (0, 1)]
                if isinstance(solid, MovingSolid):
                    instants = clocks[hits] + moves * step
                    start, end = (to_joint_frame(solid.joint, tuple(each), instants) for each in both)
                    kept = solid.may_cross(start, end, BALL_RADIUS, step)
                else:
                    first, last = (np.array(solid.frame.to_local(tuple(each))) for each in both)
                    kept = may_meet(solid.shape, BALL_RADIUS / solid.frame.scale + 1e-4, first, last)
                hits, moves = hits[kept], moves[kept]
                yield index, hits, moves


def _described(solid: Solid | MovingSolid) -> Iterator[bytes]:
    yield _shape(solid.shape)
    if isinstance(solid, Solid):
        yield _numbers(solid.frame)
        return
    yield _numbers(solid.local)
    for joint in solid.joint.chain:
        yield _numbers((joint.before, joint.position, joint.rotation, joint.scale))
        yield from (
            _numbers(astuple(each) if each else ()) for each in (joint.spin, joint.sway, joint.travel)
        )
        if keys := joint.keys:
            lap = float(keys.chain.track_time(_LONG_AFTER_S))
            yield _numbers((keys.start, keys.speed, lap))
            for name, track in keys.tracks.items():
                yield name.encode() + _numbers((track.times.tolist(), track.cubics.tolist()))


@lru_cache(1024)
def _shape(shape: Shape) -> bytes:
    if isinstance(shape, Triangles):
        return sha256(np.rint(shape.corners * 1e3 + 0.123).astype("<i8").tobytes()).digest()
    return _numbers(astuple(shape))


def _numbers(nested: Iterable[object]) -> bytes:
    """Rounded, since machines' sines differ in the last digit; and off the halves that people type."""
    return b",".join(
        b"%d" % round(each * 1e4 + 0.123) if isinstance(each, int | float) else _numbers(each)  # type: ignore[arg-type]
        for each in nested
    )
