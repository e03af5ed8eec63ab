"""The shop between a run's rounds."""

from dataclasses import replace
from functools import partial

from beanball.screens.flow_control import FlowControl
from beanball.screens.flow_page import FlowPage
from beanball.screens.kit.cards import Face, show_card
from beanball.shop.visit import Offer
from components.palette import GOLD, MIST, ORANGE, TONES
from engine import Box, Button, Node, Point
from rules.count import written

_WIDEST_CARD = 226


class ShopPage(FlowPage):
    """Sells what is on the shelf. Its layout has one widget in each of the groups shelf, purse and next."""

    grace_s = 0.3

    def __init__(self, flow: FlowControl) -> None:
        super().__init__(flow)
        session = flow.session
        self.shelf, self.purse, self.coming = (
            self.world.group(name)[0] for name in ("shelf", "purse", "next")
        )
        role = f"NEXT: {'BOSS, ' * session.is_boss}{session.caption}"
        self.say(self.coming.find("Role"), role, ORANGE if session.is_boss else None)
        self.say(self.coming.find("Park"), session.setup.park.name.upper())
        self.stock()

    def face(self, offer: Offer) -> Face:
        return Face(offer.id, offer.item.color, offer.item.name, offer.item.blurb, edge=offer.item.color)

    def refresh(self) -> None:
        session, bad = self.flow.session, TONES[self.app.settings.color_blind_safe].bad
        self.say(self.purse.find("Text"), written(session.coins))
        for card, offer in zip(self.shelf.children.values(), session.offers, strict=True):
            face, size = self.face(offer), card_size(self.shelf)
            if offer.sold:
                show_card(self, card, replace(face, edge=MIST), size, "SOLD", MIST)
            else:
                show_card(
                    self, card, face, size, str(offer.item.price or "FREE"), GOLD if offer.affordable else bad
                )
            card[Button].enabled = card.find("Foot/Coin").visible = not offer.sold

    def stock(self) -> None:
        self.clear(self.shelf)
        for offer in self.flow.session.offers:
            card = self.add("card", self.shelf)
            card.add(Button())
            self.on(card, partial(self.buy, offer.id))

    def buy(self, name: str) -> None:
        self.flow.session.buy(name)
        self.paid("buy")

    def paid(self, sound: str) -> None:
        self.app.sound.play(sound)
        self.motion.pop(self.purse)

    def go_on(self) -> None:
        self.flow.session.leave_shop()
        super().go_on()


def card_size(row: Node) -> Point:
    """The size at which a row's cards share its width."""
    box, count = row[Box], max(len(row.children), 1)
    return min((box.size[0] + box.gap) / count - box.gap, _WIDEST_CARD), box.size[1]
