"""Moving many nodes by arrays gives what moving each would."""

import numpy as np
import pytest

from engine import Flock, Mesh, Transform, World


@pytest.fixture
def world():
    with World() as world:
        yield world


def test_members_are_ordinary_nodes_with_components_of_their_own(world):
    flock = Flock.spawn(world.root, 3, Mesh(shape="sphere"), Transform(position=(0, 1, 0), scale=2))
    flock.positions += np.arange(3)[:, None] * (1, 0, 0)
    flock.rotations = 0, 90, 0
    flock.nodes[0].position += (0, 0, 5)
    flock.nodes[0][Mesh].color = "#ff0000"

    assert flock.positions.tolist() == [[0, 1, 5], [1, 1, 0], [2, 1, 0]]
    assert flock.nodes[2].transform == Transform((2, 1, 0), (0, 90, 0), 2)
    assert flock.nodes[1].forward == pytest.approx((1, 0, 0), abs=1e-6)
    assert [mesh == Mesh(shape="sphere") for _, (mesh,) in sorted(world.query(Mesh))] == [False, True, True]


def test_a_removed_member_never_moves_the_node_that_takes_its_place(world):
    flock = Flock.spawn(world.root, 3)
    flock.positions = 1, 1, 1
    flock.nodes[1].remove()
    stranger = world.spawn("Stranger")
    flock.positions = np.arange(9).reshape(3, 3)
    assert stranger.position == (0, 0, 0)
    assert flock.positions.tolist() == [[0, 1, 2], [1, 1, 1], [6, 7, 8]]


def test_mistakes_are_named(world):
    with pytest.raises(ValueError, match=r"4 rows of 3 numbers, not an array of shape \(3, 4\)"):
        Flock.spawn(world.root, 4).positions = np.zeros((3, 4))
    with World() as other, pytest.raises(ValueError, match="one world"):
        Flock([world.root, other.root])
    assert Flock([]).positions.shape == (0, 3)


def test_thousands_that_only_slide_land_where_a_whole_solve_puts_them(world):
    luck = np.random.default_rng(1)
    turned = world.spawn(Transform((1, 2, 3), (10, 20, 30), (1, 2, 3)))
    loose, held = (Flock.spawn(each, 2000, Transform(rotation=(0, 40, 0))) for each in (world.root, turned))
    children = [world.spawn(Transform(position=(0, 0, 1)), parent=each) for each in held.nodes[:20]]
    store = world.transforms
    for flock in (loose, held, Flock(luck.permutation([*loose.nodes[::3], *held.nodes[::2], *children]))):
        store.solve()
        flock.positions = luck.uniform(-9, 9, (len(flock), 3))
        store.solve()
        slid = store.matrices.copy()
        assert (store.version[[node.row for node in flock.nodes]] == store.solves).all()
        for visible in (False, True):  # which solves every row in full
            world.root.visible = visible
            store.solve()
        assert np.allclose(slid, store.matrices, atol=1e-4)
