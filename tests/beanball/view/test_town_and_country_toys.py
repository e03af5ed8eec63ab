"""The toys and bonuses of Sandlot Field, Farmyard, Windy City Yard and Midnight Yard."""

from dataclasses import replace
from unittest.mock import Mock

import pytest

from beanball.derby import round_setup
from beanball.view.ballpark import Ballpark
from components.solids import Strike
from components.toys.signals import BONUS_HIT, TOY_USED
from engine.gameplay.sound import SoundOutput
from engine.particles import Bursts
from rules.flight import fly
from rules.swing import Hit
from tests.rounds import CONTENT, TUNING

# A park, a hit that meets its toy, and one that meets its bonus, with that bonus's label.
HITS = [
    ("sandlot-field", (106, 24, -42), (124, 24, 22), "CANNONBALL"),
    ("farmyard", (120, 24, 26), (116, 24, -30), "MUD BATH"),
    ("windy-city-yard", (120, 24, -32), (118, 24, 28), "SWISH"),
    ("midnight-yard", (114, 24, -26), (108, 24, 36), "POTION"),
]


@pytest.mark.parametrize(("park", "at_toy", "at_bonus", "label"), HITS)
def test_a_known_hit_meets_the_toy_and_another_the_bonus(park, at_toy, at_bonus, label, content):
    umpire = round_setup(CONTENT, park=park, pitcher="lobbin-lima").umpire(CONTENT.effects, TUNING)
    hits = [Hit(TUNING.flight.tee, *figures) for figures in (at_toy, at_bonus)]
    sent_on, paid = (umpire.flight(umpire.pitch(1), hit) for hit in hits)
    plain = fly(hits[0], replace(CONTENT.parks.spec(park), solids=None, areas=None), TUNING.flight)

    assert plain.home_run and sent_on.home_run and len(sent_on.turns) == 1
    assert sent_on.distance > plain.distance + 10
    assert paid.home_run and [prize.label for prize in paid.bonuses] == [label]

    with Ballpark(content, park) as ballpark:
        for flight, signal in ((sent_on, TOY_USED), (paid, BONUS_HIT)):
            touch = flight.meetings[0]
            ballpark.world.root.add(bursts := Bursts())
            ballpark.world.root.add(SoundOutput(mixer=(mixer := Mock())))
            ballpark.world.signals.emit(signal, Strike(ballpark.root.find(touch.solid.path), touch))
            assert mixer.play.called
            assert bursts.waiting or touch.solid.splash  # a liquid brings its own
