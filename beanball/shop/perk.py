"""An item at work in one round, through the same hooks that special balls use."""

import math
from collections.abc import Sequence
from dataclasses import dataclass, replace

from beanball.shop.items import Item, OnResult
from beanball.shop.marks import Mark, Sector, Target
from rules.hooks import Hooks
from rules.luck import Luck
from rules.maths import Vec3, clamp, field_angle, lerp, on_field
from rules.play import Award, Play, Tally
from rules.setup import RoundSetup
from rules.swing import Hit, Swing, strength
from rules.tuning import BattingTuning

_MARK_STREAM = 0x03A4C


@dataclass(frozen=True)
class Perk(Hooks):
    item: Item
    setup: RoundSetup
    batting: BattingTuning

    def mark(self, tally: Tally) -> Mark | None:
        """The place that is lit for the next pitch, if the item has any."""
        item, wall = self.item, self.setup.park.wall
        marks: list[Mark] = [Sector(item.name, item.color, *span) for span in item.sectors]
        for spot in item.spots:
            centre = on_field(spot.angle, wall.at(spot.angle)[0] + spot.past_wall)
            marks.append(Target(item.name, item.color, centre, spot.radius))
        if not marks:
            return None
        return marks[Luck(self.setup.seed, _MARK_STREAM, len(marks), tally.home_runs).pick([1] * len(marks))]

    def contact(self, hit: Hit, swing: Swing) -> Hit:
        rule = self.item.on_contact
        if rule is None or swing.contact is None or swing.contact.zone not in rule.zones:
            return hit
        if not rule.toward[0] <= hit.direction <= rule.toward[1]:
            return hit
        lift = strength(swing.hold[1], self.batting)
        share = {None: 1.0, "lift": max(lift, 0), "drive": max(-lift, 0)}[rule.holding]
        if not share:
            return hit
        timing_power = lerp(self.batting.worst_timing_power, 1, swing.contact.timing)
        factor = rule.speed / timing_power**rule.forgives
        return replace(hit, mph=hit.mph * factor**share, launch=clamp(hit.launch, *rule.launch))

    def force(self, t: float, position: Vec3, velocity: Vec3) -> Vec3:
        rule, (x, y, z) = self.item.in_flight, position
        if rule is None or not rule.heights[0] <= y <= rule.heights[1]:
            return 0.0, 0.0, 0.0
        angle = field_angle(x, z)
        if abs(angle) < rule.wide_of:
            return 0.0, 0.0, 0.0
        onward = on_field(angle, rule.onward)
        inward = on_field(angle - math.copysign(90, angle), rule.inward)
        return onward[0] + inward[0], 0.0, onward[1] + inward[1]

    def outcome(self, play: Play) -> Award:
        rule, award = self.item.on_result, play.award
        if rule is None or not self._earned(rule, play):
            return award
        award = replace(award, home_runs=award.home_runs + rule.home_runs, cost=rule.cost or award.cost)
        return award.paying(self.item.name.upper(), rule.coins)

    def _earned(self, rule: OnResult, play: Play) -> bool:
        if play.result not in rule.results or (play.before.streak + 1) % rule.every:
            return False
        if rule.special_ball and not play.pitch.effects:
            return False
        outs = self.setup.goal.outs
        if rule.outs_left and (outs is None or outs - play.before.outs > rule.outs_left):
            return False
        flight = play.flight
        if rule.short_by is not None:
            if flight is None:
                return False
            wall, _ = self.setup.park.wall.at(field_angle(*flight.landing[::2]))
            if wall - flight.distance > rule.short_by:
                return False
        mark = self.mark(play.before)
        return mark is None or (flight is not None and mark.holds(flight.landing))


def equipped(setup: RoundSetup, items: Sequence[Item], batting: BattingTuning) -> RoundSetup:
    """The round as a batter who owns `items` plays it."""
    batter, goal = setup.batter, setup.goal
    for item in items:
        batter = replace(
            batter, **{name: getattr(batter, name) + add for name, add in vars(item.stats).items()}
        )
        if goal.outs is not None:
            goal = replace(goal, outs=goal.outs + item.outs)
    setup = replace(setup, batter=batter, goal=goal)
    active = (item for item in items if item.on_contact or item.in_flight or item.on_result)
    return replace(setup, hooks=(*setup.hooks, *(Perk(item, setup, batting) for item in active)))


def marks(setup: RoundSetup, tally: Tally) -> list[Mark]:
    """The places on the field that pay for the next pitch."""
    lit = (hooks.mark(tally) for hooks in setup.hooks if isinstance(hooks, Perk))
    return [mark for mark in lit if mark]
