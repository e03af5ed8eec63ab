"""What must hold in a real window on X11, on Wayland and on Windows."""

import os
import subprocess
import sys

import pytest

from tests.desktop import wait_for
from tests.desktops import WaylandDesktop
from tests.engine.platform.remote import PROBE, Probe


def keeps_drawing(probe):
    drawn = probe.ask("probe.drawn")
    wait_for(lambda: probe.ask("probe.drawn") > drawn + 5, "more pictures")


def test_a_window_hears_keys_rests_while_minimised_and_comes_back(any_desktop):
    probe = Probe(any_desktop)
    any_desktop.tap_space(probe)
    wait_for(lambda: probe.buttons() == [("key:space", True), ("key:space", False)], "the key")
    for vsync in (True, False):
        probe.ask(f"setattr(window, 'vsync', {vsync})")
        keeps_drawing(probe)
        probe.ask("glfw.iconify_window(handle)")
        wait_for(lambda: probe.ask("window.hidden and not game.input.focused"), "the window to hide")
        assert probe.ask("probe.drawn") == probe.ask("probe.drawn")
        any_desktop.unminimise(probe)
        keeps_drawing(probe)
    probe.ask("glfw.iconify_window(handle)")
    probe.quit()


def test_a_window_has_its_icon_and_returns_to_its_place_from_fullscreen_and_at_the_next_start(any_desktop):
    wayland = isinstance(any_desktop, WaylandDesktop)
    place = {"size": [400, 260], "position": None if wayland else [150, 120], "maximised": False}
    probe = Probe(any_desktop)
    assert wayland or any_desktop.has_icon(probe)
    probe.ask("glfw.set_window_pos(handle, 150, 120) or glfw.set_window_size(handle, 400, 260)")
    wait_for(lambda: probe.ask("asdict(window.placement)") == place, "the window to move")
    for fullscreen in (True, False):
        probe.ask(f"setattr(window, 'fullscreen', {fullscreen})")
        wait_for(lambda wanted=fullscreen: (probe.ask("game.size[0]") > 400) == wanted, "the size to change")
        keeps_drawing(probe)
    assert probe.quit() == place
    assert Probe(any_desktop, place).quit() == place

    probe = Probe(any_desktop, place | {"maximised": True})
    wait_for(lambda: probe.ask("game.size[0]") > 400, "the window to fill the screen")
    assert probe.quit() == place | {"maximised": True}


@pytest.mark.skipif(sys.platform != "linux", reason="other systems have one kind of desktop")
@pytest.mark.parametrize(
    ("variables", "advice"),
    [
        ({}, "sets DISPLAY on X11 or WAYLAND_DISPLAY on Wayland"),
        (
            {"WAYLAND_DISPLAY": "gone", "XDG_SESSION_TYPE": "tty"},
            "WAYLAND_DISPLAY=gone names a running Wayland",
        ),
        ({"DISPLAY": "gone", "XDG_SESSION_TYPE": "wayland"}, "DISPLAY=gone names a running X11"),
    ],
)
def test_the_advice_for_a_missing_display_fits_the_desktop(variables, advice, tmp_path):
    environment = {
        name: value for name, value in os.environ.items() if not name.endswith(("DISPLAY", "VARIANT"))
    }
    environment |= {"XDG_RUNTIME_DIR": str(tmp_path), **variables}
    assert advice in subprocess.run(PROBE, env=environment, capture_output=True, text=True).stderr


def test_the_advice_for_old_gl_names_the_desktops_own_library(any_desktop):
    if sys.platform != "linux":
        pytest.skip("only Mesa can be told to act old")
    old = any_desktop.environment | {"MESA_GL_VERSION_OVERRIDE": "3.0"}
    complaint = subprocess.run(PROBE, env=old, capture_output=True, text=True).stderr
    assert "UserError: OpenGL 3.3 is not available" in complaint
    assert ("libegl1" in complaint) == isinstance(any_desktop, WaylandDesktop)


@pytest.mark.skipif(sys.platform != "linux", reason="the pointer is the user's own elsewhere")
def test_the_pointer_reaches_the_whole_window_after_fullscreen(any_desktop):
    probe = Probe(any_desktop)
    for fullscreen in (True, False):
        probe.ask(f"setattr(window, 'fullscreen', {fullscreen})")
        wait_for(lambda wanted=fullscreen: (probe.ask("game.size[0]") > 320) == wanted, "the size to change")
        keeps_drawing(probe)
    # Nothing tells where a Wayland window is, so the pointer goes everywhere.
    spots = [(x, y) for y in range(10, 1080, 90) for x in range(10, 1300, 40)]
    any_desktop.xdotool(*[word for spot in spots for word in ("mousemove", *spot, "sleep", 0.001)])
    wait_for(lambda: any(0.85 < each["position"][0] <= 1 for each in probe.events("PointerEvent")), "it", 5)


@pytest.mark.skipif(sys.platform != "win32", reason="elsewhere GLFW reports keys that an input method takes")
def test_a_window_has_an_input_method_only_while_text_is_typed(any_desktop):
    probe = Probe(any_desktop)
    context = "ctypes.windll.imm32.ImmGetContext(ctypes.c_void_p(glfw.get_win32_window(handle)))"
    for typing in (False, True, False):
        probe.ask(f"setattr(probe, 'captures_input', {typing})")
        assert bool(probe.ask(context)) == typing
