"""A page between rounds, which a bot or a replay turns by itself."""

from __future__ import annotations

from collections.abc import Sequence
from typing import TYPE_CHECKING

from beanball.screens.kit.page import Page, Prompt

if TYPE_CHECKING:
    from beanball.screens.flow import Flow

_READING_S = 2.5


class Interlude(Page):
    def __init__(self, flow: Flow) -> None:
        super().__init__(flow.app)
        self.flow = flow
        self.commands["back"] = flow.leave

    def go_on(self) -> None:
        self.flow.go_on()

    def prompts(self) -> Sequence[Prompt]:
        saved = self.flow.attended and self.flow.session.round_count > 1
        return ("accept", "SELECT"), ("back", "SAVE AND QUIT" if saved else "BACK")

    def update(self, now: float, dt: float) -> None:
        super().update(now, dt)
        if not self.flow.attended and self.app.director.top is self:
            self.app.stir()
            if self.age > _READING_S:
                self.go_on()
