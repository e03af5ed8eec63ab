"""A bot's plays straight from the rules, with no world, and with the costly steps remembered."""

from dataclasses import replace

from beanball.content import Content
from beanball.derby.bot import SwingPlan
from beanball.games.tour.style import TourBot
from components.triggers import Triggered
from rules.context import Context, RoundTerms
from rules.effects import Effect, Modifier
from rules.flight import Flight, judge
from rules.history import History
from rules.pitch import Pitch
from rules.play import Play, Tally
from rules.setup import RoundSetup, Umpire
from rules.solids import ParkSolid, Touch
from rules.swing import Hit, Swing
from rules.throwing import reacted


class Memory:
    """What has been worked out for one skill. A pitch that comes again gets the same swing."""

    def __init__(self) -> None:
        self.pitches: dict[object, tuple[Pitch, SwingPlan]] = {}
        self.plans: dict[object, tuple[Pitch, SwingPlan]] = {}
        self.swings: dict[object, Swing] = {}
        self.flights: dict[object, Flight] = {}


class Rehearsal:
    """Plays any pitch of one round. A hit is followed only until it is judged, so it has no bounces."""

    def __init__(self, content: Content, setup: RoundSetup, bot: TourBot, memory: Memory) -> None:
        self._umpire, self._bot, self._memory = Umpire(setup, content.effects, content.tuning), bot, memory
        self._terms = RoundTerms(setup.park, setup.batter, setup.goal, content.tuning)
        self._modifiers = setup.park.modifiers + setup.pitcher.modifiers + setup.batter.modifiers
        named = [(each.id, each.values) for each in self._modifiers if isinstance(each.values, Triggered)]
        self._mound = setup.seed, setup.park.id, setup.pitcher.id
        self._bent_by = tuple(
            (path, thing.name) for path, thing in named if thing.balls or path.startswith("Pitcher")
        )

    def play(self, number: int, before: Tally, history: History) -> Play:
        umpire, (plain, plan) = self._umpire, self._pitch(number)
        setup, swings = umpire.setup, self._memory.swings
        throws = [throw for _, throw in plain.stack[: len(plain.effects)]] + [plain.throw] * len(
            self._modifiers
        )
        carried: tuple[Effect | Modifier, ...] = *plain.effects, *self._modifiers
        stack = tuple(
            (each.hooks.with_context(Context(setup.seed, number, each.id, (), history, self._terms)), throw)
            for each, throw in zip(carried, throws, strict=True)
        )
        pitch = replace(plain, stack=stack, modifiers=self._modifiers)
        hold = self._bot.hold(setup, before, history)
        start = None if plan.pressed is None else umpire.swing_start(plain, plan.pressed)
        if start is None or self._bot.takes(plain, plan.aim):
            return umpire.decide(pitch, None, None, None, before)
        key = id(plan), umpire.reach(pitch), setup.batter.contact, hold
        if (swing := swings.get(key)) is None:
            swing = swings[key] = umpire.swing(pitch, start, plan.aim, hold)
        hit = umpire.hit(pitch, swing)
        return umpire.decide(pitch, swing, hit, self._flight(pitch, hit, history) if hit else None, before)

    def _pitch(self, number: int) -> tuple[Pitch, SwingPlan]:
        memory, key = self._memory, (self._mound, number, self._bent_by)
        if key not in memory.pitches:
            pitch = self._umpire.pitch(number)
            alike = self._mound, number, pitch.label, pitch.throw.ring, pitch.decoys
            if alike not in memory.plans:
                # A pitch that reacts reads the aim of the swing that the bot would make at it so far.
                while len(pitch.reactions) < len(pitch.instants):
                    pitch = reacted(pitch, self._bot.plan(pitch).aim)
                memory.plans[alike] = pitch, self._bot.plan(pitch)
            memory.pitches[key] = memory.plans[alike]
        return memory.pitches[key]

    def _flight(self, pitch: Pitch, hit: Hit, history: History) -> Flight:
        park, flights = self._terms.park, self._memory.flights
        key = park.id, park.wall.posts[0].height, hit
        if (flight := flights.get(key)) is None:
            (verdict,) = judge([hit], park, self._terms.tuning.flight, pitch.hooks)
            if isinstance(verdict, Flight):  # a hook has acted on it, so it has been flown to rest already
                return verdict
            solid = verdict.target and ParkSolid(verdict.target.path, "", target=verdict.target)
            touches = (Touch(verdict.hang_s, verdict.landing, 0, "solid", solid),) if solid else ()
            flight = flights[key] = Flight(**vars(verdict), times=(), points=(), touches=touches)
        if flight.target and any(flight.target.path in past.award.broke for past in history.this_round):
            return replace(flight, touches=())
        return flight
