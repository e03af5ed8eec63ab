"""Everything that decides a round, apart from the batter's inputs."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from rules.hooks import Effect, Hooks
from rules.pitching import Mound
from rules.play import Goal, Tally
from rules.specs import BatterSpec, ParkSpec, PitcherSpec
from rules.tuning import Tuning


@dataclass(frozen=True)
class RoundSetup:
    park: ParkSpec
    pitcher: PitcherSpec
    batter: BatterSpec
    difficulty: str
    seed: int
    goal: Goal
    forced_ball: str | None = None
    """Fills the park's slot on every pitch."""
    forced_pitch: str | None = None
    hooks: tuple[Hooks, ...] = ()
    """Their reach, contact, force and outcome hooks run after the special balls'."""
    first_pitch: int = 1
    tally: Tally = field(default_factory=Tally)
    """With `first_pitch`, where a resumed round takes up."""
    home_run_bat: bool = False
    """For developers: any swing is a home run."""
    replays: bool = True
    """Whether a hit that earns a slow-motion replay is shown one."""

    def mound(self, effects: Mapping[str, Effect], tuning: Tuning) -> Mound:
        return Mound(
            self.pitcher,
            self.park.balls,
            effects,
            tuning.difficulty[self.difficulty],
            tuning.pitching,
            self.seed,
            self.forced_ball,
            self.forced_pitch,
        )
