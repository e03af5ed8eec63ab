"""The pages on which snacks are bought and eaten."""

from collections.abc import Callable
from functools import partial

from beanball.games.tour.game import Tour
from beanball.screens.flow_control import FlowControl
from beanball.screens.kit.cards import Face, show_card
from beanball.screens.kit.form import Form
from beanball.screens.kit.page import Page
from beanball.screens.shop import card_size
from beanball.screens.words import about_ball
from components.palette import GOLD, TONES
from components.tour import Snack
from engine import Button, Node, Vec3


class _SnackPage(Page):
    """A row of snacks' cards."""

    layout = "snacks"

    def __init__(self, flow: FlowControl, tour: Tour) -> None:
        super().__init__(flow.app)
        self.flow, self.tour, self.cards = flow, tour, self["Plate/Cards"]

    def lay_out(self, snacks: list[tuple[str, Snack]], choose: Callable[[str], None]) -> list[Node]:
        cards = [self.add("card", self.cards) for _ in snacks]
        for card, (name, _) in zip(cards, snacks, strict=True):
            card.add(Button())
            self.on(card, partial(choose, name))
        self.menu.focus = next(iter(cards), self["Plate/Back"])
        return cards

    def fill(self, card: Node, name: str, snack: Snack, foot: str, color: Vec3 = GOLD) -> None:
        face = Face(name, snack.color, snack.name, snack.blurb, "SNACK", snack.color)
        show_card(self, card, face, card_size(self.cards), foot, color)


class SnackCounterPage(_SnackPage):
    """Sells snacks, in the shop."""

    def __init__(self, flow: FlowControl, tour: Tour) -> None:
        super().__init__(flow, tour)
        self._shown = self.lay_out(list(tour.shop.counter.items()), self._buy)

    def refresh(self) -> None:
        tour, shop = self.tour, self.tour.shop
        for card, (name, snack) in zip(self._shown, shop.counter.items(), strict=True):
            self.fill(
                card,
                name,
                snack,
                str(snack.price),
                TONES[self.app.settings.color_blind_safe].bad if snack.price > shop.coins else GOLD,
            )
            card.find("Foot/Coin").visible = True
        names = ", ".join(tour.snacks[name].name for name in shop.snacks) or "nothing"
        self.say(
            "Plate/Note",
            f"Eat a snack between pitches, with {self.app.preferences.snack_label}. "
            f"You have {shop.coins} coins.\n"
            f"In your pocket, which holds {shop.terms.pocket}: {names}.",
        )

    def _buy(self, name: str) -> None:
        self.tour.buy_snack(name)
        self.app.sound.play("buy")


class PocketPage(_SnackPage):
    """Offers the snacks in the pocket, between two pitches, and then goes back to the round."""

    def __init__(self, flow: FlowControl, tour: Tour) -> None:
        super().__init__(flow, tour)
        self.shortcuts["snack"] = partial(self.do, "back")
        self.say("Plate/Note", "Eat one now, for the next pitch.")
        snacks = [(name, tour.snacks[name]) for name in tour.pocket]
        for card, (name, snack) in zip(self.lay_out(snacks, self._ask), snacks, strict=True):
            self.fill(card, name, snack, "EAT")

    def _ask(self, name: str) -> None:
        snack, effects = self.tour.snacks[name], self.tour.content.effects
        if not snack.choices:
            self._eat(name, "")
            return
        page = Form(self.app, snack.name.upper())
        page.note(snack.blurb)
        for each in snack.choices:
            label, about = (effects[each].label, about_ball(effects[each])) if snack.balls else (each, "")
            page.button(label.upper(), partial(self._eat, name, each), help=about)
        page.button("BACK", page.back)
        self.app.director.push(page)

    def _eat(self, name: str, choice: str) -> None:
        self.tour.eat(name, choice)
        self.flow.back_to_play()
