import numpy as np
import pytest

from engine.motion import Travel
from engine.physics.sightlines import Sightlines
from engine.transform import Transform
from engine.visuals import Crowd, Mesh
from engine.world import World


def first_met(things, start, end):
    with World() as world:
        for index, components in enumerate(things):
            world.spawn(f"Thing{index}", *components)
        return Sightlines(root=world.root).meetings(np.array([start], float), np.array([end], float))[0]


def test_a_line_meets_the_nearest_surface_from_either_side():
    things = [(Transform((x, 2, 0), (0, 90, 0), (1, 1, 2)), Mesh(size=(4, 4, 1))) for x in (5, 8)]
    assert first_met(things, (0, 2.3, 0.1), (10, 2.3, 0.1)) == pytest.approx(0.4)
    assert first_met(things, (5, 2.3, 0.1), (5, 12.3, 0.1)) == pytest.approx(0.17)
    assert first_met(things, (0, 2.3, 0.1), (3, 2.3, 0.1)) == np.inf


def test_a_line_passes_a_round_thing_within_its_bounds():
    ball = [(Transform((0, 5, 0)), Mesh(shape="sphere", size=(10, 10, 10)))]
    assert first_met(ball, (-9, 9.5, 4.5), (9, 9.5, 4.5)) == np.inf
    assert first_met(ball, (-9, 6, 1), (9, 6, 1)) < 0.5


def test_a_crowd_blocks_the_view_along_its_rows_only():
    crowd = [(Crowd(rows=5, step=(1, 1, 1), height=1),)]
    assert first_met(crowd, (-9, 4.5, -4), (9, 4.5, -4)) < 1
    assert first_met(crowd, (-9, 4.5, 0), (9, 4.5, 0)) == np.inf


def test_glass_and_what_travels_block_nothing():
    things = [
        (Mesh(size=(4, 4, 4), opacity=0.3),),
        (Mesh(size=(4, 4, 4)), Travel(path=((0, 0, 0), (9, 0, 0)))),
    ]
    assert first_met(things, (-9, 1, 0.3), (9, 1, 0.3)) == np.inf


def test_a_tube_is_met_and_a_mesh_that_is_removed_before_the_first_question_is_not():
    with World() as world:
        world.spawn(Mesh(shape="tube", size=(0.5, 1, 1), path=((-3, 2, -4), (3, 2, -4))))
        gone = world.spawn(Transform((0, 2, -1)), Mesh())
        lines = Sightlines(root=world.root)
        gone.remove()
        (share,) = lines.meetings(np.array([[2.5, 2.0, 0.0]]), np.array([[-2.5, 2.0, -8.0]]))
        assert 0.45 < share < 0.5
