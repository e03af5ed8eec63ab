import math

import pytest

from beanball.app.batting import BattingControls
from beanball.derby import Derby, Recording, play_headless, round_setup
from components import signals
from components.at_bat import Phase
from engine.director import Screen
from engine.input.events import ButtonEvent
from engine.platform.puppet import Puppet
from engine.view import View
from rules.play import Result
from rules.swing import on_time_press


class Plate(Screen):
    """The least that a screen needs for a person to bat."""

    def __init__(self, app, fps=60, pitches=3):
        self.app, self.controls, self.swings = app, BattingControls(app), []
        self.setup = round_setup(app.content, seed=5, pitches=pitches)
        self.derby = Derby(app.content, self.setup, self.controls)
        self.at_bat, self.bat, self.close = self.derby.at_bat, self.derby.bat, self.derby.close
        self.inputs = []
        self.derby.world.signals.connect(signals.INPUT, self.inputs.append)
        self.derby.world.signals.connect(signals.SWING, self.swings.append)
        self.handle = self.controls.handle
        app.director.reset(self)
        self.puppet = Puppet(app, fps)
        self.puppet.wait()

    @property
    def view(self):
        return View((0.1, 1.3, 3.2), (0, 0.9, -17), 35, 0.3, self.app.size[0] / self.app.size[1])

    def update(self, now, dt):
        self.controls.frame(self.derby, self.view)

    def until(self, phase):
        self.puppet.until(lambda: self.at_bat.phase is phase)

    def aim_at_the_ball(self, off=0):
        self.until(Phase.WINDUP)
        x, y = self.at_bat.pitch.target
        self.puppet.point(self.view.project((x - off, y, 0)))

    def swing(self, late_ms=0, control="mouse:left"):
        self.until(Phase.PITCH)
        to_go = on_time_press(self.at_bat.pitch, self.at_bat.tuning.batting) - self.at_bat.time
        self.stamp = self.puppet.now + to_go / self.app.settings.game_speed + late_ms / 1000
        self.puppet.send(
            ButtonEvent(self.stamp, control, True), ButtonEvent(self.stamp + 1e-4, control, False)
        )
        self.puppet.until(lambda: self.at_bat.play)
        return self.at_bat.play.swing


@pytest.mark.parametrize("fps", [20, 240])
@pytest.mark.parametrize("control", ["mouse:left", "key:space"])
def test_a_tap_shorter_than_a_frame_swings_once_at_its_own_instant(app, fps, control):
    plate = Plate(app, fps)
    plate.aim_at_the_ball()
    swing = plate.swing(late_ms=3, control=control)
    assert swing.late_ms == pytest.approx(3, abs=0.01)
    assert swing.contact.green
    assert (len(plate.swings), plate.controls.swung_at) == (1, plate.stamp)


def test_the_aim_stays_under_a_still_cursor_whatever_the_window(app):
    plate = Plate(app)
    plate.puppet.point((0.55, 0.7))
    for size in ((1280, 720), (2560, 1440), (1024, 768), (3440, 1440)):
        app.window.size = size
        plate.puppet.wait()
        assert plate.view.project((*plate.bat.aim, 0)) == pytest.approx((0.55, 0.7), abs=1e-4)


@pytest.mark.parametrize("fps", [20, 144])
def test_keys_move_the_aim_for_as_long_as_they_are_held_and_no_further_than_a_pitch_goes(app, fps):
    plate = Plate(app, fps)
    now = plate.puppet.now
    plate.puppet.send(ButtonEvent(now + 0.01, "key:l", True), ButtonEvent(now + 0.11, "key:l", False))
    plate.puppet.wait(0.2)
    assert plate.bat.aim == pytest.approx((0.09, 0.8))
    plate.puppet.press("key:i")
    plate.until(Phase.RESULT)
    plate.puppet.wait(0.4)
    assert plate.bat.aim[1] == pytest.approx(1.25)


@pytest.mark.parametrize("control", ["pad:a", "pad:right-trigger"])
def test_a_gamepad_aims_by_position_with_a_light_pull_and_holds_with_the_left_stick(app, control):
    plate = Plate(app)
    plate.puppet.tilt("right", (-0.71, 0.71))
    assert plate.bat.aim == pytest.approx((-0.4, 1.25))
    x, y = plate.at_bat.pitch.target
    shares = (x - math.copysign(0.08, x)) / 0.4, (y - 0.8) / 0.45
    push = (0.1 + 0.85 * max(map(abs, shares))) / math.hypot(*shares)
    plate.puppet.tilt("right", (shares[0] * push, shares[1] * push))
    plate.puppet.tilt("left", (0.5, 0.9))
    swing = plate.swing(control=control)
    assert abs(swing.along) == pytest.approx(0.08 * 0.65, abs=0.003)
    assert swing.hold == (0.5, 0.9)


@pytest.mark.parametrize("before", ["key:w", "pad:b"])
def test_a_click_swings_at_a_still_cursor_whatever_was_pressed_before_the_round(app, before):
    puppet = Plate(app).puppet
    puppet.point((0.6, 0.7))
    puppet.tap(before)
    plate = Plate(app)
    assert plate.view.project((*plate.swing().aim, 0)) == pytest.approx((0.6, 0.7), abs=0.01)


def test_a_click_leaves_the_aim_with_the_keys_that_moved_it(app):
    plate = Plate(app)
    plate.puppet.point((0.1, 0.7))
    plate.puppet.press("key:l")
    assert plate.swing().aim[0] > 0.3


def test_a_resting_stick_never_takes_the_aim_from_the_mouse(app):
    plate = Plate(app)
    plate.aim_at_the_ball()
    plate.puppet.tilt("right", (0.25, -0.25))
    assert plate.swing().along == pytest.approx(0, abs=1e-4)


def test_alt_tab_lets_go_of_w_and_the_click_back_is_no_swing(app):
    plate = Plate(app)
    plate.puppet.press("key:w")
    assert plate.bat.hold == (0, 1)
    plate.puppet.focus(False)
    assert plate.bat.hold == (0, 0)
    plate.until(Phase.PITCH)
    plate.puppet.focus(True)
    plate.puppet.tap("mouse:left")
    plate.until(Phase.RESULT)
    assert plate.swings == []


def test_a_key_let_go_under_another_screen_is_not_left_held(app):
    plate = Plate(app)
    plate.puppet.press("key:a")
    app.director.push(Screen())
    plate.puppet.release("key:a")
    app.director.pop()
    plate.puppet.wait()
    assert plate.bat.hold == (0, 0)


@pytest.mark.parametrize("timing_assist", [0, 0.5])
def test_a_stall_in_mid_pitch_costs_nothing_and_the_next_pitch_is_thrown(app, timing_assist):
    app.change_settings(timing_assist=timing_assist)
    plate = Plate(app)
    plate.until(Phase.PITCH)
    app.window.send(ButtonEvent(app.now + 1, "key:space", True))
    app.window.wait(2)
    plate.puppet.wait()
    plate.until(Phase.PITCH)
    assert plate.at_bat.pitch.number == plate.setup.first_pitch + 1
    assert (plate.derby.tally, plate.swings) == (plate.setup.tally, [])


def test_an_early_swing_that_the_assist_is_holding_back_stands_through_a_pause(app):
    app.change_settings(timing_assist=1)
    plate = Plate(app)
    plate.until(Phase.PITCH)
    plate.puppet.until(lambda: plate.at_bat.time > plate.at_bat.pitch.flight_s - 0.25)
    plate.puppet.tap("key:space")
    assert plate.bat.pressed is None
    plate.derby.pause(app.now)
    assert (plate.at_bat.interruption, plate.at_bat.play.swing.late_ms) == (
        "swung",
        pytest.approx(0, abs=0.01),
    )


def test_latency_and_game_speed_apply(app):
    app.change_settings(latency_ms=40, game_speed=0.5)
    assert Plate(app).swing(late_ms=60).late_ms == pytest.approx(10, abs=0.01)


@pytest.mark.parametrize("fps", [20, 240])
def test_assists_take_their_share_of_the_error_and_a_recording_needs_none(app, fps):
    app.change_settings(aim_assist=0.5, timing_assist=0.75)
    plate = Plate(app, fps)
    for late_ms, left in ((-80, -20), (80, 20), (-300, -300)):
        plate.aim_at_the_ball(off=0.1)
        swing = plate.swing(late_ms)
        assert swing.late_ms == pytest.approx(left, abs=0.01)
        assert not swing.contact or swing.along == pytest.approx(0.05, abs=0.01)
    plate.until(Phase.OVER)
    with Derby(app.content, plate.setup, Recording(plate.inputs)) as again:
        play_headless(again)
        assert again.at_bat.plays == plate.at_bat.plays


def test_one_button_is_enough_to_hit_home_runs(app):
    app.change_settings(one_button=True)
    plate = Plate(app, fps=30, pitches=4)
    for _ in range(4):
        assert plate.swing(control="key:space").contact.green
    plate.until(Phase.OVER)
    assert Result.HOME_RUN in [play.result for play in plate.at_bat.plays]
