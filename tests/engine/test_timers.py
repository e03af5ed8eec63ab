import pytest

from engine import Schedule, World


@pytest.fixture
def world():
    with World() as world:
        yield world


def run(world, seconds, steps=1):
    for _ in range(steps):
        Schedule(world).run(seconds / steps)


@pytest.mark.parametrize("steps", [1, 7, 60])
def test_calls_come_in_one_order_at_any_frame_rate(world, steps):
    calls, timers = [], world.timers
    timers.every(0.25, lambda: calls.append("tick"))
    timers.after(0.3, lambda: timers.after(0.3, lambda: calls.append("chained")))
    timers.after(1.01, lambda: calls.append("late"))
    run(world, 1, steps)
    assert calls == ["tick", "tick", "chained", "tick", "tick"]


def test_a_timer_tells_what_is_left_and_ends_when_cancelled_or_with_its_owner(world):
    calls, node = [], world.spawn()
    cancelled, owned, once = (
        world.timers.after(2, lambda: calls.append(1), each) for each in (None, node, None)
    )
    run(world, 0.5)
    cancelled.cancel()
    node.remove()
    assert [(each.running, each.left) for each in (cancelled, owned, once)] == [
        (False, 0),
        (False, 0),
        (True, 1.5),
    ]
    run(world, 9)
    assert (calls, once.running) == ([1], False)


def test_a_timer_that_starts_itself_at_once_does_not_hold_the_frame(world):
    def again():
        calls.append(world.timers.after(0, again))

    calls = []
    again()
    run(world, 0.01)
    assert len(calls) == 11


def test_slips_are_refused(world):
    with pytest.raises(ValueError, match="cannot repeat"):
        world.timers.every(0, print)
    with pytest.raises(TypeError, match="needs a function"):
        world.timers.after(1, None)
