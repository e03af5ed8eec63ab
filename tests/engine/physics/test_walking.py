"""A body that walks, steered as the starter game steers its player."""

import numpy as np
import pytest

from engine import Body, Collider, Mesh, Transform

pytestmark = pytest.mark.platform
FRAME_RATES = pytest.mark.parametrize("fps", [30, 60, 144])


def block(world, position, size, roll=0, yaw=0, **fields):
    return world.spawn(Transform(position, (0, yaw, roll)), Mesh(size=size), Collider(**fields))


@pytest.fixture
def bean(world):
    block(world, (0, -0.5, 0), (200, 1, 200))
    shape = Mesh(shape="capsule", size=(1, 1.6, 1))
    return world.spawn("Bean", Transform((0, 0.81, 0)), shape, Body(gravity=(0, -25, 0), walks=True))


@pytest.fixture
def walk(bean, run):
    def walk(x, seconds, z=0, jump=False, fps=60, each_frame=lambda dt: None):
        """Returns each frame's x, y, z and on_floor."""
        body, path = bean[Body], []
        for _ in range(round(seconds * fps)):
            body.velocity = x, 10 if jump and body.on_floor else body.velocity[1], z
            bean.face((x, 0, z))
            each_frame(1 / fps)
            run(1 / fps, fps)
            path.append((*bean.global_position, body.on_floor))
        return np.array(path)

    return walk


@pytest.mark.parametrize("shape", [None, "mesh"])
def test_it_crosses_a_vast_floor_without_a_stall_or_a_dip(world, bean, walk, shape):
    block(world, (0, 0, 0), (4000, 2, 4000), shape=shape)
    bean.position = 0, 1.81, 0
    walk(0, 0.1)
    path = walk(3, 3, z=2)
    assert np.diff(path[:, 0]) == pytest.approx(3 / 60, abs=1e-3)
    assert path[:, 1] == pytest.approx(1.8, abs=2e-3)
    assert path[:, 3].all()


@FRAME_RATES
@pytest.mark.parametrize("slope", [50, 80])
@pytest.mark.parametrize(("jump", "highest"), [(False, 0.81), (True, 2.85)])
def test_it_cannot_climb_a_cliff(world, walk, fps, slope, jump, highest):
    cliff = block(world, (3, 0, 0), (80, 1, 60), slope)
    path = walk(6, 3, jump=jump, fps=fps)
    assert path[:, 1].max() < highest
    assert path[:, 0].max() > cliff.position.x - 1.5


@FRAME_RATES
@pytest.mark.parametrize("slopes", [(60, -60), (80, -80), (60, 90)])
def test_it_stands_in_a_wedge_and_jumps_out(world, bean, walk, fps, slopes):
    for slope in slopes:
        block(world, (0, 1, 0), (14, 0.3, 8), slope)
    bean.position = 0.8 if slopes[1] == 90 else 0, 8, 0
    walk(0, 1.5, fps=fps)
    rest = walk(0, 0.5, fps=fps)
    assert rest[:, 3].all() and np.ptp(rest[:, 1]) < 0.01
    assert walk(0, 0.4, jump=True, fps=fps)[:, 1].max() > rest[0, 1] + 1.8
    walk(0, 1, fps=fps)
    assert walk(0, 0.5, z=4, fps=fps)[-1, 2] == pytest.approx(2, abs=0.2)


@FRAME_RATES
@pytest.mark.parametrize("speed", [0.7, 6])
@pytest.mark.parametrize("height", [0.1, 0.2, 0.3, 0.35, 0.45, 0.6])
def test_it_walks_up_a_low_step_and_stops_at_a_tall_one(world, walk, fps, speed, height):
    block(world, (6, height / 2, 0), (10, height, 10))
    path, top = walk(speed, 1.8 / speed, fps=fps), height if height <= 0.3 else 0
    assert path[:, 1].max() == pytest.approx(0.8 + top, abs=0.012)
    assert path[-1, 0] == pytest.approx(1.8 if top else 0.51, abs=0.11)
    assert path[fps // 15 :, 3].all()


def test_it_keeps_to_stairs_both_ways_and_falls_off_a_ledge(world, walk):
    for stair in range(8):
        block(world, (6 + 0.3 * stair, 0.1 + 0.2 * stair, 0), (10, 0.2, 4))
    walk(0, 0.1)
    up, down = walk(4, 1.2), walk(-4, 1.2)
    assert (up[-1, 1], down[-1, 1]) == pytest.approx((2.4, 0.8), abs=0.01)
    assert up[:, 3].all() and down[:, 3].all()
    walk(4, 1.2)
    assert not walk(0, 1.2, z=4)[:, 3].all()


def test_a_sharp_corner_neither_holds_it_up_nor_lets_it_through(world, bean, walk):
    for yaw in (12, -12):
        block(world, (8, 0, 0), (16, 30, 0.1), yaw=yaw)
    bean.position = 4, 6, 0
    path = walk(6, 1.5)
    assert not path[path[:, 1] > 0.9, 3].any()
    assert path[-1, :2] == pytest.approx((5.35, 0.8), abs=0.15)
    assert walk(-6, 0.5)[-1, 0] < 2.6


@FRAME_RATES
@pytest.mark.parametrize("velocity", [(3, 0, 0), (0, 3, 0), (0, -3, 0), (12, 0, -5)])
def test_a_platform_carries_it(world, bean, walk, fps, velocity):
    platform = block(world, (0, 10, 0), (3, 0.4, 3))
    bean.position = 0, 11, 0

    def move(dt):
        platform.position += np.multiply(velocity, dt)

    walk(0, 0.1, fps=fps)
    walk(0, 0.2, fps=fps, each_frame=move)
    start = bean.position - platform.position
    assert walk(0, 1.5, fps=fps, each_frame=move)[:, 3].all()
    assert bean.position - platform.position == pytest.approx(start, abs=0.01)
    assert start == pytest.approx((0, 1, 0), abs=0.25) and start.y == pytest.approx(1, abs=0.01)


def test_a_turntable_carries_it_round(world, bean, walk):
    table = block(world, (0, 1, 0), (8, 0.4, 8))
    bean.position = 3, 2, 0

    def turn(dt):
        table.rotation += (0, 90 * dt, 0)

    walk(0, 0.1)
    assert walk(0, 2, each_frame=turn)[-1, :3] == pytest.approx((-3, 2, 0), abs=0.1)


@FRAME_RATES
def test_assigning_its_position_puts_it_exactly_there(bean, walk, fps):
    walk(5, 0.31, fps=fps)
    bean.position = -20, 0.8, 7
    assert walk(0, 0.2, fps=fps)[-1, :3] == pytest.approx((-20, 0.8, 7), abs=1e-3)
