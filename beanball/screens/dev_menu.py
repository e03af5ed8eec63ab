"""The dev menu, and its shortcuts."""

from collections.abc import Callable
from functools import partial

from beanball.replay.file import Unranked
from beanball.screens.flow_control import FlowControl
from beanball.screens.kit.choice import SWITCH, Choice, Slider
from beanball.screens.kit.form import Form
from beanball.screens.pause import forced_ball, forced_pitch, note_the_ruling
from components.palette import MIST
from engine import Event
from rules.units import Units

_FLY, _DEBUGGER = "dev-test-hit", "dev-debugger"


def _home_run_bat(flow: FlowControl) -> Choice[bool]:
    session = flow.session
    return Choice(SWITCH, lambda: session.setup.home_run_bat, lambda on: session.change(home_run_bat=on))


_CHOICES: dict[str, tuple[str, Callable[[FlowControl], Choice[str | None] | Choice[bool]]]] = {
    "dev-ball": ("FORCE A BALL", lambda flow: forced_ball(flow.session)),
    "dev-pitch": ("FORCE A PITCH", lambda flow: forced_pitch(flow.session)),
    "dev-bat": ("HOME-RUN BAT", _home_run_bat),
}
"""By the action that steps each on."""


def shortcut_of(event: Event) -> str | None:
    return next(filter(event.pressed, (*_CHOICES, _FLY, _DEBUGGER)), None)


def use_shortcut(flow: FlowControl, action: str) -> None:
    """Does in mid-round what the menu's row would, and says so."""
    if action == _FLY:
        flow.session.test_hit(*flow.test_hit.values())
        return
    if action == _DEBUGGER:  # which shows the coming pitch
        flow.session.unrank(Unranked.DEV_MENU)
        flow.app.toggle_debugger(edits=False)
        return
    name, make = _CHOICES[action]
    (choice := make(flow)).step(1)
    flow.app.notices.flash(f"{name}: {choice.text}")


class DevPage(Form):
    """Forces pitches and balls, and flies test hits."""

    def __init__(self, flow: FlowControl) -> None:
        super().__init__(flow.app, "DEV MENU")
        self.flow = flow
        app, units = flow.app, Units(flow.app.preferences.metric)
        note_the_ruling(self, flow.session)
        self.note("A game that uses any of these is not ranked.", MIST)
        self.shortcuts |= {
            "dev-menu": partial(self.do, "back"),
            **{each: partial(self._use, each) for each in (_FLY, _DEBUGGER)},
        }
        for action, (name, make) in _CHOICES.items():
            row = self.choice(f"{name} ({app.prompt(action)})", make(flow))
            self.shortcuts[action] = partial(self.adjust, row, 1)
        degrees = "{:.0f}°".format
        for name, least, most, notch, wording in (
            ("speed", 40, 160, 5, units.speed),
            ("launch", -15, 75, 3, degrees),
            ("direction", -60, 60, 5, degrees),
        ):
            get, put = partial(flow.test_hit.__getitem__, name), partial(flow.test_hit.__setitem__, name)
            self.choice(f"TEST {name.upper()}", Slider(least, most, notch, wording, get, put))
        self.button(f"FLY THE TEST HIT ({app.prompt(_FLY)})", partial(self._use, _FLY), "ball")
        self.button(f"LIVE TREE AND TIMES ({app.prompt(_DEBUGGER)})", partial(self._use, _DEBUGGER))
        self.button("BACK", self.back, "left")

    def _use(self, action: str) -> None:
        self.flow.back_to_play()
        use_shortcut(self.flow, action)
