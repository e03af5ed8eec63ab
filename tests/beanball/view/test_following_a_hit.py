"""The camera, the words and the fielders, for hits that toys, bonuses and hooks act on."""

import math
from contextlib import ExitStack
from dataclasses import replace

import numpy as np
import pytest

from beanball.derby import Derby, Recording
from beanball.view.derby_view import DerbyView
from beanball.view.strip import staged_hit
from components.at_bat import Phase
from components.hit_flight import HitFlight, arrival_s, last_break_s
from engine import Label, Sightlines, Trail
from rules.flight_events import Break, Redirect
from rules.hooks import Hooks
from systems import fireworks
from systems.hud.place_words import place_of
from tests.beanball.view.hits import play_to
from tests.rounds import CONTENT

SIZE = (16, 9)


class After(Hooks):
    """Gives its answers a second and a half after contact, and has the hit watched for a while."""

    def __init__(self, *answers, watch_s=0):
        self.answers, self.watch_s = list(answers), watch_s

    def with_context(self, context):
        return self

    def moments(self, hit):
        return [1.5]

    def on_flight(self, event):
        return self.answers if event.kind == "moment" else []

    def outcome(self, play):
        return replace(play.award, watch_s=self.watch_s)


@pytest.fixture
def hit():
    with ExitStack() as stack:

        def make(figures, *hooks, park="sandlot-field", ball=None, green=False):
            setup, inputs = staged_hit(CONTENT, park, figures, green, ball)
            setup = replace(setup, hooks=(*setup.hooks, *hooks))
            derby = stack.enter_context(Derby(CONTENT, setup, Recording(inputs)))
            view = DerbyView(CONTENT, derby)
            while derby.at_bat.play is None:
                derby.step(0.3)
            return derby, lambda: view.view(SIZE), derby.at_bat.play.flight

        yield make


def is_seen(derby, view, point, within):
    (share,) = derby.world.single(Sightlines).meetings(np.array([view.eye]), np.array([point]))
    away, place = math.dist(view.eye, point), view.project(point)
    return away < within and (1 - share) * away < 2 and all(0.1 < each < 0.9 for each in place)


@pytest.mark.parametrize(
    ("park", "figures", "ball"),
    [("sandlot-field", "100,8,12", "skipper"), ("midnight-yard", "114,24,-26", None)],
)
def test_the_camera_goes_with_a_ball_that_is_sent_on(hit, park, figures, ball):
    derby, view, _ = hit(figures, park=park, ball=ball)
    for t in (6, 6.8, 7.5):
        play_to(derby, t, step=1)
        assert is_seen(derby, view(), derby.ball.global_position, 30), t


@pytest.mark.parametrize(("park", "figures"), [("windy-city-yard", "118,24,28"), ("farmyard", "104,33,-34")])
def test_a_bonus_is_in_one_shot_from_before_it_is_earned_until_after(hit, park, figures):
    derby, view, flight = hit(figures, park=park)
    earned, eyes = next(each for each in flight.meetings if each.solid and each.solid.bonus), set()
    for later in (-0.3, 0.5):
        play_to(derby, earned.time + later, step=1)
        eyes.add(view().eye)
        assert is_seen(derby, view(), earned.position, 40)
    assert len(eyes) == 1 and "BONUS" not in place_of(flight, math.inf)


@pytest.mark.parametrize(("figures", "ball"), [("106,24,-42", None), ("105,28,0", "cluster")])
def test_a_replay_shows_the_toy_or_the_split(hit, figures, ball):
    derby, view, flight = hit(figures, ball=ball, green=True)
    turn = next(turn for each in flight.balls for turn in each.turns)
    while derby.at_bat.phase is not Phase.REPLAY:
        derby.step(0.5)
    shown, met = derby.at_bat.replay[1], derby.ball[HitFlight].start
    assert shown.start < met + turn.time < shown.end
    play_to(derby, turn.time, step=0.3)
    assert is_seen(derby, view(), turn.position, 40)


def test_a_ball_that_comes_back_is_seen_from_beside_the_plate(hit):
    derby, view, _ = hit("105,28,0", After(Redirect(velocity=(0, 6, 24))))
    play_to(derby, 3.5, step=0.5)
    assert is_seen(derby, view(), derby.ball.global_position, 60) and view().eye[1] < 4 < view().eye[2]


def test_a_glide_keeps_its_trail_and_nobody_takes_the_ball_on_the_way(hit):
    derby, view, flight = hit("60,5,0", After(Redirect((10, 0.5, -60), (0, 0, 0), seconds=5)))
    play_to(derby, 1.8, step=0.5)
    assert all(point[3] for point in derby.ball[Trail].points)
    for t in (2.2, 4, 6):
        play_to(derby, t, step=1)
        assert is_seen(derby, view(), derby.ball.global_position, 70)
    assert flight.turns[0].until < derby.ball[HitFlight].taken_s < math.inf


@pytest.mark.parametrize(("figures", "longer"), [("85,36,0", 3), ("118,28,8", 1)])
def test_nobody_takes_a_ball_that_is_to_be_watched(hit, figures, longer):
    watch_s = arrival_s(hit(figures)[2]) + longer
    derby, view, _ = hit(figures, After(watch_s=watch_s))
    play_to(derby, watch_s - 0.1, step=1)
    assert derby.ball[HitFlight].taken_s >= watch_s
    assert all(0.1 < share < 0.9 for share in view().project(derby.ball.global_position))


def test_the_banner_names_every_target_that_one_event_breaks(hit):
    targets = CONTENT.parks.spec("sandlot-field").solids.targets
    derby, _, _ = hit("85,36,0", After(*(Break(each.path) for each in targets)))
    play_to(derby, 1.6, step=0.3)
    title, line = (derby.world.find(f"Hud/Banner/{part}")[Label].text for part in ("Title", "Line"))
    assert sorted(title.rstrip("!").split(" + ")) == ["BALLOONS", "KITE", "WINDOW"] and line == "+16 COINS"


def test_no_firework_bursts_in_front_of_the_lens(hit, monkeypatch):
    derby, view, flight = hit("104,27,33", park="quarry")
    gaps = []

    def note(world, emitter, at):
        if emitter.count > 100:
            gaps.append(math.dist(view().eye, at))

    monkeypatch.setattr(fireworks, "emit", note)
    play_to(derby, flight.called_s - 0.1, step=1)
    play_to(derby, flight.called_s + 2)
    assert min(gaps) > 30


def test_after_a_near_miss_the_camera_cuts_to_the_fan(hit):
    derby, view, flight = hit("106,22,-24", park="farmyard")
    play_to(derby, arrival_s(flight) + 0.8, step=1)
    assert not flight.targets and is_seen(derby, view(), derby.ball.global_position, 35)


def test_the_picture_waits_for_a_bonus_that_a_late_ricochet_earns(hit):
    derby, _, flight = hit("122,24,-34", park="moon-stadium")
    paid = derby.world.single(HitFlight).start + last_break_s(flight)
    while derby.at_bat.phase is Phase.FLIGHT or derby.at_bat.phase is Phase.RESULT:
        watched = derby.at_bat.time
        derby.step(0.1)
    assert flight.bonuses and watched > paid
