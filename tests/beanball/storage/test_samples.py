"""Files as each format's version was first written. They are never edited: a new version adds its own."""

import json
import shutil
from pathlib import Path

import pytest

from beanball.derby import play_headless
from beanball.modes.playback import Playback
from beanball.modes.run_save import SAVED_RUN
from beanball.modes.start import saved_run
from beanball.replay.file import REPLAY, load_replay
from beanball.storage.career import CAREER
from beanball.storage.collection import COLLECTION
from beanball.storage.leaderboard import LEADERBOARD
from beanball.storage.profile import Profile
from beanball.storage.settings import SETTINGS
from beanball.swinglog.reader import LoggedSwing, read_swings
from rules.play import Result
from tests.rounds import CONTENT

SAMPLES = Path(__file__).parent / "samples"
FORMATS = {
    "settings.json": SETTINGS,
    "career.json": CAREER,
    "collection.json": COLLECTION,
    "leaderboard.json": LEADERBOARD,
    "runs/run-sample.json": SAVED_RUN,
    "replays/daily.beanball": REPLAY,
}


@pytest.mark.parametrize(("name", "form"), FORMATS.items())
def test_the_current_version_has_a_sample_that_is_read_whole(name, form):
    data = (SAMPLES / f"v{form.version}" / name).read_bytes()
    assert json.loads(form.encode(form.decode(data))) == json.loads(data)


def test_a_version_1_user_folder_opens(home):
    shutil.copytree(SAMPLES / "v1", home)
    with Profile() as profile:
        assert (profile.settings.name, profile.settings.latency_ms) == ("Zoë", 35)
        assert profile.career.read().totals().games == len(profile.leaderboard.read().entries) == 1
        run = saved_run(CONTENT, profile)
        assert (run.round_number, len(run.items)) == (2, 1)
        assert not profile.take_notices()
    replay = load_replay(home / "replays/daily.beanball")
    playback = Playback(CONTENT, replay)
    with playback.start() as derby:
        play_headless(derby)
    # A watched play's result is copied from the file, so look at where each ball really flew.
    flights = [(play.flight.home_run, play.flight.distance) for play in playback.plays]
    carries = [(True, 136.4), (False, 105.9), (True, 137.2), (True, 131.1)]
    assert flights == [(home_run, pytest.approx(metres, abs=0.1)) for home_run, metres in carries]
    swings = read_swings(home / "swings.csv")
    assert (len(swings), swings[1]) == (8, LoggedSwing(-30.01, 13.81, 5.16, False, Result.OUT))
