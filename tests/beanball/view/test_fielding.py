import math

import pytest

from beanball.derby import Derby, Recording, round_setup
from components import show_signals, signals
from components.at_bat import Phase
from components.cast import Fielder, Routine
from components.hit_flight import HitFlight
from engine.ecs.tree import Node
from engine.physics.sightlines import Sightlines
from rules.maths import between, field_angle
from systems.cast import Actor
from tests.beanball.view.hits import play_to, random_hits


def takers(derby):
    return [node for _, (node, routine) in derby.world.query(Node, Routine) if routine.takes]


@pytest.mark.parametrize("park", ["quarry", "midnight-yard", "moon-stadium"])
def test_fielders_keep_inside_the_wall_and_to_their_speed(scripted, park):
    game = scripted(park=park)
    wall, taken = game.at_bat.setup.park.wall, 0
    for hit in random_hits(park, 40):
        game.derby.test_hit(*hit)
        game.derby.step(0.05)
        for _, (fielder, routine) in game.derby.world.query(Fielder, Routine):
            places = [routine.place_at(step / 10) for step in range(100)] if routine.acts else []
            assert all(math.hypot(x, z) < wall.at(field_angle(x, z))[0] - 0.5 for x, _, z in places), hit
            assert all(map(lambda a, b: math.dist(a, b) < 0.2 * fielder.speed, places, places[1:])), hit
            assert not routine.takes or game.at_bat.play.result == "out"
            taken += routine.takes
    assert taken > 15


@pytest.mark.parametrize("kind", ["catch", "liner", "pop-up", "grounder", "wall"])
def test_an_out_ends_in_a_mitt_and_bounces_no_further(staged, kind):
    derby, _ = staged("sandlot-field", kind)
    hit, heard = derby.ball[HitFlight], []
    derby.world.signals.connect(signals.BOUNCE, heard.append)
    derby.world.signals.connect(show_signals.ball_taken, heard.append)
    assert (hit.taken_s < hit.flight.touches[0].time) == (kind in ("catch", "liner", "pop-up"))
    play_to(derby, hit.taken_s)
    (fielder,) = takers(derby)
    while derby.at_bat.phase is not Phase.WINDUP:
        assert math.dist(derby.ball.global_position, fielder.find("OtherHand").global_position) < 0.6
        assert math.dist(derby.ball.global_position, fielder.global_position) < 4.5
        derby.step(0.1)
    assert heard[-1] is None and heard.count(None) == 1


def test_a_green_that_stays_in_is_not_caught(staged):
    derby, _ = staged("sandlot-field", "catch", green=True)
    flight = derby.at_bat.play.flight
    play_to(derby, flight.hang_s)
    assert (derby.at_bat.play.result, takers(derby)) == ("safe", [])
    mitts = [node.find("OtherHand") for _, (node, _) in derby.world.query(Node, Fielder)]
    assert 1 < min(math.dist(mitt.global_position, flight.landing) for mitt in mitts) < 8
    play_to(derby, flight.hang_s + 1)
    assert derby.ball.transform.position == pytest.approx(flight.position_at(flight.hang_s + 1))


def test_a_fan_in_the_seats_holds_up_a_home_run_and_a_fielder_watches_from_the_wall(staged):
    derby, _ = staged("windy-city-yard", "home-run")
    fan, flight = derby.world.find("Fan"), derby.at_bat.play.flight
    play_to(derby, derby.ball[HitFlight].taken_s + 0.6)
    assert takers(derby) == [fan] and fan.visible
    assert 1 < fan.global_position[1] < derby.ball.global_position[1] - 2
    fielders = [node.global_position for _, (node, _) in derby.world.query(Node, Fielder)]
    assert min(math.dist(place[::2], flight.wall.position[::2]) for place in fielders) < 2
    while derby.at_bat.phase is not Phase.WINDUP:
        derby.step(0.2)
    assert not fan.visible


def test_the_picture_is_the_same_at_any_frame_rate_and_in_the_replay(staged):
    def pose(derby):
        return [
            part.global_position for part in takers(derby)[0].children.values()
        ], derby.ball.global_position

    (slow, slow_view), (fast, fast_view) = (staged("windy-city-yard", "home-run", True) for _ in range(2))
    instant = slow.ball[HitFlight].taken_s + 0.1
    play_to(slow, instant, step=5)
    play_to(fast, instant, step=1 / 30)
    assert fast_view.view((16, 9)).matrix == pytest.approx(slow_view.view((16, 9)).matrix, abs=1e-4)
    first = pose(slow)
    while slow.at_bat.phase is not Phase.REPLAY:
        slow.step(0.2)
    play_to(slow, instant)
    for parts, ball in (pose(fast), pose(slow)):
        assert max(map(math.dist, [*parts, ball], [*first[0], first[1]])) < 1e-3


def test_a_round_with_no_picture_has_no_beans(content):
    with Derby(content, round_setup(content), Recording([])) as derby:
        assert not derby.world.query(Actor) and not derby.world.query(Sightlines)


def test_a_fielder_goes_round_what_stands_in_its_way(scripted, tmp_path):
    park = tmp_path / "shed.yaml"
    shed = "Shed: {Transform: {position: [-33.5, 1, -76.5]}, Mesh: {size: [4, 2, 4]}}"
    park.write_text(f"extends: parks/base.yaml\nentities:\n  {shed}\n", "utf-8")
    game = scripted(park=park, plain=True)
    game.derby.test_hit(84, 36, -18)
    game.derby.step(0.05)
    (fielder,) = takers(game.derby)
    routine = fielder[Routine]
    start, *_, goal = routine.places
    straight = [between(start, goal, step / 100) for step in range(100)]

    def enters(places):
        return any(abs(x + 33.5) < 2 and abs(z + 76.5) < 2 for x, _, z in places)

    assert enters(straight)
    assert not enters(routine.place_at(step / 20) for step in range(200))
