"""Turns any pitch's tint, opacity and size into `BallEffectLook`."""

from components.at_bat import AtBat, Phase
from components.ball import Ball, BallState
from components.ball_effect_look import PLAIN, BallEffectLook
from engine import System
from rules.maths import between


class BallLookSystem(System):
    """Sets each ball's look afresh every frame, before any special ball dresses it."""

    def process(self, dt: float) -> None:
        at_bat = self.world.single(AtBat)
        for _, (ball, look) in self.world.query(Ball, BallEffectLook):
            _set_look(at_bat, ball, look)


def _set_look(at_bat: AtBat, ball: Ball, look: BallEffectLook) -> None:
    pitch, t, tuning = at_bat.pitch, at_bat.picture_time, at_bat.tuning.look
    special = None if at_bat.phase is Phase.READY else pitch.primary
    undecided = at_bat.phase in (Phase.WINDUP, Phase.PITCH, Phase.REPLAY)
    hooked = undecided and ball.state in (BallState.HELD, BallState.PITCHED)
    look.tint = special.tint if special else PLAIN
    look.color = between(PLAIN, look.tint, tuning.tint_strength)
    look.size = pitch.size_at(t) if hooked else 1
    look.opacity = pitch.opacity_at(t) if hooked else 1
    look.shadow = ball.decoy is None
    if ball.decoy is not None:
        flying = hooked and ball.decoy < len(pitch.decoys)
        look.opacity = pitch.decoy_at(ball.decoy, t)[1] if flying else 0
    look.glow = look.opacity if special else 0
    trails = ball.state in (BallState.PITCHED, BallState.HIT) and look.opacity >= tuning.trail_below
    look.trail_width = (tuning.trail_width if special else 1) if trails else 0
