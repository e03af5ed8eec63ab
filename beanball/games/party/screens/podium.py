"""A party's ending: the podium, and then the final standings."""

from __future__ import annotations

from typing import TYPE_CHECKING

from beanball.games.party.game import Party
from beanball.modes.words import counted
from beanball.screens.boards import Standing, standings
from beanball.screens.finale import FinaleScreen
from beanball.screens.flow_page import FlowPage
from beanball.screens.turns import TurnFlow
from beanball.view.podium import Finisher, Podium
from engine import Box, Canvas

if TYPE_CHECKING:
    import moderngl

    from engine import Renderer

_WIDTH, _ROW = 400, 46


class PodiumScreen(FinaleScreen):
    """Brings the players on from last to first, and then puts up the standings."""

    def __init__(self, flow: TurnFlow, party: Party) -> None:
        self._flow, self._party = flow, party
        places = [Finisher(seat.name, seat.color, seat.setup.batter) for seat in party.standings()]
        self.podium = Podium(party.content, party.seats[0].setup.park, places, flow.app.preferences)
        super().__init__(flow.app, self.podium)

    def update(self, now: float, dt: float) -> None:
        super().update(now, dt)
        if self.podium.crowned and not self.ended:
            self.ended = True
            self.fanfare()
            self.app.director.push(FinalPage(self._flow, self._party))

    def draw(self, renderer: Renderer, target: moderngl.Framebuffer) -> None:
        renderer.draw(self.podium.world, self.podium.view(target.viewport[2:]), target)


class FinalPage(FlowPage):
    """Names the winner, says how it was settled, and offers a rematch."""

    layout = "party-final"
    grace_s = 1.0
    back_label = "MENU"

    def __init__(self, flow: TurnFlow, party: Party) -> None:
        super().__init__(flow)
        seats, canvas = party.standings(), Canvas()
        self.commands["again"] = flow.retry
        self["Card/Again"].visible = not flow.once
        self.say("Card/Name", seats[0].name.upper(), seats[0].color)
        self.say("Card/Verdict", f"WINS {party.verdict()}")
        lines = [
            Standing(
                place, seat.name, seat.color, seat.score, counted(seat.home_runs, "HOME RUN"), place == 1
            )
            for place, seat in enumerate(seats, start=1)
        ]
        standings(canvas, 0, _WIDTH, lines, _ROW)
        self["Card/Standings"][Box].size = _WIDTH, _ROW * len(lines)
        self.paint("Card/Standings", lambda _: canvas)
        self.motion.pop(self["Card/Name"], 0.2)

    def go_on(self) -> None:
        self.flow.leave()
