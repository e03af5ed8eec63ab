"""The toys and bonuses of Moon Stadium, Quarry, Frozen Pond and Volcano, each met by a known hit."""

import pytest

from beanball.derby import round_setup
from rules.flight import fly
from rules.swing import Hit
from tests.rounds import CONTENT, TUNING


def flown(park, mph, direction):
    """Gives the flight of a hit as the game has it, and as it would be if no toy acted."""
    setup = round_setup(CONTENT, park=park, pitcher="lobbin-lima")
    umpire, hit = setup.umpire(CONTENT.effects, TUNING), Hit(TUNING.flight.tee, mph, 27, direction)
    return umpire.flight(umpire.pitch(1), hit), fly(hit, setup.park, TUNING.flight)


@pytest.mark.parametrize(
    ("park", "mph", "direction", "parts"),
    [
        ("moon-stadium", 114, -29, ["First", "Second", "Third"]),
        ("quarry", 104, 33, ["Belt"]),
        ("frozen-pond", 122, -35, ["Slope", "Lip"]),
        ("volcano", 114, -29, ["Reach"]),
    ],
)
def test_a_toy_sends_a_home_run_much_further(park, mph, direction, parts):
    flight, unaided = flown(park, mph, direction)
    assert [entry.solid.path.split("/")[1] for entry in flight.entries] == parts
    assert flight.home_run and unaided.home_run
    assert 1.2 < flight.distance / unaided.distance < 2


@pytest.mark.parametrize(
    ("park", "mph", "direction", "label", "coins"),
    [
        ("moon-stadium", 110, -40, "HOLE IN ONE", 3),
        ("quarry", 104, -35, "CRUSHER", 2),
        ("frozen-pond", 110, 33, "GONE FISHING", 2),
        ("volcano", 116, 29, "BAKED BEAN", 2),
    ],
)
def test_a_bonus_pays_a_home_run_that_drops_in(park, mph, direction, label, coins):
    flight, _ = flown(park, mph, direction)
    assert flight.home_run
    assert [(bonus.label, bonus.coins) for bonus in flight.bonuses] == [(label, coins)]


def test_the_volcano_s_river_is_lava():
    flight, _ = flown("volcano", 120, 0)
    assert flight.arrival.solid.surface == "lava"
