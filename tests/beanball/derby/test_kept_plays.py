"""A long round holds little memory."""

from pytest import approx

from beanball.replay.file import FlightRecord
from beanball.replay.path import flight_record
from rules.packed import PackedPoints
from rules.play import keep_play
from tests.rounds import played


def test_a_long_round_packs_its_older_flights_and_loses_nothing_of_them():
    play, plays = played(), []
    for _ in range(305):
        keep_play(plays, play)
    assert len(plays) == 300 and all(each is play for each in plays[-10:])
    whole, old = play.flight, plays[-11].flight
    assert isinstance(old.points, PackedPoints) and plays[0] == play and hash(old) == hash(whole)
    assert (old.points[-1], old.points[2:9:3]) == (whole.points[-1], whole.points[2:9:3])
    assert old.position_at(1.234) == whole.position_at(1.234)


def test_a_recorded_path_is_packed_and_reads_back_exactly():
    record = flight_record(played().flight)
    points = tuple(record.points)
    assert isinstance(record.points, PackedPoints)
    assert points[-1] == approx(played().flight.points[-1], abs=0.01)
    assert record.model_dump()["points"] == points
    assert FlightRecord.model_validate_json(record.model_dump_json()) == record
