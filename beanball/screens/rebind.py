"""Choosing a new control for an action."""

from collections.abc import Sequence

from beanball.app.shell import App
from beanball.screens.kit.form import Form
from beanball.screens.kit.page import Prompt
from engine import ButtonEvent, Event
from engine.input.controls import device_of

_WAITS_S = 5
_DOUBLE_CLICK_S = 0.4


class RebindPage(Form):
    """Binds the next control that is pressed. That may be Esc, so it is left by clicking away or waiting."""

    idle = False
    captures_input = True
    takes_text = False

    def __init__(self, app: App, action: str, name: str) -> None:
        super().__init__(app, name)
        self._action, self._note = action, self.note("")
        self._mouse_target = self.button("CLICK HERE TO USE A MOUSE BUTTON", lambda: None)

    def prompts(self) -> Sequence[Prompt]:
        return ()

    def take(self, event: Event) -> None:
        if event.interrupts:
            self.back()
        elif isinstance(event, ButtonEvent) and event.down and "-stick-" not in event.control:
            if device_of(event.control) != "mouse":
                self._bind(event.control)
            elif self.age > _DOUBLE_CLICK_S:  # or it is the rest of the click that opened the page
                self._click(event.control)

    def update(self, now: float, dt: float) -> None:
        super().update(now, dt)
        left = _WAITS_S - int(self.age)
        self.say(self._note, f"Press a key or a gamepad's button.\nTo cancel, click away or wait {left} s.")
        if left <= 0 and self.app.director.top is self:
            self.back()

    def _click(self, control: str) -> None:
        (x, y), (width, height) = self.app.input.pointer or (0, 0), self.painter.size
        if self.painter.rects[self._mouse_target].contains((x * width, y * height)):
            self._bind(control)
        else:
            self.back()

    def _bind(self, control: str) -> None:
        self.app.rebind(self._action, control)
        self.back()
