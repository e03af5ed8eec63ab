"""What a game removes is freed at once, since nothing old is collected during play."""

import gc
from weakref import ref

from engine import Mesh, World


def test_a_removed_branch_is_freed_with_no_collection():
    with World() as world:
        top = world.spawn("Top", Mesh())
        parts = [ref(each) for each in (top, top[Mesh], world.spawn("Below", Mesh(), parent=top))]
        gc.disable()
        try:
            top.remove()
            del top
            assert [each() for each in parts] == [None] * 3
        finally:
            gc.enable()
