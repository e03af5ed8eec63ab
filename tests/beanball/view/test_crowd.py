from dataclasses import replace

import numpy as np
import pytest

from components.at_bat import Phase
from engine.animation.actions import cheer
from engine.view import View
from engine.visuals import Crowd
from engine.world import World
from rules.play import Goal

MOODS = "excitement", "suspense", "gloom"


def mood(game):
    """What every crowd of the park feels at least half of."""
    crowds = [crowd for _, (crowd,) in game.derby.world.query(Crowd)]
    assert crowds
    return [name for name in MOODS if min(getattr(crowd, name) for crowd in crowds) > 0.5]


def test_the_crowd_holds_its_breath_for_a_fly_ball_and_cheers_the_win(scripted):
    game = scripted(late_ms=0, goal=Goal(quota=1, outs=5))
    game.to_phase(Phase.PITCH)
    assert mood(game) == []
    game.to_phase(Phase.FLIGHT, then=1)
    assert mood(game) == ["suspense"]
    game.to_phase(Phase.OVER)
    game.derby.step(2)
    assert mood(game) == ["excitement"]


@pytest.mark.parametrize("goal", [Goal(quota=1, outs=1), Goal(score=500, outs=1)])
def test_the_crowd_is_tense_at_the_last_out_and_mourns_the_loss(goal, scripted):
    game = scripted(late_ms=0, along=0.2, goal=goal)
    game.to_phase(Phase.PITCH)
    assert mood(game) == ["suspense"]
    game.to_phase(Phase.OVER)
    game.derby.step(20)
    assert mood(game) == ["gloom"]


def test_the_crowd_gets_over_an_out(scripted):
    game = scripted(late_ms=0, along=0.2)
    game.to_phase(Phase.RESULT, then=0.6)
    assert "gloom" in mood(game)
    game.to_phase(Phase.PITCH)
    assert mood(game) == []


def test_cheers_within_cheers_leave_a_crowd_seated():
    with World() as world:
        fans = world.spawn("Fans", Crowd(), parent=world.spawn("Stand"))
        cheer(world.root, seconds=2)
        world.tweens.advance(1)
        cheer(fans, seconds=2)
        world.tweens.advance(3)
        assert fans[Crowd].excitement == 0


@pytest.mark.parametrize("name", MOODS)
def test_each_mood_is_drawn_and_gloom_wins_over_a_cheer(name, photographer):
    camera = photographer((160, 90))
    with World() as world:
        calm = Crowd(columns=3, fill=1)
        fans = world.spawn("Fans", calm)

        def picture(**moods):
            fans.add(replace(calm, **moods))
            return camera.of_world(world, View((0, 0.7, 3), (0, 0.7, 0), 40, 0.5, 16 / 9))

        assert (np.abs(picture(**{name: 1}) - picture()).max(axis=2) > 0.1).sum() > 100
        assert (picture(**{name: 1, "gloom": 1}) == picture(gloom=1)).all()
