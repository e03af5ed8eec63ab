"""Hits that meet the park."""

# ruff: noqa: E501  (a line of YAML reads best whole)

import math
import random
from dataclasses import fields, replace
from itertools import pairwise

import pytest
from pydantic import TypeAdapter, ValidationError
from pytest import approx

from rules.flight import fly, judge
from rules.play import Cost, Tally, decide, result_of
from rules.swing import Hit
from rules.tuning import FlightTuning
from tests.rounds import CONTENT, SANDLOT, TUNING, swung, thrown
from tests.yards import flown, yard

SCREEN = (
    "Screen: {{Transform: {{position: [0, 20, {z}]}}, Mesh: {{size: [60, 40, 0.2]}}, Collider: {{}}, {more}}}"
)
BUSY = """
Sails:
  Transform: {position: [-20, 22, -75]}
  Spin: {speed: [0, 0, 50]}
  children:
    Sail: {repeat: {layout: row, count: 2, step: [24, 0, 0]}, Transform: {position: [-12, 0, 0]}, Mesh: {size: [20, 9, 0.3]}, Collider: {}}
Blimp:
  Travel: {path: [[-70, 20, -95], [70, 20, -95]], speed: 9}
  Sway: {offset: [0, 2, 0]}
  Mesh: {shape: sphere, size: [12, 12, 25]}
  Collider: {surface: rubber}
  Target: {label: BLIMP}
Net: {Transform: {position: [35, 15, -60]}, Collider: {size: [25, 30, 0.01]}, GroundRule: {call: out}}
Shed: {Transform: {position: [-30, 6, -122]}, Mesh: {shape: rock, size: 16}, Collider: {}}
Sign: {Transform: {position: [-25, 6, -135]}, Mesh: {size: [40, 12, 1]}, Collider: {}, Target: {label: SIGN}}
"""


def screened(folder, z=-70, more=""):
    return yard(folder, SCREEN.format(z=z, more=more))


def award_for(flight, green):
    pitch = thrown()
    swing = swung(pitch, along=0 if green else 0.08)
    assert swing.contact.green == green
    return decide(
        pitch,
        swing,
        Hit((0, 1, 0), 110, 27, 0),
        flight,
        Tally(strikes=2, fouls=TUNING.round.last_strike_fouls - 1),
        TUNING.round,
    )


def test_a_solid_inside_the_park_is_in_play(tmp_path):
    flight = flown(screened(tmp_path), 110, 27)
    assert (result_of(flight), flight.touched) == ("out", ("Screen",))
    assert flight.spot[2] == approx(-69.9 + 0.037, abs=0.001)
    assert min(z for _, _, z in flight.points) > -69.9
    assert flight.decided_s == flight.touches[1].time > flight.touches[0].time


@pytest.mark.parametrize(("call", "result"), [("home-run", "home_run"), ("foul", "foul"), ("out", "out")])
def test_a_ground_rule_decides_at_the_touch_and_never_costs_a_green_an_out(tmp_path, call, result):
    park = screened(tmp_path, more=f"GroundRule: {{call: {call}}}")
    for mph in (90, 110):
        flight = flown(park, mph, 27)
        assert (result_of(flight), flight.decided_s) == (result, flight.touches[0].time)
        assert flight.distance == flown(replace(park, solids=None), mph, 27).distance
    assert award_for(flight, green=False).made_out == (call != "home-run")
    assert not award_for(flight, green=True).made_out
    assert award_for(flight, green=False).award.reason == "GROUND RULE"


def test_a_ground_rule_has_no_say_once_the_ball_has_landed(tmp_path):
    flight = flown(screened(tmp_path, z=-40, more="GroundRule: {call: home-run}"), 110, 2)
    assert (result_of(flight), flight.touched, flight.touches[0].surface) == ("out", ("Screen",), "ground")


def test_what_lies_beyond_the_wall_changes_neither_the_call_nor_the_carry(tmp_path):
    park = screened(tmp_path, z=-124, more="GroundRule: {call: out}")
    flight, free = flown(park, 120, 27), flown(replace(park, solids=None), 120, 27)
    assert (flight.home_run, flight.distance, flight.decided_s) == (True, free.distance, free.decided_s)
    assert flight.touched == ("Screen",) and flight.points[-1][2] > -124


def test_a_ball_that_comes_back_off_a_solid_stays_behind_the_wall(tmp_path):
    park = yard(tmp_path, "Pad: {Transform: {position: [0, 3, -126]}, Collider: {size: [9, 6, 1]}}")
    flight = flown(park, 110.3, 27)
    assert [touch.surface for touch in flight.touches].count("wall") == 1
    assert flight.home_run and not park.wall.holds(flight.points[-1])


def test_a_deflection_is_fair_or_foul_where_it_ends_up_and_is_no_home_run(tmp_path):
    def off(rotation):
        board = f"{{position: [0, 8, -20], rotation: {rotation}}}"
        park = yard(
            tmp_path, f"Board: {{Transform: {board}, Collider: {{size: [12, 12, 0.1], surface: rubber}}}}"
        )
        return flown(park, 190, 20)

    aside, onward = off([0, 50, 0]), off([-62, 0, 0])
    assert (result_of(aside), result_of(onward)) == ("foul", "out")
    assert math.hypot(*onward.points[-1][::2]) > 122


@pytest.mark.parametrize("side", [-1, 1])
def test_a_hit_off_a_foul_pole_is_a_home_run_only_above_the_wall(tmp_path, side):
    park = yard(tmp_path, "{}", poles=True)
    high, wide, low = (
        flown(park, *hit) for hit in ((110, 20, side * 45.1), (110, 20, side * 45.4), (112, 15, side * 45.1))
    )
    assert (result_of(high), high.touched[0][:5], high.touches[0].solid.surface) == (
        "home_run",
        "Poles",
        "metal",
    )
    assert high.distance == approx(wide.distance)
    assert award_for(high, green=False).award.reason == "OFF THE POLE"
    assert (result_of(wide), wide.touched) == ("foul", ())
    assert result_of(low) == "foul" and low.touched and low.touches[0].position[1] < 3


def test_home_runs_come_to_rest_in_the_seats():
    park = CONTENT.parks.spec(CONTENT.parks.file().with_name("base.yaml"))
    flights = [flown(park, mph, 30, direction) for mph in (102, 103, 104) for direction in range(-34, -14, 2)]
    seated = [each for each in flights if each.touched[-1:] and each.touches[-1].solid]
    assert len(seated) > len(flights) / 3
    for flight in seated:
        assert flight.home_run and 2 < flight.points[-1][1] < 7
        assert flight.rest_s < flight.touches[0].time + 4


def test_each_surface_has_its_own_bounce(tmp_path):
    def rebound(surface):
        park = yard(
            tmp_path,
            f"A: {{Transform: {{position: [0, 9, -60]}}, Collider: {{size: [9, 30, 1], surface: {surface}}}}}",
        )
        return flown(park, 110, 20).touches[1].position[2] + 60

    assert rebound("leaves") < rebound("wood") < rebound("metal") < rebound("rubber")


@pytest.mark.parametrize("shape", ["box", "mesh"])
def test_no_hit_up_to_200_mph_passes_through_a_centimetre_of_board(tmp_path, shape):
    luck = random.Random(1)
    for _ in range(4):
        z, tilt = -luck.uniform(20, 60), luck.uniform(-25, 25)
        place = f"{{position: [0, 0, {z}], rotation: [0, {tilt}, 0]}}"
        park = yard(
            tmp_path,
            f"Board: {{Transform: {place}, Mesh: {{size: [900, 900, 0.01]}}, Collider: {{shape: {shape}}}}}",
        )
        facing = math.sin(math.radians(tilt)), math.cos(math.radians(tilt))
        for _ in range(25):
            flight = flown(park, luck.uniform(90, 200), luck.uniform(-5, 45), luck.uniform(-20, 20))
            assert min(x * facing[0] + (at - z) * facing[1] for x, _, at in flight.points) > 0.04
        assert flown(park, 200, 10).touched == ("Board",)


@pytest.mark.parametrize(
    "trap",
    [
        "Funnel: {Mesh: {shape: lathe, points: [[0, 0], [30, 40]]}, Collider: {surface: rubber}}",
        "Vee: {Mesh: {shape: extrusion, size: [1, 1, 60], points: [[0, 0], [3, 30], [4, 0], [-4, 0], [-3, 30]]}, Collider: {surface: ice}}",
        "Drum: {Mesh: {shape: lathe, points: [[0, 1], [20, 1], [20, 12]]}, Spin: {speed: [0, 900, 0]}, Collider: {}}",
        "Lift: {Sway: {offset: [0, 3, 0], period: 0.5}, Collider: {size: [60, 1, 60], offset: [0, 4, 0]}}",
    ],
)
def test_a_trapped_ball_ends_with_a_result(tmp_path, trap):
    park = yard(tmp_path, f"Trap:\n  Transform: {{position: [0, 0, -62]}}\n  children:\n    {trap}")
    flights = [flown(park, mph, 64, 0.3) for mph in range(92, 112, 4)]
    assert any(each.touched for each in flights)
    for flight in flights:
        assert result_of(flight) in ("out", "foul") and flight.decided_s <= flight.rest_s <= 30


def test_a_target_pays_once_is_named_and_is_gone(tmp_path):
    park = screened(tmp_path, z=-124, more="Target: {label: WINDOW, coins: 5}")
    play = award_for(flown(park, 120, 27), green=True)
    assert (play.award.payments[-1], play.award.reason, play.award.broke) == (
        ("WINDOW", 5),
        "WINDOW!",
        ("Screen",),
    )
    assert play.award.cost is Cost.FRESH_COUNT
    assert flown(replace(park, solids=park.solids.after(["Screen"])), 120, 27).touched == ()


def test_a_target_that_stays_is_still_solid_and_pays_no_more(tmp_path):
    park = screened(tmp_path, more="Target: {vanishes: false}")
    assert len(flown(park, 120, 27).targets) == 1
    again = flown(replace(park, solids=park.solids.after(["Screen"])), 120, 27)
    assert (again.touched, again.targets, again.target) == (("Screen",), (), None)


def test_a_moving_thing_is_where_the_clock_says_and_passes_on_its_speed(tmp_path):
    park = yard(
        tmp_path,
        "Train: {Travel: {path: [[-90, 5, -50], [90, 5, -50]], speed: 20}, Collider: {size: [1, 40, 20]}}",
    )
    met = [tenths / 10 for tenths in range(180) if flown(park, 110, 15, clock=tenths / 10).touched]
    assert met[0] == approx(2.8, abs=0.11) and len(met) in (20, 21, 22)
    assert met[len(met) // 2] == approx(met[0] + 9)
    assert flown(park, 110, 15, clock=3.3).points[-1][0] > 5


def test_the_simulator_agrees_with_each_hit_flown_alone(tmp_path):
    park, luck = yard(tmp_path, BUSY, poles=True), random.Random(2)
    hits = [
        Hit(
            TUNING.flight.tee,
            luck.uniform(85, 125),
            luck.uniform(10, 40),
            luck.uniform(-47, 47),
            clock=luck.uniform(0, 99),
        )
        for _ in range(300)
    ]
    flights = [fly(hit, park, TUNING.flight) for hit in hits]
    for verdict, flight in zip(judge(hits, park, TUNING.flight), flights, strict=True):
        first = flight.touches[0].solid
        assert (result_of(verdict), verdict.target) == (result_of(flight), first and first.target)
        assert (verdict.decided_s, *verdict.spot) == approx((flight.decided_s, *flight.spot), abs=1e-4)
    assert {path[:3] for flight in flights for path in flight.touched} >= {"Sai", "Bli", "Net", "She", "Sig"}


def test_the_broad_phase_never_loses_a_moving_thing(tmp_path):
    shapes, luck = yard(tmp_path, BUSY).solids.shapes, random.Random(3)
    for index, moving in ((n, each) for n, each in enumerate(shapes.solids) if hasattr(each, "at")):
        for _ in range(100):
            clock = luck.uniform(0, 200)
            frame = (solid := moving.at(clock)).frame
            inside = frame.to_world([luck.uniform(-0.5, 0.5) * half for half in solid.shape.bounds[3:]])
            assert index in shapes.within((*inside, *inside))
            outside = inside[0], inside[1], inside[2] + 30
            assert shapes.first([index], outside, inside, clock - 0.01, clock).solid == index


def test_solids_leave_the_balance_at_sandlot_field_alone():
    luck = random.Random(4)
    hits = [
        Hit(TUNING.flight.tee, luck.uniform(60, 125), luck.uniform(-10, 60), luck.uniform(-80, 80))
        for _ in range(2000)
    ]
    bare, solid = (judge(hits, park, TUNING.flight) for park in (replace(SANDLOT, solids=None), SANDLOT))
    for before, after in zip(bare, solid, strict=True):
        assert result_of(before) == result_of(after) or after.ruling.label == "OFF THE POLE"


def test_any_accepted_tuning_ends_every_flight_with_a_result():
    luck, accept, tried = random.Random(5), TypeAdapter(FlightTuning).validate_python, 0
    extremes = [0, 0.001, 0.01, 0.1, 1, 100, 120, 1000, -1000]
    names = [each.name for each in fields(FlightTuning)]
    while tried < 40:
        values = dict(vars(TUNING.flight))
        for name in luck.sample(names, luck.choice([1, 3, 8, 19])):
            for _ in range(9):
                value = luck.choices(extremes, k=2) if name == "lift" else luck.choice(extremes)
                try:
                    values = vars(accept(values | {name: value}))
                    break
                except ValidationError:
                    continue
        tuning, tried = FlightTuning(**values), tried + 1
        if tuning.limit_s / tuning.step_s > 600:  # sound, but slow
            tuning = replace(tuning, limit_s=600 * tuning.step_s)
        park = replace(SANDLOT, air=luck.choice([0, 1, 3]), gravity=luck.choice([0.3, 1, 3]))
        hits = [
            Hit(tuning.tee, mph, luck.choice([-90, 5, 30, 90]), luck.uniform(-50, 50)) for mph in (0, 80, 500)
        ]
        for hit, verdict in zip(hits, judge(hits, park, tuning), strict=True):
            flight = fly(hit, park, tuning)
            assert result_of(verdict) and math.isfinite(verdict.distance + flight.distance + flight.apex), (
                tuning
            )
            assert 0 <= flight.decided_s <= tuning.limit_s + 1e-9 >= flight.rest_s, tuning
            assert all(a <= b for a, b in pairwise(flight.times)) and all(
                map(math.isfinite, flight.points[-1])
            )
