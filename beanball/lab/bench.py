"""What the lab's commands start from: one pitch, and the keys that are held."""

import re
from collections.abc import Sequence

from beanball.content import Content
from engine.errors import UserError
from rules.inputs import held
from rules.maths import Vec2
from rules.pitch import Pitch
from rules.pitching import make_pitch


def lab_pitch(
    content: Content, kind: str | None, balls: Sequence[str] = (), pitcher: str | None = None, seed: int = 0
) -> Pitch:
    """Down the middle. Of two balls the first is the pitcher's, and one alone is the park's."""
    if len(balls) > 2:
        raise UserError(f"a pitch has two slots, so give --ball at most twice, not {len(balls)} times")
    tuning = content.tuning.pitching
    *_, pitcher_ball, park_ball = None, None, *(content.effects[content.pick("ball", ball)] for ball in balls)
    return make_pitch(
        next(iter(tuning.types)) if kind is None else content.pick("pitch", kind),
        tuning,
        seed=seed,
        pitcher=None if pitcher is None else content.pitchers.spec(pitcher),
        pitcher_ball=pitcher_ball,
        park_ball=park_ball,
    )


def held_keys(text: str) -> Vec2:
    """Reads `wa`, `W+A` or `w, a`. Raises UserError."""
    keys = re.sub(r"[\s,+]", "", text.lower())
    if set(keys) - set("wasd"):
        raise UserError(f"--hold takes any of the letters w, a, s and d, not '{text}'")
    return held(keys)
