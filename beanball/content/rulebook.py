"""Which system gives each component its hooks, and which components play at all."""

from collections.abc import Iterable, Mapping
from copy import deepcopy
from dataclasses import replace
from typing import Any

from beanball.parks.solids import SolidMaterial
from components.balls import SpecialBall, ball_id
from components.batter import Batter
from components.decoys import Decoys
from components.item import FlightPush, Item
from components.on_flight import OnFlight
from components.park import Park
from components.pitcher import Pitcher
from components.solids import GroundRule, Target
from components.special_balls import Roll, SpecialBalls
from components.stadium import Roof, Seating
from components.tour import BossRule, Talent
from components.toys.bonus import Bonus
from components.toys.booster import Booster
from components.toys.portal import Portal
from components.toys.trampoline import Trampoline
from components.wall import Wall
from engine import Area, Collider, Component, Entity, Vec3
from rules.effects import Effect, Modifier
from rules.specs import BallRoll
from systems import HookSystem
from systems.balls import BallSystem
from systems.decoys import DecoysSystem
from systems.flight_push import FlightPushSystem
from systems.toys.booster import BoosterSystem
from systems.toys.portal import PortalSystem
from systems.toys.trampoline import TrampolineSystem
from systems.triggers import BossRuleSystem, ItemSystem, TalentSystem, TrickSystem

HookSystems = Mapping[type[Component], type[HookSystem[Any]]]

OWN_SYSTEMS: HookSystems = {
    Booster: BoosterSystem,
    Portal: PortalSystem,
    Trampoline: TrampolineSystem,
    Decoys: DecoysSystem,
    FlightPush: FlightPushSystem,
    OnFlight: TrickSystem,
    Item: ItemSystem,
    BossRule: BossRuleSystem,
    Talent: TalentSystem,
}
_READ = Park, Wall, SpecialBalls, Pitcher, Batter, Area, Bonus, Collider, GroundRule, Target, Seating, Roof


class Rulebook:
    """Freezes components into what a pitch carries."""

    def __init__(
        self, balls: Mapping[str, BallSystem[Any]], modded: HookSystems, others: Iterable[type[Component]]
    ) -> None:
        """`modded` are the mods' hook systems, and `others` the rest of their components."""
        self.balls = balls
        self.materials: Mapping[str, SolidMaterial] = {}
        """What colliders may be made of, by id."""
        self.systems: HookSystems = {
            **{type(each.ball): type(each) for each in balls.values()},
            **OWN_SYSTEMS,
            **modded,
        }
        self.playing = frozenset((*_READ, *self.systems, *others))
        """The components that a round needs even when nothing is drawn."""

    def plays(self, entity: Entity) -> bool:
        return not self.playing.isdisjoint(entity.components)

    def effect(self, ball: SpecialBall) -> Effect:
        return self.as_effect(self.systems[type(ball)](deepcopy(ball)))

    def roll(self, roll: Roll) -> BallRoll:
        tuned = self.effect(replace(self.balls[roll.ball].ball, **roll.values)) if roll.values else None
        return BallRoll(roll.ball, roll.chance, roll.pitches, roll.alternate, tuned)

    def as_effect(self, frozen: HookSystem[Any]) -> Effect:
        ball = frozen.component
        return Effect(ball_id(type(ball)), ball.label, ball.tint, ball.cue_pitch, frozen, ball)

    def modifier(self, name: str, component: Component, position: Vec3) -> Modifier:
        frozen = deepcopy(component)
        system = self.systems[type(component)](frozen)
        system.position, system.entity_path = position, name.rpartition(":")[0].partition("/")[2]
        return Modifier(name, system, frozen, position)
