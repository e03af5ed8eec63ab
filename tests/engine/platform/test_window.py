from pathlib import Path

import glfw
import pytest

from engine.input.events import DropEvent, ScrollEvent, TextEvent
from tests.fake_glfw import FakeMonitor


def test_it_asks_for_the_forward_compatible_core_context_that_macos_needs(machine, game):
    assert machine.hints[glfw.OPENGL_FORWARD_COMPAT]
    assert machine.hints[glfw.OPENGL_PROFILE] == glfw.OPENGL_CORE_PROFILE
    assert (machine.hints[glfw.CONTEXT_VERSION_MAJOR], machine.hints[glfw.CONTEXT_VERSION_MINOR]) == (3, 3)


@pytest.mark.parametrize("units_are_pixels", [False, True], ids=["macOS and Wayland", "Windows and X11"])
def test_the_pointer_is_true_at_every_density_and_across_a_change(machine, game, units_are_pixels):
    for density in (1, 1.5, 2, 1):
        stretch = density if units_are_pixels else 1
        machine.resize((round(1280 * stretch), round(720 * stretch)), density / stretch)
        machine.send("cursor_pos", 320 * stretch, 540 * stretch)
        game.frame()
        assert game.input.pointer == (0.25, 0.75)
        game.frame()
        assert game.size == (1280 * density, 720 * density)


@pytest.mark.parametrize("units", [(0, 0), (640, 0), (0, 480)])
def test_a_window_with_no_area_keeps_its_size_and_draws_nothing(machine, game, units):
    machine.resize(units)
    machine.send("cursor_pos", 5, 5)
    swaps = len(machine.swaps)
    game.frame()
    assert (game.size, game.input.pointer, len(machine.swaps)) == ((1280, 720), None, swaps)
    machine.resize((800, 600))
    game.frame()
    assert (game.size, len(machine.swaps)) == ((800, 600), swaps + 1)


def test_the_wheel_text_and_dropped_files_arrive(machine, game, screen):
    machine.send("scroll", 0, -1)
    machine.send("char", ord("é"))
    machine.send("drop", ["/somewhere/a replay"])
    game.frame()
    time = screen.events[0].time
    assert screen.events == [
        ScrollEvent(time, 0, -1),
        TextEvent(time, "é"),
        DropEvent(time, (Path("/somewhere/a replay"),)),
    ]


def test_the_pointer_reaches_the_whole_window_after_fullscreen(machine, game):
    for game.window.fullscreen in (True, False):
        game.frame()
        machine.send("cursor_pos", *machine.units)
        game.frame()
        assert game.input.pointer == (1, 1)


@pytest.mark.parametrize("state", ["ordinary", "maximised", "fullscreen"])
def test_a_monitor_may_be_switched_off_at_any_time(machine, game, state):
    machine.monitors.append(FakeMonitor((1920, 0, 1920, 1080), 144, 144))
    machine.maximised, game.window.fullscreen = state == "maximised", state == "fullscreen"
    machine.play(game, 1)
    machine.monitors[0].on, machine.position, game.window.fullscreen = False, (2000, 100), False
    machine.play(game, 1)
    assert game.window.refresh_s == 1 / 144
    machine.monitors[1].on, game.window.fullscreen = False, True
    machine.play(game, 1)
    assert game.running


def test_windows_input_method_gets_the_letters_only_while_text_is_typed(machine, game, screen):
    machine.platform = glfw.PLATFORM_WIN32
    heard = []
    for screen.captures_input in (True, False, True, False):
        machine.play(game, 0.05)
        screen.events.clear()
        for action in (glfw.PRESS, glfw.RELEASE):
            machine.send("key", glfw.KEY_W, 0, action, 0)
        game.frame()
        heard.append(any(event.pressed("key:w") for event in screen.events))
    assert heard == [False, True, False, True]
