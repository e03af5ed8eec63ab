from dataclasses import replace

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from pytest import approx

from rules.swing import face_at, reach_of, strength, zone_edges
from tests.rounds import CONTENT, PEAPOD, TUNING, hit, hits, swung, thrown

ALONG = {"perfect": 0, "nice": 0.075, "sour": 0.21}
LAUNCHES = {
    "perfect": [(12, 18), (18, 24), (24, 30), (30, 36), (36, 42)],
    "nice": [(2, 10), (10, 18), (18, 26), (26, 34), (34, 44)],
    "sour": [(-12, 0), (0, 8), (8, 18), (45, 58), (58, 70)],
}


@pytest.mark.parametrize(("late_ms", "spray"), [(0, 0), (10, 6.6), (14, 9.2), (40, 26.6), (67, 45.0)])
def test_timing_sets_the_spray(late_ms, spray):
    assert swung(late_ms=late_ms).spray == approx(spray, abs=0.06)
    assert swung(late_ms=-late_ms).spray == approx(-spray, abs=0.06)


def test_114_ms_meets_the_ball_and_116_does_not():
    for side in (1, -1):
        assert swung(late_ms=114 * side).contact
        assert not swung(late_ms=116 * side).contact


def test_the_face_turns_evenly_through_the_swing():
    assert [face_at(1, t, TUNING.batting) for t in (0, 1, 1.05, 1.1, 1.2, 9)] == approx(
        [80, 80, 40, 0, -80, -80]
    )


@pytest.mark.parametrize(
    ("along", "zone", "quality", "grade"),
    [
        (0, "perfect", 1, "PERFECT"),
        (0.02, "perfect", 0.95, "PERFECT"),
        (0.04, "perfect", 0.9, "PERFECT"),
        (0.0401, "nice", 0.9, "GREAT"),
        (0.071, "nice", 0.7, "GREAT"),
        (0.072, "nice", 0.694, "GOOD"),
        (0.11, "nice", 0.45, "GOOD"),
        (0.1101, "sour", 0.45, "WEAK"),
        (0.21, "sour", 0.325, "WEAK"),
        (0.31, "sour", 0.2, "WEAK"),
        (0.38, "sour", 0.2, "WEAK"),
    ],
)
def test_zones_and_grades_at_both_ends_of_the_bat(along, zone, quality, grade):
    for contact in (swung(along=along).contact, swung(along=-along).contact):
        assert (contact.zone, contact.grade, contact.quality) == (zone, grade, approx(quality, abs=0.001))


@given(st.floats(-110, 110), st.floats(-0.38, 0.38))
def test_timing_never_changes_the_grade(late_ms, along):
    on_time, mistimed = swung(along=along).contact, swung(along=along, late_ms=late_ms).contact
    assert (mistimed.grade, mistimed.quality) == (on_time.grade, on_time.quality)


@pytest.mark.parametrize(
    ("late_ms", "along", "green", "replay"),
    [
        (0, 0, True, True),
        (13, 0.04, True, True),
        (14, 0, False, True),
        (-27, 0, False, True),
        (28, 0, False, False),
        (0, 0.041, False, False),
    ],
)
def test_green_and_replays_need_the_perfect_zone_and_timing(late_ms, along, green, replay):
    contact = swung(late_ms=late_ms, along=along).contact
    assert (contact.green, contact.earns_replay) == (green, replay)


def test_the_bat_reaches_a_radius_around_the_barrel():
    assert reach_of(PEAPOD, TUNING) == approx(0.19)
    assert all(
        swung(along=a, under=u).contact for a, u in [(0, 0.189), (0.2, -0.189), (-0.389, 0), (0.33, 0.13)]
    )
    assert not any(swung(along=a, under=u).contact for a, u in [(0, 0.191), (-0.391, 0), (0.34, 0.14)])


def test_contact_and_the_window_grow_the_reach_and_have_floors():
    keen = replace(PEAPOD, contact=2, timing_window=0.44)
    assert (reach_of(keen, TUNING), *zone_edges(keen, TUNING.batting)) == approx((0.62, 0.08, 0.22))
    blind = replace(PEAPOD, contact=0, timing_window=0)
    assert (reach_of(blind, TUNING), *zone_edges(blind, TUNING.batting)) == approx(
        (0.07 * 0.1**0.5, 0.008, 0.022)
    )


def test_a_miss_is_on_time_if_it_would_have_been_fair():
    assert [swung(under=0.3, late_ms=late).on_time for late in (0, 66, 68, 200)] == [True, True, False, False]


@pytest.mark.parametrize(
    ("kind", "factors"),
    {
        "fastball": (1.05, 1, 0.95),
        "sinker": (1, 0.97, 0.85),
        "changeup": (0.98, 0.95, 0.8),
        "curveball": (1, 0.97, 0.9),
        "slider": (1.02, 0.98, 0.9),
        "knuckleball": (1, 0.95, 0.8),
    }.items(),
)
def test_exit_speed_is_the_zones_range_times_the_pitchs_power(kind, factors):
    perfect, nice, sour = factors
    expected = {
        0: 121 * perfect,
        0.04: 113 * perfect,
        0.075: 108 * nice,
        0.11: 103 * nice,
        0.21: 92 * sour,
        0.35: 84 * sour,
    }
    assert {along: hit(thrown(kind=kind), along=along).mph for along in expected} == approx(
        expected, abs=0.001
    )


def test_power_timing_and_held_height_scale_the_exit_speed():
    def factor(**swing):
        return hit(**swing).mph / hit().mph

    assert factor(batter=replace(PEAPOD, power=1.2)) == approx(1.2)
    assert factor(late_ms=90) == approx(0.92)
    assert factor(late_ms=40) == approx(1 - 0.08 * 26.6 / 45, abs=0.001)
    assert [factor(hold=hold) for hold in ("w", "s", "ws", (0, 0.55), (0, -0.3))] == approx(
        [0.94, 1.05, 1, 0.97, 1]
    )


@pytest.mark.parametrize("side", ["pull", "push"])
def test_the_batters_side_is_read_at_the_hits_final_direction(side):
    for late_ms in range(-100, 101, 10):
        sided, plain = (
            hit(batter=replace(PEAPOD, side=each), late_ms=late_ms, hold="d") for each in (side, "mid")
        )
        angle = sided.direction if side == "pull" else -sided.direction
        assert sided.mph / plain.mph == approx(
            np.interp(angle, [-45, -22.5, 0, 22.5, 45], [1.02, 1.05, 1, 0.95, 0.85])
        )


@pytest.mark.parametrize(
    ("zone", "hold", "odds"),
    [
        ("perfect", "", [0.10, 0.25, 0.35, 0.20, 0.10]),
        ("nice", "", [0.15, 0.25, 0.30, 0.20, 0.10]),
        ("sour", "", [0.30, 0.20, 0.15, 0.20, 0.15]),
        ("perfect", "w", [0, 0.25, 0.35, 0.20, 0.20]),
        ("perfect", "s", [0.40, 0.25, 0.35, 0, 0]),
        ("sour", "w", [0, 0.20, 0.15, 0.20, 0.45]),
        ("nice", (0, -0.55), [0.30, 0.25, 0.30, 0.10, 0.05]),
    ],
)
def test_launch_ranges_come_up_at_their_odds(zone, hold, odds):
    launches = [each.launch for each in hits(3000, along=ALONG[zone], hold=hold)]
    shares = [sum(low <= launch < high for launch in launches) / 3000 for low, high in LAUNCHES[zone]]
    assert sum(shares) == approx(1)
    assert shares == approx(odds, abs=0.025)
    assert [share == 0 for share in shares] == [chance == 0 for chance in odds]


def test_trajectory_bonus_and_aim_height_nudge_the_launch():
    def nudge(under=0, **stats):
        return hit(batter=replace(PEAPOD, **stats), under=under).launch - hit().launch

    assert [nudge(trajectory="high"), nudge(trajectory="low"), nudge(launch_bonus=3)] == approx([4, -4, 3])
    assert [nudge(under=0.095), nudge(under=-0.1899)] == approx([3, -6], abs=0.01)
    for bonus, limit in ((-90, -15), (90, 75)):
        assert hit(batter=replace(PEAPOD, launch_bonus=bonus)).launch == limit


@pytest.mark.parametrize(
    ("zone", "spread", "gravity"), [("perfect", 3, 1), ("nice", 6, 1.05), ("sour", 10, 1.15)]
)
def test_each_zone_has_its_spread_and_gravity(zone, spread, gravity):
    many = hits(500, along=ALONG[zone])
    directions = [each.direction for each in many]
    assert (min(directions), max(directions)) == approx((-spread, spread), rel=0.02)
    assert {each.gravity for each in many} == {gravity}


def test_a_and_d_turn_the_hit_by_the_sticks_strength():
    turns = [
        hit(hold=hold).direction - hit().direction
        for hold in ("a", "d", "ad", (0.3, 0), (0.55, 0), (-0.8, 0))
    ]
    assert turns == approx([-15, 15, 0, 0, 7.5, -15])
    assert [strength(tilt, TUNING.batting) for tilt in (0.25, 0.425, -1)] == approx([0, 0.25, -1])


def test_a_and_d_cannot_aim_a_mistimed_swing_back_fair():
    assert hit(late_ms=80, hold="a") == hit(late_ms=80)
    assert hit(late_ms=-80, hold="d") == hit(late_ms=-80)


@pytest.mark.parametrize(("zone", "share"), [("perfect", 1), ("nice", 0.6), ("sour", 0.3)])
@pytest.mark.parametrize(("hold", "late_ms"), [("", 0), ("", 75), ("", -30), ("a", 30), ((0.31, 0), -30)])
def test_the_curve(zone, share, hold, late_ms):
    for each in hits(30, batter=replace(PEAPOD, curve=1.6), along=ALONG[zone], hold=hold, late_ms=late_ms):
        side = {"": min((each.direction + 8.4) / 45, 1), "a": -1}.get(hold, 1)
        fade = min((78.75 - each.launch) / 45, 1)
        assert each.curve == approx(2.4 * share * fade * side * 1.6)


def test_the_four_batters_styles():
    first_four = map(CONTENT.batters.spec, CONTENT.batters.ids[:4])
    assert {batter.name: (batter.style(TUNING.batting), batter.curve) for batter in first_four} == {
        "Peapod": ("MID TRAJECTORY - ALL FIELDS", 1),
        "Baked Bean": ("HIGH TRAJECTORY - PULL HITTER", 1),
        "String Bean": ("LOW TRAJECTORY - OPPO HITTER - SUPER CURVE", 1.6),
        "Pinto": ("MID TRAJECTORY - ALL FIELDS", 1),
    }
    assert (PEAPOD.power, PEAPOD.contact, PEAPOD.timing_window, PEAPOD.launch_bonus) == (1, 1, 0.11, 0)
