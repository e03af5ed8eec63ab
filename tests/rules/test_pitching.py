import math
from collections import Counter
from dataclasses import replace

import pytest
from pytest import approx

from rules.hint import ring_at
from rules.luck import Luck, Stream
from rules.pitching import make_pitch
from rules.specs import BallRoll
from tests.rounds import CONTENT, TUNING, thrown, umpire_for

EVEN = replace(CONTENT.pitchers.spec("lobbin-lima"), mix=(("fastball", 1), ("curveball", 1)), strikes=0.85)


def dealt(count=1200, park=(), own=(), **changes):
    umpire = umpire_for(seed=7)
    setup = replace(
        umpire.setup, park=replace(umpire.setup.park, balls=park), pitcher=replace(EVEN, balls=own), **changes
    )
    return [replace(umpire, setup=setup).pitch(number) for number in range(1, count + 1)]


def shares(values):
    counts = Counter(values)
    return {value: count / counts.total() for value, count in counts.items()}


def park_balls(pitches):
    return shares(pitch.park_ball and pitch.park_ball.id for pitch in pitches)


@pytest.mark.parametrize(
    ("kind", "mph", "drop", "arm_break"),
    [
        ("fastball", 88, 0.37, 0.20),
        ("sinker", 85, 0.59, 0.39),
        ("changeup", 74, 0.84, 0.37),
        ("curveball", 70, 1.37, -0.23),
        ("slider", 80, 0.89, -0.30),
    ],
)
def test_the_pitch_table(kind, mph, drop, arm_break):
    pitch = thrown(kind=kind)
    assert (pitch.mph, pitch.flight_s) == approx((mph, 17 / (mph * 0.44704)))
    assert pitch.position_at(0) == approx((-0.4, 1.8, -17))
    assert pitch.position_at(pitch.flight_s / 2) == approx((-0.2 + arm_break / 4, 1.3 + drop / 4, -8.5))
    assert pitch.position_at(pitch.flight_s) == approx((0, 0.8, 0))
    lefty = make_pitch(kind, TUNING.pitching, pitcher=replace(EVEN, hand="left", speed=0.5))
    assert (lefty.mph, lefty.position_at(lefty.flight_s / 2)[0]) == approx((mph / 2, 0.2 - arm_break / 4))


def test_a_knuckleball_flutters_by_its_seed():
    pitches = [thrown(kind="knuckleball", seed=seed) for seed in range(60)]
    breaks = [4 * (pitch.position_at(pitch.flight_s / 2)[0] + 0.2) for pitch in pitches]
    assert (min(breaks), max(breaks)) == approx((-0.15, 0.15), abs=0.005)
    assert (pitches[0].mph, pitches[0].throw.drop) == (62, 1.15)
    assert pitches[0] == thrown(kind="knuckleball", seed=0)


def test_past_the_plate_it_keeps_its_last_velocity_and_stays_above_ground():
    pitch = thrown("tailwind")
    end = pitch.flight_s
    before, at, after = (pitch.position_at(end + moment) for moment in (-1e-4, 0, 1e-4))
    assert after == approx([2 * b - a for a, b in zip(before, at, strict=True)], abs=1e-6)
    assert pitch.position_at(end + 5)[1] > 0


def test_strikes_come_at_the_pitchers_share_and_balls_are_near():
    pitches = dealt()
    assert shares(pitch.is_strike for pitch in pitches)[True] == approx(0.85, abs=0.03)
    assert all(abs(x) <= 0.35 and 0.4 <= y <= 1.2 for x, y in (pitch.target for pitch in pitches))


@pytest.mark.parametrize(("difficulty", "factor"), [("normal", 1), ("medium", 1.5), ("hard", 2)])
def test_difficulty_multiplies_a_chance(difficulty, factor):
    found = park_balls(dealt(park=(BallRoll("ghost", 0.2),), difficulty=difficulty))
    assert found["ghost"] == approx(0.2 * factor, abs=0.035)


def test_a_chance_is_capped_at_one():
    assert park_balls(dealt(50, park=(BallRoll("ghost", 0.6),), difficulty="hard")) == {"ghost": 1}


def test_the_first_roll_that_applies_and_wins_gives_the_ball():
    pitches = dealt(
        park=(BallRoll("sticky", 1, ("curveball",)), BallRoll("ghost", 0.5), BallRoll("money", 1))
    )
    assert park_balls(pitch for pitch in pitches if pitch.kind == "curveball") == {"sticky": 1}
    fastballs = park_balls(pitch for pitch in pitches if pitch.kind == "fastball")
    assert fastballs == approx({"ghost": 0.5, "money": 0.5}, abs=0.06)


def test_an_alternate_comes_half_the_time():
    found = park_balls(dealt(park=(BallRoll("headwind", 0.5, alternate="tailwind"),)))
    assert found == approx({None: 0.5, "headwind": 0.25, "tailwind": 0.25}, abs=0.04)


@pytest.mark.parametrize("slots", [("park",), ("own",), ("park", "own")])
def test_a_list_doubles_the_weight_of_the_types_that_it_names(slots):
    lists = dict.fromkeys(slots, (BallRoll("sticky", 0, ("curveball",)),))
    assert shares(pitch.kind for pitch in dealt(**lists))["curveball"] == approx(2 / 3, abs=0.035)


def test_no_roll_difficulty_or_forced_ball_changes_which_pitches_come():
    def bare(**changes):
        return [(pitch.kind, pitch.throw) for pitch in dealt(60, **changes)]

    lists = {"park": (BallRoll("ghost", 0.3),), "own": (BallRoll("wiffle", 0.3),)}
    assert bare() == bare(**lists) == bare(**lists, difficulty="hard") == bare(**lists, forced_ball="sticky")


def test_a_forced_ball_fills_the_parks_slot_only():
    own = (BallRoll("wiffle", 0.5),)
    forced = dealt(40, own=own, forced_ball="ghost")
    assert park_balls(forced) == {"ghost": 1}
    assert [pitch.pitcher_ball for pitch in forced] == [pitch.pitcher_ball for pitch in dealt(40, own=own)]


def test_a_seed_means_the_same_for_ever():
    assert Stream.BALL == 0x0BA11
    assert Luck(1, Stream.BALL, 1).share() == 0.8340135506346225
    assert len({Luck(1, stream, 1).share() for stream in Stream}) == len(Stream)


def test_the_chip_names_both_slots_and_the_pitchers_ball_is_primary():
    pitch = thrown("wiffle", "ghost")
    assert (pitch.label, pitch.primary.id) == ("WIFFLE GHOST FASTBALL 88 MPH", "wiffle")
    assert (thrown("ghost").primary.id, thrown().primary) == ("ghost", None)
    assert thrown("ghost", "ghost").label == "GHOST FASTBALL 88 MPH"


def test_who_throws_what():
    def described(spec):
        return [roll.describe(CONTENT.effects) for roll in spec.balls]

    assert {park.boss: described(park) for park in list(CONTENT.parks)[:5]} == {
        "backyard-benny": ["$$$ balls: any pitch (1 in 6)"],
        "farmer-fitz": ["Sticky balls: Changeups, Curveballs, Knuckleballs (1 in 3)"],
        "the-gale": ["Super Fast balls: Fastballs, Sliders (1 in 3)"],
        "the-phantom": ["Ghost balls: any pitch (1 in 12)"],
        "the-alien": ["Anti-Gravity balls: Curveballs, Sinkers, Changeups (1 in 3)"],
    }
    assert described(CONTENT.pitchers.spec("backyard-benny")) == ["Wiffle balls: any pitch (1 in 4)"]
    assert described(CONTENT.pitchers.spec("the-gale")) == ["Headwind / Tailwind balls: any pitch (1 in 8)"]
    assert described(CONTENT.pitchers.spec("the-phantom")) == []
    assert umpire_for(forced_pitch="fastball").pitch(1).mph == approx(50, abs=2)


def test_the_ring_starts_off_by_the_difficultys_error_and_closes_late():
    def error(pitches, s):
        rings = [(ring_at(pitch, s * pitch.flight_s, TUNING.hint).centre, pitch.target) for pitch in pitches]
        return sum(math.dist(*pair) for pair in rings) / len(rings)

    normal, hard = dealt(50), dealt(50, difficulty="hard")
    assert error(hard, -1) > error(normal, -1) > 0.02
    assert error(normal, 0.5) > error(normal, -1) / 2
    assert error(hard, 1) == approx(0)


def test_the_ring_sways_with_a_wiffle_and_vanishes_with_a_ghost():
    plain, wiffle, ghost = (
        ring_at(thrown(*ball), 0.25, TUNING.hint) for ball in ((), ("wiffle",), ("ghost",))
    )
    assert abs(wiffle.centre[0] - plain.centre[0]) > 0.04
    assert (plain.opacity, ghost.opacity) == (1, 0)
