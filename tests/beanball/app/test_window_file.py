"""The window comes back where it was, on a fake desktop."""

import sys

import glfw
import pytest

from beanball.app import shell
from beanball.app.bindings import Controls
from beanball.sounds import Sound
from engine.director import Screen
from tests.fake_glfw import TITLE_HEIGHT, FakeGlfw, FakeMonitor

LEFT, MAIN = FakeMonitor((-2560, 0, 2560, 1440)), FakeMonitor()


@pytest.fixture
def visit(plain_content, monkeypatch):
    """Starts the game on some monitors, runs `act`, and quits. Gives the machine as it was left."""
    monkeypatch.setattr(shell, "Sound", lambda **_: Sound(audible=False))

    def run(*monitors, act=lambda machine, app: None):
        machine = FakeGlfw(monkeypatch)
        machine.monitors = list(monitors)
        with shell.open_app(plain_content) as app:
            app.director.push(Screen())
            app.frame()
            act(machine, app)
        return machine

    return run


def drag(machine, app):
    machine.position = -2400, 200
    machine.resize((2200, 1200))


def test_it_opens_where_it_closed(visit):
    visit(MAIN, LEFT, act=drag)
    machine = visit(MAIN, LEFT)
    assert (machine.position, machine.units) == ((-2400, 200), (2200, 1200))


def test_without_its_monitor_it_opens_wholly_on_one_that_exists(visit):
    visit(MAIN, LEFT, act=drag)
    machine = visit(MAIN)
    assert (machine.position, machine.units) == ((0, TITLE_HEIGHT), (1920, 1080 - TITLE_HEIGHT))


@pytest.mark.parametrize(
    ("left_at", "opens_at"),
    [((1000, -20), (640, TITLE_HEIGHT)), ((9000, 9000), (320, 195))],
    ids=["hanging over an edge", "far from any monitor"],
)
def test_it_comes_back_within_reach(visit, left_at, opens_at):
    visit(MAIN, act=lambda machine, app: setattr(machine, "position", left_at))
    assert visit(MAIN).position == opens_at


def test_the_first_window_fits_a_small_monitor(visit):
    assert visit(FakeMonitor((0, 0, 1024, 600))).units == (1024, 600 - TITLE_HEIGHT)


@pytest.mark.parametrize("state", ["minimised", "maximised", "fullscreen"])
def test_the_ordinary_size_and_place_outlive_any_other_state(visit, state):
    def act(machine, app):
        drag(machine, app)
        machine.play(app, 1)
        if state == "fullscreen":
            app.change_settings(fullscreen=True)
        elif state == "maximised":
            machine.maximised, machine.position, machine.units = True, (-2560, 30), (2560, 1410)
        else:
            machine.iconified, machine.position, machine.units = True, (-32000, -32000), (0, 0)
        machine.play(app, 1)

    def leave_fullscreen(machine, app):
        assert machine.fullscreen_on is (LEFT if state == "fullscreen" else None)
        app.change_settings(fullscreen=False)
        app.frame()

    visit(MAIN, LEFT, act=act)
    machine = visit(MAIN, LEFT, act=leave_fullscreen)
    assert (machine.position, machine.units) == ((-2400, 200), (2200, 1200))
    assert machine.maximised == (state == "maximised")


def test_it_leaves_fullscreen_for_a_monitor_that_is_still_there(visit):
    def act(machine, app):
        drag(machine, app)
        for fullscreen in (True, False):
            app.change_settings(fullscreen=fullscreen)
            machine.play(app, 1)
            machine.monitors = [MAIN]

    assert visit(MAIN, LEFT, act=act).position == (0, TITLE_HEIGHT)


@pytest.mark.parametrize(
    "size", ["[0, 0]", "[1e99, 700]", '"big"', "[", '[900, 700], "position": [1, 99999999999]']
)
def test_a_damaged_file_gives_the_usual_window(visit, home, size):
    home.mkdir()
    (home / "window.json").write_text(f'{{"format": "beanball-window", "version": 1, "size": {size}}}')
    assert visit(MAIN).units == (1280, 720)


def test_it_has_its_own_name_among_the_desktops_programs(visit):
    machine = visit(MAIN)
    assert {machine.app_id, machine.hints[glfw.WAYLAND_APP_ID], machine.hints[glfw.X11_CLASS_NAME]} == {
        "beanball"
    }


@pytest.mark.parametrize(("system", "key"), [("darwin", "key:f10"), ("win32", "key:f11")])
def test_the_key_for_fullscreen_is_one_that_the_system_lets_through(plain_content, monkeypatch, system, key):
    with monkeypatch.context() as patch:
        patch.setattr(sys, "platform", system)
        bindings = Controls(plain_content.loader).bindings({})
    assert bindings["fullscreen"] == (key,)
