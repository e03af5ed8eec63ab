import numpy as np
import pytest

from tests.rounds import TUNING, path_of, thrown


@pytest.mark.parametrize("kind", TUNING.pitching.types)
def test_it_touches_the_ground_once(kind):
    _, heights, _ = np.transpose(path_of(thrown("bouncer", kind=kind), 200))
    down = np.nonzero(heights <= TUNING.pitching.ball_radius)[0]
    assert 156 in down
    assert down[-1] - down[0] == len(down) - 1 < 6
