import json

import pytest

from beanball.storage.profile import Profile
from beanball.storage.settings import Settings
from engine.errors import UserError

TYPED = '{\n"format": "beanball-settings", "version": 1,\n"name": "Zoë", "quality": "High"\n}\n'


def test_settings_are_kept_between_starts():
    with Profile() as profile:
        profile.change_settings(music_volume=0.25, bindings={"swing": ["key:j", "pad:a"]})
    assert Profile().settings == Settings(music_volume=0.25, bindings={"swing": ("key:j", "pad:a")})


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_settings_edited_on_windows_load(home, encoding):
    home.mkdir()
    (home / "settings.json").write_text(TYPED, encoding=encoding, newline="\r\n")
    profile = Profile()
    assert profile.settings == Settings(name="Zoë", quality="high")
    assert profile.take_notices() == []


def test_a_mistyped_setting_is_named(home):
    home.mkdir()
    (home / "settings.json").write_text(TYPED.replace("quality", "qualty"), encoding="utf-8")
    assert "qualty" in Profile().take_notices()[0]


@pytest.mark.parametrize(
    "change",
    [
        {"game_speed": 0.1},
        {"latency_ms": float("nan")},
        {"name": " "},
        {"name": "a\x1b[2J"},
        {"units": "furlongs"},
    ],
)
def test_a_value_out_of_range_is_refused_and_changes_nothing(change):
    profile = Profile()
    with pytest.raises(UserError, match=next(iter(change))):
        profile.change_settings(**change)
    assert profile.settings == Settings()


def test_each_assist_marks_a_score_but_a_latency_offset_does_not():
    for assist in ({"aim_assist": 0.1}, {"timing_assist": 1}, {"game_speed": 0.9}, {"one_button": True}):
        assert Settings(**assist).assisted
    assert not Settings(latency_ms=45, reduced_motion=True).assisted


def test_version_1_settings_gain_rumble_and_keep_the_rest(home):
    home.mkdir()
    (home / "settings.json").write_text(TYPED, encoding="utf-8")
    with Profile() as profile:
        assert profile.settings.rumble == 1
        profile.change_settings(rumble=0.5)
    saved = json.loads((home / "settings.json").read_bytes())
    assert [saved[key] for key in ("version", "rumble", "name", "quality")] == [3, 0.5, "Zoë", "high"]
