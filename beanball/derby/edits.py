"""Writing specs onto entities, for a program that starts a round from specs of its own."""

import math
from dataclasses import fields
from typing import Any

from components.batter import Batter
from components.park import Park, Wind
from components.pitcher import Pitcher
from components.special_balls import Roll, SpecialBalls
from components.wall import Wall, WallPoint
from engine import Component, Node, Transform
from rules.maths import field_angle
from rules.specs import BallRoll, BatterSpec, ParkSpec, PitcherSpec


def write_park(root: Node, now: ParkSpec, wanted: ParkSpec) -> None:
    wind = Wind(speed=math.hypot(*wanted.wind), toward=field_angle(*wanted.wind))
    _write(root.children["Park"][Park], now, wanted, wind=wind)
    _write_rolls(root.children["Park"], now.balls, wanted.balls)
    if wanted.wall != now.wall:
        wall = root.children["Wall"]
        wall[Wall].points = tuple(WallPoint(**vars(post)) for post in wanted.wall.posts)
        wall[Wall].stretches = ()
        wall.add(Transform())


def write_pitcher(root: Node, now: PitcherSpec, wanted: PitcherSpec) -> None:
    _write(root[Pitcher], now, wanted, mix=dict(wanted.mix))
    _write_rolls(root, now.balls, wanted.balls)


def write_batter(root: Node, now: BatterSpec, wanted: BatterSpec) -> None:
    _write(root[Batter], now, wanted)


def _write(component: Component, now: object, wanted: object, **in_its_own_form: object) -> None:
    shaped: Any = component
    for name in (each.name for each in fields(shaped)):
        if getattr(now, name) != getattr(wanted, name):
            setattr(component, name, in_its_own_form.get(name, getattr(wanted, name)))


def _write_rolls(node: Node, now: tuple[BallRoll, ...], wanted: tuple[BallRoll, ...]) -> None:
    if wanted != now:
        node.add(SpecialBalls(rolls=tuple(map(_roll, wanted))))


def _roll(roll: BallRoll) -> Roll:
    values = dict(vars(roll.tuned.values)) if roll.tuned else {}
    return Roll(
        ball=roll.ball, chance=roll.chance, pitches=roll.pitches, alternate=roll.alternate, values=values
    )
