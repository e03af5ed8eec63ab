"""The ring that shows the batter roughly where, and when, a pitch will cross.

It is a guess from how the pitch looks, put right as the ball comes in. So whatever fools the eye fools the
ring. It is fooled from the windup on, so that following it is always better than staying where it began.
"""

import math
from dataclasses import dataclass

from rules.maths import Vec2, clamp, ease, lerp, ramp
from rules.pitch import Pitch
from rules.tuning import HintTuning


@dataclass(frozen=True)
class Ring:
    """The hint's circle, in metres on the plate's plane."""

    centre: Vec2
    radius: float
    opacity: float


def ring_at(pitch: Pitch, t: float, tuning: HintTuning) -> Ring:
    """The ring at an instant. Whatever bends, paces, hides or copies the ball misleads it too."""
    s = clamp(t / pitch.flight_s)
    rough, wrong = lerp(tuning.windup_error, 1, ease(s, 0, tuning.closes[0])), 1 - ease(s, *tuning.closes)
    parts = zip(
        pitch.target_at(t), pitch.hint_error, _sway(pitch, s, tuning), _among_decoys(pitch, s), strict=True
    )
    x, y = (true + rough * (error * wrong + sway) + decoyed for true, error, sway, decoyed in parts)
    radius = lerp(*tuning.radius, closed_at(pitch, t, tuning))
    return Ring((x, y), radius, opacity_at(pitch, t, tuning))


def opacity_at(pitch: Pitch, t: float, tuning: HintTuning) -> float:
    """The ring's, which fades with the ball."""
    return ramp(pitch.opacity_at(t), *tuning.fades)


def closed_at(pitch: Pitch, t: float, tuning: HintTuning) -> float:
    """How far the ring has closed, from 0 at the release to 1 as the ball arrives."""
    s = clamp(t / pitch.flight_s)
    if not (plain := pitch.plain_throw):
        return s
    pace = pitch.way_at(tuning.pace_read_at * pitch.flight_s) / tuning.pace_read_at
    # It expects the pitcher's usual speed, so a harder throw gets ahead of it.
    behind = max(1 - plain.mph / pitch.mph, 0)
    most = tuning.most_ahead if pace > 1 else tuning.most_behind
    lead = _limited((pace - 1) * tuning.lead, most) - _limited(behind, tuning.most_lag)
    return clamp(s * (1 + lead * (1 - ease(s, tuning.fooled_until, 1))))


def _sway(pitch: Pitch, s: float, tuning: HintTuning) -> Vec2:
    """Toward where the ball strays from the plain pitch's path."""
    if not (plain := pitch.plain_throw):
        return 0.0, 0.0
    t = max(s, tuning.fooled_until) * pitch.flight_s
    (across, up), u, throw = pitch.swerve_at(t), pitch.way_at(t), pitch.throw
    across -= (throw.side_break - plain.side_break) * u * (1 - u)
    up += (throw.drop - plain.drop) * u * (1 - u)
    return _limited(across * tuning.sway, tuning.most_sway), _limited(up * tuning.sway, tuning.most_rise)


def _among_decoys(pitch: Pitch, s: float) -> Vec2:
    """To the middle of where all the balls are heading. A decoy counts for less only as it fades."""
    across = up = 0.0
    for index, (x, y) in enumerate(pitch.decoys):
        share = pitch.decoy_left(index, s) / (len(pitch.decoys) + 1)
        across, up = across + x * share, up + y * share
    return across, up


def _limited(value: float, most: float) -> float:
    return most and most * math.tanh(value / most)
