"""The pages on which snacks are bought and eaten."""

from collections.abc import Callable
from functools import partial

from beanball.games.tour.game import Tour
from beanball.screens.flow_control import FlowControl
from beanball.screens.kit.cards import Face, show_card
from beanball.screens.kit.form import Question
from beanball.screens.kit.page import Page
from beanball.screens.shop import card_size
from components.tour import Snack
from engine import Button, Node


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

    def fill(self, card: Node, name: str, snack: Snack, foot: str) -> None:
        face = Face(name, snack.color, snack.name, snack.blurb, "SNACK", snack.color)
        show_card(self, card, face, card_size(self.cards), foot)


class SnackCounterPage(_SnackPage):
    """Sells snacks, in the shop."""

    def __init__(self, flow: FlowControl, tour: Tour) -> None:
        super().__init__(flow, tour)
        self._shown = self.lay_out(list(tour.shop.counter.items()), self._buy)

    def refresh(self) -> None:
        tour, shop = self.tour, self.tour.shop
        for card, (name, snack) in zip(self._shown, shop.counter.items(), strict=True):
            self.fill(card, name, snack, str(snack.price))
            card.find("Foot/Coin").visible = True
        names = ", ".join(tour.snacks[name].name for name in shop.snacks) or "nothing"
        self.say(
            "Plate/Note",
            f"A snack is eaten once, between pitches. You have {shop.coins} coins.\n"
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
        answers: dict[str, Callable[[], object] | None] = {
            (effects[each].label if snack.balls else each).upper(): partial(
                self.attempt, partial(self._eat, name, each)
            )
            for each in snack.choices
        }
        self.app.director.push(Question(self.app, snack.name.upper(), snack.blurb, answers | {"BACK": None}))

    def _eat(self, name: str, choice: str) -> None:
        self.tour.eat(name, choice)
        self.flow.back_to_play()
