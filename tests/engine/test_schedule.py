import pytest

from engine.schedule import Schedule, System
from engine.world import World


class Noting(System):
    def __init__(self, world, name, notes):
        super().__init__(world)
        self.name, self.notes = name, notes

    def process(self, dt):
        self.notes.append(self.name)


@pytest.fixture
def world():
    with World() as world:
        yield world


def test_stages_and_systems_run_in_the_stated_order(world):
    notes = []
    a, b, c, d, e = (Noting(world, name, notes) for name in "abcde")
    schedule = Schedule(world, think=[b, a], show=[c])
    schedule.add("think", d)
    schedule.add("late", e)
    schedule.run(0.1, between=lambda: notes.append("|"))
    assert "".join(notes) == "bad|c|e|"


def test_a_pause_stops_systems_tweens_and_time(world):
    notes = []
    schedule = Schedule(world, only=[Noting(world, "system", notes)])
    world.tweens.run("key", notes.append, 1)
    schedule.paused = True
    schedule.run(0.25)
    assert (notes, world.time) == ([], 0)
    schedule.paused = False
    schedule.run(0.25)
    assert (notes, world.time) == ([0.25, "system"], 0.25)
