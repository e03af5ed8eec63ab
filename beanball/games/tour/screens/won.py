"""The page that a won Tour ends on."""

from beanball.games.tour.game import Tour
from beanball.replay.record import uncapped_score
from beanball.screens.flow_control import FlowControl
from beanball.screens.results import ChartPage
from components.palette import GOLD
from rules.count import written
from rules.setup import RoundSetup


class WonPage(ChartPage):
    """Shows a Tour that has been won, and asks whether it goes on without end."""

    def __init__(self, flow: FlowControl, tour: Tour, played: RoundSetup | None) -> None:
        super().__init__(flow, played)
        summary, self._tour = flow.session.summary(), tour
        best = max(uncapped_score(pitch) for each in tour.rounds for pitch in each.pitches)
        self.chart_the_game()
        self.say("Card/Title", "THE TOUR IS WON!", GOLD)
        self.say("Card/Caption", f"{self.setup.batter.name}  -  {tour.stakes[-1].name}".upper())
        self.figures(
            {
                "SCORE": written(summary.score),
                "BEST HIT": written(best),
                "HOME RUNS": str(summary.home_runs),
                "GREENS": str(summary.greens),
            }
        )
        self.say(
            "Card/Remark",
            "The win is yours either way. From here, the goals climb ever faster.",
        )
        self.buttons({"PLAY ON WITHOUT END": self.go_on, "RETIRE A CHAMPION": self._retire})

    def go_on(self) -> None:
        self._tour.go_on()
        super().go_on()

    def _retire(self) -> None:
        self._tour.retire()
        self.flow.show_results()
