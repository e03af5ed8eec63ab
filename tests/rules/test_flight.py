import math
from dataclasses import replace
from itertools import pairwise

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from pytest import approx

from beanball.mods.hook_guard import guard
from engine.errors import UserError
from rules.flight import fly, judge, would_leave
from rules.hooks import Hooks
from rules.maths import field_angle, on_field
from rules.play import result_of
from rules.swing import Hit
from systems.balls import BallSystem
from tests.rounds import CONTENT, SANDLOT, TUNING, walled

COARSE = replace(TUNING.flight, step_s=0.1)


def flown(mph, launch, direction=0, park=SANDLOT, tuning=TUNING.flight, hooks=(), **extra):
    return fly(Hit(tuning.tee, mph, launch, direction, **extra), park, tuning, hooks)


def outside(point, park):
    """Metres beyond the wall's footprint."""
    return math.hypot(point[0], point[2]) - park.wall.at(field_angle(point[0], point[2]))[0]


@pytest.mark.parametrize(
    ("mph", "launch", "metres"), [(100, 27, 114.1), (117, 27, 139.3), (117, 15, 107.1), (90, 50, 80.0)]
)
def test_carry(mph, launch, metres):
    assert flown(mph, launch).distance == approx(metres, abs=0.06)


def test_carry_with_a_full_hook():
    assert flown(117, 27, -33, curve=-2.4).distance == approx(129.8, abs=0.06)


def test_the_step_is_accurate_to_two_centimetres():
    fine = replace(TUNING.flight, step_s=0.002)
    assert flown(117, 27).distance == approx(flown(117, 27, tuning=fine).distance, abs=0.02)


def test_with_no_air_a_hit_is_a_parabola_under_the_parks_and_the_zones_gravity():
    flight = flown(60, 45, park=replace(SANDLOT, air=0, gravity=2), gravity=1.15)
    speed, gravity = 60 * 0.44704 / 2**0.5, 9.81 * 2 * 1.15
    hang = (speed + math.sqrt(speed**2 + 2 * gravity * 0.9)) / gravity
    assert (flight.hang_s, flight.distance) == approx((hang, speed * hang), rel=0.001)


def test_wind_carries_holds_up_and_pushes_aside():
    out, into, across = (
        flown(100, 27, park=replace(SANDLOT, wind=on_field(toward, 5))) for toward in (0, 180, 90)
    )
    assert into.distance < 114.1 - 5 and out.distance > 114.1 + 5
    assert across.landing[0] > 5


def test_fair_or_foul_is_where_the_ball_goes():
    assert result_of(flown(117, 27, -42)) == "home_run"
    assert result_of(flown(117, 27, -42, curve=-2.4)) == "foul"
    assert result_of(flown(117, 27, -47, curve=2.4)) == "home_run"
    assert result_of(flown(80, 27, 43, curve=2.4)) == "foul"


def test_a_ball_that_clears_the_wall_fair_may_land_foul():
    flight = flown(125, 30, -37, curve=-2.4)
    assert flight.home_run and field_angle(flight.landing[0], flight.landing[2]) < -45


@pytest.mark.parametrize("side", [-1, 1])
def test_the_foul_pole_is_exact_at_135_mph(side):
    results = [result_of(flown(135, 25, side * angle, tuning=COARSE)) for angle in (44.99, 45, 45.01)]
    assert results == ["home_run", "home_run", "foul"]


def test_a_bounce_over_the_wall_is_no_home_run():
    park = walled((-45, 85, 0.2), (45, 85, 0.2))
    flight = flown(90, 50, park=park)
    assert not flight.home_run and outside(flight.points[-1], park) > 0


@pytest.mark.parametrize("tuning", [TUNING.flight, COARSE])
def test_a_135_mph_liner_bounces_off_the_wall(tuning):
    park = walled((-45, 60, 30), (45, 60, 30))
    for direction in range(-44, 45, 4):
        flight = flown(135, 12, direction, park, tuning)
        assert result_of(flight) == "out" and flight.touches[0].surface == "wall"
        assert max(outside(flight.position_at(t / 200), park) for t in range(400)) < 0


@pytest.mark.parametrize("side", [-1, 1])
def test_a_slice_bounces_off_the_side_of_a_step(side):
    posts = [(-45, 200, 50), (3, 200, 50), (3, 40, 50), (45, 40, 50)]
    park = walled(*(posts if side > 0 else [(-angle, *rest) for angle, *rest in reversed(posts)]))
    flight = flown(135, 15, 0, park, COARSE, curve=side * 4)
    assert field_angle(flight.wall.position[0], flight.wall.position[2]) == approx(side * 3)
    assert result_of(flight) == "out" and outside(flight.points[-1], park) < 0


def test_a_pillar_thinner_than_one_step_stops_the_ball():
    park = walled((-45, 200, 50), (3, 200, 50), (3, 30, 50), (3.01, 30, 50), (3.01, 200, 50), (45, 200, 50))
    flight = flown(135, 15, 0, park, COARSE, curve=4)
    assert flight.touches[0].surface == "wall" and math.hypot(*flight.wall.position[::2]) < 150


def test_the_wall_sweeps_evenly_unless_it_is_straight():
    assert [SANDLOT.wall.at(angle) for angle in (-45, -22.5, 0, 11.25, 45)] == [
        (100, 3),
        (114, 3),
        (122, 3),
        (118, 3),
        (100, 3),
    ]
    assert walled((-45, 100, 2, True), (45, 100, 4)).wall.at(0) == approx((100 / 2**0.5, 3))


def test_a_force_hook_pushes_the_hit_in_the_game_and_in_the_simulator():
    class Rocket(Hooks):
        def force(self, t, position, velocity):
            return 0, 0, -30 * (velocity[1] < 0)

    hit = Hit(TUNING.flight.tee, 90, 30, 0)
    assert not would_leave(hit, SANDLOT, TUNING.flight)
    assert [each.home_run for each in judge([hit, hit], SANDLOT, TUNING.flight, [Rocket()])] == [True, True]
    assert flown(90, 30, hooks=[Rocket()]).home_run


def test_many_pushed_hits_fly_as_each_would_and_the_hook_is_asked_the_same_things():
    class Thermal(Hooks):
        def force(self, t, position, velocity):
            asked.append((t, *position, *velocity))
            return (0, 6, 0) if 30 < -position[2] < 60 else (-0.1 * velocity[0], 0, t)

    hits = [Hit(TUNING.flight.tee, 70 + n, n - 3, 2 * n - 50) for n in range(50)]
    asked = []
    singly = [judge([hit], SANDLOT, TUNING.flight, [Thermal()])[0] for hit in hits]
    asked, expected = [], len(asked)
    for one, among in zip(singly, judge(hits, SANDLOT, TUNING.flight, [Thermal()]), strict=True):
        assert result_of(one) == result_of(among)
        assert (*one.landing, one.apex, one.decided_s) == approx(
            (*among.landing, among.apex, among.decided_s)
        )
    assert len(asked) == expected
    assert {type(number) for each in asked for number in each} == {float}


@pytest.mark.parametrize("answer", [(0, 0), (0, 0, 0, 0), (0, "1", 0), (0, math.nan, 0), (0, 1e6, 0), None])
def test_one_wrong_force_among_many_is_named_at_its_line(answer):
    class Gust(BallSystem):
        def force(self, t, position, velocity):
            return answer if position[0] > 20 else (0, 0, 0)

    guard(Gust)
    hits = [Hit(TUNING.flight.tee, 90, 25, n - 20) for n in range(50)]
    with pytest.raises(UserError, match=r"test_flight.py:\d+: force must return three numbers"):
        judge(hits, SANDLOT, TUNING.flight, [Gust(None)])


def test_a_hit_that_never_comes_down_still_ends():
    class Balloon(Hooks):
        def force(self, t, position, velocity):
            return 0, 40, 0

    assert flown(30, 80, hooks=[Balloon()]).rest_s <= 30


@st.composite
def parks(draw):
    inner = draw(st.lists(st.integers(-44, 44), max_size=5, unique=True))
    angles = sorted([-45, *inner, *inner[:2], 45])
    posts = [
        (angle, draw(st.floats(20, 500)), draw(st.floats(0, 100)), draw(st.booleans())) for angle in angles
    ]
    wind = on_field(draw(st.floats(-180, 180)), draw(st.floats(0, 15)))
    return walled(*posts, gravity=draw(st.floats(0.3, 3)), air=draw(st.floats(0, 3)), wind=wind)


HITS = st.builds(
    Hit,
    st.just((0, 0.9, 0)),
    st.floats(0, 160),
    st.floats(-15, 75),
    st.floats(-95, 95),
    st.floats(-4, 4),
    st.floats(1, 1.15),
)


@settings(max_examples=60)
@given(
    parks() | st.sampled_from(CONTENT.parks.ids).map(CONTENT.parks.spec),
    st.lists(HITS, min_size=2, max_size=2),
)
def test_every_park_in_range_ends_every_hit_with_the_result_that_the_simulator_gives(park, hits):
    for hit, verdict in zip(hits, judge(hits, park, TUNING.flight), strict=True):
        flight = fly(hit, park, TUNING.flight)
        assert 0 < flight.decided_s <= 30 and flight.rest_s <= 30
        assert all(earlier <= later for earlier, later in pairwise(flight.times))
        assert all(math.isfinite(x + z) and y >= 0 for x, y, z in flight.points)
        assert (result_of(verdict), verdict.distance) == (result_of(flight), approx(flight.distance))
        for before, after in pairwise(flight.points):
            if outside(after, park) > 1e-3:  # it may leave only over the top
                crossing = park.wall.crossing(before, after)
                assert crossing.top == 0 or max(before[1], after[1]) > crossing.top
                break
