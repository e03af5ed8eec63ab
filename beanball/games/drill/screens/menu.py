"""The drills, and the medals won in them."""

from functools import partial

from beanball.app.shell import App
from beanball.games.drill.file import MEDALS, drills_in_order
from beanball.games.drill.game import DrillAttempt
from beanball.games.drill.screens.flow import MEDAL_COLORS, DrillFlow, track
from beanball.screens.kit.page import Page
from engine import Box, Node, UserError

_ACROSS = 4


class DrillsPage(Page):
    """Shows the drills as tiles. One whose file is wrong is named in a notice, and left out."""

    layout = "drills"

    def __init__(self, app: App) -> None:
        super().__init__(app)
        problems: list[UserError] = []
        self._drills = drills_in_order(app.content, problems)
        for problem in problems[:3]:
            app.notify(str(problem))
        self._tiles: dict[Node, str] = {}
        for place, (name, drill) in enumerate(self._drills.items()):
            if place % _ACROSS == 0:
                line = self.add("line", "Sheet/Tiles")
            tile = self.add("drill", line, Name=drill.name.upper())
            self.set_icon(tile.find("Icon"), drill.icon, drill.color)
            self.on(tile, partial(self._play, name))
            self._tiles[tile] = name

    def refresh(self) -> None:
        career = self.app.profile.career.read()
        won = {name: best.medals if (best := career.best_in(name)) else 0 for name in self._drills}
        self.say("Sheet/Head/Count", f"{sum(won.values())} OF {len(MEDALS) * len(won)} MEDALS")
        for tile, name in self._tiles.items():
            for rank, medal in enumerate(tile.find("Medals").children.values(), start=1):
                self.set_icon(medal, "medal", MEDAL_COLORS[rank * (won[name] >= rank)])
                medal[Box].opacity = 1 if won[name] >= rank else 0.25

    def focused(self, button: Node) -> None:
        if (name := self._tiles.get(button)) is None:
            return
        drill, best = self._drills[name], self.app.profile.career.read().best_in(name)
        self.say("Sheet/About/Goal", drill.goal)
        record = f"BEST {best.score:,}{', ASSISTED' * best.assisted}" if best else "NOT TRIED YET"
        self.say("Sheet/About/Best", record)
        self.paint("Sheet/About/Track", partial(track, drill.medals, best.score if best else 0))

    def _play(self, name: str) -> None:
        self.app.director.push(DrillFlow(self.app, DrillAttempt(self.app.content, self.app.profile, name)))
