"""A long round holds little memory."""

from pytest import approx

from beanball.replay.file import FlightRecord
from beanball.replay.path import flight_record
from beanball.storage.packed import PackedPoints
from rules.play import keep_play
from tests.rounds import played


def test_a_long_round_keeps_its_latest_plays_whole_and_the_outline_of_older_ones():
    play, plays = played(), []
    for _ in range(305):
        keep_play(plays, play)
    assert len(plays) == 300 and all(each is play for each in plays[-10:])
    whole, old = play.flight, plays[-11].flight
    assert len(old.points) == len(old.times) < len(whole.points) / 5
    assert (old.rest_s, old.points[-1], old.distance) == (whole.rest_s, whole.points[-1], whole.distance)
    assert old.position_at(1) == approx(whole.position_at(1), abs=0.5)
    assert plays[0] == plays[-11] and plays[0].award == play.award


def test_a_recorded_path_is_packed_and_reads_back_exactly():
    record = flight_record(played().flight)
    points = tuple(record.points)
    assert isinstance(record.points, PackedPoints)
    assert points[-1] == approx(played().flight.points[-1], abs=0.01)
    assert record.model_dump()["points"] == points
    assert FlightRecord.model_validate_json(record.model_dump_json()) == record
