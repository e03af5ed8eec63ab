"""The entities are what plays."""

from dataclasses import replace

import pytest
from pytest import approx

from beanball.derby import Bot, Derby, Recording, play_headless, round_setup
from beanball.shop.equip import equipped
from beanball.view.derby_view import DerbyView
from components import signals
from components.at_bat import Phase
from components.ball_effect_look import BallEffectLook
from components.balls.ghost import Ghost
from components.balls.money import Money
from components.balls.super_fast import SuperFast
from components.decoys import Decoys
from components.item import Item, Stats
from components.park import Park
from components.pitcher import Pitcher
from components.special_balls import SpecialBalls
from components.triggers import Trigger
from components.wall import Wall
from engine.geometry.geometry import POSITION
from engine.visuals import Surface
from rules.hooks import Hooks
from rules.inputs import Drop
from tests.rounds import CONTENT, TUNING


@pytest.fixture
def start():
    derbies = []

    def make(source=None, change=lambda setup: setup, **choices):
        setup = round_setup(CONTENT, **{"forced_pitch": "fastball", "seed": 1, **choices})
        setup = change(replace(setup, park=replace(setup.park, balls=())))
        derbies.append(Derby(CONTENT, setup, source or Recording([])))
        return derbies[-1]

    yield make
    for derby in derbies:
        derby.close()


def until(derby, phase, number=1):
    while (derby.at_bat.phase, derby.at_bat.pitch.number) != (phase, number):
        derby.step(0.05)
    return derby.at_bat.pitch


def ids(pitch):
    return [ball.id for ball in pitch.effects]


@pytest.mark.parametrize("when", [Phase.READY, Phase.WINDUP])
def test_a_component_on_the_ball_makes_that_pitch_and_no_other(start, when):
    derby = start()
    until(derby, when)
    derby.ball.add(Ghost(faintest=0.5))
    pitch = until(derby, Phase.PITCH)
    assert (ids(pitch), pitch.opacity_at(pitch.flight_s / 2)) == (["ghost"], 0.5)
    assert ids(until(derby, Phase.PITCH, 2)) == [] and Ghost not in derby.ball


def test_the_look_follows_the_components_through_the_windup(start):
    derby = start(forced_ball="money")
    until(derby, Phase.WINDUP)
    assert derby.ball[BallEffectLook].tint == Money().tint
    derby.ball.discard(Money)
    derby.ball.add(Ghost(tint=(0, 0, 1)))
    derby.step(0.01)
    assert derby.ball[BallEffectLook].tint == (0, 0, 1)
    assert ids(until(derby, Phase.PITCH)) == ["ghost"]


def test_a_pitch_is_frozen_as_it_leaves_the_hand(start):
    derby, plain = start(forced_ball="super-fast"), start().at_bat.pitch
    until(derby, Phase.WINDUP)
    derby.ball[SuperFast].speed = 1.5
    pitch = until(derby, Phase.PITCH)
    derby.ball[SuperFast].speed = 3
    derby.ball.add(Ghost())
    derby.step(0.01)
    assert derby.at_bat.pitch is pitch and pitch.mph == approx(plain.mph * 1.5)
    following = until(derby, Phase.PITCH, 2)
    assert (ids(following), following.mph) == (["super-fast", "ghost"], approx(plain.mph * 1.15))


def test_a_dropped_pitch_takes_its_components_with_it(start):
    derby = start(Recording([Drop(1, 0.1)]))
    until(derby, Phase.WINDUP)
    derby.ball.add(Ghost())
    assert ids(until(derby, Phase.PITCH, 2)) == []


def test_the_park_and_the_pitcher_are_read_from_their_entities(start):
    derby, plain = start(), start().at_bat.pitch
    until(derby, Phase.WINDUP)
    world = derby.world
    world.find("Ballpark/Park")[Park].gravity = 0.5
    world.find("Ballpark/Wall").transform.scale = 0.5, 2, 0.5
    world.find("Pitcher")[Pitcher].speed *= 2
    world.find("Pitcher").add(Decoys(count=3))
    pitch, park = until(derby, Phase.PITCH), derby.at_bat.setup.park
    assert (park.gravity, park.wall.at(0)) == (0.5, approx((61, 6)))
    assert (pitch.mph, pitch.target, len(derby.decoys)) == (approx(plain.mph * 2), plain.target, 3)


def test_a_setups_own_values_are_written_to_the_entities(start):
    def lighter(setup):
        low = tuple(replace(post, height=1) for post in setup.park.wall.posts)
        return replace(setup, park=replace(setup.park, gravity=0.4, wall=replace(setup.park.wall, posts=low)))

    world = start(change=lighter).world
    assert world.find("Ballpark/Park")[Park].gravity == 0.4
    assert world.find("Ballpark/Park")[SpecialBalls].rolls == ()
    assert {point.height for point in world.find("Ballpark/Wall")[Wall].points} == {1}


def test_the_phantoms_decoys_are_a_component(start):
    derby = start(pitcher="the-phantom")
    assert len(until(derby, Phase.PITCH).decoys) == len(derby.decoys) == 2
    derby.world.find("Pitcher").discard(Decoys)
    assert len(until(derby, Phase.PITCH, 2).decoys) == len(derby.decoys) == 0


def item(name, **parts):
    return Item(name=name, blurb="", price=1, color=(1, 1, 1), **parts)


def test_items_sit_under_the_batter_and_play_while_they_are_there(start):
    strong = item("Strong", stats=Stats(power=0.25), outs=2)
    derby = start(change=lambda setup: equipped(setup, [strong]))
    (node,) = derby.world.find("Batter/Items").children.values()
    outs = TUNING.round.outs
    assert (node[Item], derby.at_bat.setup.batter.power, derby.at_bat.setup.goal.outs) == (
        strong,
        1.25,
        outs + 2,
    )
    node.remove()
    until(derby, Phase.PITCH)
    assert (derby.at_bat.setup.batter.power, derby.at_bat.setup.goal.outs) == (1, outs)


def test_hooks_run_ball_then_park_then_pitcher_then_items_then_the_setups(start):
    class Last(Hooks):
        def outcome(self, play):
            return play.award.paying("SETUP", 1)

    def paying(name):
        return item(name, triggers=(Trigger(coins=1),))

    def change(setup):
        return replace(equipped(setup, [paying("left"), paying("right")]), hooks=(Last(),), home_run_bat=True)

    derby = start(Bot(TUNING, "pro", 1), change, pitches=1)
    derby.world.find("Pitcher").add(paying("pitcher"))
    derby.world.find("Ballpark/Wall").add(paying("park"))
    derby.world.signals.connect(signals.WINDUP, lambda _: derby.ball.add(Money()))
    play_headless(derby)
    reasons = [reason for reason, _ in derby.at_bat.plays[0].award.payments]
    assert reasons[-6:] == ["$$$ BALL", "PARK", "PITCHER", "LEFT", "RIGHT", "SETUP"]


def test_a_wall_that_the_rules_raise_is_drawn_again(start):
    derby = start()
    DerbyView(CONTENT, derby)
    wall = derby.world.find("Ballpark/Wall")
    wall[Wall].points = tuple(replace(point, height=9) for point in wall[Wall].points)
    until(derby, Phase.WINDUP)
    drawn = wall.find("Cap 1")[Surface].geometry.vertices[:, POSITION]
    assert drawn[:, 1].max() == derby.at_bat.setup.park.wall.at(-40)[1] == 9
