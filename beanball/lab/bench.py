"""What the lab's commands start from: a round's rules, one pitch, and the keys that are held."""

import re
from collections.abc import Sequence
from dataclasses import replace
from typing import Any

from beanball.content import Content
from beanball.derby import Derby, Recording, round_setup
from engine import UserError
from rules.inputs import held
from rules.maths import Vec2
from rules.pitch import Pitch
from rules.pitching import plain_pitch
from rules.setup import Umpire
from rules.swing import on_time_press
from rules.throwing import reacted_to_still_aim


def lab_umpire(content: Content, **choices: Any) -> Umpire:
    """The rules of a round's first pitch, compiled from the same world as the game's. See `round_setup`."""
    with Derby(content, round_setup(content, **choices), Recording([])) as derby:
        pacing = content.tuning.pacing
        derby.step(pacing.ready_s + pacing.windup_s)
        return derby.at_bat.umpire


def lab_pitch(
    content: Content, umpire: Umpire, kind: str | None, balls: Sequence[str] = (), own_arm: bool = False
) -> Pitch:
    """Makes a test pitch down the middle. Of two balls the first is the pitcher's, and one alone is the
    park's.

    Without `own_arm` it is a plain right-hander's at full speed, and none of the round's pitcher's tricks.
    """
    if len(balls) > 2:
        raise UserError(f"a pitch has two slots, so give --ball at most twice, not {len(balls)} times")
    setup, tuning = umpire.setup, content.tuning.pitching
    *_, pitcher_ball, park_ball = None, None, *(content.effects[content.pick("ball", ball)] for ball in balls)
    kind = next(iter(tuning.types)) if kind is None else content.pick("pitch", kind)
    plain = plain_pitch(kind, tuning, setup.seed, setup.first_pitch, None, setup.pitcher if own_arm else None)
    if setup.history.this_round:  # which may have called balls
        plain = replace(plain, added_balls=umpire.pitch(setup.first_pitch).added_balls)
    if not own_arm:
        umpire = replace(umpire, setup=replace(setup, pitcher=replace(setup.pitcher, decoys=0, modifiers=())))
    return umpire.throw(replace(plain, pitcher_ball=pitcher_ball, park_ball=park_ball))


def after_hits(content: Content, umpire: Umpire, balls: Sequence[str], count: int) -> Umpire:
    """Plays test pitches of these balls with faultless swings, and gives the rules of the pitch after them.

    They go into the history that hooks read. The score stays as it was, so they cannot end the round.
    """
    for _ in range(count):
        setup, pitch = umpire.setup, lab_pitch(content, umpire, None, balls)
        pitch = reacted_to_still_aim(pitch, pitch.target)
        press = on_time_press(pitch, content.tuning.batting)
        play = umpire.play(pitch, setup.tally, press, pitch.target, (0, 0))
        umpire = replace(umpire, setup=replace(setup.with_play(play), first_pitch=setup.first_pitch + 1))
    return umpire


def held_keys(text: str) -> Vec2:
    """Reads `wa`, `W+A` or `w, a`. Raises UserError."""
    keys = re.sub(r"[\s,+]", "", text.lower())
    if set(keys) - set("wasd"):
        raise UserError(f"--hold takes any of the letters w, a, s and d, not '{text}'")
    return held(keys)
