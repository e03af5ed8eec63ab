"""Gives every fielder and the fan a routine that acts out each hit's result."""

import math

from components.at_bat import AtBat
from components.cast import PLANNED_S, Fan, Fielder, Routine
from components.hit_flight import HitFlight, arrival_s, last_break_s
from engine import Node, Sightlines, System, World
from rules.flight import Flight
from rules.play import Cost, Play, Result
from rules.wall import WallLine
from systems.cast import fan, plays
from systems.cast.plays import Runner
from systems.cast.ways import apart


class FieldingSystem(System):
    """Chooses who goes for a hit, and how. `RoutineSystem` shows it."""

    def __init__(self, world: World) -> None:
        super().__init__(world)
        self._planned: Flight | None = None

    def process(self, dt: float) -> None:
        at_bat, hit = self.world.single(AtBat), self.world.single(HitFlight)
        due = hit.flight is not self._planned and at_bat.picture_time - hit.start > PLANNED_S
        if due and at_bat.play and hit.flight:
            self._planned = hit.flight
            self._plan(at_bat.play, hit.flight, hit, at_bat.setup.park.wall)

    def _plan(self, play: Play, flight: Flight, hit: HitFlight, wall: WallLine) -> None:
        scenery = self.world.single(Sightlines)
        fielders = {
            Runner(fielder.home, fielder.speed, node.transform.scale[0], wall, scenery): node
            for _, (node, fielder) in self.world.query(Node, Fielder)
        }
        routines, hit.taken_s = _routines(list(fielders), play, flight)
        for runner, node in fielders.items():
            node.add(routines[runner])
        for _, (node, spectator) in self.world.query(Node, Fan):
            node.add(Routine(places=(node.transform.position,) * 2))
            after = last_break_s(flight)
            if flight.home_run and (found := fan.souvenir(self.world, flight, spectator.size, after)):
                hit.taken_s, node.transform.scale = found.time, (found.size,) * 3
                if found.place:
                    node.add(fan.holding_it_up(flight, found.time, found.place))


def _routines(runners: list[Runner], play: Play, flight: Flight) -> tuple[dict[Runner, Routine], float]:
    """For each, with the instant at which one of them takes the ball."""
    if not runners:
        return {}, math.inf
    is_out = play.result is Result.OUT and (play.award.cost is Cost.OUT or play.is_test)
    breaks = last_break_s(flight)  # nobody takes a ball that has still to strike something that pays
    on_the_fly = plays.catch(runners, flight) if is_out and not breaks else None
    reached = on_the_fly or (None if flight.cleared else plays.pick_up(runners, flight, breaks))
    t, taken_s = flight.decided_s, math.inf
    point = flight.wall.position if flight.wall else flight.spot
    first = min(runners, key=lambda runner: apart(runner.home, point))
    if not flight.fair:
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
    routines = {runner: plays.looking_on(runner, point) for runner in runners} | {first: routine}
    if flight.fair and (others := [runner for runner in runners if runner is not first]):
        second = min(others, key=lambda runner: apart(runner.home, point))
        routines[second] = plays.backing_up(second, point, t)
    return routines, taken_s
