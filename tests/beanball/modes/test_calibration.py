from random import Random

from beanball.modes.calibration import Calibration, calibrated_offset, is_steady, suggested_offset


def players(lag_ms, scatter_ms):
    luck = Random(1)
    return [[luck.gauss(lag_ms, scatter_ms) for _ in range(20)] for _ in range(200)]


def test_calibration_adds_to_the_present_offset_and_ignores_a_wild_swing():
    assert calibrated_offset([28, 30, 32, 29, 31, 30, -400], offset_ms=15) == 45


def test_the_offset_stays_in_range():
    assert calibrated_offset([150], offset_ms=150) == 200
    assert suggested_offset([150] * 20, offset_ms=200) is None


def test_a_good_player_on_a_slow_display_is_offered_the_lag():
    offers = [suggested_offset(presses, 0) for presses in players(45, 20)]
    assert all(offer is not None and 25 < offer < 65 for offer in offers)


def test_a_casual_player_with_no_lag_is_rarely_offered_anything():
    assert sum(suggested_offset(presses, 0) is not None for presses in players(0, 35)) < 10


def test_a_few_swings_prove_nothing():
    assert suggested_offset([60] * 5, 0) is None


def test_presses_all_over_the_place_are_not_steady():
    scattered = [-3, 276, 40, 150, 95, 210, 20, 180, 65, 240]
    calibration = Calibration(0)
    calibration.late_ms = scattered
    assert (calibration.left, calibration.offset) == (0, None)
    assert suggested_offset(scattered * 2, 0) is None


def test_a_casual_player_is_nearly_always_steady_enough():
    assert sum(is_steady(presses[:10]) for presses in players(45, 35)) > 185
