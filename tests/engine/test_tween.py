from types import SimpleNamespace

import pytest

from engine.ecs.tweens import Tweens
from engine.maths.easing import ease_out, linear, overshoot, smooth


@pytest.mark.parametrize("ease", [linear, smooth, ease_out, overshoot])
@pytest.mark.parametrize("dt", [0.007, 0.3, 5])
def test_a_tween_ends_exactly_on_its_target_at_any_frame_rate(ease, dt):
    tweens, thing = Tweens(), SimpleNamespace(at=(0.7, 3.3))
    tweens.to(thing, "at", (0.1, -0.3), 1, ease)
    while len(tweens):
        tweens.advance(dt)
    assert thing.at == (0.1, -0.3)


def test_a_delayed_tween_waits():
    tweens, thing = Tweens(), SimpleNamespace(x=0)
    tweens.to(thing, "x", 8, 2, linear, delay=1)
    seen = []
    for _ in range(4):
        tweens.advance(0.75)
        seen.append(thing.x)
    assert seen == [0, 2, 5, 8]


def test_a_second_tween_on_a_value_takes_over_from_where_it_is():
    tweens, thing = Tweens(), SimpleNamespace(x=0)
    tweens.to(thing, "x", 8, 2, linear)
    tweens.advance(1)
    tweens.to(thing, "x", 0, 2, linear)
    tweens.advance(1)
    assert (thing.x, len(tweens)) == (2, 1)


def test_a_tween_may_start_its_successor_as_it_ends():
    tweens, shares = Tweens(), []
    tweens.run("key", lambda _: tweens.run("key", shares.append, 2), 0)
    tweens.advance(1)
    tweens.advance(1)
    tweens.finish("key")
    assert shares == [0.5, 1]
