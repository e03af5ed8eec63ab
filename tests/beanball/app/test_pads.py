"""The whole game, played with SDL's virtual pads."""

from types import SimpleNamespace

import pytest

from beanball.app.pads import RUMBLES, rumble_of
from beanball.modes.start import cage
from beanball.screens.flow import Flow
from beanball.screens.settings import SettingsPage
from components.at_bat import Phase
from engine.platform import sdl
from engine.platform.gamepads import Gamepads
from rules.swing import Grade, on_time_press
from tests.player import Player

pytestmark = pytest.mark.platform


@pytest.fixture
def player(app, plug, monkeypatch):
    """Gives the virtual window the real one's gamepads."""
    monkeypatch.setattr(sdl, "_thread", SimpleNamespace(submit=sdl.at_once))  # no thread can follow its clock
    pads, window, take = Gamepads(), app.window, app.window.take_events
    pads.load()

    def take_events():
        for event in pads.sample(window.now()):
            window.send(event)
        return take()

    monkeypatch.setattr(window, "take_events", take_events)
    monkeypatch.setattr(window, "rumble", pads.rumble)
    app.director.reset(Flow(app, cage(app.content, app.profile, seed=1), card=False))
    player = Player(app, fps=120)
    player.wait()
    yield player
    pads.close()


def hit(player, pad):
    """Aims with the mouse, which is exact, and swings with the trigger."""
    at_bat = player.play.derby.at_bat
    player.until(lambda: at_bat.phase is Phase.WINDUP)
    aim = player.play.view.aim_view(player.app.size).project((*at_bat.pitch.target, 0))
    due = on_time_press(at_bat.pitch, at_bat.tuning.batting)
    player.until(lambda: at_bat.phase is Phase.PITCH and at_bat.time > due - 0.01)
    pad.axis("righttrigger", 1)
    player.wait()
    player.point(aim)
    player.until(lambda: at_bat.play)
    return at_bat.play.swing.contact


@pytest.mark.parametrize("strength", [1, 0.5, 0])
def test_contact_shakes_the_pad_that_swung_as_hard_as_the_setting_allows(app, player, plug, strength):
    app.change_settings(rumble=strength)
    spare, mine = plug(), plug()
    low, high, _ = rumble_of(hit(player, mine))
    felt = [(round(65535 * low * strength), round(65535 * high * strength))] if strength else []
    assert (mine.rumbles[:1], spare.rumbles) == (felt, [])


def test_a_hit_with_the_mouse_leaves_the_pad_still(player, plug):
    pad = plug()
    assert player.swing().swing.contact
    assert pad.rumbles == []


def test_a_better_grade_is_felt_more():
    for values in zip(*(RUMBLES[grade] for grade in Grade), strict=True):
        assert list(values) == sorted(set(values), reverse=True)


def test_the_rumble_setting_is_felt_as_it_changes(app, player, plug):
    pad = plug()
    player.wait()
    app.change_settings(rumble=0.2)
    assert pad.rumbles[0][0] == 13107


def test_pads_are_announced_by_name(player, plug):
    pad = plug("DualSense")
    plug("Odd pad", "UNKNOWN")
    player.wait()
    pad.unplug()
    player.wait()
    came, unknown, went = player.notices.splitlines()
    assert (came, went) == ("DualSense is connected.", "DualSense was unplugged.")
    assert unknown.startswith("Odd pad is not a gamepad that the game knows.")


def test_a_rounds_prompts_follow_a_change_of_pad(player, plug):
    pads = {"R2": plug("DualSense"), "ZR": plug("Switch Pro")}
    player.wait()
    for label, pad in pads.items():
        pad.button("x")
        player.wait()
        assert player.play.view.preferences.swing_label == label


def test_the_list_of_controls_follows_a_change_of_pad(app, player, plug):
    app.director.push(SettingsPage(app))
    player.choose("CONTROLS")
    plug("DualSense")
    player.wait()
    assert "R2  /  Cross" in player.text
