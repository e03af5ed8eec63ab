"""A page between rounds, which a bot or a replay turns by itself."""

from collections.abc import Callable, Mapping, Sequence
from typing import ClassVar

from beanball.screens.flow_control import FlowControl
from beanball.screens.kit.page import Page, Prompt
from engine import Box

_READING_S = 2.5


class FlowPage(Page):
    """The base of the pages before and after a round, which a bot or a replay turns by itself."""

    buttons_width: ClassVar[float] = 520

    def __init__(self, flow: FlowControl) -> None:
        super().__init__(flow.app)
        self.flow = flow
        self.commands["back"] = flow.leave

    def go_on(self) -> None:
        self.flow.go_on()

    def buttons(self, commands: Mapping[str, Callable[[], object]]) -> None:
        """Fills the row `Card/Buttons`, with each as wide as the others."""
        gap = self["Card/Buttons"][Box].gap
        for text, command in commands.items():
            button = self.add("button", "Card/Buttons")
            button[Box].size = (self.buttons_width + gap) / len(commands) - gap, 50
            self.say(button.find("Text"), text)
            self.on(button, command)

    def prompts(self) -> Sequence[Prompt]:
        saved = self.flow.attended and self.flow.session.definition.saved
        return ("accept", "SELECT"), ("back", "SAVE AND QUIT" if saved else "BACK")

    def update(self, now: float, dt: float) -> None:
        super().update(now, dt)
        if not self.flow.attended and self.app.director.top is self:
            self.app.stir()
            if self.age > _READING_S:
                self.go_on()
