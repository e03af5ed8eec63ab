import pytest

from engine.ecs.signals import Signal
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


def test_a_sleeping_system_waits_for_a_signal_or_for_its_time(world):
    notes, bell, horn = [], Signal("bell"), Signal("horn")
    system = Noting(world, "ran", notes)
    schedule = Schedule(world, only=[system])

    def runs(frames):
        notes.clear()
        for _ in range(frames):
            schedule.run(0.25)
        return len(notes)

    system.sleep(bell)
    assert runs(4) == 0
    world.signals.emit(bell, None)
    assert runs(2) == 2
    system.sleep(horn, seconds=1)
    world.signals.emit(bell, None)
    assert (runs(3), runs(1), len(world.signals)) == (0, 1, 1)
