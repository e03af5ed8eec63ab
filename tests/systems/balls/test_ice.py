from pytest import approx

from tests.rounds import thrown, way_at


def test_it_hangs_half_way_for_fifteen_percent_and_arrives_on_time():
    pitch = thrown("ice")
    assert pitch.flight_s == thrown().flight_s
    assert [way_at(pitch, s) for s in (0.425, 0.5, 0.575, 1)] == approx([0.5, 0.5, 0.5, 1])
    assert way_at(pitch, 0.42) < 0.5 < way_at(pitch, 0.58)
