"""Carries out an item's or a rule's `on_flight`."""

import math
from typing import NamedTuple

from components.on_flight import OnFlight
from rules.flight_events import Answer, Break, FlightEvent, Later, Redirect, Split
from rules.homing import course_to, sees
from rules.maths import Vec3, heading_of, is_fair, velocity_of
from rules.solids import is_below
from systems import HookSystem
from systems.triggers.conditions import left_the_bat_as

_FASTEST, _SEEKING_SPEED = 70, 30
"""In m/s."""
_SPREAD, _CONE = 9, 50
"""Degrees between the balls of a split, and to either side of a ball that seeks."""
_SIGHT = 1.0
"""How far it sees, as a share of how far it has flown, so that it works alike in any gravity."""
_AIM_EVERY_S, _MOST_AIMS = 0.5, 10
_LEVEL = 0.5
"""A surface faces up by at least this much for a touch on it to be a landing."""


class _Chase(NamedTuple):
    """What a ball that seeks needs to know when it next aims."""

    path: str
    start: FlightEvent


class TrickSystem(HookSystem[OnFlight]):
    """Applies a trick. It is apart from `ItemSystem`, since an `on_flight` hook slows every flight."""

    def on_flight(self, event: FlightEvent) -> list[Answer]:
        trick = self.component
        if isinstance(event.note, _Chase):
            return self._chase(event, event.note)
        done = sum(act.by == self.context.id for act in event.acts)
        if done >= trick.most or not self._is_due(event) or not left_the_bat_as(trick.when, event):
            return []
        near = (
            each for each in self.context.targets if math.dist(each.position, event.position) < trick.blast
        )
        answers: list[Answer] = [Break(each.path) for each in near] if trick.blast else []
        return answers + (self._seek(event) if trick.seek else []) + self._send_on(event)

    def _is_due(self, event: FlightEvent) -> bool:
        at, now = self.component.at, [act for act in event.acts if act.time == event.t]
        if not event.on_the_fly or (at != "apex" and not is_fair(event.position)):
            return False
        if self.component.cleared and event.live:
            return False
        if at == "landing":
            return event.kind == "touch" and event.normal[1] >= _LEVEL
        if at == "target":
            struck = event.kind == "touch" and any(is_below(event.path, each) for each in self.context.broken)
            return struck or any(act.broke for act in now)
        if at == "toy":
            return any(act.by_a_toy for act in now)
        return bool(now) if at == "trick" else event.kind == at

    def _send_on(self, event: FlightEvent) -> list[Answer]:
        trick, (x, y, z) = self.component, event.position
        speed, launch, direction = heading_of(event.velocity)
        speed, direction = min(speed * trick.speed, max(speed, _FASTEST)), direction + trick.turn
        # A ball that is still on its way into the ground has to be sent on upward.
        launch = (
            trick.launch if trick.launch is not None else abs(launch) if event.kind == "touch" else launch
        )
        # New balls fan out to each side in turn, starting toward centre field.
        inward = -math.copysign(_SPREAD, direction)
        sides = ((each // 2 + 1) * (-1) ** each * inward for each in range(trick.split - 1))
        answers: list[Answer] = [Split(velocity_of(speed, launch, direction + side)) for side in sides]
        if trick.sends_on or trick.leap:
            right, _, ahead = velocity_of(trick.leap, 0, direction)
            answers.append(Redirect((x + right, y, z + ahead), velocity_of(speed, launch, direction)))
        return answers

    def _seek(self, event: FlightEvent) -> list[Answer]:
        wall, places = self.context.round.park.wall, self._places()
        reach = _SIGHT * math.dist(event.position, event.hit.origin)
        seen = [
            (math.dist(place, event.position), path)
            for path, place in places.items()
            if sees(event, place, reach, _CONE) and not wall.holds(place)
        ]
        return self._chase(event, _Chase(min(seen)[1], event)) if seen else []

    def _chase(self, event: FlightEvent, chase: _Chase) -> list[Answer]:
        """Aims afresh, until the ball is all but there, touches anything, or something else acts on it."""
        start, goal = chase.start, self._places().get(chase.path)
        if goal is None or event.touches > start.touches + (start.kind == "touch"):
            return []
        if any(act.time > start.t for act in event.acts) or event.t > start.t + _MOST_AIMS * _AIM_EVERY_S:
            return []
        aim = Redirect(velocity=course_to(goal, event.position, _SEEKING_SPEED, self.context.round))
        is_far = math.dist(goal, event.position) > _SEEKING_SPEED * _AIM_EVERY_S
        return [aim, Later(_AIM_EVERY_S, chase)] if is_far else [aim]

    def _places(self) -> dict[str, Vec3]:
        """Where each thing that the trick seeks is now, by its path."""
        if self.component.seek == "target":
            return {each.path: each.position for each in self.context.targets}
        park, places = self.context.round.park, {}
        toys = [each.hooks.only_at for each in park.modifiers if each.hooks.only_at]
        for solids in filter(None, (park.solids, park.areas)):
            bonuses = [each.path for each in solids.things if each.bonus]
            for path in toys if self.component.seek == "toy" else bonuses:
                if parts := solids.below(path):
                    places[path] = solids.shapes.middle(parts, self.context.clock)
        return places
