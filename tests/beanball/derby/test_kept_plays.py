"""A long round holds little memory."""

from pytest import approx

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
