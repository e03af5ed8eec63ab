"""The time from input to picture, and the CPU's overlap with the GPU, on each kind of driver."""

import pytest

from tests.fake_glfw import FakeMonitor

DRIVERS = {"blocks": (0, False), "queues": (2, True), "queues and hides the display": (2, False)}


class Rig:
    def __init__(self, machine, game, screen, driver):
        self.machine, self.game = machine, game
        machine.queued_pictures, machine.fences_wait_for_display = DRIVERS[driver]
        self.update_ms, self.draw_ms, self.gpu_ms = 1, 1, 2
        self._inputs, self._before = [], len(machine.shown)
        screen.update = lambda now, dt: machine.work(self.update_ms / 1000)
        game.draw = self._draw

    def _draw(self):
        self._inputs.append(self.game.now)
        self.machine.work(self.draw_ms / 1000, self.gpu_ms / 1000)

    def play(self, seconds):
        """Gives the pictures a second, and each one's lag in milliseconds."""
        first = len(self._inputs)
        self.machine.play(self.game, seconds)
        shown = self.machine.shown[self._before + first :]
        lags = [1000 * (at - read) for at, read in zip(shown, self._inputs[first:], strict=False)]
        return (len(shown) - 1) / (shown[-1] - shown[0]), lags


@pytest.fixture(params=DRIVERS)
def rig(machine, game, screen, request):
    return Rig(machine, game, screen, request.param)


@pytest.mark.parametrize("hz", [59.7, 60.3])
def test_lag_is_steady_though_the_stated_rate_is_a_little_out_and_frames_stall(rig, machine, hz):
    machine.monitors = [FakeMonitor(hz=hz)]
    rig.play(1)
    lags = []
    for stall_s in (0, 0.021, 0.3):
        machine.work(stall_s)
        rig.play(0.2)
        lags += rig.play(2)[1]
    assert max(lags) - min(lags) < 1
    hidden = machine.queued_pictures and not machine.fences_wait_for_display
    assert max(lags) < (51 if hidden else 17)


def test_the_cpu_and_the_gpu_overlap_to_hold_144_pictures_a_second(rig, machine):
    machine.monitors, machine.tick_s = [FakeMonitor(hz=144, stated_hz=144)], 0.001
    rig.update_ms, rig.draw_ms, rig.gpu_ms = 1.1, 1.4, 5
    rig.play(2)
    rate, lags = rig.play(2)
    assert rate == pytest.approx(144)
    assert max(lags) - min(lags) < 2


@pytest.mark.parametrize("driver", list(DRIVERS)[1:])
def test_a_driver_that_queues_lets_the_draw_calls_overlap_too(machine, game, screen, driver):
    machine.monitors = [FakeMonitor(hz=144, stated_hz=144)]
    rig = Rig(machine, game, screen, driver)
    rig.update_ms, rig.draw_ms, rig.gpu_ms = 0, 2.5, 5
    rig.play(2)
    assert rig.play(2)[0] == pytest.approx(144)


def test_overlap_that_does_not_keep_up_is_given_up(machine, game, screen):
    rig = Rig(machine, game, screen, "blocks")
    rig.update_ms, rig.draw_ms, rig.gpu_ms = 0, 8, 12
    rig.play(1)
    assert max(rig.play(0.4)[1]) < 34


def test_the_extra_frame_of_lag_goes_when_lighter_work_comes_into_play(machine, game, screen):
    rig = Rig(machine, game, screen, "queues")
    rig.update_ms, rig.gpu_ms = 8, 12
    rig.play(1)
    assert rig.play(1)[0] == pytest.approx(60)
    rig.gpu_ms = 2
    screen.update = lambda now, dt: setattr(game, "in_play", True)
    rig.play(0.1)
    assert max(rig.play(1)[1]) < 17


def test_the_last_picture_is_shown_before_the_game_rests(rig, machine, screen):
    rig.update_ms, rig.gpu_ms = 8, 12
    rig.play(2)
    screen.idle = True
    machine.play(rig.game, 0.01)
    assert len(machine.shown) - rig._before == len(rig._inputs)


def test_quality_still_drops_when_the_gpu_alone_is_too_slow(rig):
    rig.update_ms, rig.gpu_ms = 8, 12
    rig.play(1)
    rig.gpu_ms = 40
    rig.play(3)
    assert rig.game.quality.name != "high"
