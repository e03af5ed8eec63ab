"""What is mirrored is still solid from outside, and still points where it is told to."""

import pytest

from engine import Collider, Mesh, Transform, World, raycast

MIRRORS = [(-1, 1, 1), (1, 1, -2), (-1, -1, -1)]


@pytest.mark.parametrize("scale", MIRRORS)
@pytest.mark.parametrize("shape", ["box", "sphere", "cone", "rock", "torus"])
def test_a_mirrored_collider_is_met_as_its_mirror_image(shape, scale):
    def met(flip):
        with World() as world:
            stretch = tuple(abs(each) * sign for each, sign in zip(scale, flip, strict=True))
            parent = world.spawn(Transform(scale=stretch))
            place = Transform((0.2, 0.1, 0), (20, 30, 0))
            world.spawn(place, Mesh(shape=shape, size=(3, 1, 3)), Collider(), parent=parent)
            start = tuple(each * sign for each, sign in zip((9, 0.3, 1), flip, strict=True))
            hit = raycast(world, start, (0, 0, 0))
            return [each * sign for each, sign in zip((*hit.point, *hit.normal), flip * 2, strict=True)]

    slack = 0.01 if shape == "cone" else 1e-4  # Rapier finds a cone by iterating
    assert met([each / abs(each) for each in scale]) == pytest.approx(met([1, 1, 1]), abs=slack)


@pytest.mark.parametrize("scale", MIRRORS)
def test_a_mirrored_node_faces_where_it_is_told_to(scale):
    with World() as world:
        node = world.spawn(Transform(scale=scale))
        node.face((3, 4, 0))
        assert node.forward == pytest.approx((0.6, 0.8, 0), abs=1e-5)
