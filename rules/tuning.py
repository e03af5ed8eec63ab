"""The shape of the tuning files. `scenes/tuning/` holds the numbers, and says what each one means."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Annotated, Any, ClassVar, Generic, TypeVar, dataclass_transform

from pydantic import Field

from rules.luck import Luck
from rules.maths import Vec2, Vec3

T = TypeVar("T")

Signed = Annotated[float, Field(ge=-1000, le=1000)]
Amount = Annotated[float, Field(ge=0, le=1000)]
Positive = Annotated[float, Field(ge=0.001, le=1000)]
Fraction = Annotated[float, Field(ge=0, le=1)]
Count = Annotated[int, Field(ge=1, le=1000)]


@dataclass_transform(frozen_default=True)
class Table:
    """The base of a tuning table: a frozen dataclass that takes only finite numbers and its own keys."""

    __pydantic_config__: ClassVar[Any] = {"extra": "forbid", "allow_inf_nan": False}

    def __init_subclass__(cls) -> None:
        super().__init_subclass__()
        dataclass(cls, frozen=True)


class ByZone(Table, Generic[T]):
    """One value for each zone of the bat."""

    perfect: T
    nice: T
    sour: T

    def __getitem__(self, zone: str) -> T:
        value: T = getattr(self, zone)
        return value


class ZoneTuning(Table):
    """What comes off one zone of the bat."""

    width: Positive
    quality: tuple[Fraction, Fraction]
    mph: tuple[Positive, Positive]
    launches: Annotated[tuple[tuple[Signed, Signed, Fraction], ...], Field(min_length=3)]
    spread: Amount
    curve: Amount
    gravity: Positive


class BattingTuning(Table):
    """The numbers of the swing."""

    swing_s: Positive
    face_deg: Annotated[float, Field(gt=0, le=90)]
    sweet_spot: Positive
    barrel: Amount
    bat_radius: Positive
    reach_per_contact: Amount
    base_timing_window: Positive
    least_contact: Positive
    least_window: Positive
    zones: ByZone[ZoneTuning]
    great_quality: Fraction
    green_timing: Fraction
    replay_timing: Fraction
    worst_timing_power: Positive
    pull_power: Annotated[tuple[Positive, ...], Field(min_length=2)]
    lift_power: Positive
    drive_power: Positive
    stick: tuple[Fraction, Fraction]
    aim_turn: Amount
    under_launch: Amount
    trajectory_shift: Amount
    launch_limits: tuple[Signed, Signed]
    curve: Amount
    curve_fade: tuple[Signed, Signed]
    neutral_line: Signed
    super_curve: Amount


class PitchType(Table):
    """One row of the table of pitches."""

    mph: Annotated[float, Field(ge=10, le=200)]
    drop: Amount
    arm_break: Signed
    power: ByZone[Positive]
    flutter: Amount = 0


class DecoyTuning(Table):
    """How decoys stray and fade."""

    spread: Amount
    peel: tuple[Fraction, Fraction]
    fade: tuple[Fraction, Fraction]


class PitchingTuning(Table):
    """The mound, the zone and the pitch types."""

    distance: Annotated[float, Field(ge=2, le=100)]
    hand_height: Positive
    hand_side: Signed
    ball_radius: Positive
    mitt: Positive
    zone_half_width: Positive
    zone_heights: tuple[Positive, Positive]
    miss_by: Amount
    lean: Positive
    alternate_chance: Fraction
    flutter_turns: Amount
    decoys: DecoyTuning
    types: Annotated[Mapping[str, PitchType], Field(min_length=1)]

    @property
    def zone_middle(self) -> Vec2:
        return 0.0, sum(self.zone_heights) / 2


class FlightTuning(Table):
    """The numbers of a hit's flight and roll."""

    gravity: Positive
    air: Annotated[float, Field(ge=0, le=0.1)]
    drag: Fraction
    drag_per_mph: Annotated[float, Field(ge=0, le=0.01)]
    drag_mph: Amount
    least_drag: Fraction
    lift: tuple[Annotated[float, Field(ge=0.1, le=1000)], Annotated[float, Field(ge=0.01, le=1000)]]
    spin_radius: Fraction
    rpm_per_degree: Amount
    spinless_launch: Signed
    curve_drag: Fraction
    step_s: Annotated[float, Field(ge=0.001, le=0.1)]
    limit_s: Annotated[float, Field(ge=1, le=120)]
    tee_height: Positive
    ground_bounce: Fraction
    ground_grip: Fraction
    wall_bounce: Fraction
    roll_below: Positive
    roll_friction: Positive

    @property
    def tee(self) -> Vec3:
        return 0.0, self.tee_height, 0.0


class RoundTuning(Table):
    """A round's counts, and what a home run pays."""

    quota: Count
    outs: Count
    strikes: Count
    last_strike_fouls: Count
    home_run_coins: int
    green_coins: int
    long_feet: Amount
    feet_per_coin: Positive
    most_distance_coins: int
    most_streak_coins: int
    green_score: int


class PacingTuning(Table):
    """How long each phase of a pitch lasts."""

    ready_s: Positive
    windup_s: Positive
    late_swing_s: Positive
    miss_s: Positive
    in_play_s: Positive
    home_run_s: Positive
    skip_after_s: Amount
    replay_span: tuple[Amount, Positive]
    replay_speed: Positive
    stall_s: Positive
    landed_s: Amount = 0
    fielded_s: Amount = 0
    replay_landing_span: tuple[Amount, Amount] = (0, 0)
    replay_landing_speed: Positive = 1


class HintTuning(Table):
    """How the ring closes and sways."""

    closes: tuple[Fraction, Fraction]
    radius: tuple[Positive, Positive]
    sway: Fraction
    most_sway: Positive
    fades: tuple[Fraction, Fraction]


class LookTuning(Table):
    """How strongly a special ball is dressed."""

    tint_strength: Fraction
    trail_width: Amount
    trail_below: Fraction


class Difficulty(Table):
    """What one difficulty changes."""

    ball_odds: Amount
    hint_error: Amount
    quota: Positive


class Skill(Table):
    """A simulated player's errors."""

    timing_ms: Amount
    aim_cm: Amount

    def errors(self, luck: Luck) -> tuple[float, float, float]:
        """One swing's: seconds late, and metres along and under."""
        aim = self.aim_cm / 100
        return luck.gauss(self.timing_ms / 1000), luck.gauss(aim), luck.gauss(aim)


class BotTuning(Table):
    """How the bots see and err."""

    reaction_s: Amount
    trust_in_pace: Fraction
    skills: Mapping[str, Skill]


class Tuning(Table):
    """Every table. Each field is one file."""

    batting: BattingTuning
    pitching: PitchingTuning
    flight: FlightTuning
    round: RoundTuning
    pacing: PacingTuning
    hint: HintTuning
    look: LookTuning
    difficulty: Mapping[str, Difficulty]
    bots: BotTuning
