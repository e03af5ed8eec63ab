import pytest

from engine import PhysicsSystem, Schedule, World


@pytest.fixture
def world():
    with World() as world:
        yield world


@pytest.fixture
def physics(world):
    return PhysicsSystem(world)


@pytest.fixture
def run(world, physics):
    schedule = Schedule(world, physics=[physics])
    return lambda seconds, fps=60: [schedule.run(1 / fps) for _ in range(round(seconds * fps))]
