"""What the short games' screens share: their flow, their round with a board of its own, and their pause."""

from beanball.app.batting import BattingControls
from beanball.app.shell import App
from beanball.modes.session import Session
from beanball.screens.coach import offer_latency
from beanball.screens.dev_menu import shortcut_of
from beanball.screens.flow import Flow
from beanball.screens.pause import PauseForm
from beanball.screens.play import PlayScreen
from components import signals
from engine import Box, Canvas, Drawing, Event, Label
from rules.play import Tally


class TurnFlow(Flow):
    """The base of a short game's flow. It has no shop and no dev menu."""

    def __init__(self, app: App, session: Session, autoplay: str | None, once: bool) -> None:
        super().__init__(app, session, autoplay=autoplay, once=once)
        self.coach.silence()

    def between_pitches(self) -> None:
        if self.attended:
            offer_latency(self.app, self.session, only_if_urgent=True)

    def pause_page(self, note: str) -> PauseForm:
        """Puts up a pause page, for the game to add its own buttons to."""
        self.app.director.push(page := PauseForm(self, note))
        page.settings_button()
        return page

    def _open_round(self) -> None:
        """Puts up whatever comes next, since a `TurnGame` never leaves the stage ROUND."""
        raise NotImplementedError


class BoardScreen(PlayScreen):
    """Plays a turn. A board takes the place of the outs and the coins, which do not count here."""

    def __init__(self, flow: TurnFlow, controls: BattingControls | None = None) -> None:
        super().__init__(flow, flow.round_over, controls)
        world = self.derby.world
        self.hud = world.find("Hud")
        self._board = world.spawn("Board", Box(), parent=self.hud.find("Count"))
        self.hud.find("Count")[Box].size = 0, 0
        self._drawn: Tally | None = None
        self.hud.find("Purse/Score").visible = self.hud.find("Purse/Coins").visible = False
        self.hud.find("Purse").visible = any(self.derby.at_bat.setup.park.wind)
        world.signals.connect(signals.ROUND_OVER, lambda _: self._announce())

    def board(self) -> tuple[Canvas, tuple[float, float]]:
        """The board and its size. It goes by `derby.tally`, so that it gives no hit away."""
        raise NotImplementedError

    def last_words(self) -> str:
        """The banner at the end."""
        raise NotImplementedError

    def handle(self, event: Event) -> None:
        if not (event.pressed("dev-menu") or shortcut_of(event)):
            super().handle(event)

    def update(self, now: float, dt: float) -> None:
        super().update(now, dt)
        if self.derby.tally != self._drawn:
            self._drawn = self.derby.tally
            canvas, self._board[Box].size = self.board()
            self._board.add(Drawing(canvas=canvas))
        self.hud.find("Payments").visible = False
        for part in self.hud.find("Count").children.values():
            part.visible = part is self._board

    def _announce(self) -> None:
        self.hud.find("Banner/Title")[Label].text = self.last_words()
