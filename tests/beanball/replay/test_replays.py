import json

import pytest
from PIL import Image

from beanball.content import Content, GlobalOptions
from beanball.derby import Recording, play_headless
from beanball.modes.autopilot import Autopilot, play_out
from beanball.modes.playback import Playback
from beanball.modes.start import quick_derby
from beanball.replay.file import MOST_BYTES, MOST_PITCHES, REPLAY, save_replay
from rules.inputs import Aim, Press
from tests.rounds import CONTENT


@pytest.fixture(scope="module")
def replay():
    session = quick_derby(CONTENT, None, seed=8, pitches=6)
    play_out(session, Autopilot(CONTENT, "good"))
    return session.replay()


@pytest.fixture
def file(replay, tmp_path):
    save_replay(replay, tmp_path / "game.beanball")
    return tmp_path / "game.beanball"


def swung(data):
    return next(pitch for pitch in data["rounds"][0]["pitches"] if pitch["result"] == "home_run")


@pytest.mark.parametrize(
    ("change", "message"),
    [
        (lambda data: data["result"].update(score=99999), "'score' is"),
        (lambda data: swung(data).update(score=99999), "'score' is"),
        (lambda data: swung(data)["swing"].update(pressed=0.01), "'result' is whiff"),
        (lambda data: swung(data)["hit"].update(distance=300), "hit is not the one"),
        (lambda data: swung(data).update(mph=20), "not the one that the seed gives"),
        (lambda data: data["rounds"][0]["pitches"].append(swung(data)), "numbers must rise"),
        (lambda data: data["game"].update(park="../../park.yaml"), "which is not installed"),
        (lambda data: data.update(version=99), "newer Beanball"),
    ],
)
def test_a_changed_replay_is_refused_with_the_reason_and_left_alone(cli, file, change, message):
    assert json.loads(cli("replay", file, "--verify", "--json").stdout)["verified"]
    change(data := json.loads(file.read_text()))
    file.write_text(text := json.dumps(data))
    done = cli("replay", file, "--verify")
    assert done.returncode == 1
    assert message in done.stderr
    assert file.read_text() == text


def test_a_replay_past_the_size_limit_is_refused(cli, file):
    file.write_bytes(file.read_bytes().ljust(MOST_BYTES + 1))
    assert "at most 16 MiB" in cli("replay", file, "--verify").stderr


def test_the_most_pitches_fit_in_the_most_bytes_even_if_each_is_the_largest(replay):
    sizes = [len(pitch.model_dump_json(exclude_defaults=True)) for pitch in replay.rounds[0].pitches]
    assert 900 < max(sizes) < 0.8 * MOST_BYTES / MOST_PITCHES


def test_after_the_tuning_changes_it_can_be_watched_but_not_verified(cli, replay, file):
    change = "batting.barrel=0.05"
    assert "the rules differ" in cli("--set", change, "replay", file, "--verify").stderr
    playback = Playback(Content(GlobalOptions((), (change,))), replay)
    with playback.start() as derby:
        play_headless(derby)
    assert [(play.result, play.score) for play in playback.plays] == [
        (pitch.result, pitch.score) for pitch in replay.rounds[0].pitches
    ]


def test_a_thousand_hertz_mouse_does_not_swell_it():
    session = quick_derby(CONTENT, None, seed=8, pitches=1)
    inputs = [Aim(1, ms / 1000, ms / 7919, 0.8) for ms in range(-1000, 700)]
    with session.start(Recording([*inputs, Press(1, 0.7)])) as derby:
        play_headless(derby)
    assert session.replay().rounds[0].pitches[0].swing.path
    assert len(REPLAY.encode(session.replay())) < 1500


def test_its_longest_home_run_is_exported_as_a_gif(cli, file, tmp_path, photographer, monkeypatch):
    photographer()
    monkeypatch.setattr("beanball.view.clip.GIF_SIZE", (96, 54))
    assert cli("replay", file, "--gif", tmp_path / "clip.gif").returncode == 0
    assert Image.open(tmp_path / "clip.gif").n_frames > 40
