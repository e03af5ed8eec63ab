"""Which pages a Tour puts up, and what it adds to the shared ones."""

from dataclasses import replace
from typing import cast

from beanball.games.tour.game import Tour
from beanball.games.tour.screens.faces import perk_face, rule_face, stake_face, terms_face
from beanball.games.tour.screens.route import RoutePage
from beanball.games.tour.screens.shop import TourShopPage
from beanball.games.tour.screens.snacks import PocketPage
from beanball.games.tour.screens.unlocked import UnlockedPage
from beanball.games.tour.screens.won import WonPage
from beanball.modes.run_file import TOUR
from beanball.modes.standing import Stage
from beanball.modes.unlocks import Collectible, Unlocks
from beanball.screens.backdrop import Backdrop
from beanball.screens.flow_control import FlowControl, KindScreens
from beanball.screens.kit.cards import add_fact
from beanball.screens.kit.page import Page
from beanball.screens.run_panels import PANEL_WIDTH
from engine import Node, Panel, Screen
from rules.setup import RoundSetup

_MOST_PRIZES = 8
_NEWS_A_PAGE = 4


class TourScreens(KindScreens):
    """Puts up a Tour's route, shop and win, and tells each unlock once."""

    def __init__(self, flow: FlowControl) -> None:
        super().__init__(flow)
        self._known = self._unlocks()

    @property
    def _tour(self) -> Tour:
        return cast(Tour, self.flow.session.kind)

    def between_rounds(self, backdrop: Backdrop) -> Screen:
        if self._tour.stage is Stage.SHOP:
            return TourShopPage(self.flow, self._tour)
        return self.won(None) if self._tour.stage is Stage.WON else RoutePage(self.flow, self._tour, backdrop)

    def won(self, played: RoundSetup | None) -> Screen:
        return WonPage(self.flow, self._tour, played)

    def add_to_card(self, page: Page) -> None:
        plate, face = (
            page.add("rule", page.world.root),
            rule_face(self._tour.route, self._tour.rule is not None),
        )
        plate[Panel].border_color = face.edge
        add_fact(page, plate, face, (520, 64), 60)
        if terms := terms_face(self._tour.route, self._tour.rounds[-1]):
            add_fact(page, plate, terms, (520, 64), 60)
        page.motion.pop(plate, 0.3)

    def offer_snacks(self) -> None:
        if self.flow.session.between_pitches:
            self.flow.app.director.push(PocketPage(self.flow, self._tour))

    def add_to_panel(self, page: Page, panel: Node) -> None:
        tour = self._tour
        if (factor := tour.rounds[-1].factor) != 1:
            page.add("sum", panel, Name="SCORES COUNT", Value=f"x{factor:g}")
        add_fact(page, panel, rule_face(tour.route, tour.rule is not None), (PANEL_WIDTH, 84))
        if len(tour.stakes) > 1:
            add_fact(page, panel, stake_face(tour.stakes), (PANEL_WIDTH, 84))
        for prize in tour.prizes[-_MOST_PRIZES:]:
            add_fact(page, panel, replace(perk_face(prize), blurb=""), (PANEL_WIDTH, 28), 30)

    def announce(self) -> None:
        app, gained = self.flow.app, self._gained()
        for first in reversed(range(0, len(gained), _NEWS_A_PAGE)):
            app.director.push(UnlockedPage(app, gained[first : first + _NEWS_A_PAGE]))

    def mention(self) -> None:
        if gained := self._gained():
            self.flow.app.notify(f"Unlocked: {', '.join(each.name for each in gained)}.")

    def _unlocks(self) -> Unlocks:
        return Unlocks(self.flow.app.content, self.flow.app.profile, self._tour.game.run or TOUR)

    def _gained(self) -> list[Collectible]:
        before, self._known = self._known, self._unlocks()
        return self._known.gained_since(before)
