"""A mod's recordings, in a round and under `check`."""

from pathlib import Path
from unittest.mock import Mock

import pytest

from beanball.content import Content, GlobalOptions
from beanball.derby import Derby, Recording, round_setup
from beanball.sounds import Sound
from beanball.view.ballpark import Ballpark
from engine.audio import decoding
from engine.gameplay.sound import SoundOutput
from tests.recordings import write_tone

PARK = """\
extends: parks/base.yaml
overrides:
  Park:
    Music: {tune: anthem.flac}
    Ambience: {sound: gulls, volume: 0.5}
    Sounds: {replace: {crowd: null, home-run: horn.wav}}
  Stands: null
  Trees: null
connections:
  - {signal: contact, target: Park, action: sound, with: {name: gulls, pitch: 2, reach: null}}
  - {signal: home_run, target: Park, action: stop_sound, with: {name: horn.wav, fade: 9}}
"""


@pytest.fixture
def mod(tmp_path):
    for name in ("parks/anthem.flac", "parks/horn.wav", "sounds/gulls.ogg", "sounds/hit-wood.mp3"):
        write_tone(tmp_path / "mod/scenes" / name)
    (tmp_path / "mod/scenes/parks/pier.yaml").write_text(PARK)
    return tmp_path / "mod"


def test_a_park_has_its_own_music_ambience_and_sounds(mod):
    content = Content(GlobalOptions(mods=(mod,)))
    mixer = Mock(wraps=(real := Sound(False, content.mods).mixer), clips=real.clips, ready=lambda name: True)
    with Derby(content, round_setup(content, park="pier"), Recording([])) as derby:
        Ballpark(content, world=derby.world)
        derby.world.root.add(SoundOutput(mixer=mixer))
        derby.wire("sound")
        derby.test_hit(125, 25, 0)
        for _ in range(16):
            derby.step(0.5)
    loops, plays, stops = (
        {Path(call.args[0]).name: (*call.args[1:], *call.kwargs.values()) for call in calls.call_args_list}
        for calls in (mixer.loop, mixer.play, mixer.stop)
    )
    assert loops.keys() == {"anthem.flac", "gulls"}
    assert loops["anthem.flac"][-1] == "music" and loops["gulls"][0] == 0.5
    assert plays["gulls"] == (2, 1, 0, 0) and "horn.wav" in plays and "home-run" not in plays
    assert "horn.wav" in stops


def test_check_reports_each_bad_recording_once_and_at_the_line_that_names_it(mod, cli, monkeypatch):
    monkeypatch.setattr(decoding, "_QUICK_SECONDS", 0)
    for file in mod.glob("scenes/sounds/*"):
        file.write_bytes(file.read_bytes()[:-700])
    anthem = mod / "scenes/parks/anthem.flac"
    anthem.write_bytes((data := anthem.read_bytes())[:4000] + bytes(500) + data[4500:])
    done = cli("--mods", mod, "check", mod)
    *errors, count = done.stderr.splitlines()
    assert count == "Found 4 errors."
    causes = ["yaml:4:19: Music.tune: 'anthem.flac'", "yaml:5:23:", "yaml:10:", "mp3: 'hit-wood.mp3' is cut"]
    assert all(cause in error for cause, error in zip(causes, errors, strict=True))
