"""The frame rate, on a fake clock."""

from itertools import pairwise

import pytest

from engine.platform.game import Game
from engine.platform.window import Window
from tests.fake_glfw import FakeMonitor

WINDOWS_TICK_S = 0.015625


def rate(times):
    return (len(times) - 1) / (times[-1] - times[0])


def missed_refreshes(machine, hz):
    return sum(round((after - before) * hz) - 1 for before, after in pairwise(machine.shown))


def settle(machine, game, seconds=1):
    machine.play(game, seconds)
    machine.swaps.clear()
    del machine.shown[:-3]
    machine.blocked = 0


def take_time(machine, game, screen, **ms):
    """Makes a frame's work last this long at each quality."""
    screen.update = lambda now, dt: setattr(machine, "time", machine.time + ms[game.quality.name] / 1000)


@pytest.mark.parametrize("hz", [60, 144])
def test_vsync_shows_every_refresh_and_hardly_blocks(machine, game, hz):
    machine.monitors = [FakeMonitor(hz=hz, stated_hz=hz)]
    settle(machine, game)
    machine.play(game, 1)
    assert missed_refreshes(machine, hz) == 0
    assert machine.blocked / len(machine.swaps) < 0.0031


@pytest.mark.parametrize("work_ms", [1, 6, 12])
def test_windows_coarse_timer_costs_no_refresh(machine, game, screen, work_ms):
    machine.tick_s = WINDOWS_TICK_S
    take_time(machine, game, screen, high=work_ms)
    settle(machine, game)
    machine.play(game, 2)
    assert missed_refreshes(machine, 60) == 0


def test_windows_coarse_timer_leaves_a_frame_cap_true(machine, screen):
    machine.tick_s = WINDOWS_TICK_S
    with Window("Test") as window, Game(window, fps=100) as game:
        window.vsync = False
        game.director.push(screen)
        machine.play(game, 1)
    assert rate(machine.swaps) == pytest.approx(100, abs=0.5)
    assert not machine.fine_timers


@pytest.mark.parametrize(("hz", "stated"), [(59.94, 59), (119.88, 119), (143.856, 143)])
def test_a_rate_stated_without_its_fraction_is_kept_though_no_swap_blocks(machine, game, hz, stated):
    machine.monitors, machine.queued_pictures = [FakeMonitor(hz=hz, stated_hz=stated)], 2
    settle(machine, game)
    machine.play(game, 3)
    assert missed_refreshes(machine, hz) == 0


@pytest.mark.parametrize(("hz", "stated"), [(59.94, 60), (60.05, 60), (74.6, 75)])
def test_the_true_rate_is_learnt_from_the_swaps_and_kept_when_they_stop_blocking(machine, game, hz, stated):
    machine.monitors = [FakeMonitor(hz=hz, stated_hz=stated)]
    machine.play(game, 4)
    machine.queued_pictures = 2
    settle(machine, game, 0.1)
    machine.play(game, 2)
    assert rate(machine.swaps) == pytest.approx(hz, abs=0.005)


@pytest.mark.parametrize("how", ["dragged", "changed in the system's settings"])
@pytest.mark.parametrize(("before", "after"), [(60, 144), (144, 60)])
def test_a_new_rate_is_followed(machine, game, how, before, after):
    machine.monitors = [
        FakeMonitor(hz=before, stated_hz=before),
        FakeMonitor((1920, 0, 1920, 1080), after, after),
    ]
    machine.play(game, 1)
    if how == "dragged":
        machine.position = 2000, 100
    else:
        machine.monitors[0].hz = machine.monitors[0].stated_hz = after
    settle(machine, game)
    machine.play(game, 1)
    assert missed_refreshes(machine, after) == 0
    assert machine.blocked / len(machine.swaps) < 0.0031


@pytest.mark.parametrize(
    ("hz", "fps", "high_ms", "settles_on"),
    [
        (60, None, 18, "medium"),  # 55 a second without vsync, but 30 with it
        (75, None, 14, "medium"),
        (60, None, 15, "high"),
        (144, None, 8, "high"),  # halved, but still smooth
        (30, None, 25, "high"),
        (60, 30, 20, "high"),
        (60, 40, 15, "high"),
    ],
)
def test_quality_drops_when_vsync_halves_the_rate_and_only_then(
    machine, screen, hz, fps, high_ms, settles_on
):
    machine.monitors = [FakeMonitor(hz=hz, stated_hz=hz)]
    with Window("Test") as window, Game(window, fps=fps) as game:
        game.director.push(screen)
        take_time(machine, game, screen, high=high_ms, medium=9)
        machine.play(game, 5)
        assert game.quality.name == settles_on


def test_quality_stays_when_it_is_the_system_that_holds_frames_back(machine, game, screen):
    machine.monitors = [FakeMonitor(hz=30, stated_hz=60)]
    take_time(machine, game, screen, high=4)
    machine.play(game, 5)
    assert game.quality.name == "high"
