"""A replay shows the hits that were made, whatever the rules have become."""

import math

import pytest
from pytest import approx

from beanball.content import Content, GlobalOptions
from beanball.derby import play_headless
from beanball.modes.autopilot import Autopilot, play_out
from beanball.modes.playback import Playback
from beanball.modes.start import quick_derby
from beanball.replay.file import Replay
from tests.rounds import CONTENT


@pytest.fixture(scope="module")
def session():
    session = quick_derby(CONTENT, None, seed=8, pitches=5)
    play_out(session, Autopilot(CONTENT, "good"))
    return session


def flights(session, replay):
    """Each hit's flight as it was played, and as it is shown under heavier gravity."""
    with Playback(Content(GlobalOptions(overrides=("flight.gravity=16",))), replay).start() as derby:
        play_headless(derby)
    pairs = [(a.flight, b.flight) for a, b in zip(session.plays, derby.at_bat.plays, strict=True) if a.flight]
    assert {played.home_run for played, _ in pairs} == {True, False}
    return pairs


def test_a_hit_flies_the_path_that_was_stored(session):
    for played, shown in flights(session, session.replay()):
        assert (shown.home_run, shown.hang_s) == (played.home_run, approx(played.hang_s, abs=0.01))
        for t in (played.touches[0].time * share for share in (0.13, 0.5, 0.77, 1)):
            assert math.dist(shown.position_at(t), played.position_at(t)) < 0.25


def test_a_hit_with_no_stored_path_still_carries_as_far(session):
    stored = session.replay().model_dump()
    for pitch in stored["rounds"][0]["pitches"]:
        (pitch["hit"] or {}).pop("flight", None)
    for played, shown in flights(session, Replay(**stored)):
        assert shown.distance == approx(played.distance, abs=0.05)
