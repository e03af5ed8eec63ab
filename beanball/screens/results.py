"""The end of a round, and of a whole game: the spray chart and the figures."""

from collections.abc import Callable, Mapping, Sequence

from beanball.screens.flow_control import FlowControl
from beanball.screens.flow_page import FlowPage
from beanball.screens.kit.page import Prompt
from beanball.screens.play import PlayScreen
from beanball.view.charts import spots, spray_chart
from components.palette import GOLD, WHITE
from engine.input.events import Event
from engine.ui.widgets import Box
from rules.play import Result
from rules.units import Units

_BUTTONS_WIDTH, _BUTTON_GAP = 568, 12


class _ChartPage(FlowPage):
    scene = "results"
    grace_s = 0.5

    def __init__(self, flow: FlowControl, play: PlayScreen) -> None:
        super().__init__(flow)
        self.setup, self.units = play.derby.at_bat.setup, Units(self.app.preferences.metric)
        hits = spots(flow.session.plays)
        self.paint("Card/Chart", lambda size: spray_chart(self.setup.park, hits, size, self.app.preferences))

    def figures(self, figures: Mapping[str, str]) -> None:
        for place, (name, value) in enumerate(figures.items()):
            tile = self.add("figure", "Card/Figures")
            self.say(tile.find("Name"), name)
            self.say(tile.find("Value"), value)
            self.motion.pop(tile, 0.2 + 0.08 * place)

    def buttons(self, commands: Mapping[str, Callable[[], object]]) -> None:
        for text, command in commands.items():
            button = self.add("button", "Card/Buttons")
            button[Box].size = (_BUTTONS_WIDTH + _BUTTON_GAP) / len(commands) - _BUTTON_GAP, 50
            self.say(button.find("Text"), text)
            self.on(button, command)


class RoundPage(_ChartPage):
    """Shows the figures of a round that was won, in mid-run."""

    def __init__(self, flow: FlowControl, play: PlayScreen) -> None:
        super().__init__(flow, play)
        tally, session = play.derby.tally, flow.session
        carries = [
            each.flight.distance for each in session.plays if each.flight and each.result is Result.HOME_RUN
        ]
        self.say("Card/Title", "ROUND WON!", GOLD)
        self.say("Card/Caption", f"{play.caption}  -  {self.setup.park.name.upper()}")
        self.figures(
            {
                "HOME RUNS": str(tally.home_runs),
                "LONGEST": self.units.distance(max(carries)) if carries else "-",
                "SCORE": f"{tally.score:,}",
                "COINS": f"+{tally.coins}",
            }
        )
        self.say(
            "Card/Remark",
            f"{self.setup.pitcher.name} is beaten. The run's score is {session.summary().score:,}.",
        )
        self.buttons({"TO THE SHOP" if flow.attended else "NEXT ROUND": self.go_on})


class ResultsPage(_ChartPage):
    """Shows how a whole game ended, and offers a retry and its replay."""

    def __init__(self, flow: FlowControl, play: PlayScreen) -> None:
        super().__init__(flow, play)
        session = flow.session
        summary, run = session.summary(), session.round_count > 1
        title = ("CHAMPION!" if run else "YOU WIN!") if summary.won else "RUN OVER" if run else "GAME OVER"
        self.say("Card/Title", title, GOLD if summary.won else WHITE)
        where = (
            f"{summary.rounds_won} OF {summary.round_count} ROUNDS WON"
            if run
            else self.setup.park.name.upper()
        )
        self.say(
            "Card/Caption",
            f"{where}  -  {self.setup.batter.name.upper()}  -  {self.setup.difficulty.upper()}",
        )
        self.figures(
            {
                "ASSISTED SCORE" if summary.assisted else "SCORE": f"{summary.score:,}",
                "HOME RUNS": str(summary.home_runs),
                "GREENS": str(summary.greens),
                "LONGEST": self.units.distance(summary.longest_m) if summary.home_runs else "-",
            }
        )
        self.say("Card/Remark", self._remark())
        if summary.new_best and summary.score:
            self["Best"].visible = True
            self.motion.pop(self["Best"], 0.5)
        replay = {"REPLAY": flow.watch_replay} if summary.pitches else {}
        self.buttons({"RETRY": flow.retry, **replay, "MENU": flow.leave})

    def prompts(self) -> Sequence[Prompt]:
        return ("accept", "SELECT"), ("retry", "RETRY"), ("back", "MENU")

    def take(self, event: Event) -> None:
        if event.pressed("retry"):
            self.flow.retry()
        else:
            super().take(event)

    def _remark(self) -> str:
        session = self.flow.session
        if session.unranked:
            return f"Not ranked: {'; '.join(why.reason for why in session.unranked)}."
        return session.definition.closing_remark.format_map(vars(session.summary()))
