"""The ways in which a special ball, a part of a park, a pitcher or an item may bend the rules."""

from collections.abc import Sequence
from typing import Self

from rules.context import Context
from rules.decoys import Decoy
from rules.effects import does_nothing
from rules.flight_events import Answer, FlightEvent
from rules.luck import Luck
from rules.maths import Vec2, Vec3
from rules.pitch import Throw
from rules.play import Award, Memory, Play
from rules.specs import BatterSpec
from rules.swing import Hit, Swing


class Hooks:
    """Bends the rules of a pitch: override only what you need. They are listed as a pitch meets them.

    A hook must be pure: it is called for any instant, in any order, and keeps nothing between calls.
    `s` is the share of the flight's time that has gone, and `u` the share of the way to the plate.
    """

    context = Context()

    @property
    def only_at(self) -> str | None:
        """The path of a park's entity, if `on_flight` hears only of balls that touch or enter that."""
        return None

    def with_context(self, context: Context) -> Self:
        """Binds the hooks to one pitch's context. Plain hooks need none, and return themselves."""
        return self

    @does_nothing
    def added_balls(self) -> Sequence[str]:
        """Names special balls to add to the pitch as it is dealt. A ball itself is not asked."""
        return ()

    @does_nothing
    def retarget(self, target: Vec2) -> Vec2:
        """Moves the point at which the pitch will cross the plate, before it is thrown."""
        return target

    @does_nothing
    def release(self, throw: Throw, luck: Luck) -> Throw:
        """Changes the speed, drop or break. Random values kept in `drawn` reach the later hooks."""
        return throw

    @does_nothing
    def decoys(self, throw: Throw) -> Sequence[Decoy]:
        """Adds false balls that leave the hand with this one."""
        return ()

    @does_nothing
    def instants(self, throw: Throw) -> Sequence[float]:
        """Names the values of `s`, from 0 to 0.95, at which to read the batter's aim into `context.aims`."""
        return ()

    @does_nothing
    def react(self, target: Vec2, aim: Vec2, s: float) -> Vec2:
        """Moves the target at each of the `instants`. The ball swerves from there to meet it."""
        return target

    @does_nothing
    def pace(self, s: float, throw: Throw) -> float:
        """Turns a share of the time into a share of the way. It must rise from 0 to 1."""
        return s

    @does_nothing
    def path(self, position: Vec3, s: float, u: float, throw: Throw) -> Vec3:
        """Moves the position so far. It must leave it alone at the hand and at the plate."""
        return position

    @does_nothing
    def opacity(self, s: float, throw: Throw) -> float:
        """Says how solid the ball looks, from 0 to 1."""
        return 1.0

    @does_nothing
    def size(self, s: float, throw: Throw) -> float:
        """Says how large the ball looks, as a factor."""
        return 1.0

    @does_nothing
    def change_batter(self, batter: BatterSpec) -> BatterSpec:
        """Changes the batter's power, contact, timing window or style, for this pitch alone."""
        return batter

    @does_nothing
    def change_aim(self, aim: Vec2, t: float) -> Vec2:
        """Turns where the player points into where the bat goes, `t` seconds after the release."""
        return aim

    @does_nothing
    def reach(self, reach: float) -> float:
        """Changes how many metres from the barrel the bat still meets the ball."""
        return reach

    @does_nothing
    def contact(self, hit: Hit, swing: Swing) -> Hit:
        """Changes the hit that comes off the bat."""
        return hit

    @does_nothing
    def force(self, t: float, position: Vec3, velocity: Vec3) -> Vec3:
        """Adds an acceleration in m/s^2 to a hit in the air, `t` seconds after contact."""
        return 0.0, 0.0, 0.0

    @does_nothing
    def ground_force(self, t: float, position: Vec3, velocity: Vec3) -> Vec3:
        """Adds an acceleration in m/s^2 to a hit that is bouncing freely or rolling."""
        return 0.0, 0.0, 0.0

    @does_nothing
    def moments(self, hit: Hit) -> Sequence[float]:
        """Names the seconds after contact at which this hook's `on_flight` gets a `moment`, for each ball."""
        return ()

    @does_nothing
    def steers(self, hit: Hit) -> Sequence[float]:
        """Names the seconds at which to read the held keys, and give each live ball a `steer`."""
        return ()

    @does_nothing
    def on_flight(self, event: FlightEvent) -> Sequence[Answer]:
        """Answers a hit's event with a list of `Redirect`, `Split`, `Stop`, `Break` and `Later`."""
        return ()

    @does_nothing
    def outcome(self, play: Play) -> Award:
        """Changes what any play pays, costs and says. `play.award` is the award so far."""
        return play.award

    @does_nothing
    def to_remember(self, play: Play) -> Memory:
        """Gives a number or a short text, which later pitches of the game read as `context.memory`."""
        return self.context.memory

    @does_nothing
    def next_balls(self, play: Play) -> Sequence[str]:
        """Names special balls to add to the round's next pitch, and to that one alone."""
        return ()


HOOKS = tuple(name for name, hook in vars(Hooks).items() if hasattr(hook, "does_nothing"))


def late_pace(s: float, at: float, late_speed: float) -> float:
    """A pace that changes by the factor `late_speed` at the share `at`, and still arrives on time."""
    return (min(s, at) + max(s - at, 0) * late_speed) / (at + (1 - at) * late_speed)
