"""A page between rounds, which a bot or a replay turns by itself."""

from collections.abc import Callable, Mapping
from typing import ClassVar

from beanball.screens.flow_control import FlowControl
from beanball.screens.kit.page import Page

_READING_S = 2.5


class FlowPage(Page):
    """The base of the pages before and after a round, which a bot or a replay turns by itself."""

    buttons_width: ClassVar[float] = 520

    def __init__(self, flow: FlowControl) -> None:
        super().__init__(flow.app)
        self.flow = flow
        self.commands |= {"go": self.go_on, "back": flow.leave, "leave": flow.leave}
        if flow.attended and flow.session.definition.saved:
            self.back_label = "SAVE AND QUIT"

    def go_on(self) -> None:
        self.flow.go_on()

    def buttons(self, commands: Mapping[str, Callable[[], object]]) -> None:
        """Fills the row `Card/Buttons`, with each as wide as the others."""
        for text, command in commands.items():
            self.on(self.add("button", "Card/Buttons", Text=text), command)
        self.spread(self["Card/Buttons"], self.buttons_width)

    def update(self, now: float, dt: float) -> None:
        super().update(now, dt)
        if not self.flow.attended and self.app.director.top is self:
            self.app.stir()
            if self.age > _READING_S:
                self.go_on()
