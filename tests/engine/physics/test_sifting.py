"""The sieve that spares most moves a sweep never drops one that would touch."""

import numpy as np
import pytest

from engine.physics.convex import Block, Frustum
from engine.physics.frame import Matrix
from engine.physics.shapes import may_meet, triangles_of
from engine.physics.solid import Solid

SHAPES = {
    "capsule": Block((0, 1, 0), 1),
    "cylinder": Frustum(2, 2, 1),
    "cone": Frustum(2, 0, 2, 0.1),
    "funnel": Frustum(0.5, 2, 1),
    "mesh": triangles_of(Frustum(2, 0, 2)),
}


@pytest.mark.parametrize("shape", SHAPES.values(), ids=SHAPES)
def test_it_keeps_every_touch_and_drops_most_misses(shape):
    luck, solid = np.random.default_rng(2), Solid.of(shape, Matrix())
    starts = luck.uniform(-2.5, 2.5, (3, 400))
    ends = starts + luck.uniform(-0.8, 0.8, starts.shape)
    moves = list(zip(starts.T.tolist(), ends.T.tolist(), strict=True))
    touches = np.array([solid.sweep(start, end, 0.1) is not None for start, end in moves])
    kept = may_meet(shape, 0.1, starts, ends)
    assert touches.sum() > 10 and kept[touches].all()
    assert kept[~touches].mean() < 0.45
