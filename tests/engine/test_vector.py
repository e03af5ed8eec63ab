import pytest

from engine import Transform, Vector, World


def test_arithmetic_takes_plain_tuples_on_either_side():
    a = Vector(1, 2, 3)
    results = a + (1, 1, 1), (1, 1, 1) + a, a - (1, 1, 1), (1, 1, 1) - a, 2 * a, a * 2, a / 2, -a  # noqa: RUF005
    assert results == ((2, 3, 4),) * 2 + (
        (0, 1, 2),
        (0, -1, -2),
        (2, 4, 6),
        (2, 4, 6),
        (0.5, 1, 1.5),
        (-1, -2, -3),
    )
    assert {type(each) for each in results} == {Vector}
    with pytest.raises(ValueError, match="expected 3"):
        a - (1, 2)


def test_lengths_and_directions():
    a = Vector(3, 0, 4)
    assert (a.length, a.unit, a.limited(2.5), a.limited(9)) == (5, (0.6, 0, 0.8), (1.5, 0, 2), a)
    assert (a.dot((1, 1, 1)), Vector(x=1).cross((0, 1, 0)), Vector(1, 2, 3).flat) == (7, (0, 0, 1), (1, 0, 3))
    assert (Vector().toward(a, 2.5), Vector().toward(a, 6), a.distance_to((0, 0, 0))) == ((1.5, 0, 2), a, 5)
    assert (Vector().unit, bool(Vector()), bool(a)) == ((0, 0, 0), False, True)


def test_turns_agree_with_the_transforms():
    with World() as world:
        parent = world.spawn(Transform(rotation=(0, 70, 0)))
        child = world.spawn(Transform((1, 2, 3)), parent=parent)
        assert child.global_position == pytest.approx(Vector(1, 2, 3).turned(70), abs=1e-5)
        assert (*parent.forward, parent.forward.yaw) == pytest.approx((*Vector.heading(70), 70), abs=1e-4)


def test_a_node_is_placed_and_faced_in_the_world_through_any_parent():
    with World() as world:
        node = world.spawn(parent=world.spawn(Transform((5, 1, 0), (20, 70, 10), (2, 2, 2))))
        node.position += Vector(y=1)
        assert node.transform.position == (0, 1, 0)
        node.global_position = 1, 2, 3
        node.face((0, 3, -4))
        node.face((0, 0, 0))
        assert (*node.global_position, *node.forward) == pytest.approx((1, 2, 3, 0, 0.6, -0.8), abs=1e-5)
