"""The built-in parks' targets, and the Bullseye."""

import math
from collections import Counter
from dataclasses import replace
from itertools import product
from unittest.mock import Mock

import pytest

from beanball.derby import Derby, Recording, round_setup
from beanball.lab.sim import simulate
from beanball.shop.equip import equipped
from beanball.shop.stock import catalogue
from beanball.view.ballpark import BALLPARK, Ballpark
from beanball.view.derby_view import DerbyView
from beanball.view.strip import staged_hit
from components import signals
from components.hit_flight import HitFlight
from components.marks import lit_mark
from components.solids import STRUCK, TARGET_HIT, Strike, Target
from components.sound import Sounds
from engine.ecs.tree import Node
from engine.gameplay.sound import SoundOutput
from engine.motion import Travel
from engine.particles import Bursts
from engine.physics.extent import extent_of
from engine.visuals import Sign
from rules.flight import judge
from rules.maths import field_angle
from rules.solids import Touch
from tests.beanball.view.hits import play_to
from tests.rounds import CONTENT, TUNING

PARKS = CONTENT.parks.ids
SWINGS = 400
HOLDS = (0, 0), (-1, 1), (1, 1), (1, -1)


@pytest.mark.parametrize("park", PARKS)
def test_a_good_player_can_hit_each_of_three_targets_and_one_on_purpose(park):
    park, best = CONTENT.parks.spec(park), Counter()
    for hold in HOLDS:
        report = simulate(TUNING, park, CONTENT.batters.spec(), swings=SWINGS, hold=hold)
        best |= report.targets
    assert len({prize.label for prize in best}) == len(park.solids.targets) >= 3
    assert 1 / 13 < max(best.values()) / SWINGS < 1 / 5.5

    hits, verdicts, _ = zip(*report.sample, strict=True)
    bare = judge(hits, replace(park, solids=None), TUNING.flight)
    assert sum(a.home_run != b.home_run for a, b in zip(verdicts, bare, strict=True)) <= SWINGS / 100


@pytest.mark.parametrize("park", PARKS)
def test_each_target_shows_its_prize_to_the_batter_and_answers_a_hit(park, content):
    with Ballpark(content, park) as ballpark:
        world, view = ballpark.world, ballpark.view("batter", (16, 9))
        for prize in ballpark.spec.solids.targets:
            node = ballpark.root.find(prize.path)
            star = node.find("Prize/Coins")
            assert star[Sign].text == str(node[Target].coins)
            if Travel not in node:
                assert all(0.02 < share < 0.98 for share in view.project(star.global_position)), prize

            world.root.add(bursts := Bursts())
            world.root.add(SoundOutput(mixer=(mixer := Mock())))
            world.signals.emit(TARGET_HIT, Strike(node, Touch(0, node.global_position, 30, "solid")))
            assert bursts.waiting, prize
            assert mixer.play.called, prize


def test_the_hits_that_land_on_the_bullseye_and_no_others_burst_through_it(content):
    item = catalogue(content).items["bullseye"]
    setup = equipped(round_setup(content, seed=3), [item])
    spot, seen = lit_mark(item, setup.park.wall, setup.seed, 0), set()
    paying = None
    with Derby(content, setup, Recording([])) as derby:
        DerbyView(content, derby)
        face = derby.world.root.find("Marks/1/Stand/Face")
        mixer = derby.world.root.add(SoundOutput(mixer=Mock())).mixer
        derby.world.root.add(Sounds(replace={"target": "coin", "hit-rubber": None}))
        for mph, aside in product((104, 109, 114, 121), (-4, 1, 7)):
            derby.test_hit(mph, 30, field_angle(*spot.centre) + aside)
            flight = derby.ball[HitFlight].flight
            pays = flight.home_run and spot.holds(flight.landing)
            paying = (mph, 30, field_angle(*spot.centre) + aside) if pays else paying
            play_to(derby, 1, step=9)
            assert face.visible
            play_to(derby, flight.hang_s + 0.2, step=9)
            assert face.visible != pays
            gap = min(math.dist(point, face.global_position) for point in flight.points)
            assert gap < face.parent.transform.scale[0] or not pays
            seen.add(pays)
        derby.test_hit(*paying)
        mixer.reset_mock()
        for _ in range(40):
            derby.step(0.2)
            if not face.visible:
                break
        assert {call.args[0] for call in mixer.play.mock_calls} == {"coin"}
    assert seen == {True, False}


def test_the_camera_stays_on_the_whole_of_a_broken_target(scripted):
    game = scripted(park="sandlot-field")
    balloons = game.derby.world.root.find(BALLPARK).find("Balloons/Bunch")
    (x, y, z), radius = extent_of(balloons)
    game.derby.test_hit(115, 25, 28)
    touch = game.derby.ball[HitFlight].flight.touches[0]
    assert touch.solid.target.label == "BALLOONS"
    play_to(game.derby, touch.time + 1.2, step=9)
    view = game.view.view((16, 9))
    assert all(0 < share < 1 for up in (-radius, radius) for share in view.project((x, y + up, z)))


@pytest.mark.parametrize("when", [signals.PLAYED, STRUCK, TARGET_HIT], ids=lambda signal: signal.name)
def test_code_may_remove_every_target_while_a_hit_is_shown(when, content):
    setup, inputs = staged_hit(content, "sandlot-field", "target", False)
    with Derby(content, setup, Recording(inputs)) as derby:
        world = derby.world
        world.signals.connect(when, lambda _: [node.remove() for _, (node, _t) in world.query(Node, Target)])
        DerbyView(content, derby)
        while derby.at_bat.pitch.number < 2 and not derby.over:
            derby.step(0.2)
        assert derby.at_bat.plays[0].award.broke
        assert not world.query(Target)
