"""Gives every fielder and fan a routine that acts out each hit's result."""

import math
from collections.abc import Generator, Iterator
from dataclasses import replace

from components import signals
from components.at_bat import AtBat
from components.cast import PLANNED_S, Fan, Fielder, Routine
from components.hit_flight import HitFlight, arrival_s, last_break_s, sunk_s
from components.show_signals import fielding_planned
from engine import Node, Sightlines, System, World
from rules.flight import Flight
from rules.play import Cost, Play, Result
from systems import LONG_FRAME_S, NEW_FLIGHT
from systems.cast import fan, plays
from systems.cast.plays import Runner
from systems.cast.ways import Liquids, apart


class FieldingSystem(System):
    """Chooses who goes for each ball of a hit, and how. `RoutineSystem` shows it.

    While a hit can be steered they only run under it. At each change they plan on from where they are.
    """

    def __init__(self, world: World) -> None:
        super().__init__(world)
        self._at_bat, self._hit = world.single(AtBat), world.single(HitFlight)
        self._planned: Flight | None = None
        self._planning: Iterator[None] | None = None
        """What is left of the plan. It takes a frame for each way that it finds, so that no frame is long."""
        self._under_way = self._open = False
        """Whether the hit has had a plan, and whether that was made while it could be steered."""
        world.signals.connect(signals.CONTACT, self._on_contact)

    def process(self, dt: float) -> None:
        at_bat, hit = self._at_bat, self._hit
        if hit.flight is not self._planned and hit.flight and at_bat.play:
            if (t := at_bat.picture_time - hit.start) > PLANNED_S:
                self._planned, self._open = hit.flight, at_bat.steers_read is not None
                self._planning = self._plan(at_bat, at_bat.play, hit, t if self._under_way else None)
        elif self._open and at_bat.steers_read is None and hit.flight and at_bat.play:
            t, self._open = at_bat.time - hit.start, False
            self._planning = self._plan(at_bat, at_bat.play, hit, t)
        while self._planning:
            if hit.flight is not self._planned or next(self._planning, True):
                self._planning = None
            elif dt < LONG_FRAME_S:
                break
        if not (self._planning or self._open) and (hit.flight is None or hit.flight is self._planned):
            self.sleep(*NEW_FLIGHT)

    def _on_contact(self, _: Play) -> None:
        self._under_way = self._open = False
        self._hit.others_taken_s.clear()
        for _entity, (routine,) in self.world.query(Routine):  # the new ones take a few frames to come
            routine.acts, routine.takes = (), False
        for _entity, (node, spectator) in self.world.query(Node, Fan):
            if spectator.another is None:
                node.remove()

    def _plan(self, at_bat: AtBat, play: Play, hit: HitFlight, now: float | None) -> Iterator[None]:
        assert hit.flight and hit.hit
        flight, park, scenery = hit.flight, at_bat.setup.park, self.world.single(Sightlines)
        liquids, self._under_way = Liquids(park.solids, hit.hit.clock), True
        fielders, earlier = {}, {}
        for _, (node, fielder, routine) in self.world.query(Node, Fielder, Routine):
            place = fielder.home if now is None else routine.place_at(now)
            size, waits_s = node.transform.scale[0], play.award.watch_s
            runner = Runner(place, fielder.speed, size, park.wall, scenery, liquids, now, node.name, waits_s)
            fielders[runner], earlier[runner] = node, routine
        free = list(fielders)
        for ball in (flight, *flight.others):
            yield
            routines, taken_s = yield from _routines(free, play, ball, self._open)
            for runner, routine in routines.items():
                routine.ball = ball.ball
                fielders[runner].add(routine if now is None else earlier[runner].then(now, routine))
            free = [runner for runner in free if runner is not next(reversed(routines))] if routines else free
            if ball.home_run and ball is flight:
                yield
            taken_s = min(taken_s, self._send_a_fan(ball, ball is flight, liquids))
            if ball is flight:
                hit.taken_s = taken_s
            else:
                hit.others_taken_s[ball.ball] = taken_s
        self.world.signals.emit(fielding_planned, None)

    def _send_a_fan(self, ball: Flight, best: bool, liquids: Liquids) -> float:
        """Returns the time at which a home run is taken or sticks, or else infinity."""
        for _, (node, spectator) in self.world.query(Node, Fan):
            if spectator.another is None:
                continue
            if best:
                node.add(Routine(places=(node.transform.position,) * 2))
            gone = ball.home_run and not self._open and not _is_stopped(ball)
            if found := gone and fan.souvenir(self.world, ball, spectator.size, liquids):
                if found.place:
                    node = node if best else spectator.another()
                    node.transform.scale = (found.size,) * 3
                    node.add(replace(fan.holding_it_up(ball, found.time, found.place), ball=ball.ball))
                return found.time
        return math.inf


def _routines(
    runners: list[Runner], play: Play, flight: Flight, steering: bool
) -> Generator[None, None, tuple[dict[Runner, Routine], float]]:
    """Plans for one ball, and gives the instant at which it is taken. Whoever goes for it comes last."""
    if not runners:
        return {}, math.inf
    is_out = play.result is Result.OUT and (play.award.cost is Cost.OUT or play.is_test)
    is_best = flight is play.flight
    on_the_fly = (
        plays.catch(runners, flight) if is_out and not steering and not last_break_s(flight) else None
    )
    reached = on_the_fly or (
        None if flight.cleared or steering or _is_stopped(flight) else plays.pick_up(runners, flight)
    )
    t, taken_s = flight.decided_s, math.inf
    point = flight.wall.position if flight.wall else flight.spot
    first = min(runners, key=lambda runner: apart(runner.home, point))
    lost = _is_stopped(flight) or sunk_s(flight) < math.inf
    if steering:
        routine = plays.tracking(first, flight)
    elif not flight.fair or (lost and not reached and not flight.cleared):
        routine = plays.backing_up(first, point, t)
    elif flight.cleared:
        routine = plays.watching_it_go(first, t, point)
    elif reached and is_out:
        first, taken_s = reached
        routine, t, point = plays.taking(first, flight, taken_s), taken_s, flight.position_at(taken_s)
    else:
        could = plays.catch(runners, flight)
        first, t = (could[0], arrival_s(flight)) if could else reached or (first, t)
        routine, point = plays.missing(first, flight, t), flight.position_at(t)
    others = [runner for runner in runners if runner is not first and is_best]
    routines = {runner: plays.looking_on(runner, point) for runner in others}
    if flight.fair and others:
        yield
        second = min(others, key=lambda runner: apart(runner.home, point))
        routines[second] = plays.backing_up(second, point, t)
    return routines | {first: routine}, taken_s


def _is_stopped(flight: Flight) -> bool:
    """A ball that a hook has stopped is left alone, since it may have blown up or stuck fast."""
    return any(turn.kind == "stop" for turn in flight.turns)
