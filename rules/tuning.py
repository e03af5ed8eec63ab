"""The shape of the tuning files. `scenes/tuning/` holds the numbers, and says what each one means."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Annotated, Any, ClassVar, Generic, TypeVar, dataclass_transform

from pydantic import AfterValidator, Field

from rules.luck import Luck
from rules.maths import Vec2, Vec3

T = TypeVar("T")

Signed = Annotated[float, Field(ge=-1000, le=1000)]
Amount = Annotated[float, Field(ge=0, le=1000)]
Positive = Annotated[float, Field(ge=0.001, le=1000)]
Fraction = Annotated[float, Field(ge=0, le=1)]
Count = Annotated[int, Field(ge=1, le=1000)]

# Tighter than the above, so that no mix of accepted values makes a play endless or too large to record.
_Length = Annotated[float, Field(ge=0.001, le=10)]
_Gap = Annotated[float, Field(ge=0, le=10)]
_Offset = Annotated[float, Field(ge=-10, le=10)]
_Angle = Annotated[float, Field(ge=-90, le=90)]
_Turn = Annotated[float, Field(ge=0, le=90)]
_Factor = Annotated[float, Field(ge=0.1, le=3)]
_Mph = Annotated[float, Field(ge=1, le=300)]
_Seconds = Annotated[float, Field(ge=0, le=60)]
_Duration = Annotated[float, Field(ge=0.001, le=60)]
_Speed = Annotated[float, Field(ge=0.05, le=20)]
_Coins = Annotated[int, Field(ge=-(10**6), le=10**6)]


def _low_first(pair: Vec2) -> Vec2:
    if pair[0] > pair[1]:
        raise ValueError("the smaller number goes first")
    return pair


_Range = Annotated[tuple[T, T], AfterValidator(_low_first)]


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

    width: _Length
    quality: tuple[Fraction, Fraction]
    mph: tuple[_Mph, _Mph]
    launches: Annotated[tuple[tuple[_Angle, _Angle, Fraction], ...], Field(min_length=3)]
    spread: _Turn
    curve: Annotated[float, Field(ge=0, le=3)]
    gravity: _Factor


class BattingTuning(Table):
    """The numbers of the swing."""

    swing_s: Annotated[float, Field(ge=0.01, le=5)]
    face_deg: Annotated[float, Field(ge=1, le=90)]
    sweet_spot: _Length
    barrel: _Gap
    bat_radius: _Length
    reach_per_contact: _Gap
    base_timing_window: Positive
    least_contact: Positive
    least_window: Positive
    zones: ByZone[ZoneTuning]
    great_quality: Fraction
    green_timing: Fraction
    replay_timing: Fraction
    worst_timing_power: _Factor
    pull_power: Annotated[tuple[_Factor, ...], Field(min_length=2)]
    lift_power: _Factor
    drive_power: _Factor
    stick: _Range[Fraction]
    aim_turn: _Turn
    under_launch: _Turn
    trajectory_shift: _Turn
    launch_limits: _Range[_Angle]
    curve: Annotated[float, Field(ge=0, le=20)]
    curve_fade: _Range[Signed]
    neutral_line: _Angle
    super_curve: Amount


class PitchType(Table):
    """One row of the table of pitches."""

    mph: Annotated[float, Field(ge=10, le=200)]
    drop: _Gap
    arm_break: _Offset
    power: ByZone[_Factor]
    flutter: _Gap = 0


class DecoyTuning(Table):
    """How decoys stray and fade."""

    spread: _Gap
    peel: _Range[Fraction]
    fade: _Range[Fraction]


class PitchingTuning(Table):
    """The mound, the zone and the pitch types."""

    distance: Annotated[float, Field(ge=2, le=100)]
    hand_height: _Length
    hand_side: _Offset
    ball_radius: Annotated[float, Field(ge=0.001, le=1)]
    mitt: _Length
    zone_half_width: _Length
    zone_heights: _Range[_Length]
    miss_by: _Gap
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
    home_run_coins: _Coins
    green_coins: _Coins
    long_feet: Amount
    feet_per_coin: Positive
    most_distance_coins: _Coins
    most_streak_coins: _Coins
    green_score: Annotated[int, Field(ge=0, le=1000)]


class PacingTuning(Table):
    """How long each phase of a pitch lasts."""

    ready_s: _Duration
    windup_s: _Duration
    late_swing_s: _Duration
    miss_s: _Duration
    in_play_s: _Duration
    home_run_s: _Duration
    skip_after_s: Amount
    replay_span: tuple[_Seconds, _Duration]
    replay_speed: _Speed
    stall_s: Annotated[float, Field(ge=0.1, le=1000)]
    landed_s: _Seconds = 0
    fielded_s: _Seconds = 0
    replay_landing_span: tuple[_Seconds, _Seconds] = (0, 0)
    replay_landing_speed: _Speed = 1
    count_step_s: _Seconds = 0
    count_most_s: _Seconds = 0
    counted_s: _Seconds = 0


class HintTuning(Table):
    """How the ring closes and sways."""

    closes: _Range[Fraction]
    radius: tuple[_Length, _Length]
    sway: Fraction
    most_sway: Positive
    fades: _Range[Fraction]
    windup_error: Amount = 1
    most_rise: Amount = 0
    fooled_until: Fraction = 0
    pace_read_at: Annotated[float, Field(ge=0.01, le=1)] = 1
    lead: Fraction = 0
    most_ahead: Fraction = 0
    most_behind: Fraction = 0
    most_lag: Fraction = 0


class LookTuning(Table):
    """How strongly a special ball is dressed."""

    tint_strength: Fraction
    trail_width: Amount
    trail_below: Fraction


class Difficulty(Table):
    """What one difficulty changes."""

    ball_odds: Amount
    hint_error: _Gap
    quota: Positive


class Skill(Table):
    """A simulated player's errors."""

    timing_ms: Amount
    aim_cm: Amount

    def errors(self, luck: Luck) -> tuple[float, float, float]:
        """Draws one swing's errors: seconds late, and metres along and under."""
        aim = self.aim_cm / 100
        return luck.gauss(self.timing_ms / 1000), luck.gauss(aim), luck.gauss(aim)


class BotTuning(Table):
    """How the bots see and err."""

    reaction_s: Annotated[float, Field(ge=0, le=5)]
    trust_in_pace: Fraction
    skills: Annotated[Mapping[str, Skill], Field(min_length=1)]


class Tuning(Table):
    """The tuning tables of the rules. Each field is one file."""

    batting: BattingTuning
    pitching: PitchingTuning
    flight: FlightTuning
    round: RoundTuning
    pacing: PacingTuning
    hint: HintTuning
    look: LookTuning
    difficulty: Annotated[Mapping[str, Difficulty], Field(min_length=1)]
    bots: BotTuning
