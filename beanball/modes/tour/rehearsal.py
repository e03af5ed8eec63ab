"""A bot's plays straight from the rules, with no world, and with the costly steps remembered."""

from dataclasses import replace

from beanball.content import Content
from beanball.derby.bot import Plan
from beanball.modes.tour.style import TourBot
from rules.flight import Flight
from rules.pitch import Pitch
from rules.play import Play, Tally
from rules.setup import RoundSetup, Umpire
from rules.swing import Hit
from rules.throwing import reacted

_MOST_FLIGHTS = 200_000


class Rehearsal:
    """Plays for one skill. A pitch that comes again, with the same balls on it, gets the same swing."""

    def __init__(self, content: Content) -> None:
        self._content = content
        self._plans: dict[object, tuple[Plan, tuple[tuple[float, float], ...]]] = {}
        self._flights: dict[object, Flight] = {}

    def play(self, setup: RoundSetup, number: int, before: Tally, bot: TourBot) -> Play:
        umpire = setup.umpire(self._content.effects, self._content.tuning)
        pitch = umpire.pitch(number)
        key = setup.seed, setup.park.id, setup.pitcher.id, number, pitch.label, pitch.throw.ring, pitch.decoys
        if key not in self._plans:
            self._plans[key] = _planned(pitch, bot)
        plan, aims = self._plans[key]
        for aim in aims:
            pitch = reacted(pitch, aim)
        if bot.takes(pitch, plan.aim) or (start := umpire.swing_start(pitch, plan.pressed)) is None:
            return umpire.decide(pitch, None, None, None, before)
        swing = umpire.swing(pitch, start, plan.aim, bot.hold(setup, before))
        hit = umpire.hit(pitch, swing)
        return umpire.decide(pitch, swing, hit, hit and self._flight(umpire, pitch, hit), before)

    def _flight(self, umpire: Umpire, pitch: Pitch, hit: Hit) -> Flight:
        """One that broke a target is flown again, since the target may be gone."""
        park = umpire.setup.park
        key = park.id, park.wall.posts[0].height, hit
        flight = self._flights.get(key)
        if flight is None or flight.targets:
            flight = umpire.flight(pitch, hit)
            touches = tuple(each for each in flight.touches if each.solid and each.solid.target)
            if len(self._flights) < _MOST_FLIGHTS:
                self._flights.setdefault(key, replace(flight, times=(), points=(), touches=touches))
        return flight


def _planned(pitch: Pitch, bot: TourBot) -> tuple[Plan, tuple[tuple[float, float], ...]]:
    """The swing, and the aims that a pitch which reacts would read on the way: those of a swing at it then."""
    aims = []
    while len(aims) < len(pitch.instants):
        aims.append(bot.bot.plan(pitch).aim)
        pitch = reacted(pitch, aims[-1])
    return bot.bot.plan(pitch), tuple(aims)
