"""Parks reward ways of hitting, batters are even, and tricks fool. benchmarks/hitting.py has the figures."""

import math
from dataclasses import replace
from statistics import fmean

import pytest

from benchmarks.hitting import BATTERS, by_hold, home_runs, plain_round, tricks_of
from rules.hint import ring_at
from tests.rounds import CONTENT

TRICKS = {trick.name.split(",")[0]: trick for trick in tricks_of(CONTENT)}
HINT = CONTENT.tuning.hint


def rates(park, batter="peapod"):
    bare = replace(CONTENT.parks.spec(park), solids=None)
    return by_hold(CONTENT, bare, CONTENT.batters.spec(batter), 600)


def rate(setup, pitches, parked=False):
    return fmean(home_runs(CONTENT, replace(setup, park=replace(setup.park, solids=None)), pitches, parked))


def pitches_of(trick, count):
    umpire = TRICKS[trick].tricky.umpire(CONTENT.effects, CONTENT.tuning)
    return [umpire.pitch(number) for number in range(1, count + 1)]


@pytest.mark.parametrize(
    ("park", "hold"),
    [("farmyard", "lift"), ("quarry", "lift"), ("midnight-yard", "drive"), ("frozen-pond", "drive")],
)
def test_the_key_that_a_parks_card_names_pays_there(park, hold):
    found = rates(park)
    assert found[hold] >= found["no key"] + 0.03
    assert hold.upper() in CONTENT.parks.spec(park).blurb


def test_the_batters_hit_about_as_many_out_on_hard():
    """Whole runs are too slow for a test, so this takes the parks in which most are lost."""
    parks = [CONTENT.parks.spec(park) for park in ("windy-city-yard", "midnight-yard", "moon-stadium")]
    found = [
        fmean(
            rate(plain_round(park, CONTENT.pitchers.spec(park.pitcher), batter, "hard"), 150)
            for park in parks
        )
        for batter in map(CONTENT.batters.spec, BATTERS)
    ]
    assert max(found) - min(found) < 0.05


@pytest.mark.parametrize(
    "name",
    ["Wiffle", "Bouncer", "Headwind", "Tailwind", "Decoys", "Warp", "Anti-Gravity", "Ice", "Super Fast"],
)
def test_a_trick_costs_home_runs_and_following_it_beats_standing_still(name):
    trick = TRICKS[name]
    following = rate(trick.tricky, 150)
    assert rate(trick.tricky, 150, parked=True) < following <= rate(trick.plain, 150) - 0.05


def test_the_ring_is_no_nearer_the_real_ball_than_a_decoy_until_they_fade():
    starts_to_fade = CONTENT.tuning.pitching.decoys.fade[0]
    for pitch in pitches_of("Decoys", 20):
        pitch, (x, y) = replace(pitch, hint_error=(0, 0)), pitch.target
        for s in (-1, starts_to_fade):
            centre = ring_at(pitch, s * pitch.flight_s, HINT).centre
            away = [math.dist(centre, (x + across, y + up)) for across, up in pitch.decoys]
            assert away == pytest.approx([math.dist(centre, pitch.target)] * 2)
        assert min(abs(across) for across, _ in pitch.decoys) > 0.1  # the shadow is under only one


@pytest.mark.parametrize("name", TRICKS)
def test_the_ring_only_ever_closes_and_ends_on_the_ball(name):
    (pitch,) = pitches_of(name, 1)
    rings = [ring_at(pitch, step / 50 * pitch.flight_s, HINT) for step in range(51)]
    assert [ring.radius for ring in rings] == sorted((ring.radius for ring in rings), reverse=True)
    assert (*rings[-1].centre, rings[-1].radius) == pytest.approx((*pitch.target, HINT.radius[1]))
