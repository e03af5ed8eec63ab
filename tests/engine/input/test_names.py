import pytest

from engine import ButtonEvent, Game, PointerEvent, Puppet, Screen, UserError, VirtualWindow
from engine.input.names import CONTROLS
from engine.platform import gamepads, keys


class Listener(Screen):
    def __init__(self, game):
        self.input, self.frames = game.input, []

    def update(self, now, dt):
        self.frames.append((self.input.just_pressed("jump"), self.input.just_released("jump")))


@pytest.fixture
def game():
    with Game(VirtualWindow(), {"jump": ["key:space", "pad:a"]}) as game:
        game.director.push(Listener(game))
        yield game


def event(game):
    return next(game.input.accept(ButtonEvent(0, "key:x", True)))


TAKES_AN_ACTION = {
    "held": lambda game, name: game.input.held(name),
    "vector": lambda game, name: game.input.vector("left", "right", "down", name),
    "just_pressed": lambda game, name: game.input.just_pressed(name),
    "just_released": lambda game, name: game.input.just_released(name),
    "pressed": lambda game, name: event(game).pressed(name),
    "released": lambda game, name: event(game).released(name),
    "tap": lambda game, name: Puppet(game).tap(name),
    "press": lambda game, name: Puppet(game).press(name),
    "prompt": lambda game, name: game.prompt(name),
}
TAKES_A_CONTROL = {use: call for use, call in TAKES_AN_ACTION.items() if use != "prompt"} | {
    "bind": lambda game, name: game.input.bind({"jump": [name]}),
    "another event": lambda game, name: PointerEvent(0, (0, 0)).pressed(name),
}


@pytest.mark.parametrize("use", TAKES_AN_ACTION)
def test_a_misspelt_action_is_an_error_that_suggests_the_right_one(game, use):
    with pytest.raises(UserError, match=r"unknown action 'jmup'\. Did you mean 'jump'"):
        TAKES_AN_ACTION[use](game, "jmup")


@pytest.mark.parametrize("use", TAKES_A_CONTROL)
def test_so_is_a_misspelt_control(game, use):
    with pytest.raises(UserError, match=r"unknown control 'key:spcae'\. Did you mean 'key:space'"):
        TAKES_A_CONTROL[use](game, "key:spcae")


@pytest.mark.parametrize("typed", ["space", "Space"])
def test_a_key_with_no_device_is_told_its_name(game, typed):
    for use in ("held", "bind"):
        with pytest.raises(UserError, match="Did you mean 'key:space'"):
            TAKES_A_CONTROL[use](game, typed)


def test_every_control_that_a_device_sends_is_known():
    sent = {*keys.KEYS.values(), *map(keys.mouse_control, range(8))}
    assert sent == {control for control in CONTROLS if not control.startswith("pad:")}
    assert {f"pad:{name}" for name in (*gamepads._BUTTONS, *gamepads._TRIGGERS)} <= CONTROLS


def test_a_press_is_just_pressed_for_one_frame_however_long_or_short(game):
    puppet = Puppet(game)
    puppet.press("jump")
    puppet.wait()
    puppet.release("key:space")
    puppet.tap("pad:a")
    puppet.wait()
    assert game.director.top.frames == [(1, 0), (0, 0), (0, 1), (1, 1), (0, 0)]
