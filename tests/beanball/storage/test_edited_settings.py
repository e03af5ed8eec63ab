import json

import pytest

from beanball.storage.profile import Profile

GOOD = {"name": "Zoë", "units": "metric", "latency_ms": 35, "bindings": {"swing": ["key:j"]}}


def opened(home, **edits):
    home.mkdir(exist_ok=True)
    text = json.dumps({"format": "beanball-settings", "version": 1} | GOOD | edits)
    (home / "settings.json").write_text(text)
    with Profile() as profile:
        [notice] = profile.take_notices()
    assert [aside.read_text() for aside in home.glob("settings.json.damaged-*")] == [text]
    return profile.settings, notice


@pytest.mark.parametrize(
    ("edits", "named"),
    [
        ({"nickname": "Zo"}, ["'nickname' is unknown"]),
        ({"vsinc": False, "quality": "ultra"}, ["Did you mean 'vsync'?", "'quality'"]),
        ({"game_speed": 7}, ["'game_speed'"]),
        ({"bindings": {"swing": ["key:j", "j"], "pause": 3}}, ["bindings.swing.1", "bindings.pause"]),
    ],
)
def test_what_is_good_is_kept_and_what_is_not_is_named(home, edits, named):
    settings, notice = opened(home, **edits)
    assert settings.model_dump(mode="json", exclude_defaults=True) == GOOD
    assert all(words in notice for words in named)
    assert (Profile().settings, Profile().take_notices()) == (settings, [])


def test_a_bad_value_goes_back_to_what_it_was_while_a_good_edit_beside_it_holds(home):
    with Profile() as profile:
        profile.change_settings(music_volume=0.25, name="Old")
    settings, _ = opened(home, music_volume="loud")
    assert (settings.music_volume, settings.name) == (0.25, "Zoë")
