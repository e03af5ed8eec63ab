"""What a boss's rule does besides its triggers."""

from copy import copy
from dataclasses import replace
from typing import TypeVar

from components.at_bat import AtBat
from components.tour import BossRule
from components.wall import Wall, WallFinish
from engine import System, World
from rules.luck import Luck
from rules.pitch import Throw
from systems.triggers.system import TriggerSystem

F = TypeVar("F", bound=WallFinish)


class BossRuleSystem(TriggerSystem[BossRule]):
    """Applies a boss's rule to each pitch."""

    def release(self, throw: Throw, luck: Luck) -> Throw:
        rule = self.component
        return replace(throw, mph=throw.mph * rule.pitch_speed, ring=throw.ring and rule.ring)

    def reach(self, reach: float) -> float:
        return reach * self.component.bat_reach


class RisingWallSystem(System):
    """Lifts the park's own wall by the round's home runs, under a rule that says so."""

    def __init__(self, world: World) -> None:
        super().__init__(world)
        self._at_first: dict[int, Wall] = {}
        self._home_runs = 0

    def process(self, dt: float) -> None:
        for _, (rule,) in self.world.query(BossRule):
            at_bat = self.world.single(AtBat)
            if rule.wall_rises and at_bat.tally.home_runs != self._home_runs:
                self._home_runs = at_bat.tally.home_runs
                self._raise(rule)

    def _raise(self, rule: BossRule) -> None:
        for entity, (wall,) in self.world.query(Wall):
            first = self._at_first.setdefault(entity, copy(wall))
            wall.height = rule.height_after(first.height, self._home_runs)
            wall.points = tuple(self._risen(rule, each) for each in first.points)
            wall.stretches = tuple(self._risen(rule, each) for each in first.stretches)

    def _risen(self, rule: BossRule, part: F) -> F:
        if part.height is None:
            return part
        return replace(part, height=rule.height_after(part.height, self._home_runs))
