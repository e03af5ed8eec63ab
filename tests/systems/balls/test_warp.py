from pytest import approx

from tests.rounds import thrown, way_at


def test_it_jumps_unseen_and_arrives_on_time():
    pitch = thrown("warp")
    assert way_at(pitch, 0.48) - way_at(pitch, 0.45) == approx(0.3 + 0.7 * 0.03)
    assert [pitch.opacity_at(s * pitch.flight_s) for s in (0.44, 0.465, 0.49)] == [1, 0, 1]
    assert (pitch.flight_s, way_at(pitch, 1)) == approx((thrown().flight_s, 1))
