"""What the batter's items do to a hit and to its award."""

import math
from dataclasses import replace

from components.item import Item, OnResult
from components.marks import lit_mark
from rules.maths import Vec3, field_angle, on_field
from rules.play import Award, Play
from rules.swing import Hit, Swing
from rules.verdict import short_of
from systems import HookSystem


class ItemSystem(HookSystem[Item]):
    """Applies one `Item`, through the hooks that special balls use."""

    def contact(self, hit: Hit, swing: Swing) -> Hit:
        rule = self.component.on_contact
        return rule.applied(hit, swing, self.context.round.tuning.batting) if rule else hit

    def force(self, t: float, position: Vec3, velocity: Vec3) -> Vec3:
        rule, (x, y, z) = self.component.in_flight, position
        if rule is None or not rule.heights[0] <= y <= rule.heights[1]:
            return 0.0, 0.0, 0.0
        angle = field_angle(x, z)
        if abs(angle) < rule.wide_of:
            return 0.0, 0.0, 0.0
        onward = on_field(angle, rule.onward)
        inward = on_field(angle - math.copysign(90, angle), rule.inward)
        return onward[0] + inward[0], 0.0, onward[1] + inward[1]

    def outcome(self, play: Play) -> Award:
        rule, award = self.component.on_result, play.award
        if rule is None or not self._earned(rule, play):
            return award
        award = replace(award, home_runs=award.home_runs + rule.home_runs, cost=rule.cost or award.cost)
        return award.paying(self.component.name.upper(), rule.coins)

    def _earned(self, rule: OnResult, play: Play) -> bool:
        if play.result not in rule.results or (play.before.streak + 1) % rule.every:
            return False
        if rule.special_ball and not play.pitch.effects:
            return False
        outs, wall = self.context.round.goal.outs, self.context.round.park.wall
        if rule.outs_left and (outs is None or outs - play.before.outs > rule.outs_left):
            return False
        flight = play.flight
        if rule.short_by is not None and (flight is None or short_of(wall, flight) > rule.short_by):
            return False
        mark = lit_mark(self.component, wall, self.context.seed, play.before.home_runs)
        return mark is None or (flight is not None and mark.holds(flight.landing))
