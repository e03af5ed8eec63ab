"""What a game's screens may ask of the flow that puts them up, and what it asks of a kind of game."""

from typing import Protocol

from beanball.app.shell import App
from beanball.modes.autopilot import Autopilot
from beanball.modes.session import Session
from beanball.screens.backdrop import Backdrop
from beanball.screens.coach import Coach
from beanball.screens.kit.page import Page
from beanball.screens.mod_reloader import ModReloader
from engine import Node, Screen
from rules.setup import RoundSetup


class FlowControl(Protocol):
    """Lets a screen read the game and move it on, without knowing the other screens. `Flow` provides it."""

    app: App
    coach: Coach
    pages: "KindScreens"
    pilot: Autopilot | None
    reloader: ModReloader | None
    test_hit: dict[str, float]

    @property
    def session(self) -> Session: ...
    @property
    def attended(self) -> bool: ...
    def pause(self) -> None: ...
    def open_dev_menu(self) -> None: ...
    def between_pitches(self) -> None: ...
    def back_to_play(self) -> None: ...
    def go_on(self) -> None: ...
    def give_up(self) -> None: ...
    def show_results(self) -> None: ...
    def retry(self) -> None: ...
    def watch_replay(self) -> None: ...
    def leave(self) -> None: ...


class KindScreens:
    """Gives the flow the pages of one kind of game. By itself it is for a game of a single round."""

    def __init__(self, flow: FlowControl) -> None:
        self.flow = flow

    def between_rounds(self, backdrop: Backdrop) -> Screen:
        """The page for a stage that is neither ROUND nor OVER."""
        raise NotImplementedError

    def won(self, played: RoundSetup) -> Screen:
        """The page after the ceremony, where an open-ended game has reached the stage WON."""
        raise NotImplementedError

    def add_to_card(self, page: Page) -> None:
        """Adds to the card that introduces a round."""

    def add_to_panel(self, page: Page, panel: Node) -> None:
        """Adds to the panel that tells how a run stands."""

    def offer_snacks(self) -> None:
        """Puts up the snacks in the pocket, between two pitches."""

    def announce(self) -> None:
        """Puts up any news over a page of results."""

    def mention(self) -> None:
        """Gives any news in a notice, to a player who is leaving."""
