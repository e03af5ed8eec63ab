"""A batter who sees only the ball and the ring, and sees them late."""

from collections import deque
from dataclasses import dataclass

from beanball.derby.clock import Clock
from beanball.derby.person import PLACE_DIGITS, TIME_DIGITS
from components.at_bat import AtBat, Phase
from rules.hint import Ring, closed_at, opacity_at, ring_at
from rules.inputs import Aim, Hold, Input, Press
from rules.luck import Luck, Stream
from rules.maths import Vec2, lerp
from rules.pitch import Pitch
from rules.swing import arrival
from rules.throwing import reacted
from rules.tuning import Tuning

_GLANCE_S = 1 / 50
_FAINTEST = 0.3
"""It loses sight of anything less solid."""
_WIDEST = 0.75
"""Metres from the plate's middle. It takes a pitch whose ring is further out, as one at the batter is."""


@dataclass(frozen=True)
class SwingPlan:
    """A bot's swing at one pitch."""

    pressed: float | None
    """None if it takes the pitch."""
    aim: Vec2
    """As the swing is settled."""
    hold: Vec2


class Bot:
    """Bats with a player's errors. They depend on the seed and the pitch, never on the frame rate."""

    def __init__(self, tuning: Tuning, skill: str, seed: int, hold: Vec2 = (0.0, 0.0)) -> None:
        self._tuning, self._skill, self._seed, self._hold = tuning, tuning.bots.skills[skill], seed, hold
        self._pitch: Pitch | None = None
        self._released = False
        self._queue: deque[Input] = deque()
        self._seen: tuple[Pitch, int, Ring] | None = None
        """The latest glance's answer, or each glance of a long, unseen flight would look all the way back."""

    def next(self, at_bat: AtBat, clock: Clock, until: float) -> Input | None:
        if at_bat.phase not in (Phase.WINDUP, Phase.PITCH):
            return None
        pitch, known = at_bat.pitch, self._pitch
        if known is None or known.number != pitch.number or (self._released and at_bat.phase is Phase.WINDUP):
            self._pitch, self._queue = pitch, deque(self._inputs(pitch))
        elif known is not pitch and at_bat.phase is Phase.PITCH:
            # What it has done so far followed from what it had seen, which a changed pitch agrees with.
            self._pitch, self._queue = pitch, deque(e for e in self._inputs(pitch) if e.time >= at_bat.time)
        self._released = at_bat.phase is Phase.PITCH
        return self._queue.popleft() if self._queue and self._queue[0].time <= until else None

    def plan(self, pitch: Pitch) -> SwingPlan:
        """Plans the bot's press, aim and hold for a pitch, as `Umpire.play` takes them."""
        pressed, error = self._press_and_error(pitch)
        settled = arrival(pitch, pressed, self._tuning.batting)[0]
        aim = self._aim(pitch, self._glance_before(settled), error)
        return SwingPlan(pressed if self._swings(pitch, pressed) else None, (aim.x, aim.y), self._hold)

    def face(self, pitch: Pitch) -> tuple[Pitch, SwingPlan]:
        """Plans a swing with no round. A pitch that reacts reads the aim that the bot has so far."""
        while len(pitch.reactions) < len(pitch.instants):
            pitch = reacted(pitch, self.plan(pitch).aim)
        return pitch, self.plan(pitch)

    def _inputs(self, pitch: Pitch) -> list[Input]:
        pressed, error = self._press_and_error(pitch)
        first = -round(self._tuning.pacing.windup_s / _GLANCE_S)
        last = int((pressed + self._tuning.batting.swing_s) / _GLANCE_S)
        aims = [self._aim(pitch, glance, error) for glance in (first, *range(last + 1))]
        inputs: list[Input] = [Hold(pitch.number, aims[0].time, *self._hold), *aims]
        if self._swings(pitch, pressed):
            inputs.append(Press(pitch.number, pressed))
        return sorted(inputs, key=lambda event: event.time)

    def _swings(self, pitch: Pitch, pressed: float) -> bool:
        return abs(self._last_seen(pitch, self._glance_before(pressed)).centre[0]) < _WIDEST

    def _press_and_error(self, pitch: Pitch) -> tuple[float, Vec2]:
        luck = Luck(self._seed, Stream.BOT, pitch.number)
        late, along, under = self._skill.errors(luck)
        return round(max(self._judge_press(pitch) + late, 0), TIME_DIGITS), (along, under)

    def _judge_press(self, pitch: Pitch) -> float:
        """Watches until it must commit. The ball's pace may be a lie, which the ring half believes."""
        tuning, glance, press = self._tuning, 0, pitch.flight_s
        while True:
            glance += 1
            t = glance * _GLANCE_S
            if opacity_at(pitch, t, tuning.hint) >= _FAINTEST:
                by_ring = closed_at(pitch, t, tuning.hint)
                by_ball = 1 + pitch.position_at(t)[2] / tuning.pitching.distance
                if (gone := lerp(by_ring or by_ball, by_ball, tuning.bots.trust_in_pace)) > 0:
                    press = t / gone - tuning.batting.swing_s / 2
            if press < self._acts_at(glance + 1) or t > pitch.flight_s:
                return max(press, self._acts_at(glance))

    def _aim(self, pitch: Pitch, glance: int, error: Vec2) -> Aim:
        x, y = self._last_seen(pitch, glance).centre
        place = round(x - error[0], PLACE_DIGITS), round(y - error[1], PLACE_DIGITS)
        return Aim(pitch.number, self._acts_at(glance), *place)

    def _last_seen(self, pitch: Pitch, glance: int) -> Ring:
        for back in range(glance, min(glance, 0) - 1, -1):
            if self._seen and self._seen[0] is pitch and self._seen[1] == back:
                ring = self._seen[2]
                break
            if (ring := ring_at(pitch, back * _GLANCE_S, self._tuning.hint)).opacity >= _FAINTEST:
                break
        self._seen = pitch, glance, ring
        return ring

    def _glance_before(self, time: float) -> int:
        """The latest that it has acted on by then."""
        glance = int((time - self._tuning.bots.reaction_s) // _GLANCE_S)
        return glance + (self._acts_at(glance + 1) <= time)

    def _acts_at(self, glance: int) -> float:
        return round(glance * _GLANCE_S + self._tuning.bots.reaction_s, TIME_DIGITS)
