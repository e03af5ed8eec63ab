"""With SAFE COLOURS, every ball stands out in every park, whichever kind of cone the player lacks."""

import math
from dataclasses import replace

import numpy as np
import pytest

from components.at_bat import Phase
from components.ball_effect_look import BallEffectLook
from components.preferences import Preferences
from rules.play import Goal
from tests.rounds import CONTENT

# For linear RGB, at full severity: Machado, Oliveira and Fernandes (2009).
BLINDNESS = {
    "protan": [
        [0.152286, 1.052583, -0.204868],
        [0.114503, 0.786281, 0.099216],
        [-0.003882, -0.048116, 1.051998],
    ],
    "deutan": [
        [0.367322, 0.860646, -0.227968],
        [0.280085, 0.672501, 0.047413],
        [-0.011820, 0.042940, 0.968881],
    ],
    "tritan": [
        [1.255528, -0.076749, -0.178779],
        [-0.078411, 0.930809, 0.147602],
        [0.004733, 0.691367, 0.303900],
    ],
}
SIZE, TENTH = (960, 540), (96, 54)
CLEAR_CONTRAST = 3
LEAST_PIXELS = 100


def luminance(pixels, kind):
    return np.clip(pixels**2.2 @ np.transpose(BLINDNESS[kind]), 0, 1) @ (0.2126, 0.7152, 0.0722) + 0.05


def clear_pixels(camera, game):
    """Counts the ball's pixels that are far lighter or darker than the park behind, for the worst kind."""
    ball, whole = game.derby.ball, game.view.aim_view(SIZE)
    fov = 2 * math.degrees(math.atan(whole.slope / 10))
    view = replace(whole, target=tuple(ball.transform.position), fov=fov)
    shown = camera.of_world(game.derby.world, view)
    ball.visible = False
    hidden = camera.of_world(game.derby.world, view)
    ball.visible = True
    ratios = (luminance(shown, kind) / luminance(hidden, kind) for kind in BLINDNESS)
    return min(int((np.maximum(ratio, 1 / ratio) >= CLEAR_CONTRAST).sum()) for ratio in ratios)


@pytest.mark.parametrize("park", CONTENT.parks.ids)
def test_every_ball_stands_out(park, scripted, photographer):
    game = scripted(park=park, plain=True, goal=Goal(), preferences=Preferences(color_blind_safe=True))
    camera, at_bat, seen = photographer(TENTH), game.at_bat, {}
    for ball in (None, *CONTENT.effects):
        game.derby.change(forced_ball=ball)
        while at_bat.phase is not Phase.WINDUP:
            game.derby.step(at_bat.phase_end - at_bat.time + 0.001)
        for share in (0.6, 0.8, 0.9, 0.2):  # the first at which a ball that hides can be seen
            if at_bat.pitch.opacity_at(share * at_bat.pitch.flight_s) > 0.95:
                break
        game.derby.step(share * at_bat.pitch.flight_s - at_bat.time)
        assert game.derby.ball[BallEffectLook].opacity > 0.95
        seen[ball] = clear_pixels(camera, game)
    assert {ball: pixels for ball, pixels in seen.items() if pixels < LEAST_PIXELS} == {}
