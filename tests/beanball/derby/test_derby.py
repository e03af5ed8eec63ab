from dataclasses import replace

import pytest
from pytest import approx

from beanball.derby import Bot, Derby, Recording, play_headless, round_setup
from components.at_bat import Phase
from components.ball import Ball, BallState
from components.ball_effect_look import BallEffectLook
from components.balls.ghost import Ghost
from rules.inputs import Aim, Hold, Press
from rules.maths import between
from rules.play import Goal, Tally
from rules.swing import on_time_press
from tests.rounds import CONTENT, TUNING, heard, inputs_in

PACING = TUNING.pacing
HIDDEN = ("input", "bat_met", "bat_missed", "launched", "swing_met")


@pytest.fixture
def start():
    """Starts a round whose first pitch, when squarely hit, is a GREEN home run."""
    derbies = []

    def start(inputs=lambda pitch: (), **choices):
        setup = round_setup(CONTENT, **{"seed": 1} | choices)
        derbies.append(
            Derby(CONTENT, setup, Recording(inputs(setup.umpire(CONTENT.effects, TUNING).pitch(1))))
        )
        return derbies[-1]

    yield start
    for derby in derbies:
        derby.close()


def square(pitch, late=0.0):
    return [Aim(1, 0, *pitch.target), Press(1, on_time_press(pitch, TUNING.batting) + late)]


def step_to(derby, phase):
    for _ in range(2000):
        if derby.at_bat.phase is phase:
            return
        derby.step(0.02)
    pytest.fail(f"never reached {phase}")


def step_to_share(derby, s):
    step_to(derby, Phase.PITCH)
    derby.step(s * derby.at_bat.pitch.flight_s - derby.at_bat.time)


def story(derby, fps=None):
    log = heard(derby)
    play_headless(derby, fps)
    return [name for name, _, _ in log if name not in HIDDEN]


def test_one_seed_and_one_list_of_inputs_play_alike_at_any_frame_rate():
    setup = round_setup(CONTENT, park="farmyard", pitcher="the-gale", difficulty="hard", seed=5, pitches=6)
    with Derby(CONTENT, setup, Bot(TUNING, "casual", 5, hold=(-0.6, 1))) as derby:
        log = heard(derby)
        play_headless(derby)
    exact = [entry for entry in log if entry[0] not in ("caught", "wall", "bounce", "landed")]
    assert len({play.result for play in derby.at_bat.plays}) > 1
    for fps in (20, 60, 240):
        with Derby(CONTENT, setup, Recording(inputs_in(log))) as again:
            second = heard(again)
            play_headless(again, fps)
        assert [entry for entry in second if entry[0] not in ("caught", "wall", "bounce", "landed")] == exact
        assert again.at_bat.released_at == derby.at_bat.released_at


@pytest.mark.parametrize("ball", CONTENT.effects)
def test_the_bots_events_come_to_its_plan(ball):
    setup, bot = (
        round_setup(CONTENT, pitcher="the-alien", forced_ball=ball, pitches=3),
        Bot(TUNING, "casual", 2),
    )
    setup = replace(setup, park=replace(setup.park, solids=None))  # a target that it broke would now be gone
    with Derby(CONTENT, setup, bot) as derby:
        play_headless(derby)
    for play in derby.at_bat.plays:
        plan = bot.plan(play.pitch)
        assert derby.at_bat.umpire.play(play.pitch, play.before, plan.pressed, plan.aim, plan.hold) == play


def test_the_bot_is_fooled_as_a_person_would_be():
    def errors(**choices):
        umpire = round_setup(CONTENT, forced_pitch="fastball", **{"forced_ball": "money"} | choices).umpire(
            CONTENT.effects, TUNING
        )
        pitches = [umpire.pitch(number) for number in range(1, 61)]
        plans = [Bot(TUNING, "pro", 0).plan(pitch) for pitch in pitches]
        return sum(abs(plan.aim[0] - pitch.target[0]) for plan, pitch in zip(plans, pitches, strict=True))

    assert errors() < min(
        errors(difficulty="hard"), errors(forced_ball="wiffle"), errors(forced_ball="ghost")
    )


def test_a_home_run_is_told_in_order(start):
    derby = start(square, goal=Goal(quota=1))
    derby.change(park=replace(derby.at_bat.setup.park, solids=None))  # or it would land in the seats
    assert list(dict.fromkeys(story(derby))) == [
        *("dealt", "windup", "release", "swing", "played", "contact", "green", "decided", "home_run"),
        *("bounce", "landed", "replay_start", "replay_end", "round_won", "round_over"),
    ]


def test_a_whiff_is_told_in_order(start):
    told = story(start(lambda pitch: square(pitch, -0.3), pitches=1), fps=60)
    assert told == [
        "dealt",
        "windup",
        "release",
        "swing",
        "played",
        "whiff",
        "decided",
        "strike",
        "caught",
        "round_lost",
        "round_over",
    ]


def test_a_batter_who_never_swings_strikes_out(start):
    derby = start(goal=Goal(quota=1, outs=2))
    told = story(derby)
    assert (told.count("strike"), told.count("out"), derby.won) == (6, 2, False)


def test_a_press_before_the_release_is_no_swing_and_a_second_press_is_none_either(start):
    derby = start(lambda pitch: [Press(1, -0.01), *square(pitch), Press(1, pitch.flight_s - 0.05)], pitches=1)
    assert story(derby).count("swing") == 1
    assert derby.at_bat.plays[0].swing.late_ms == approx(0)


def test_aim_and_hold_are_read_at_the_instant_of_contact(start):
    def inputs(pitch):
        press, before, after = square(pitch)[1], pitch.flight_s - 1e-4, pitch.flight_s + 1e-4
        return [
            Aim(1, 0, 9, 9),
            press,
            Aim(1, before, *pitch.target),
            Hold(1, before, 1, 0),
            Aim(1, after, 9, 9),
            Hold(1, after, 0, 1),
        ]

    derby = start(inputs, pitches=1)
    play_headless(derby, 20)
    assert (derby.at_bat.plays[0].swing.along, derby.at_bat.plays[0].swing.hold) == (0, (1, 0))


def test_what_the_batter_does_changes_no_later_pitch_or_its_luck(start):
    def second_play(first):
        def inputs(pitch):
            later = start().at_bat.umpire.pitch(2)
            return [*first(pitch), *(replace(event, pitch=2) for event in square(later))]

        derby = start(inputs, pitches=2)
        play_headless(derby)
        return derby.at_bat.plays[1].pitch, derby.at_bat.plays[1].hit

    assert second_play(square) == second_play(lambda pitch: [])


@pytest.mark.parametrize("phase", [Phase.FLIGHT, Phase.RESULT, Phase.REPLAY])
def test_after_a_press_the_next_pitch_comes_within_two_seconds(start, phase):
    scout = start(square)
    step_to(scout, phase)
    pressed = scout.at_bat.phase_start + 0.5
    derby = start(lambda pitch: [*square(pitch), Press(1, pressed)])
    log, first_release = heard(derby), derby.at_bat.released_at
    derby.step(first_release + pressed + 2)
    assert (derby.at_bat.pitch.number, derby.at_bat.phase, derby.tally.home_runs) == (2, Phase.PITCH, 1)
    names = [name for name, _, _ in log]
    assert (names.count("home_run"), names.count("replay_start")) == (1, names.count("replay_end"))


def test_a_double_click_skips_nothing(start):
    derby = start(lambda pitch: [*square(pitch), Press(1, pitch.flight_s + 0.1)], pitches=1)
    assert "replay_end" in story(derby)


def test_the_tally_waits_for_the_flight(start):
    derby = start(square)
    step_to(derby, Phase.FLIGHT)
    assert (derby.at_bat.play.tally.home_runs, derby.tally.home_runs, derby.at_bat.plays) == (1, 0, [])


def test_the_drawn_ball_is_the_played_one_and_the_replay_shows_it_again_slowly(start):
    derby = start(square)
    at_bat, ball = derby.at_bat, derby.ball
    step_to_share(derby, 0.5)
    assert ball.transform.position == approx(at_bat.pitch.position_at(at_bat.pitch.flight_s / 2))
    step_to(derby, Phase.REPLAY)
    assert ball[Ball].state is BallState.PITCHED
    assert ball.transform.position == at_bat.pitch.position_at(at_bat.picture_time)
    before = at_bat.picture_time
    derby.step(1)
    assert at_bat.picture_time - before == approx(PACING.replay_speed)
    assert ball.transform.position == at_bat.play.flight.position_at(
        at_bat.picture_time - at_bat.play.swing.at
    )


def test_a_special_ball_is_dressed_from_the_windup_and_a_ghost_keeps_its_shadow(start):
    derby = start(forced_ball="ghost")
    look, tint = derby.ball[BallEffectLook], CONTENT.effects["ghost"].tint
    derby.step(0.1)
    assert look == BallEffectLook() and Ghost not in derby.ball
    step_to(derby, Phase.WINDUP)
    assert look == BallEffectLook(color=between((1, 1, 1), tint, 0.7), tint=tint, glow=1)
    assert derby.ball[Ball].state is BallState.HELD and Ghost in derby.ball
    step_to_share(derby, 0.1)
    assert look.trail_width == 1.8
    step_to_share(derby, 0.5)
    assert (look.opacity, look.glow, look.trail_width, look.shadow) == (approx(0.12), approx(0.12), 0, True)


def test_a_ghost_is_solid_once_the_pitch_is_decided(start):
    derby = start(lambda pitch: [Press(1, pitch.flight_s / 2 - 0.2)], forced_ball="ghost")
    step_to_share(derby, 0.55)
    assert (derby.at_bat.play.result, derby.ball[BallEffectLook].opacity) == ("whiff", 1)


def test_decoys_leave_with_the_ball_wear_its_look_cast_no_shadow_and_vanish(start):
    derby = start(pitcher="the-phantom", forced_ball="sticky")
    step_to_share(derby, 0.05)
    assert len(derby.decoys) == 2
    for decoy in derby.decoys:
        assert decoy.transform.position == derby.ball.transform.position
        assert decoy[BallEffectLook] == replace(derby.ball[BallEffectLook], shadow=False)
    step_to_share(derby, 0.5)
    assert len({node.transform.position for node in (derby.ball, *derby.decoys)}) == 3
    step_to_share(derby, 0.9)
    assert [decoy[BallEffectLook].opacity for decoy in derby.decoys] == [0, 0]


def test_a_change_takes_effect_from_the_next_windup(start):
    derby = start(park="midnight-yard")
    step_to(derby, Phase.PITCH)
    first = derby.at_bat.pitch
    derby.change(forced_ball="wiffle", forced_pitch="sinker")
    step_to(derby, Phase.WINDUP)
    assert (derby.at_bat.plays[0].pitch, derby.at_bat.pitch.name) == (first, "WIFFLE SINKER")


@pytest.mark.parametrize("park", CONTENT.parks.ids)
def test_the_home_run_bat_makes_any_swing_a_home_run(start, park):
    derby = start(lambda pitch: [Aim(1, 0, 5, 5), Press(1, 0.01), Press(2, 0.6)], park=park, pitches=2)
    derby.change(home_run_bat=True)
    play_headless(derby)
    assert derby.tally.home_runs == 2


@pytest.mark.parametrize("phase", [phase for phase in Phase if phase is not Phase.OVER])
def test_a_test_hit_flies_from_any_phase_and_counts_for_nothing(start, phase):
    derby = start(square)
    step_to(derby, phase)
    real = derby.at_bat.play
    derby.test_hit(120, 28, 0)
    step_to(derby, Phase.RESULT)
    assert derby.at_bat.play.is_test and derby.at_bat.play.result == "home_run"
    assert (derby.tally, derby.at_bat.plays) == ((real.tally, [real]) if real else (Tally(), []))


def test_a_round_resumes_from_a_pitch_and_a_tally():
    setup = round_setup(CONTENT, seed=3, pitches=5)
    with Derby(CONTENT, setup, Bot(TUNING, "good", 3)) as whole:
        play_headless(whole)
    rest = replace(setup, first_pitch=3, tally=whole.at_bat.plays[1].tally)
    with Derby(CONTENT, rest, Bot(TUNING, "good", 3)) as resumed:
        play_headless(resumed)
    assert resumed.at_bat.plays == whole.at_bat.plays[2:]
