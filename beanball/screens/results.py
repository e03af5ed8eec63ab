"""The end of a round, and of a whole game: the spray chart and the figures."""

from collections.abc import Mapping, Sequence

from beanball.modes.standing import Stage
from beanball.modes.words import reasons
from beanball.screens.flow_control import FlowControl
from beanball.screens.flow_page import FlowPage
from beanball.screens.kit.page import Prompt
from beanball.screens.play import PlayScreen
from beanball.screens.run_panels import show_kit, show_payout
from beanball.view.charts import Spot, recorded_spots, spots, spray_chart
from components.palette import GOLD, WHITE
from engine import Event
from rules.count import written
from rules.setup import RoundSetup
from rules.specs import ParkSpec
from rules.units import Units


class ChartPage(FlowPage):
    """The base of the pages that show a spray chart beside some figures."""

    layout = "results"
    buttons_width = 568
    grace_s = 0.5

    def __init__(self, flow: FlowControl, played: RoundSetup | None) -> None:
        super().__init__(flow)
        self.setup = played or flow.session.setup
        self.units = Units(self.app.preferences.metric)

    def chart(self, hits: Sequence[Spot], earlier: Sequence[ParkSpec] = ()) -> None:
        park, preferences = self.setup.park, self.app.preferences
        self.paint("Card/Chart", lambda size: spray_chart(park, hits, size, preferences, earlier))

    def chart_the_game(self) -> None:
        """Every round's hits, and the items that the game ends with."""
        session = self.flow.session
        parks = {each.park.id: each.park for each in session.plan[: session.round_number]}
        parks.pop(self.setup.park.id, None)
        self.chart(recorded_spots(session.replay()), list(parks.values()))
        show_kit(self, session)

    def figures(self, figures: Mapping[str, str]) -> None:
        for place, (name, value) in enumerate(figures.items()):
            tile = self.add("figure", "Card/Figures")
            self.say(tile.find("Name"), name)
            self.say(tile.find("Value"), value)
            self.motion.pop(tile, 0.2 + 0.08 * place)


class RoundPage(ChartPage):
    """Shows the figures of a round that was won, in mid-run."""

    def __init__(self, flow: FlowControl, play: PlayScreen) -> None:
        super().__init__(flow, play.derby.at_bat.setup)
        tally, session = play.derby.tally, flow.session
        payout = session.kind.payout if flow.attended else ()
        carries = [each.flight.distance for each in session.plays if each.flight and each.award.home_runs]
        self.chart(spots(session.plays))
        self.say("Card/Title", "ROUND WON!", GOLD)
        self.say("Card/Caption", f"{play.caption}  -  {self.setup.park.name.upper()}")
        self.figures(
            {
                "HOME RUNS": str(tally.home_runs),
                "LONGEST": self.units.distance(max(carries)) if carries else "-",
                "SCORE": written(tally.score),
                "COINS": f"{tally.coins + sum(coins for _, coins in payout):+}",
            }
        )
        self.say(
            "Card/Remark",
            f"{self.setup.pitcher.name} is beaten. The run's score is {written(session.summary().score)}.",
        )
        if payout:
            show_payout(self, (("YOUR HITS", tally.coins), *payout))
        onward = "PICK THE NEXT PARK" if session.stage is Stage.ROUTE else "TO THE SHOP"
        self.buttons({onward if flow.attended else "NEXT ROUND": self.go_on})


class ResultsPage(ChartPage):
    """Shows how a whole game ended, and offers a retry and its replay."""

    def __init__(self, flow: FlowControl, play: PlayScreen | None) -> None:
        super().__init__(flow, play.derby.at_bat.setup if play else None)
        session = flow.session
        self.chart_the_game()
        summary, run = session.summary(), session.round_count > 1
        title = ("CHAMPION!" if run else "YOU WIN!") if summary.won else "RUN OVER" if run else "GAME OVER"
        self.say("Card/Title", title, GOLD if summary.won else WHITE)
        out_of = f" OF {summary.round_count}" * (summary.rounds_won <= summary.round_count)
        where = f"{summary.rounds_won}{out_of} ROUNDS WON" if run else self.setup.park.name.upper()
        self.say(
            "Card/Caption",
            f"{where}  -  {self.setup.batter.name.upper()}  -  {self.setup.difficulty.upper()}",
        )
        self.figures(
            {
                "ASSISTED SCORE" if summary.assisted else "SCORE": written(summary.score),
                "HOME RUNS": str(summary.home_runs),
                "GREENS": str(summary.greens),
                "LONGEST": self.units.distance(summary.longest_m) if summary.longest_m else "-",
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
            return f"Not ranked: {reasons(session.unranked)}."
        remark, goal = session.definition.closing_remark.format_map(vars(session.summary())), self.setup.goal
        scored = sum(pitch.score for pitch in session.replay().rounds[-1].pitches)
        if goal.score and scored < goal.score:
            return f"You scored {written(scored)} of the {written(goal.score)} that you needed.\n{remark}"
        return remark
