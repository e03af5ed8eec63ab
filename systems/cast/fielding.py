"""At each contact, gives every fielder and the fan a routine that acts out the result."""

import math

from components import signals
from components.at_bat import AtBat
from components.cast import Fan, Fielder, Routine
from components.hit_flight import HitFlight, arrival_s
from engine.node import Node
from engine.schedule import System
from engine.values import Vec3
from engine.visuals import Crowd
from engine.world import World
from rules.flight import Flight
from rules.play import Cost, Play, Result
from systems.cast import plays
from systems.cast.errand import Errand, apart, yaw_toward
from systems.cast.plays import Runner

_FAN_WAITS_S = 0.8
"""How long a home run may rattle about before the fan has it."""
_FAN_REACH = 1.85
_IN_A_CROWD = 12.0
"""Metres from a crowd's origin."""


class FieldingSystem(System):
    def __init__(self, world: World) -> None:
        super().__init__(world)
        world.signals.connect(signals.CONTACT, self._on_contact)

    def _on_contact(self, play: Play) -> None:
        hit, wall = self.world.single(HitFlight), self.world.single(AtBat).setup.park.wall
        assert play.flight is not None
        fielders = {
            Runner(fielder.home, fielder.speed, node.transform.scale[0], wall): node
            for _, (node, fielder) in self.world.query(Node, Fielder)
        }
        routines, hit.taken_s = _routines(list(fielders), play, play.flight)
        for runner, node in fielders.items():
            node.add(routines.get(runner) or Routine(places=(runner.home,) * 2))
        for _, (node, _) in self.world.query(Node, Fan):
            node.add(Routine(places=(node.transform.position,) * 2))
            if play.flight.home_run and (found := self._souvenir(play.flight, node.transform.scale[0])):
                routine, hit.taken_s = found
                node.add(routine)

    def _souvenir(self, flight: Flight, size: float) -> tuple[Routine, float] | None:
        """The fan's routine and when it has the ball. None if that comes down where nobody could stand."""
        crowds = self.world.transforms.matrices[[node.row for _, (node, _) in self.world.query(Node, Crowd)]]
        seats: list[Vec3] = crowds[:, :3, 3].tolist()
        floors = [
            touch
            for touch in flight.touches
            if touch.time >= max(flight.decided_s, _last_target_s(flight))
            and flight.position_at(touch.time - 0.02)[1]
            > touch.position[1]
            <= flight.position_at(touch.time + 0.02)[1]
            and (
                touch.position[1] < 0.2
                or any(math.dist(touch.position, seat) < _IN_A_CROWD for seat in seats)
            )
        ]
        if not floors:
            return None
        soon = [touch for touch in floors if touch.time < arrival_s(flight) + _FAN_WAITS_S]
        touch = soon[-1] if soon else floors[0]
        since = max([flight.decided_s, *(each.time for each in flight.touches if each.time < touch.time)])
        times = (touch.time - (touch.time - since) * share / 200 for share in range(100, -1, -1))
        t = next(t for t in times if flight.position_at(t)[1] <= touch.position[1] + _FAN_REACH * size)
        errand = Errand(touch.position, 0.01)
        faces = yaw_toward(touch.position, flight.position_at(t - 0.3))
        errand.do("wait", faces)
        errand.stay(t - 0.3)
        errand.do("catch", faces, cue=t)
        errand.stay(t + 0.2)
        errand.do("show", "camera")
        return errand.routine(takes=True), t


def _routines(runners: list[Runner], play: Play, flight: Flight) -> tuple[dict[Runner, Routine], float]:
    """For those who move, with the instant at which one of them takes the ball."""
    if not runners:
        return {}, math.inf
    is_out = play.result is Result.OUT and (play.award.cost is Cost.OUT or play.is_test)
    on_the_fly = plays.catch(runners, flight) if is_out and not _last_target_s(flight) else None
    reached = on_the_fly or (
        None if flight.cleared else plays.pick_up(runners, flight, _last_target_s(flight))
    )
    t, taken_s = flight.decided_s, math.inf
    point = flight.wall.position if flight.wall else flight.landing
    first = min(runners, key=lambda runner: apart(runner.home, point))
    if not flight.fair:
        routine = plays.backing_up(first, point, t)
    elif flight.cleared:
        routine = plays.watching_it_go(first, flight)
    elif reached and is_out:
        first, taken_s = reached
        routine, t, point = plays.taking(first, flight, taken_s), taken_s, flight.position_at(taken_s)
    else:
        first, t = plays.catch(runners, flight) or reached or (first, t)
        routine, point = plays.missing(first, flight, t), flight.position_at(t)
    routines = {first: routine}
    if flight.fair and (others := [runner for runner in runners if runner is not first]):
        second = min(others, key=lambda runner: apart(runner.home, point))
        routines[second] = plays.backing_up(second, point, t)
    return routines, taken_s


def _last_target_s(flight: Flight) -> float:
    """Nobody takes a ball that has still to strike something that pays. 0 if it strikes none."""
    return max((touch.time for touch in flight.touches if touch.solid and touch.solid.target), default=0)
