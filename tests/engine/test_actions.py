from copy import deepcopy

import pytest

from engine.animation import actions
from engine.motion import MotionSystem, Spin, Sway, Travel
from engine.schedule import Schedule
from engine.visuals import Crowd, Light, Mesh
from engine.world import World


@pytest.fixture
def world():
    with World() as world:
        yield world


def run(world, seconds, steps=50):
    schedule = Schedule(world, motion=[MotionSystem(world)])
    for _ in range(steps):
        schedule.run(seconds / steps)


def state(node):
    numbers = (*node.transform.position, *node.transform.rotation, *node[Mesh].color)
    return deepcopy((*numbers, node[Mesh].glow, node[Light].intensity, node[Crowd].excitement))


@pytest.mark.parametrize(
    "action",
    [actions.flash, actions.hop, actions.wobble, actions.pop, actions.tumble, actions.cheer],
    ids=lambda action: action.name,
)
def test_an_action_leaves_its_node_as_it_was_even_when_restarted(world, action):
    node = world.spawn("Thing", Mesh(), Light(), Crowd())
    rest = state(node)
    action(node)
    run(world, 0.3)
    assert state(node) != pytest.approx(rest)
    action(node)
    run(world, 5)
    assert state(node) == pytest.approx(rest, abs=1e-9)


def test_a_tumble_starts_away_from_its_place_at_once_and_falls_into_it(world):
    node = world.spawn("Hat")
    actions.tumble(node, by=(4, 10, 0), turn=(0, 0, 90), arc=8, seconds=2)
    assert (*node.transform.position, *node.transform.rotation) == pytest.approx((4, 10, 0, 0, 0, 90))
    run(world, 0.5)
    assert node.transform.position[1] > 10
    run(world, 1)
    assert (*node.transform.position, *node.transform.rotation) == pytest.approx((0,) * 6, abs=1e-6)


@pytest.mark.parametrize("steps", [1, 200])
def test_motion_is_the_same_at_any_frame_rate(world, steps):
    mill = world.spawn("Mill", Spin(speed=(0, 0, 10)))
    buoy = world.spawn("Buoy", Sway(offset=(0, 2, 0), period=12))
    train = world.spawn("Train", Travel(path=((0, 0, 0), (0, 0, 4), (10, 0, 4)), speed=2))
    run(world, 3, steps)
    assert mill.transform.rotation == pytest.approx((0, 0, 30))
    assert buoy.transform.position == pytest.approx((0, 2, 0))
    assert train.transform.position == pytest.approx((2, 0, 4))
    assert train.transform.rotation[1] == pytest.approx(90)
