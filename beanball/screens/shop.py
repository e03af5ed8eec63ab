"""The shop between a run's rounds."""

from functools import partial

from beanball.screens.flow_control import FlowControl
from beanball.screens.flow_page import FlowPage
from beanball.screens.words import goal_of
from components.palette import GOLD, MIST, ORANGE, TONES
from engine import Button, Panel

SHOP_POSER_AT = 0.835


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
        for name, (item, count) in zip(session.owned, session.items, strict=True):
            owned = self.add("owned", "Counter/Bag/Items")
            self.set_icon(owned, name, item.color)
            self.say(owned.find("Count"), f"x{count}" if count > 1 else "")

    def go_on(self) -> None:
        self.flow.session.leave_shop()
        super().go_on()

    def _buy(self, item: str) -> None:
        self.flow.session.buy(item)
        self.app.sound.play("buy")
        self.motion.pop(self["Sign/Purse"])
