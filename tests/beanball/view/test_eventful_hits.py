"""What a player sees and hears of a hit that splits, is sent on, or is steered."""

import math
from contextlib import ExitStack
from dataclasses import replace
from itertools import pairwise

import pytest
from pytest import approx

from beanball.derby import Derby, Recording, round_setup
from beanball.view.charts import spots
from beanball.view.derby_view import DerbyView
from components import show_signals
from components.at_bat import Phase
from components.ball import Ball
from components.cast import Fan, Fielder, Routine
from components.hit_flight import HitFlight, arrival_s
from components.preferences import Preferences
from engine import Box, Label, Node, Trail, lay_out
from rules.flight_events import Redirect, Split
from rules.hooks import Hooks
from rules.inputs import Aim, Hold, Press
from rules.play import Result
from rules.swing import Hit, on_time_press
from rules.units import Units
from systems.hud import ball_tags, play_card
from tests.beanball.view.hits import play_to
from tests.rounds import CONTENT
from tests.yards import yard

SIZE = (16, 9)
SEA = "Sea: {Transform: {position: [0, 0.05, -430]}, Collider: {size: [600, 0.1, 600], surface: water}}"


class Scripted(Hooks):
    """Makes any contact one hit, and answers its events."""

    def __init__(self, figures, answer):
        self.figures, self.answer = figures, answer

    def with_context(self, context):
        return self

    def contact(self, hit, swing):
        return Hit(hit.origin, *self.figures)

    def moments(self, hit):
        return [2.0]

    def on_flight(self, event):
        return (self.answer and self.answer(event)) or []


def splitting(*changes):
    def answer(event):
        x, y, z = event.velocity
        return (event.kind, event.ball) == ("moment", 0) and [
            Split((x + dx, y, z + dz)) for dx, dz in changes
        ]

    return answer


@pytest.fixture(scope="module")
def bare(tmp_path_factory):
    return yard(tmp_path_factory.mktemp("parks"), "Empty: {}")


@pytest.fixture
def swung(bare):
    with ExitStack() as stack:

        def make(figures, answer=None, park=bare, ball=None, keys=(), green=False, preferences=None):
            setup = round_setup(CONTENT, seed=3, forced_ball=ball)
            setup = replace(setup, park=replace(park, balls=()), hooks=(Scripted(figures, answer),))
            pitch = setup.umpire(CONTENT.effects, CONTENT.tuning).pitch(1)
            aim = Aim(1, -1.2, pitch.target[0] - 0.07 * (not green), pitch.target[1])
            inputs = [aim, Press(1, on_time_press(pitch, CONTENT.tuning.batting))]
            inputs += (Hold(1, pitch.flight_s + time, x, y) for time, x, y in keys)
            derby = stack.enter_context(Derby(CONTENT, setup, Recording(inputs)))
            view = DerbyView(CONTENT, derby, preferences)
            while derby.at_bat.play is None:
                derby.step(0.2)
            return derby, view

        yield make


def drawn_balls(derby):
    return [node for _, (node, _) in derby.world.query(Node, Ball) if node.visible]


def banner(derby):
    return tuple(derby.world.find(f"Hud/Banner/{part}")[Label].text for part in ("Title", "Line"))


def in_view(view, point):
    return (seen := view.view(SIZE).project(point)) and all(0.1 < share < 0.9 for share in seen)


def written_by(module, monkeypatch):
    written = []
    monkeypatch.setattr(module, "lay_out", lambda words: written.append(words) or lay_out(words))
    return written


def test_each_split_ball_is_drawn_and_dressed_until_the_next_pitch(swung):
    derby, _ = swung((112, 28, 0), ball="cluster")
    flight = derby.at_bat.play.flight
    play_to(derby, flight.balls[1].start_s - 0.1, step=0.5)
    assert len(drawn_balls(derby)) == 1
    play_to(derby, 4, step=0.5)
    balls = drawn_balls(derby)
    assert sorted(node.global_position[0] for node in balls) == approx(
        sorted(ball.position_at(4)[0] for ball in flight.balls), abs=1e-3
    )
    assert len({node[Trail].color for node in balls}) == 1
    for node in balls:
        shadow = node.children.get("Shadow") or derby.world.find("Show/BallShadow")
        assert node[Trail].points[0][:3] == node.transform.position
        assert shadow.global_position == approx(
            (node.global_position[0], 0.02, node.global_position[2]), abs=1e-3
        )
    while derby.at_bat.pitch.number == 1:
        derby.step(0.5)
    assert len(derby.world.query(Ball)) == 1


def test_a_split_whose_best_ball_is_not_the_first_is_one_ball_until_it_splits(swung):
    derby, _ = swung((100, 28, 0), splitting((4, -9)))
    play_to(derby, 1.9, step=0.5)
    assert derby.at_bat.play.flight.ball == 1 and len(drawn_balls(derby)) == 1


def test_two_home_runs_are_framed_tagged_called_caught_and_charted(swung, monkeypatch):
    tags, card = written_by(ball_tags, monkeypatch), written_by(play_card, monkeypatch)
    derby, view = swung((112, 28, 0), splitting((14, -1), (-8, 14)))
    flight, turns = (play := derby.at_bat.play).flight, []
    derby.world.signals.connect(show_signals.ball_turned, turns.append)
    for t in (2.5, 3.5, 4.5):
        play_to(derby, t, step=0.25)
        assert all(in_view(view, node.global_position) for node in drawn_balls(derby))
    assert [turn.kind for turn in turns] == ["split"] and not any("HOME" in words for words in tags[:3])
    play_to(derby, max(map(arrival_s, flight.balls)) + 0.6, step=0.2)
    feet = [Units().distance(ball.distance) for ball in flight.balls]
    assert tags[-3:] == [f"HOME RUN {feet[0]}", f"HOME RUN {feet[1]}", f"IN PLAY {feet[2]}"]
    assert set(feet) <= set(card) and banner(derby) == ("TWO HOME RUNS!", "")
    fans = [node for _, (node, _) in derby.world.query(Node, Fan)]
    assert len(fans) == 2 and all(fan.visible and in_view(view, fan.global_position) for fan in fans)
    for fan in fans:
        assert min(math.dist(fan.global_position, ball.global_position) for ball in drawn_balls(derby)) < 4
    assert [spot[2] for spot in spots([play])] == [Result.HOME_RUN, Result.HOME_RUN, Result.OUT]


def test_each_ball_of_an_out_has_a_fielder_of_its_own(swung):
    derby, _ = swung((85, 36, 0), splitting((9, 0), (-9, 0)))
    play_to(derby, 1, step=0.1)
    takers = [routine.ball for _, (routine, _) in derby.world.query(Routine, Fielder) if routine.takes]
    assert sorted(takers) == [0, 1, 2]


def test_a_teleport_breaks_the_trail_and_the_camera_finds_the_ball(swung):
    derby, view = swung((90, 30, -20), lambda event: event.kind == "moment" and [Redirect((50, 25, -90))])
    play_to(derby, 1.95, step=0.5)
    assert in_view(view, derby.ball.global_position)
    play_to(derby, 2.15)
    assert in_view(view, derby.ball.global_position)
    (gap,) = [pair for pair in pairwise(derby.ball[Trail].points) if math.dist(pair[0][:3], pair[1][:3]) > 9]
    assert [point[3] for point in gap] == [0, 0]


def test_the_camera_and_the_count_follow_a_ball_from_a_toy_to_where_it_comes_down(swung, tmp_path):
    toy = "Toy: {Transform: {position: [0, 1, -150]}, Collider: {size: [99, 1, 50]}, Trampoline: {}}"
    derby, view = swung((112, 28, 0), park=yard(tmp_path, toy))
    flight, hit = derby.at_bat.play.flight, derby.ball[HitFlight]
    for t in (flight.turns[0].time, flight.turns[0].time + 1, arrival_s(flight)):
        play_to(derby, t, step=0.5)
        assert in_view(view, derby.ball.global_position)
        assert math.dist(view.view(SIZE).eye, derby.ball.global_position) < 50
    assert hit.taken_s > flight.turns[-1].time
    derby.step(0.01)
    assert derby.world.find("Hud/Distance")[Label].text == Units().distance(flight.distance)


def test_nobody_takes_a_ball_that_a_hook_will_still_send_on(swung):
    def kick(event):
        return event.kind == "touch" and event.touches == 2 and [Redirect(velocity=(6, 6, 6))]

    derby, _ = swung((85, 36, 0), kick)
    play_to(derby, 0.3)
    hit = derby.ball[HitFlight]
    assert hit.flight.turns[0].time < hit.taken_s < math.inf


def test_a_home_run_into_the_sea_sinks_with_no_fan(swung, tmp_path):
    derby, _ = swung((115, 28, 0), park=yard(tmp_path, SEA))
    play_to(derby, derby.at_bat.play.flight.rest_s + 0.2, step=0.3)
    assert banner(derby) == ("HOME RUN!", "INTO THE WATER")
    assert not derby.world.find("Fan").visible and not derby.ball.find("Skin").visible


@pytest.mark.parametrize("figures", [(85, 36, 0), (97, 30, 3), (80, 12, 0)])
def test_no_fielder_stands_in_a_pond(swung, tmp_path, figures):
    pond = "Pond: {Transform: {position: [0, 0, -92]}, Collider: {size: [30, 0.2, 34], surface: lava}}"
    derby, _ = swung(figures, park=yard(tmp_path, pond))
    play_to(derby, 0.3)
    for _, (routine, _) in derby.world.query(Routine, Fielder):
        places = (routine.place_at(step / 10) for step in range(100))
        assert not any(abs(x) < 15 and abs(z + 92) < 17 for x, _, z in places)


def test_a_bonus_is_announced_as_it_is_earned(swung, tmp_path):
    cove = "Cove: {Transform: {position: [0, 0, -160]}, Area: {size: [80, 2, 60]}, "
    cove += "Bonus: {label: COVE, coins: 4}}"
    derby, _ = swung((118, 28, 0), park=yard(tmp_path, cove))
    earned = derby.at_bat.play.flight.entries[0].time
    play_to(derby, earned - 0.05, step=0.3)
    assert "COVE" not in "".join(banner(derby))
    derby.step(0.1)
    assert banner(derby) == ("COVE!", "+4 COINS")


@pytest.mark.parametrize("still", [False, True])
def test_steering_is_announced_and_nothing_jumps_when_the_keys_change(swung, monkeypatch, still):
    card, keys = written_by(play_card, monkeypatch), ((1.5, 1, 1), (2.5, -1, 0))
    derby, view = swung((92, 32, 0), ball="drone", keys=keys, preferences=Preferences(reduced_motion=still))
    hit, world, first = derby.ball[HitFlight], derby.world, derby.at_bat.play.flight
    beans = [routine for _, (routine, _) in world.query(Node, Fielder)]

    def picture():
        seen = view.view(SIZE)
        places = [bean[Routine].place_at(derby.at_bat.time - hit.start) for bean in beans]
        return [seen.eye, [100 * share for share in seen.project(derby.ball.global_position)], *places]

    for steer in (5 / 3, 8 / 3):
        play_to(derby, steer - 1e-3, step=0.2)
        flight, before = hit.flight, picture()
        derby.step(2e-3)
        assert hit.flight is not flight and max(map(math.dist, before, picture())) < 0.2
        assert world.find("Hud/Steer").visible and world.find("Hud/Held").visible
        assert hit.taken_s == math.inf and not world.find("Fan").visible
    while derby.at_bat.phase is Phase.FLIGHT:
        derby.step(0.2)
    play_to(derby, arrival_s(hit.flight) + 0.1)
    assert not world.find("Hud/Steer").visible and hit.taken_s < math.inf
    assert Units().distance(hit.flight.distance) in card and Units().distance(first.distance) not in card


def test_the_aim_helper_is_where_a_hook_puts_the_bat(scripted):
    class Mirror(Hooks):
        def change_aim(self, aim, t):
            return -aim[0], aim[1]

    def shown(aim, *hooks):
        game = scripted(plain=True, hooks=hooks)
        game.to_share(0.1)
        game.derby.bat.aim = aim
        game.derby.step(0.01)
        world = game.derby.world
        return world.find("Plate/Helper")[Box].offset, world.find("Batter").transform.position

    assert shown((0.3, 0.8), Mirror()) == shown((-0.3, 0.8)) != shown((0.3, 0.8))


def test_a_ball_that_a_hook_stops_is_left_where_it_is(swung):
    derby, _ = swung((85, 36, 0), ball="bomb")
    play_to(derby, 0.3)
    assert derby.ball[HitFlight].taken_s == math.inf
