"""Turns loaded scenes into the plain values that the rules take."""

import math

from components.batter import Batter
from components.park import Park
from components.pitcher import Pitcher
from components.special_balls import SpecialBalls
from components.wall import Wall
from engine.scene.guide import GuidePoint
from engine.scene.scene import Scene
from engine.values import to_id
from rules.maths import on_field
from rules.specs import BallRoll, BatterSpec, ParkSpec, PitcherSpec

PARK_ENTITIES = ("Park", "Wall")
"""All that the rules need of a park."""


def park_spec(scene: Scene) -> ParkSpec:
    park = scene.component("Park", Park)
    return ParkSpec(
        id=to_id(scene.file.stem),
        name=park.name,
        gravity=park.gravity,
        air=park.air,
        wind=on_field(park.wind.toward, park.wind.speed),
        wall=scene.component("Wall", Wall).line,
        balls=_rolls(scene, "Park"),
        pitcher=park.pitcher,
        boss=park.boss or park.pitcher,
        blurb=park.blurb,
    )


def batter_spec(scene: Scene) -> BatterSpec:
    return BatterSpec(id=to_id(scene.file.stem), **vars(scene.component("", Batter)))


def pitcher_spec(scene: Scene) -> PitcherSpec:
    fields = vars(scene.component("", Pitcher))
    mix = tuple(fields.pop("mix").items())
    return PitcherSpec(id=to_id(scene.file.stem), mix=mix, balls=_rolls(scene, ""), **fields)


def _rolls(scene: Scene, path: str) -> tuple[BallRoll, ...]:
    if SpecialBalls not in scene.entity(path).components:
        return ()
    return tuple(BallRoll(**vars(roll)) for roll in scene.component(path, SpecialBalls).rolls)


class WallGuide:
    """Walks a wall by field angle. An offset runs out from the plate, so a foul pole stays on its line."""

    def __init__(self, wall: Wall) -> None:
        self._line = wall.line
        self.span = wall.points[0].angle, wall.points[-1].angle

    def point_at(self, at: float, offset: float) -> GuidePoint:
        distance, height = self._line.at(at)
        x, z = on_field(at, distance + offset)
        return GuidePoint((x, 0.0, z), math.degrees(math.atan2(*self._line.normal(at))), height)
