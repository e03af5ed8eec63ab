import pytest
from pytest import approx

from tests.rounds import hit, thrown


def test_it_drops_further():
    assert thrown("heavy").throw.drop == approx(thrown().throw.drop * 1.8)


@pytest.mark.parametrize(("along", "factor"), [(0, 1), (0.1, 0.9), (0.25, 0.9)])
def test_it_is_dead_outside_the_perfect_zone(along, factor):
    assert hit(thrown("heavy"), along=along).mph == approx(hit(along=along).mph * factor)
