"""A bot's plays straight from the rules, with no world, and with the costly steps remembered."""

from dataclasses import replace
from functools import reduce

from beanball.content import Content
from beanball.derby.bot import SwingPlan
from beanball.games.tour.style import TourBot
from beanball.shop.equip import rule_of
from rules.effects import overrides
from rules.flight import Flight
from rules.maths import Vec2
from rules.pitch import Pitch
from rules.play import Play
from rules.setup import RoundSetup, Umpire
from rules.swing import Hit, Swing, at_clock
from rules.throwing import reacted

_SECONDS_A_PITCH = 7.3
"""The park's clock is made up, which is all that sets these plays apart from a real round's."""
_FLIGHT_HOOKS = "on_flight", "force", "ground_force"


class Rehearsal:
    """Plays pitches for bots of one skill. A pitch or a hit that comes again is not worked out again."""

    def __init__(self, content: Content) -> None:
        self._content = content
        self._plans: dict[object, tuple[list[Vec2], SwingPlan]] = {}
        self._flights: dict[object, Flight] = {}

    def play(self, setup: RoundSetup, bot: TourBot) -> Play:
        """Plays the pitch at which a setup starts."""
        if (rule := rule_of(setup)) and rule.wall_rises:
            wall = rule.wall_after(setup.park.wall, setup.tally.home_runs)
            setup = replace(setup, park=replace(setup.park, wall=wall))
        umpire, before = setup.umpire(self._content.effects, self._content.tuning), setup.tally
        pitch, plan = self._faced(setup, umpire.pitch(setup.first_pitch), bot)
        pressed = bot.press(pitch, plan, setup, before)
        if pressed is None or (start := umpire.swing_start(pitch, pressed)) is None:
            return umpire.decide(pitch, None, None, None, before)
        pitch = umpire.swung_at(pitch, start)
        swing = umpire.swing(pitch, start, plan.aim, bot.hold(setup, before))
        hit = umpire.hit(pitch, swing)
        flight = self._flight(umpire, pitch, hit, swing) if hit else None
        return umpire.decide(pitch, swing, hit, flight, before)

    def _faced(self, setup: RoundSetup, pitch: Pitch, bot: TourBot) -> tuple[Pitch, SwingPlan]:
        key = setup.seed, setup.pitcher.id, pitch.number, pitch.throw, pitch.label, pitch.decoys
        if key not in self._plans:
            faced, plan = bot.face(pitch)
            self._plans[key] = [each.aim for each in faced.reactions], plan
        aims, plan = self._plans[key]
        return reduce(reacted, aims, pitch), plan

    def _flight(self, umpire: Umpire, pitch: Pitch, hit: Hit, swing: Swing) -> Flight:
        setup = umpire.setup
        carried = setup.pitcher.modifiers + setup.batter.modifiers
        acting = [each.values for each in carried if any(overrides(each.hooks, n) for n in _FLIGHT_HOOKS)]
        park = setup.park.id, setup.park.wall.posts[0].height, umpire.broken
        key = park, hit, swing.hold, pitch.label, repr(acting)
        if key not in self._flights:
            timed = at_clock(hit, pitch.number * _SECONDS_A_PITCH)
            self._flights[key] = umpire.flight(pitch, timed, swing, holds=[(0.0, 0.0)])
        return self._flights[key]
