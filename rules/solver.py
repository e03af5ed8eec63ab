"""Solves a hit that hooks may act on: it raises each event in turn, and carries out the answers."""

from bisect import insort
from collections.abc import Sequence
from dataclasses import replace

from rules.ball_in_flight import BallInFlight, Due, entries_of
from rules.effects import AnyHooks, overriding
from rules.flight_events import (
    MOST_BALLS,
    MOST_EVENTS,
    Answer,
    Break,
    Dropped,
    FlightAct,
    FlightChange,
    FlightEvent,
    Later,
    Redirect,
    Split,
    Stop,
)
from rules.leg import fly_leg
from rules.maths import Vec2, Vec3
from rules.solids import Touch, is_below
from rules.specs import ParkSpec
from rules.swing import TEST_SWING, Hit, Swing
from rules.tuning import FlightTuning

_SAME_TIME = 1e-9
_LAST_STEPS = 4
"""A leg needs a few steps of the flight's time left to be flown in."""


class Solver:
    """Flies all the balls of one hit together, in the order of time, so that a target breaks only once.

    `holds` are the keys at each steer. Past their end, the last is taken to be held still.
    """

    def __init__(
        self,
        hit: Hit,
        park: ParkSpec,
        tuning: FlightTuning,
        hooks: Sequence[AnyHooks],
        swing: Swing | None,
        holds: Sequence[Vec2],
    ) -> None:
        self._hit, self._park, self._tuning, self._hooks, self._swing = hit, park, tuning, hooks, swing
        self._holds = tuple(holds) or (swing.hold if swing else (0.0, 0.0),)
        self._listening = overriding("on_flight", hooks)
        self._raised, self._now, self._broken = 0, 0.0, frozenset[str]()
        self._due: list[list[Due]] = []
        self._named: list[tuple[Due, AnyHooks, int | None]] = []
        self.balls: list[BallInFlight] = []
        self.breaks: list[Touch] = []
        """Each target that a `Break` has broken, as a touch at its middle."""
        self.steers: list[tuple[float, Vec2]] = []
        """Each time at which the keys were read, with those keys."""
        self.dropped: list[Dropped] = []
        leg = fly_leg(hit, park, tuning, hooks)
        self._set(BallInFlight(0, hit, leg, entries_of(leg, park.areas, hit.clock)))
        if self._listening:
            self._run()

    def _run(self) -> None:
        for each in self._listening:
            for time in sorted(set(each.moments(self._hit))):
                self._name(Due(time, "moment"), each)
            for time in sorted(set(each.steers(self._hit))):
                self._name(Due(time, "steer"), each)
        while True:
            waiting = [(due[0].time, number) for number, due in enumerate(self._due) if due]
            if self._named and (not waiting or self._named[0][0].time < min(waiting)[0]):
                due, hooks, ball = self._named.pop(0)
                self._now = due.time
                if ball is None:
                    self._raise_for_all(due, hooks)
                elif (back := self.balls[ball].leg.times[0]) > due.time + _SAME_TIME:  # it is being carried
                    self._name(due._replace(time=back), hooks, ball)
                else:
                    self._raise(ball, due._replace(time=max(due.time, back)), [hooks])
            elif waiting:
                self._now, number = min(waiting)
                self._meet(number, self._due[number].pop(0))
            else:
                return

    def _name(self, due: Due, hooks: AnyHooks, ball: int | None = None) -> None:
        """Keeps a time that a hook has named, for one ball or for all."""
        insort(self._named, (due, hooks, ball), key=lambda each: each[0].time)

    def _raise_for_all(self, due: Due, hooks: AnyHooks) -> None:
        moving = [each for each in self.balls if each.leg.times[0] <= due.time < each.leg.rest_s]
        if due.kind == "steer":
            moving = [each for each in moving if each.is_live(due.time)]
            if moving and self._raised < MOST_EVENTS and (not self.steers or self.steers[-1][0] < due.time):
                self.steers.append((due.time, self._holds[min(len(self.steers), len(self._holds) - 1)]))
        for ball in moving:
            self._raise(ball.number, due, [hooks])

    def _meet(self, number: int, due: Due) -> None:
        solid = due.touch.solid if due.touch else None
        if solid and solid.target and due.kind == "touch":
            self._break(solid.target.path, by=number)
        path = solid.path if solid else None
        hearing = [
            each
            for each in self._listening
            if each.only_at is None or (path is not None and is_below(path, each.only_at))
        ]
        self._raise(number, due, hearing)

    def _raise(self, number: int, due: Due, hearing: Sequence[AnyHooks]) -> None:
        if not hearing:
            return
        self._raised += 1
        last = self._tuning.limit_s - _LAST_STEPS * self._tuning.step_s
        if self._raised > MOST_EVENTS or due.time > last:
            limit = (
                f"{MOST_EVENTS} events" if self._raised > MOST_EVENTS else f"{self._tuning.limit_s:g} seconds"
            )
            if self.balls[number].turns or number or due.kind == "moment":
                self._drop(hearing[0], f"a hit has at most {limit}, so it was not asked again", True)
            return
        ball = self.balls[number]
        event = first = self._event(ball, due)
        turn: FlightChange | None = None
        for each in hearing:
            now = replace(each.context, flight_clock=self._hit.clock + due.time, broken=self._broken)
            answers = each.with_context(now).on_flight(event)
            if act := self._act_of(each, event, answers):
                ball = self.balls[number] = replace(self.balls[number], acts=(*ball.acts, act))
                event = replace(event, acts=ball.acts)
            for answer in answers:
                if isinstance(answer, Break):
                    self._break_for(each, answer.path)
                elif isinstance(answer, Later):
                    self._name(Due(due.time + answer.seconds, "moment", note=answer.note), each, number)
                elif isinstance(answer, Split) and len(self.balls) >= MOST_BALLS:
                    self._drop(each, f"a hit has at most {MOST_BALLS} balls, so a Split was dropped", True)
                elif isinstance(answer, Split):
                    split = FlightChange(due.time, "split", first.position, event.position, now.id)
                    self._send_on(replace(ball, number=len(self.balls)), split, answer.velocity)
                elif turn and turn.kind == "stop":
                    self._drop(each, f"a {type(answer).__name__} after a Stop does nothing")
                elif isinstance(answer, Stop):
                    turn = FlightChange(due.time, "stop", first.position, first.position, now.id)
                elif isinstance(answer, Redirect):
                    x, y, z = event.position if answer.position is None else _floats(answer.position)
                    position, seconds = (
                        (x, max(y, 0.0), z),
                        min(answer.seconds + (turn.seconds if turn else 0), last - due.time),
                    )
                    velocity = event.velocity if answer.velocity is None else _floats(answer.velocity)
                    event = replace(event, position=position, velocity=velocity)
                    note = turn.note if turn and answer.note is None else answer.note
                    turn = FlightChange(due.time, "redirect", first.position, position, now.id, seconds, note)
        if turn:
            self._send_on(self.balls[number], turn, event.velocity)

    def _act_of(self, hooks: AnyHooks, event: FlightEvent, answers: Sequence[Answer]) -> FlightAct | None:
        idle = (Later, Split) if len(self.balls) >= MOST_BALLS else Later
        if all(isinstance(each, idle) for each in answers):
            return None
        by = hooks.context.id
        if event.kind in ("moment", "steer") and any(act.by == by for act in event.acts):
            return None
        broke = any(isinstance(each, Break) for each in answers)
        return FlightAct(event.t, event.position, by, hooks.only_at is not None, broke)

    def _event(self, ball: BallInFlight, due: Due) -> FlightEvent:
        touch, solid = due.touch, due.touch.solid if due.touch else None
        x, y, z = touch.velocity if touch else ball.velocity_at(due.time)
        return FlightEvent(
            kind=due.kind,
            t=due.time,
            position=touch.position if touch else ball.leg.position_at(due.time),
            velocity=(x, 0.0 if due.kind == "apex" else y, z),
            ball=ball.number,
            path=solid.path if solid else "",
            surface=solid.surface if solid else touch.surface if touch else "",
            normal=touch.normal if touch else (0.0, 1.0, 0.0),
            hold=self.steers[-1][1] if due.kind == "steer" else (0.0, 0.0),
            touches=ball.touches_before(due.time),
            live=ball.is_live(due.time),
            on_the_fly=ball.is_on_the_fly(due.time),
            note=due.note,
            turns=ball.turns,
            acts=ball.acts,
            position_at=lambda t: ball.position_at(min(t, due.time)),
            hit=self._hit,
            swing=self._swing or TEST_SWING,
        )

    def _send_on(self, ball: BallInFlight, turn: FlightChange, velocity: Vec3) -> None:
        launch = ball.relaunch(turn.until, turn.to, _floats(velocity), self._tuning)
        ball = ball.cut(turn.time, turn.position, turn, self._park.wall)
        self._set(ball if turn.kind == "stop" else self._flown(replace(ball, launch=launch), self._broken))

    def _flown(self, ball: BallInFlight, broken: frozenset[str]) -> BallInFlight:
        park = self._park.after(broken)
        leg = fly_leg(ball.launch, park, self._tuning, self._hooks).later(ball.leg.times[0])
        return replace(ball, leg=leg, entries=entries_of(leg, park.areas, self._hit.clock))

    def _set(self, ball: BallInFlight, since: float = -1) -> None:
        due = [each for each in ball.events() if each.time > since] if self._listening else []
        self.balls[ball.number : ball.number + 1], self._due[ball.number : ball.number + 1] = [ball], [due]

    def _break_for(self, hooks: AnyHooks, path: str) -> None:
        solids = self._park.solids
        solid = (
            next((each for each in solids.things if each.target and each.target.path == path), None)
            if solids
            else None
        )
        if solids is None or solid is None or solid.target is None:
            self._drop(hooks, f"there is no target '{path}' in this park")
        elif path not in self._broken and path not in solids.broken:
            place = solids.place_of(solid.target, self._hit.clock + self._now)
            self.breaks.append(Touch(self._now, place, 0.0, "solid", solid))
            self._break(path, by=None)

    def _break(self, path: str, by: int | None) -> None:
        """Flies again each other ball that was going to meet a target, which is no longer there to break."""
        self._broken |= {path}
        for ball in self.balls:
            targets = [
                (each.time, each.solid.target.path)
                for each in ball.leg.touches
                if each.solid and each.solid.target
            ]
            if ball.number != by and any(time >= self._now and each == path for time, each in targets):
                own = {each for time, each in targets if time < self._now}
                self._set(self._flown(ball, self._broken - own), since=self._now)

    def _drop(self, hooks: AnyHooks, why: str, at_a_limit: bool = False) -> None:
        if (dropped := Dropped(type(hooks), why, at_a_limit)) not in self.dropped:
            self.dropped.append(dropped)


def _floats(numbers: Vec3) -> Vec3:
    x, y, z = map(float, numbers)
    return x, y, z
