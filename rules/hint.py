"""The ring that shows the batter roughly where, and when, a pitch will cross."""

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
    """The ring at an instant. It follows whatever moves or fades the ball, so a special ball still fools."""
    s = clamp(t / pitch.flight_s)
    wrong = 1 - ease(s, *tuning.closes)
    x, y = (
        true + error * wrong + tuning.most_sway * math.tanh(swerve * tuning.sway / tuning.most_sway)
        for true, error, swerve in zip(pitch.target_at(t), pitch.hint_error, pitch.swerve_at(t), strict=True)
    )
    return Ring((x, y), lerp(*tuning.radius, s), ramp(pitch.opacity_at(t), *tuning.fades))
