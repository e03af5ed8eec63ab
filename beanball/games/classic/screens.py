"""Classic's shop page."""

from functools import partial

from beanball.screens.backdrop import Backdrop
from beanball.screens.flow_control import FlowControl, KindScreens
from beanball.screens.flow_page import FlowPage
from beanball.screens.words import goal_of
from components.palette import GOLD, MIST, ORANGE, TONES
from engine import Button, Panel, Screen


class ShopPage(FlowPage):
    """Sells items, and shows the next round."""

    layout = "shop"
    grace_s = 0.3

    def __init__(self, flow: FlowControl) -> None:
        super().__init__(flow)
        self.commands |= {"go": self.go_on, "leave": flow.leave}
        session, self._cards = flow.session, {}
        for offer in session.offers:
            card = self._cards[offer.id] = self.add("offer", "Counter/Shelf")
            card[Panel].border_color = offer.item.color
            self.set_icon(card.find("Icon"), offer.id, offer.item.color)
            self.say(card.find("Name"), offer.item.name)
            self.say(card.find("Blurb"), offer.item.blurb)
            self.on(card, partial(self._buy, offer.id))
        setup = session.setup
        role = f"NEXT: {'BOSS, ' * session.is_boss}{session.caption}"
        self.say("Next/Role", role, ORANGE if session.is_boss else None)
        self.say("Next/Name", setup.pitcher.name.upper())
        self.say("Next/Park", setup.park.name.upper())

    def refresh(self) -> None:
        session, bad = self.flow.session, TONES[self.app.settings.color_blind_safe].bad
        self.say("Sign/Purse/Text", str(session.coins))
        self.say("Next/Goal", goal_of(session.setup.goal))
        for offer in session.offers:
            card = self._cards[offer.id]
            card[Button].enabled = offer.affordable and not offer.sold
            card.find("Price/Coin").visible = not offer.sold
            price, color = (
                ("SOLD", MIST) if offer.sold else (str(offer.item.price), GOLD if offer.affordable else bad)
            )
            self.say(card.find("Price/Text"), price, color)
        self.clear("Counter/Bag/Items")
        self["Counter/Bag/Empty"].visible = not session.items
        for each in session.kind.slots:
            owned = self.add("owned", "Counter/Bag/Items")
            self.set_icon(owned, each.id, each.item.color)
            self.say(owned.find("Count"), f"x{each.count}" if each.count > 1 else "")

    def go_on(self) -> None:
        self.flow.session.leave_shop()
        super().go_on()

    def _buy(self, item: str) -> None:
        self.flow.session.buy(item)
        self.app.sound.play("buy")
        self.motion.pop(self["Sign/Purse"])


class ClassicScreens(KindScreens):
    """Puts the shop between Classic's rounds."""

    def between_rounds(self, backdrop: Backdrop) -> Screen:
        return ShopPage(self.flow)
