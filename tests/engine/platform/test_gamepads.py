import glfw

from engine.input.events import ButtonEvent, PadEvent
from tests.fake_glfw import FakePad


def told(game, screen):
    """The buttons and plugs since the last call."""
    game.frame()
    events, screen.events = screen.events, []
    return [
        (event.control, event.down) if isinstance(event, ButtonEvent) else event.connected
        for event in events
        if isinstance(event, ButtonEvent | PadEvent)
    ]


def test_a_pad_plugged_in_late_works_and_works_again_in_another_slot(machine, game, screen):
    for slot in (0, 5):
        pad = machine.plug(slot, FakePad())
        pad.buttons[glfw.GAMEPAD_BUTTON_A] = 1
        pad.axes[glfw.GAMEPAD_AXIS_LEFT_Y] = -1
        assert told(game, screen) == [True, ("pad:left-stick-up", True), ("pad:a", True)]
        machine.unplug(slot)
        assert told(game, screen) == [("pad:left-stick-up", False), ("pad:a", False), False]
        assert game.input.sticks["left"] == (0, 0)


def test_a_spare_pad_or_an_unknown_joystick_disturbs_nothing(machine, game, screen):
    machine.plug(0, None)
    machine.plug(1, FakePad()).axes[0] = 0.25
    mine = machine.plug(2, FakePad())
    mine.axes[0] = -0.9
    assert told(game, screen) == [True, True, ("pad:left-stick-left", True)]
    machine.unplug(0)
    machine.unplug(1)
    assert told(game, screen) == []
    assert game.input.sticks["left"] == (-0.9, 0)


def test_a_trigger_presses_once_however_it_trembles(machine, game, screen):
    pad = machine.plug(0, FakePad())
    seen = []
    for pull in (0, -1, -0.45, -0.55, -0.45, 0, 1, -0.6, -1):
        pad.axes[glfw.GAMEPAD_AXIS_RIGHT_TRIGGER] = pull
        seen += [(pull, *event) for event in told(game, screen) if event is not True]
    assert seen == [(-0.45, "pad:right-trigger", True), (-1, "pad:right-trigger", False)]


def test_a_pad_is_sampled_between_frames(machine, game, screen):
    class Tapped(FakePad):
        buttons = property(lambda _: [start < machine.time < start + 0.003] + [0] * 14, lambda *_: None)

    start = machine.time + 0.022
    machine.plug(0, Tapped())
    for _ in range(4):
        game.frame()
    (press,) = [event for event in screen.events if event.pressed("pad:a")]
    assert abs(press.time - start) < 0.0011
