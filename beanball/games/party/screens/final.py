"""A party's final standings."""

from functools import partial

from beanball.games.party.game import Party
from beanball.games.party.screens.seats import standings
from beanball.screens.flow_page import FlowPage
from beanball.screens.turns import TurnFlow
from engine import Box

_WIDTH, _ROW = 400, 46


class FinalPage(FlowPage):
    """Names the winner, says how it was settled, and offers a rematch."""

    layout = "party-final"
    grace_s = 1.0
    back_label = "MENU"

    def __init__(self, flow: TurnFlow, party: Party) -> None:
        super().__init__(flow)
        seats = party.standings()
        self.commands["again"] = flow.retry
        self["Card/Again"].visible = not flow.once
        self.say("Card/Name", seats[0].name.upper(), seats[0].color)
        self.say("Card/Verdict", f"WINS {party.verdict()}")
        self["Card/Standings"][Box].size = _WIDTH, _ROW * len(seats)
        self.paint("Card/Standings", partial(standings, party, seats[0], final=True))
        self.motion.pop(self["Card/Name"], 0.2)

    def go_on(self) -> None:
        self.flow.leave()
