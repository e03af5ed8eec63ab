import json

import pytest

from beanball.app.bindings import REBINDABLE
from beanball.app.shell import App
from beanball.storage.profile import Profile
from engine.director import Screen
from engine.platform.puppet import Puppet
from engine.platform.virtual import VirtualWindow


def restarted(app):
    app.profile.close()
    return App(VirtualWindow(), app.content, Profile())


def test_settings_take_effect_at_once_and_at_the_next_start(app):
    app.change_settings(vsync=False, quality="low", master_volume=0.25, units="metric")
    Puppet(app).tap("key:f11")
    with restarted(app) as again:
        for each in (app, again):
            assert (each.window.fullscreen, each.window.vsync, each.quality.name) == (True, False, "low")
            assert (each.sound.mixer.volume, each.preferences.metric) == (0.25, True)


def test_the_quality_never_changes_in_mid_pitch(app):
    class Pitching(Screen):
        def update(self, now, dt):
            app.in_play = now < 1

    app.director.push(Pitching())
    app.change_settings(quality="low")
    Puppet(app).wait(0.9)
    assert app.quality.name == "high"
    Puppet(app).wait(0.2)
    assert app.quality.name == "low"


def test_a_rebound_key_is_kept_and_prompted_and_a_clash_swaps(app):
    app.rebind("swing", "key:w")
    assert set(app.settings.bindings) == {"swing", "hold-up"}
    with restarted(app) as again:
        Puppet(again).press("key:w")
        assert (again.input.held("swing"), again.input.held("hold-up")) == (True, False)
        assert (again.preferences.swing_label, again.preferences.hold_labels[0]) == ("W", "Space")
        again.reset_bindings()
        assert again.prompt("swing") == "Space"


def test_no_rebinding_leaves_an_action_or_the_menus_without_a_control(app):
    menus = app.input.bindings["accept"], app.input.bindings["back"]
    for control in ("key:escape", "mouse:left", "pad:a"):
        for action in REBINDABLE:
            app.rebind(action, control)
            assert control in app.input.bindings[action]
            assert all(app.input.bindings.values())
    assert (app.input.bindings["accept"], app.input.bindings["back"]) == menus


def test_bindings_edited_by_hand_are_read_as_meant(app, home):
    app.rebind("swing", "key:x")
    app.profile.close()
    file = home / "settings.json"
    edits = '"Hold Up": ["key:Left_Shift"], "pause": [], "moonwalk": ["key:m"], "swing"'
    file.write_text(json.dumps(json.loads(file.read_text())).replace('"swing"', edits))
    with restarted(app) as again:
        assert again.input.bindings["hold-up"] == ("key:left-shift",)
        assert "key:escape" in again.input.bindings["pause"]


def test_notices_show_in_turn_and_go(app, capsys):
    app.notify("First.")
    app.notify("First.")
    app.profile.folder.tell("The disk is full.")
    puppet = Puppet(app)
    puppet.wait(1)
    assert list(app.notices.waiting) == ["First.", "The disk is full."]
    assert capsys.readouterr().err == "The disk is full.\n"
    app.notices.painter.paint()
    ((_, top, _, height),) = app.notices.painter.rects.values()
    assert (top + height, top > 640) == (pytest.approx(710), True)
    puppet.wait(6)
    assert not len(app.notices.painter.paint())
