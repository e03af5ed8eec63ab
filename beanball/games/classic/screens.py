"""Classic's shop page."""

from beanball.screens.backdrop import Backdrop
from beanball.screens.flow_control import KindScreens
from beanball.screens.shop import ShopPage
from beanball.screens.words import goal_of
from engine import Screen


class ClassicShopPage(ShopPage):
    """Sells items that stay for the whole run, beside the next pitcher."""

    layout = "shop"

    def refresh(self) -> None:
        super().refresh()
        session = self.flow.session
        self.say("Next/Name", session.setup.pitcher.name.upper())
        self.say("Next/Goal", goal_of(session.setup.goal))
        self.clear("Counter/Bag/Items")
        self["Counter/Bag/Empty"].visible = not session.items
        for each in session.kind.slots:
            owned = self.add("owned", "Counter/Bag/Items", Count=f"x{each.count}" if each.count > 1 else "")
            self.set_icon(owned, each.id, each.item.color)


class ClassicScreens(KindScreens):
    """Puts the shop between Classic's rounds."""

    def between_rounds(self, backdrop: Backdrop) -> Screen:
        return ClassicShopPage(self.flow)
