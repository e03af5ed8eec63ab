"""How the crowd feels about the round."""

from components import signals
from components.at_bat import AtBat, Phase
from components.calls import Call, call_of, on_last_out
from components.show_signals import phase_entered
from engine import Crowd, System, World, cheer
from rules.maths import clamp
from rules.play import Play, Result

_GLOOM = {Call.OUT: 0.9, Call.DISALLOWED: 1.0, Call.STRIKE: 0.45, Call.FOUL: 0.25}
_LAST_OUT, _LAST_STRIKE = 0.9, 0.4
_HOPEFUL_APEX = 8
"""Metres. A fair ball that climbs past this has the crowd holding its breath."""
_RISE_S, _FALL_S = 0.25, 0.9
_OVATION_S = 14


class CrowdSystem(System):
    """Sets every `Crowd`'s suspense and gloom. Scenes say when theirs cheer, but for a round won."""

    def __init__(self, world: World) -> None:
        super().__init__(world)
        self._suspense = self._gloom = 0.0
        world.signals.connect(signals.DECIDED, self._on_decided)
        world.signals.connect(signals.ROUND_WON, lambda _: cheer(world.root, seconds=_OVATION_S))

    def process(self, dt: float) -> None:
        at_bat = self.world.single(AtBat)
        wanted = _suspense(at_bat), _gloom(at_bat)
        mood = _ease(self._suspense, wanted[0], dt), _ease(self._gloom, wanted[1], dt)
        if mood == wanted:
            self.sleep(phase_entered, signals.STEERED)
        if mood != (self._suspense, self._gloom):
            self._suspense, self._gloom = mood
            for _, (crowd,) in self.world.query(Crowd):
                crowd.suspense, crowd.gloom = mood

    def _on_decided(self, play: Play) -> None:
        if call_of(play) is Call.HOME_RUN and play.result is not Result.HOME_RUN:
            cheer(self.world.root)


def _suspense(at_bat: AtBat) -> float:
    flight = at_bat.play.flight if at_bat.play else None
    if at_bat.phase is Phase.FLIGHT:
        if flight is None or flight.steers:  # while anything may yet happen, they hope
            return float(flight is not None)
        return float(flight.fair and flight.apex > _HOPEFUL_APEX)
    if at_bat.phase not in (Phase.WINDUP, Phase.PITCH):
        return 0
    if on_last_out(at_bat.setup.goal, at_bat.tally):
        return _LAST_OUT
    return _LAST_STRIKE * (at_bat.tally.strikes == at_bat.tuning.round.strikes - 1)


def _gloom(at_bat: AtBat) -> float:
    goal = at_bat.setup.goal
    if at_bat.phase is Phase.OVER:
        winnable = goal.quota is not None or goal.score is not None
        return float(winnable and not goal.won(at_bat.tally))
    if at_bat.phase is Phase.RESULT and at_bat.play:
        return _GLOOM.get(call_of(at_bat.play), 0)
    return 0


def _ease(level: float, wanted: float, dt: float) -> float:
    return clamp(wanted, level - dt / _FALL_S, level + dt / _RISE_S)
