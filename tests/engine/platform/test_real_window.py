import shutil
import time

import pytest

from engine.input.state import REFOCUS_S
from tests.desktop import wait_for
from tests.engine.platform.remote import Probe


@pytest.fixture
def probe(desktop):
    probe = Probe(desktop)
    probe.window = desktop.window("Probe")
    return probe


def test_taps_count_once_and_a_held_key_never_repeats(desktop, probe):
    desktop.xdotool("key", "--delay", 0, "space")
    desktop.xdotool("keydown", "w")
    wait_for(lambda: len(probe.events("TextEvent")) > 4, "the key to repeat")
    desktop.xdotool("keyup", "w")
    assert probe.buttons() == [("key:space", True), ("key:space", False), ("key:w", True), ("key:w", False)]


def test_a_press_made_during_a_stall_keeps_its_true_time(desktop, probe):
    time.sleep(REFOCUS_S)  # or the click would count as the one that gave the new window its focus
    # The probe stalls until it reads a second line.
    probe.tell("print('stalled', flush=True) or sys.stdin.readline()")
    probe.hear()
    spans = []
    for act in (lambda: desktop.key("space"), desktop.click):
        desktop.point(probe.window, (0.5, 0.5))
        before = time.perf_counter()
        act()
        spans.append((before - 0.002, time.perf_counter()))
    time.sleep(3 * (spans[-1][1] - spans[0][0]))
    probe.ask("go on")
    presses = [event["time"] for event in probe.events("ButtonEvent") if event["down"]]
    assert [before <= press <= after for press, (before, after) in zip(presses, spans, strict=True)] == [
        True
    ] * 2


def test_losing_the_focus_lets_go_of_the_keys(desktop, probe):
    desktop.xdotool("keydown", "w")
    root = desktop.xdotool("search", "--maxdepth", 0, "--name", "")
    desktop.xdotool("mousemove", 1900, 1000, "windowfocus", root)
    wait_for(lambda: not probe.ask("game.input.focused"), "the focus to go")
    assert probe.buttons() == [("key:w", True), ("key:w", False)]
    desktop.xdotool("keyup", "w", "mousemove", "--window", probe.window, 9, 9)
    desktop.xdotool("windowfocus", probe.window, "click", 1)
    wait_for(lambda: probe.ask("game.input.focused"), "the focus to return")
    assert probe.buttons() == [("key:w", True), ("key:w", False)]


def test_the_pointer_and_the_picture_follow_a_resize(desktop, probe):
    for size, position in (((480, 300), (0.25, 0.5)), ((640, 400), (0.75, 0.1))):
        desktop.xdotool("windowsize", "--sync", probe.window, *size)
        desktop.point(probe.window, position)
        assert probe.events("PointerEvent")[-1]["position"] == pytest.approx(position)
        assert probe.ask("game.size") == list(size)
        corner = f"window.target.clear(0, 1, 0) or window.target.read(({size[0] - 1}, {size[1] - 1}, 1, 1))"
        assert probe.ask(corner) == [0, 255, 0]


def test_an_azerty_player_is_told_z_and_the_key_stays_in_its_place(desktop, probe, missing):
    if not shutil.which("setxkbmap"):
        missing("needs setxkbmap")
    labels = "[game.label(f'key:{name}') for name in ('w', 'a', 's', 'd', 'space')]"
    assert probe.ask(labels) == ["W", "A", "S", "D", "Space"]
    desktop.key("shift")  # wakes the keyboard that xdotool types on, so that the new layout reaches it too
    desktop.run("setxkbmap", "fr")
    desktop.key("z")
    assert probe.buttons()[-2] == ("key:w", True)
    assert probe.ask(labels) == ["Z", "Q", "S", "D", "Space"]


def test_a_monitor_that_glfw_still_lists_may_be_off(desktop, probe, missing):
    if not shutil.which("xrandr"):
        missing("needs xrandr (Debian: x11-xserver-utils)")
    # It stalls until it reads a second line, and then looks at the monitors before it hears of any change.
    look = "window._placer.video_mode, window._placer.set_fullscreen(False)"
    probe.tell(f"print('stalled', flush=True) or sys.stdin.readline() and ({look}) and 'alive'")
    probe.hear()
    desktop.run("xrandr", "--fb", "1920x1080", "--output", "screen", "--off")
    assert probe.ask("go on") == "alive"
    probe.quit()
