import numpy as np
import pytest
from pytest import approx

from tests.rounds import hit, path_of, thrown


def test_it_winds_round_the_plain_path():
    x, y, _ = np.subtract(path_of(thrown("fire")), path_of(thrown()))[1:-1].T
    assert np.hypot(x, y).max() == approx(0.24)
    assert np.ptp(np.unwrap(np.arctan2(x, y))) / (2 * np.pi) == approx(2.5 * 0.98)


@pytest.mark.parametrize(("along", "factor"), [(0, 1.08), (0.1, 1)])
def test_it_leaps_off_the_perfect_zone_alone(along, factor):
    assert hit(thrown("fire"), along=along).mph == approx(hit(along=along).mph * factor)
