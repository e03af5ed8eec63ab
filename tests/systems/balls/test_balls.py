import ast
import re
from dataclasses import replace
from itertools import pairwise

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from pytest import approx

from beanball.lab.contract import broken_promises, check_slots
from beanball.mods.folders import CHECKOUT
from rules.pitching import make_pitch
from rules.throwing import reacted_to_still_aim
from tests.rounds import CONTENT, TUNING, path_of, played, thrown, umpire_for, way_at

BALLS = list(CONTENT.effects)


@pytest.mark.parametrize("ball", BALLS)
def test_each_ball_keeps_the_contract(ball):
    assert check_slots(CONTENT, None, ball).problems == ()


@settings(max_examples=6)
@given(
    st.integers(), st.sampled_from(list(TUNING.pitching.types)), st.floats(-0.35, 0.35), st.floats(0.4, 1.2)
)
def test_every_pair_crosses_at_its_target_on_schedule_and_never_goes_back_or_under(seed, kind, x, y):
    umpire, plain = umpire_for(seed=seed), make_pitch(kind, TUNING.pitching, seed=seed, target=(x, y))
    for own in CONTENT.effects.values():
        for parks in CONTENT.effects.values():
            pitch = umpire.throw(replace(plain, pitcher_ball=own, park_ball=parks))
            pitch = reacted_to_still_aim(pitch, (0, y))
            assert not list(broken_promises(pitch, (x, y))), (own.id, parks.id)


def test_money_flies_as_usual_and_pays_three_for_a_home_run_only():
    assert path_of(thrown("money")) == path_of(thrown())
    assert played().result == "home_run"
    assert played(thrown("money")).coins == played(thrown("money", "money")).coins == played().coins + 3
    assert played(thrown("money"), along=0.3).coins == 0


@pytest.mark.parametrize(
    "ball", [ball for ball in BALLS if ball not in ("money", "egg", "combo", "beanball", "bomb", "homing")]
)
def test_no_other_ball_changes_the_reward(ball):
    play = played(thrown(ball))
    assert play.result == "home_run"
    assert {reason for reason, _ in play.award.payments} == {reason for reason, _ in played().award.payments}


def test_super_fast_is_thrown_harder_along_the_same_path():
    assert thrown("super-fast").mph == thrown("super-fast", "super-fast").mph == approx(88 * 1.15)
    assert thrown("super-fast").flight_s == approx(thrown().flight_s / 1.15)
    assert path_of(thrown("super-fast")) == [approx(point) for point in path_of(thrown())]


@pytest.mark.parametrize(("kind", "drop"), [("fastball", 0.37), ("curveball", 1.37)])
def test_anti_gravity_sags_a_quarter_of_its_drop_and_rises_into_its_target(kind, drop):
    heights = [y for _, y, _ in path_of(thrown("anti-gravity", kind=kind), 1000)]
    assert min(heights) == approx(0.8 - drop / 4, abs=1e-5)
    assert heights[-1] > heights[-2]


def test_the_ghost_fades_out_and_back_in():
    pitch = thrown("ghost")
    expected = {-1: 1, 0.2: 1, 0.29: 0.56, 0.38: 0.12, 0.62: 0.12, 0.72: 0.56, 0.82: 1, 2: 1}
    assert {s: pitch.opacity_at(s * pitch.flight_s) for s in expected} == approx(expected)
    assert type(CONTENT.balls["ghost"]).__name__ == "GhostFadeSystem"


@pytest.mark.parametrize(
    ("ball", "at", "late"), [("sticky", 0.6, 0.45), ("headwind", 0.7, 0.45), ("tailwind", 0.7, 1.9)]
)
def test_a_late_change_of_pace_arrives_on_time(ball, at, late):
    pitch, pace = thrown(ball), 1 / (at + (1 - at) * late)
    assert pitch.flight_s == thrown().flight_s
    assert [way_at(pitch, s) for s in (0.3, at, 0.9, 1)] == approx(
        [0.3 * pace, at * pace, 1 - 0.1 * pace * late, 1]
    )


def test_paces_compose_with_the_pitchers_first():
    assert way_at(thrown("tailwind", "sticky"), 0.5) == approx(0.505, abs=0.0005)
    assert way_at(thrown("tailwind", "sticky"), 0.8) == approx(
        way_at(thrown("sticky"), way_at(thrown("tailwind"), 0.8))
    )


def test_opacities_multiply():
    twin = replace(CONTENT.effects["ghost"], id="twin")
    pitch = make_pitch("fastball", TUNING.pitching, pitcher_ball=twin, park_ball=CONTENT.effects["ghost"])
    assert pitch.opacity_at(pitch.flight_s / 2) == approx(0.12**2)
    assert thrown("ghost", "ghost").opacity_at(pitch.flight_s / 2) == approx(0.12)


def test_the_wiffle_drifts_to_either_side_and_swerves_back_harder():
    sides = set()
    for seed in range(8):
        drift = [
            a[0] - b[0] for a, b in zip(path_of(thrown("wiffle", seed=seed)), path_of(thrown()), strict=True)
        ]
        assert (drift[0], abs(drift[65]), max(map(abs, drift)), drift[100]) == approx((0, 0.6, 0.6, 0))
        speeds = [abs(b - a) for a, b in pairwise(drift)]
        assert max(speeds[65:]) > 2 * max(speeds[:65])
        sides.add(drift[65] > 0)
    assert sides == {True, False}


def test_each_ball_has_its_own_label_tint_and_cue_with_wiffle_highest_and_sticky_lowest():
    effects = sorted(CONTENT.effects.values(), key=lambda effect: effect.cue_pitch)
    assert (effects[0].id, effects[-1].id) == ("sticky", "wiffle")
    for field in ("label", "tint", "cue_pitch"):
        assert len({getattr(effect, field) for effect in effects}) == len(effects)


def test_no_other_code_names_a_ball():
    names = {*BALLS, *(effect.label for effect in CONTENT.effects.values())} - {"beanball", "Beanball"}
    for package in ("beanball", "components", "engine", "rules", "systems"):
        for file in (CHECKOUT / package).rglob("*.py"):
            if file.parent.name == "balls" and file.stem != "__init__":
                continue
            text = file.read_text("utf-8")
            assert not re.search(r"(components|systems)\.balls\.[a-z]", text), file
            if any(name in text for name in names):
                constants = {
                    node.value for node in ast.walk(ast.parse(text)) if isinstance(node, ast.Constant)
                }
                assert not names & constants, file
