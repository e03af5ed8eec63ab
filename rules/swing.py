"""The swing, in the order that it happens: when the bat arrives, where it meets the ball, what comes off."""

from __future__ import annotations

import math
from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from enum import StrEnum

from rules.effects import AnyHooks
from rules.luck import Luck
from rules.maths import FOUL_LINE, Vec2, Vec3, clamp, lerp, ramp, root
from rules.pitch import Pitch
from rules.specs import BatterSpec
from rules.tuning import BattingTuning, Tuning, ZoneTuning


class Zone(StrEnum):
    """A part of the bat, from the sweet spot out."""

    PERFECT = "perfect"
    NICE = "nice"
    SOUR = "sour"


class Grade(StrEnum):
    """What the banner calls a contact."""

    PERFECT = "PERFECT"
    GREAT = "GREAT"
    GOOD = "GOOD"
    WEAK = "WEAK"


@dataclass(frozen=True)
class Contact:
    """How well the bat met the ball. No luck goes into it."""

    zone: Zone
    """`Zone.PERFECT`, `NICE` or `SOUR`."""
    closeness: float
    """From 0 at the zone's worst edge to 1 at its best."""
    quality: float
    """From 0 to 1."""
    grade: Grade
    """`Grade.PERFECT`, `GREAT`, `GOOD` or `WEAK`."""
    timing: float
    """1 up the middle, and 0 from the foul lines out."""
    green: bool
    """In the perfect zone, and on time."""
    earns_replay: bool


@dataclass(frozen=True)
class Swing:
    """Everything that explains a swing, whether or not it met the ball."""

    pressed: float
    """Seconds since the release."""
    at: float
    """When the bat met or missed the ball, which is when the aim and the hold were read."""
    aim: Vec2
    """Where the player pointed, which is where the sweet spot was unless a `change_aim` moved it."""
    hold: Vec2
    """The held tilt: D is +x and W is +y."""
    late_ms: float
    """Negative when early."""
    along: float
    """Metres from the sweet spot to the ball, positive toward the tip."""
    under: float
    """Metres by which the bat was below the ball."""
    reach: float
    """How far from the barrel the bat could meet the ball."""
    spray: float | None
    """The bat's face in degrees as the ball passed. None if the ball passed before or after the swing."""
    contact: Contact | None
    """None for a whiff."""

    @property
    def on_time(self) -> bool:
        """Whether the timing would have kept a hit fair."""
        return self.spray is not None and abs(self.spray) <= FOUL_LINE


_GREAT = Contact(Zone.NICE, 0.8, 0.8, Grade.GREAT, timing=1, green=False, earns_replay=False)
TEST_SWING = Swing(0.3, 0.45, (0, 0.8), (0, 0), 0, along=0.07, under=0, reach=0.2, spray=0, contact=_GREAT)
"""Stands in for the swing of a hit that nobody swung at, so that `on_flight` always has one to read."""


def stand_in_swing(green: bool, hold: Vec2) -> Swing:
    """`TEST_SWING` with these keys held, and on the sweet spot for a GREEN."""
    perfect = Contact(Zone.PERFECT, 1, 1, Grade.PERFECT, timing=1, green=True, earns_replay=False)
    return replace(TEST_SWING, hold=hold, contact=perfect if green else _GREAT)


@dataclass(frozen=True)
class Hit:
    """A ball as it leaves the bat."""

    origin: Vec3
    """Where the bat met the ball."""
    mph: float
    """The exit speed."""
    launch: float
    """Degrees above level."""
    direction: float
    """A field angle, in degrees: 0 is centre field, and -45 the left-field line."""
    curve: float = 0.0
    """A pull toward the ball's right, in m/s^2."""
    gravity: float = 1.0
    """A factor on gravity, until the first landing."""
    clock: float = field(default=0.0, compare=False)
    """The park's clock at contact, in seconds. It says where the park's moving things are."""


def at_clock(hit: Hit, clock: float) -> Hit:
    """Returns a hit as if struck at another time on the park's clock.

    `replace` would take five times as long.
    """
    later = object.__new__(type(hit))
    vars(later).update(vars(hit), clock=clock)
    return later


def on_time_press(pitch: Pitch, tuning: BattingTuning) -> float:
    """The press that squares the bat just as the ball arrives."""
    return pitch.flight_s - tuning.swing_s / 2


def face_at(pressed: float, t: float, tuning: BattingTuning) -> float:
    """The field angle that the bat faces at `t`. It rests open before the swing, and shut after it."""
    return tuning.face_deg * (1 - 2 * clamp((t - pressed) / tuning.swing_s))


def reach_of(batter: BatterSpec, tuning: Tuning, hooks: Sequence[AnyHooks] = ()) -> float:
    """How many metres from the barrel the bat still meets the ball."""
    batting = tuning.batting
    reach = tuning.pitching.ball_radius + batting.bat_radius + batting.reach_per_contact * batter.contact
    reach *= math.sqrt(max(batting.least_window, batter.timing_window / batting.base_timing_window))
    for each in hooks:
        reach = each.reach(reach)
    return reach


def zone_edges(batter: BatterSpec, tuning: BattingTuning) -> tuple[float, float]:
    """How many metres from the sweet spot the perfect zone and the nice zone end."""
    scale = max(tuning.least_contact, batter.contact)
    perfect, nice = tuning.zones.perfect.width, tuning.zones.nice.width
    return perfect * scale, (perfect + nice) * scale


def arrival(pitch: Pitch, pressed: float, tuning: BattingTuning) -> tuple[float, float | None]:
    """Step 1, timing: when the swing is settled, and the bat's face then if the ball is level with it."""

    sin, radians = math.sin, math.radians
    depth_at, arm, face, swing_s = pitch.depth_at, tuning.sweet_spot, tuning.face_deg, tuning.swing_s

    def past_the_bat(t: float) -> float:
        # `face_at`, written out: the simulator comes through here six times a swing.
        share = (t - pressed) / swing_s
        return depth_at(t) - arm * sin(radians(face * (1 - 2 * share if share < 1 else -1)))

    instant = root(past_the_bat, pressed, pressed + tuning.swing_s)
    if instant is not None:
        return instant, face_at(pressed, instant, tuning)
    return (pressed if past_the_bat(pressed) > 0 else pressed + tuning.swing_s), None


def swing_at(
    pitch: Pitch,
    pressed: float,
    aim: Vec2,
    hold: Vec2,
    batter: BatterSpec,
    reach: float,
    tuning: BattingTuning,
) -> Swing:
    """Step 2, aim: measured on the plate's plane, so that timing never changes the grade."""
    at, spray = arrival(pitch, pressed, tuning)
    late_ms = (pressed - on_time_press(pitch, tuning)) * 1000
    along, under = pitch.target[0] - aim[0], pitch.target[1] - aim[1]
    contact = None
    if spray is not None and math.hypot(max(abs(along) - tuning.barrel, 0), under) <= reach:
        contact = _classify(abs(along), spray, batter, tuning)
    return Swing(pressed, at, aim, hold, late_ms, along, under, reach, spray, contact)


def _classify(off: float, spray: float, batter: BatterSpec, tuning: BattingTuning) -> Contact:
    perfect, nice = zone_edges(batter, tuning)
    if off <= perfect:
        zone, grade, closeness = Zone.PERFECT, Grade.PERFECT, 1 - ramp(off, 0, perfect)
    elif off <= nice:
        zone, grade, closeness = Zone.NICE, Grade.GOOD, 1 - ramp(off, perfect, nice)
    else:
        zone, grade, closeness = Zone.SOUR, Grade.WEAK, 1 - ramp(off, nice, nice + tuning.zones.sour.width)
    quality = lerp(*tuning.zones[zone].quality, closeness)
    if zone is Zone.NICE and quality >= tuning.great_quality:
        grade = Grade.GREAT
    timing = clamp(1 - abs(spray) / FOUL_LINE)
    green = zone is Zone.PERFECT and timing >= tuning.green_timing
    earns_replay = green or (zone is Zone.PERFECT and timing >= tuning.replay_timing)
    return Contact(zone, closeness, quality, grade, timing, green, earns_replay)


def hit_from(
    swing: Swing,
    pitch: Pitch,
    batter: BatterSpec,
    luck: Luck,
    tuning: BattingTuning,
    hooks: Sequence[AnyHooks],
) -> Hit | None:
    """Step 3, the hit: its direction, launch, speed and curve. None for a whiff."""
    contact = swing.contact
    if contact is None or swing.spray is None:
        return None
    zone = tuning.zones[contact.zone]
    across, up = swing.hold
    turn = strength(across, tuning) if across and swing.on_time else 0.0
    lift = strength(up, tuning) if up else 0.0

    direction = swing.spray + turn * tuning.aim_turn + luck.between(-zone.spread, zone.spread)

    low, high, _ = zone.launches[luck.pick(_launch_odds(zone, lift))]
    launch = _tilted(luck.between(low, high), swing, batter, tuning)

    mph = lerp(*zone.mph, contact.closeness) * batter.power
    mph *= lerp(tuning.worst_timing_power, 1, contact.timing)
    mph *= _side_power(batter, direction, tuning)
    mph *= pitch.tuning.types[pitch.kind].power[contact.zone]
    mph *= lerp(1, tuning.lift_power if lift > 0 else tuning.drive_power, abs(lift))

    side = math.copysign(1, turn) if turn else clamp((direction - tuning.neutral_line) / FOUL_LINE, -1, 1)
    curve = tuning.curve * zone.curve * (1 - ramp(launch, *tuning.curve_fade)) * side * batter.curve

    hit = Hit(pitch.position_at(swing.at), mph, launch, direction, curve, zone.gravity)
    for each in hooks:
        hit = each.contact(hit, swing)
    return hit


def strength(tilt: float, tuning: BattingTuning) -> float:
    """How much one axis of a stick counts, from -1 to 1. A key is a full tilt."""
    return math.copysign(ramp(abs(tilt), *tuning.stick), tilt)


def launch_ranges(
    swing: Swing, batter: BatterSpec, tuning: BattingTuning
) -> list[tuple[float, float, float]]:
    """Lists the ranges that a swing's launch is rolled among: from, to and odds. A whiff has none."""
    if swing.contact is None:
        return []
    zone = tuning.zones[swing.contact.zone]
    odds = _launch_odds(zone, strength(swing.hold[1], tuning))
    return [
        (_tilted(low, swing, batter, tuning), _tilted(high, swing, batter, tuning), chance / sum(odds))
        for (low, high, _), chance in zip(zone.launches, odds, strict=True)
    ]


def _tilted(rolled: float, swing: Swing, batter: BatterSpec, tuning: BattingTuning) -> float:
    """Adds what the batter and the bat's height do to a rolled launch."""
    launch = rolled + batter.launch_bonus
    launch += tuning.trajectory_shift * ((batter.trajectory == "high") - (batter.trajectory == "low"))
    launch += tuning.under_launch * (swing.under / swing.reach if swing.under else 0)
    return clamp(launch, *tuning.launch_limits)


def _launch_odds(zone: ZoneTuning, lift: float) -> list[float]:
    """Lifting gives the lowest range's odds to the highest. Driving gives the top two's to the lowest."""
    odds = [chance for _, _, chance in zone.launches]
    if not lift:
        return odds
    givers, taker = ((0,), -1) if lift > 0 else ((-1, -2), 0)
    for giver in givers:
        moved = odds[giver] * abs(lift)
        odds[giver] -= moved
        odds[taker] += moved
    return odds


def _side_power(batter: BatterSpec, direction: float, tuning: BattingTuning) -> float:
    if batter.side == "mid":
        return 1.0
    table = tuning.pull_power
    across = ramp(direction if batter.side == "pull" else -direction, -FOUL_LINE, FOUL_LINE) * (
        len(table) - 1
    )
    index = min(int(across), len(table) - 2)
    return lerp(table[index], table[index + 1], across - index)
