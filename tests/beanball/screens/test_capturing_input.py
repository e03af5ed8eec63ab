"""Pages that take keys and clicks for themselves: the name, and a new control."""

import pytest

from beanball.screens.settings import SettingsPage
from engine.input.events import ButtonEvent, TextEvent

MOUSE_TARGET = "CLICK HERE"


def type_key(player, key, character):
    """As a keyboard sends it."""
    now = player.now
    player.send(ButtonEvent(now, key, True), TextEvent(now, character), ButtonEvent(now, key, False))


def middle_of(player, button):
    painter = player.page.painter
    (x, y), (width, height) = painter.rects[player.button(button)].centre, painter.size
    return x / width, y / height


@pytest.fixture
def asked(open_game):
    """A player who has just been asked for a control for RETRY."""
    player = open_game()
    player.choose("SETTINGS", "CONTROLS", "RETRY")
    return player


def test_typing_a_name_triggers_no_bound_key(open_game):
    player = open_game()
    player.app.rebind("fullscreen", "key:f")
    player.choose("SETTINGS", "NAME")
    for letter in "fqewsrp":
        type_key(player, f"key:{letter}", letter)
    player.choose("DONE")
    assert (player.app.settings.name, player.app.settings.fullscreen) == ("Beanfqewsrp", False)
    player.tap("key:f")
    assert player.app.settings.fullscreen


def test_the_space_that_opens_the_name_is_not_typed(open_game):
    player = open_game("key")
    player.choose("SETTINGS")
    player.page.menu.focus = player.button("NAME")
    for key, character in (("space", " "), ("o", "o"), ("space", " "), ("j", "j")):
        type_key(player, f"key:{key}", character)
    player.choose("DONE")
    assert player.app.settings.name == "Beano j"


def test_the_key_that_is_being_bound_does_not_do_its_old_job(asked):
    asked.tap("key:f11")
    assert "key:f11" in asked.app.input.bindings["retry"]
    assert not asked.app.settings.fullscreen


@pytest.mark.parametrize("away", ["mouse:left", "mouse:right", "another window"])
def test_clicking_away_cancels_and_binds_nothing(asked, away):
    asked.point((0.05, 0.9))
    if away == "another window":
        asked.focus(False)
    else:
        asked.tap(away)
    assert isinstance(asked.page, SettingsPage)
    assert asked.app.settings.bindings == {}


@pytest.mark.parametrize("button", ["mouse:left", "mouse:4"])
def test_a_mouse_button_is_bound_by_clicking_where_it_says(asked, button):
    asked.point(middle_of(asked, MOUSE_TARGET))
    asked.tap(button)
    assert button in asked.app.input.bindings["retry"]


def test_a_double_click_on_a_control_only_opens_the_page(open_game):
    player = open_game()
    player.choose("SETTINGS", "CONTROLS")
    row = middle_of(player, "RETRY")
    for _ in range(2):
        player.click(row)
        player.wait(0.15)
    assert MOUSE_TARGET in player.text
    assert player.app.settings.bindings == {}


def test_a_name_takes_any_script_and_an_accent_goes_with_its_letter(open_game):
    player = open_game()
    player.choose("SETTINGS", "NAME")
    for character in "z\u0301\u3000甲Гq\u0323":
        type_key(player, "key:a", character)
    player.choose("DELETE", "DONE")
    assert player.app.settings.name == "Beanź 甲Г"
