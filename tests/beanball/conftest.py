import pickle
from unittest.mock import patch

import pytest

from beanball.view import field


@pytest.fixture(scope="package", autouse=True)
def _each_slab_once():
    """Hundreds of tests build the same walls, which take half of a park's time. A geometry never changes."""
    made, slab = {}, field.slab

    def remembered(*arguments):
        if (key := pickle.dumps(arguments)) not in made:
            made[key] = slab(*arguments)
        return made[key]

    with patch.object(field, "slab", remembered):
        yield


@pytest.fixture
def brief_checks(monkeypatch):
    """A mod's rehearsal with few frames and one park on its card. The tutorials' tests run it in full."""
    monkeypatch.setattr("beanball.lab.mod_check._FPS", 1)
    monkeypatch.setattr("beanball.lab.look_check._FPS", 2)
    monkeypatch.setattr("beanball.view.derby_view._COMPARED_PARKS", 1)
