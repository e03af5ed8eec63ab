"""Which habits of timing are taken for a slow screen."""

from random import Random

import pytest

from beanball.derby import Recording, play_headless
from beanball.modes import start
from beanball.shop.equip import equipped
from beanball.shop.library import tour_items
from beanball.shop.stock import catalogue
from beanball.storage.profile import Profile
from beanball.swinglog.habits import Habits
from beanball.swinglog.reader import LoggedSwing
from rules.inputs import Aim, Hold, Press
from rules.play import Result
from rules.swing import on_time_press
from tests.rounds import CONTENT


def offer_after(swings, late_ms, offset=0, steer=0, item=None):
    """The offset that is offered to a player whose presses scatter by 10 ms about `late_ms`."""
    luck, inputs = Random(1), []
    with Profile() as profile:
        profile.change_settings(latency_ms=offset)
        game = start.quick_derby(CONTENT, profile, seed=1, pitches=swings)
        if item:
            game = type(game)(CONTENT, profile, game.game, [equipped(game.setup, [item])])
        umpire = game.setup.umpire(CONTENT.effects, CONTENT.tuning)
        for number in range(1, swings + 1):
            pitch = umpire.pitch(number)
            at = on_time_press(pitch, CONTENT.tuning.batting) + luck.gauss(late_ms, 10) / 1000
            # The bat passes well over the ball, so that no flight has to be worked out.
            inputs += [Aim(number, 0, 0, 3), Hold(number, 0, steer, 0), Press(number, at)]
        with game.start(Recording(inputs)) as derby:
            play_headless(derby)
        return game.latency_offer()


@pytest.mark.parametrize("offset", [0, 60])
def test_pulling_is_not_lag(offset):
    assert offer_after(22, -30, offset) is None


@pytest.mark.parametrize(
    "purpose",
    [
        {"steer": 1},
        {"item": tour_items(CONTENT)["oppo-taco"]},
        {"item": catalogue(CONTENT).items["oppo-taco"]},
    ],
    ids=["steering", "a Tour's item", "Classic's item"],
)
def test_going_to_right_field_on_purpose_is_not_lag(purpose):
    assert offer_after(22, 30, **purpose) is None


def test_a_steady_late_lean_with_no_other_reason_may_be_lag():
    assert offer_after(22, 30) == pytest.approx(30, abs=8)


def test_eight_swings_that_are_all_far_too_late_are_enough():
    assert offer_after(7, 150) is None
    assert offer_after(8, 150, steer=1) == pytest.approx(150, abs=12)


@pytest.mark.parametrize(("offset", "offered"), [(0, None), (100, 0)])
def test_early_misses_can_only_take_back_an_offset(offset, offered):
    assert offer_after(8, -150, offset) == offered


def test_the_chart_does_not_tell_a_pull_hitter_to_calibrate():
    advice = Habits([LoggedSwing(-30, 0, 0, False, Result.HOME_RUN)] * 20).timing_advice
    assert "30 ms early" in advice and "calibrate" not in advice
