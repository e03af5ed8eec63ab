"""The balls that act after contact, flown as `lab hit` flies them and played as the game plays them."""

import json

import pytest
from pytest import approx

from beanball.derby import Derby, Recording, round_setup
from beanball.view.derby_view import DerbyView
from beanball.view.strip import staged_hit
from components import signals
from rules.inputs import Aim, Press
from rules.swing import on_time_press
from tests.rounds import CONTENT, TUNING
from tests.yards import yard_file

THINGS = """
Near: {Transform: {position: [10, 2, -140]}, Mesh: {size: 4}, Collider: {}, Target: {label: NEAR}}
Far: {Transform: {position: [60, 12, -125]}, Mesh: {size: 2}, Collider: {}, Target: {label: FAR},
  Sway: {offset: [6, 0, 0], period: 9}}
Cove: {Transform: {position: [-90, 0, -110]}, Area: {size: [60, 4, 60]}, Bonus: {label: SPLASH HIT}}
"""


@pytest.fixture(scope="module")
def park(tmp_path_factory):
    return yard_file(tmp_path_factory.mktemp("parks"), THINGS)


@pytest.fixture
def hit(cli, park):
    def fly(mph, direction, *flags):
        figures = "--mph", mph, "--launch", 28, "--direction", direction
        return json.loads(cli("lab", "hit", "--park", park, *figures, *flags, "--json").stdout)

    return fly


def test_a_plain_hit_is_one_ball_and_lists_its_bonus(hit):
    found = hit(112, -38)
    assert found["balls"] == [{"result": "home_run", "distance_m": found["distance_m"], "touched": []}]
    assert (found["broke"], found["bonuses"]) == ([], ["SPLASH HIT"])


def test_a_cluster_splits_in_three_and_its_best_ball_is_the_result(hit, cli, park):
    plain, split = hit(112, 47), hit(112, 47, "--ball", "cluster")
    assert [ball["result"] for ball in split["balls"]] == ["foul", "home_run", "foul"]
    assert (split["result"], split["balls"][0]) == ("home_run", plain["balls"][0])
    words = cli("lab", "hit", "--park", park, "--mph", 115, "--launch", 28, "--ball", "cluster").stdout
    assert "ball 2" in words and words.count("home run") == 4


def test_a_bomb_breaks_the_targets_near_where_it_lands_and_no_others(hit):
    plain, bomb = hit(112, 0), hit(112, 0, "--ball", "bomb")
    assert (plain["broke"], bomb["broke"], bomb["touched"]) == ([], ["Near"], [])
    assert bomb["distance_m"] == approx(plain["distance_m"])


def test_a_homing_ball_meets_a_moving_target_and_flies_as_usual_with_none_in_sight(hit):
    assert (hit(108, 20)["broke"], hit(108, 20, "--ball", "homing")["broke"]) == ([], ["Far"])
    assert hit(108, -30, "--ball", "homing") == hit(108, -30)


def test_a_drone_goes_where_the_keys_say(hit):
    flown = {keys: hit(104, -36, "--ball", "drone", "--hold", keys) for keys in ("", "a", "w", "s")}
    assert flown[""] == hit(104, -36)
    assert [each["result"] for each in flown.values()] == ["home_run", "foul", "home_run", "out"]
    assert flown["w"]["distance_m"] > flown[""]["distance_m"] + 10


def test_a_skipper_hops_the_wall(hit):
    plain, skipper = hit(88, -25), hit(88, -25, "--ball", "skipper")
    assert (plain["result"], skipper["result"]) == ("out", "home_run")
    assert skipper["distance_m"] > plain["distance_m"] + 50


def test_a_pinata_comes_back_until_its_third_hit_and_then_pays():
    setup = round_setup(CONTENT, pitcher="lobbin-lima")
    pitch = setup.umpire(CONTENT.effects, TUNING).pitch
    inputs = []
    for number in (1, 3, 4, 5):  # the second is taken
        press = on_time_press(pitch(number), TUNING.batting)
        inputs += Aim(number, 0, *pitch(number).target), Press(number, press)
    with Derby(CONTENT, setup, Recording(inputs)) as derby:
        plays = []
        derby.world.signals.connect(signals.PLAYED, plays.append)
        derby.step(derby.at_bat.released_at - 0.01)
        derby.ball.add(type(CONTENT.balls["pinata"].ball)())
        while len(plays) < 5:
            derby.step(1)
    assert ["pinata" in [ball.id for ball in play.pitch.effects] for play in plays] == [True] * 4 + [False]
    assert [dict(play.award.payments).get("CANDY") for play in plays] == [None, None, None, 9, None]


@pytest.mark.parametrize(("ball", "hold"), [("cluster", (0, 0)), ("bomb", (0, 0)), ("drone", (1, 1))])
def test_the_game_flies_what_the_lab_does_and_the_balls_scene_hears_each_change(ball, hold, park):
    setup, inputs = staged_hit(CONTENT, park, "112,28,0", False, ball, hold)
    with Derby(CONTENT, setup, Recording(inputs)) as derby:
        DerbyView(CONTENT, derby)
        plays, heard = [], []
        derby.world.signals.connect(signals.PLAYED, plays.append)
        derby.world.signals.connect(signals.FLIGHT_CHANGED, lambda event: heard.append(event.node.name))
        umpire = derby.at_bat.umpire
        while derby.at_bat.pitch.number == 1:
            derby.step(0.2)
    (play,) = plays
    assert play.flight == umpire.flight(play.pitch, play.hit, holds=[hold])
    assert heard == [ball] * len({turn.time for each in play.flight.balls for turn in each.turns}) != []


def test_sim_counts_the_targets_that_a_blast_breaks(cli, park):
    plain, bomb = (
        json.loads(cli("sim", "--park", park, "--swings", 60, "--json", *flags).stdout)
        for flags in ((), ("--ball", "bomb"))
    )
    assert bomb["home_runs"] == plain["home_runs"] and bomb["targets"]["Near"] > plain["targets"]["Near"] + 5


def test_lab_hit_carries_an_item(cli, tmp_path):
    cli("new", "item", "kite", "--dir", tmp_path / "mod")
    command = "--mods", tmp_path / "mod", "lab", "hit", "--mph", 99, "--launch", 28, "--json"
    plain, lifted = (json.loads(cli(*command, *flags).stdout) for flags in ((), ("--item", "kite")))
    assert lifted["hang_s"] > plain["hang_s"]
