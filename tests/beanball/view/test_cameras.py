import math

import numpy as np
import pytest

from components.at_bat import Phase
from components.hit_flight import HitFlight
from components.preferences import Preferences
from engine.physics.sightlines import Sightlines
from tests.beanball.view.hits import play_to, random_hits
from tests.rounds import CONTENT

SIZE = (16, 9)


@pytest.mark.parametrize("park", CONTENT.parks.ids)
def test_the_ball_ends_up_in_plain_sight_near_the_middle(scripted, park):
    game = scripted(park=park)
    derby, hidden = game.derby, []
    scenery = derby.world.single(Sightlines)
    for mph, launch, direction in random_hits(park, 12):
        derby.test_hit(mph + 25, launch, direction * 0.7)
        flight = derby.ball[HitFlight].flight
        if flight.targets:  # the camera stays on those
            continue
        play_to(derby, min(flight.hang_s, flight.decided_s + 1 + 9 * flight.home_run), step=9)
        view, ball = game.view.view(SIZE), derby.ball.global_position
        assert all(0.15 < share < 0.85 for share in view.project(ball)), (mph, launch, direction)
        (share,) = scenery.meetings(np.array([view.eye]), np.array([ball]))
        if (1 - share) * math.dist(view.eye, ball) > 2:
            hidden.append((mph, launch, direction))
    assert len(hidden) <= 2  # a ball may end inside a tree


def test_a_liner_is_seen_from_low_and_a_long_one_from_beyond_the_wall(staged):
    for kind, seen_from in (("liner", lambda x, y, z: y < 2 and z < -40), ("long", lambda x, y, z: z < -130)):
        derby, view = staged("sandlot-field", kind)
        play_to(derby, derby.at_bat.play.flight.hang_s)
        assert seen_from(*view.view(SIZE).eye)


def test_the_picture_stays_with_a_long_home_run_until_it_has_landed(staged):
    derby, _ = staged("moon-stadium", "long")
    flight = derby.at_bat.play.flight
    assert flight.hang_s > flight.decided_s + derby.at_bat.tuning.pacing.home_run_s
    play_to(derby, flight.hang_s + 1, step=1)
    assert derby.at_bat.phase is Phase.RESULT


@pytest.mark.parametrize("kind", ["liner", "wall", "home-run", "long"])
def test_a_replay_shows_the_contact_and_the_landing_from_other_places(staged, kind):
    derby, view = staged("frozen-pond", kind, green=True)
    hit, at_bat = derby.ball[HitFlight], derby.at_bat
    instants = 0.02, min(hit.flight.touches[0].time, hit.taken_s)
    live = [view.aim_view(SIZE).eye]
    play_to(derby, instants[1], step=1)
    live.append(view.view(SIZE).eye)
    while at_bat.phase is not Phase.REPLAY:
        derby.step(0.1)
    for instant, first in zip(instants, live, strict=True):
        play_to(derby, instant, step=0.05)
        again = view.view(SIZE)
        assert at_bat.phase is Phase.REPLAY and math.dist(again.eye, first) > 4
        assert all(0 < share < 1 for share in again.project(derby.ball.global_position))


def test_with_reduced_motion_no_camera_travels_or_zooms(scripted):
    game, views = scripted(late_ms=0, preferences=Preferences(reduced_motion=True)), set()
    while game.at_bat.pitch.number == 1:
        game.derby.step(0.1)
        view = game.view.view(SIZE)
        views.add((view.eye, round(view.fov, 6)))
    assert len(views) == 3  # behind the plate, and the replay's two
