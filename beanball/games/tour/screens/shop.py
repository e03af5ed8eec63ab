"""The shop between a Tour's rounds."""

import math
from collections.abc import Sequence
from dataclasses import replace
from functools import partial
from statistics import median_low

from beanball.games.tour.game import Tour
from beanball.games.tour.screens.faces import item_face, perk_face, rule_face
from beanball.games.tour.screens.snacks import SnackCounterPage
from beanball.modes.unlocks import Unlocks
from beanball.modes.words import counted
from beanball.replay.record import award_of, uncapped_score
from beanball.screens.flow_control import FlowControl
from beanball.screens.kit.cards import Face, add_fact, show_card
from beanball.screens.kit.page import Prompt
from beanball.screens.shop import ShopPage, card_size
from beanball.screens.words import about_ball
from beanball.shop.visit import Offer
from components.palette import FEET, MULT, ORANGE
from engine import Box, Button, Event, Node, PointerEvent
from rules.count import written
from rules.flight_events import MOST_BALLS
from rules.units import Units
from systems.triggers.system import changes


class TourShopPage(ShopPage):
    """Buys, sells, raises, reorders and rerolls, beside what the next round asks for."""

    layout = "tour-shop"

    def __init__(self, flow: FlowControl, tour: Tour) -> None:
        super().__init__(flow)
        self._tour = tour
        self._found = {each.id for each in Unlocks(self.app.content, self.app.profile).items if each.found}
        self._picked: str | None = None
        """The item whose handles show."""
        self.commands |= {"reroll": self._reroll, "back": self._back}
        self.commands["snacks"] = lambda: self.app.director.push(SnackCounterPage(flow, tour))
        self.shortcuts["retry"] = partial(self.do, "reroll")
        for action, way in (("next-tab", 1), ("previous-tab", -1)):
            self.shortcuts[action] = partial(self._nudge, way)
        self._slots: list[Node] = []
        self.menu.focus = next(iter(self.shelf.children.values()), self["Buttons/Go"])

        self.say("Side/Paid", "\n".join(f"{reason} +{coins}" for reason, coins in tour.payout))
        self.say("Side/Next/Pace", _pace(tour))
        add_fact(self, "Side/Facts", rule_face(tour.route, tour.rule is not None), (252, 124), 48)
        add_fact(self, "Side/Facts", perk_face(tour.route.prize, "Prize: "), (252, 100), 48)

    def face(self, offer: Offer) -> Face:
        face = item_face(offer.id, offer.item)
        return replace(face, kind="NEW!  " * (offer.id not in self._found and not offer.sold) + face.kind)

    def refresh(self) -> None:
        super().refresh()
        tour, coins = self._tour, self.flow.session.coins
        goal, price = tour.setup.goal, tour.shop.reroll_price
        self.say("Side/Next/Goal", written(goal.score or 0))
        self.say("Side/Next/Outs", f"TO SCORE BEFORE {counted(goal.outs or 0, 'OUT')}")
        self.say("Buttons/Reroll/Text", f"REROLL FOR {price}" if price else "REROLL, FREE")
        self["Buttons/Reroll"][Button].enabled = price <= coins
        self.say("Buttons/Snacks/Text", f"SNACKS {len(tour.pocket)}/{tour.shop.terms.pocket}")
        self["Buttons/Snacks"].visible = bool(tour.shop.terms.pocket and tour.shop.counter)
        self._show_slots()
        self["ShelfHeading"].visible = not self._picked  # an item's handles hang there
        self.say("ShelfHeading", "FOR SALE" + "  -  SELL AN ITEM TO MAKE ROOM" * tour.shop.full)

    def focused(self, button: Node) -> None:
        """Says what an item's next level or an offer's special ball would do, in place of the heading."""
        tour, place = self._tour, self._place_of(button)
        order = "  -  THEY SCORE FROM LEFT TO RIGHT, SO PUT +MULT BEFORE xMULT" * (len(tour.owned) > 1)
        words = f"YOUR ITEMS: {len(tour.owned)} OF {tour.slot_count}{order}"
        if place is not None and self._picked and tour.shop.level_price(self._picked):
            item = tour.at_level(self._picked, tour.carried(self._picked).level + 1)
            words = f"LEVEL {item.level}: {Units(self.app.preferences.metric).reworded(item.blurb)}"
            words += f" A hit makes {MOST_BALLS} balls at most." * bool(
                item.on_flight and item.on_flight.split > 1
            )
        for card, offer in zip(self.shelf.children.values(), tour.shop.offers, strict=False):
            if card is button and offer.item.balls:
                effect = tour.content.effects[offer.item.balls[0].ball]
                words = f"{effect.label.upper()}: {about_ball(effect)}"
        self.say("SlotsHeading", words)

    def prompts(self) -> Sequence[Prompt]:
        focus = self.menu.focus
        if self._picked:
            return ("accept", "SELECT"), ("back", "PUT IT DOWN")
        if self._place_of(focus) is not None:
            return (
                ("accept", "SELL, RAISE OR MOVE"),
                ("previous-tab", "MOVE LEFT"),
                ("next-tab", "MOVE RIGHT"),
            )
        buying = focus is not None and focus.parent is self.shelf
        return ("accept", "BUY" if buying else "SELECT"), ("retry", "REROLL"), ("back", "SAVE AND QUIT")

    def take(self, event: Event) -> None:
        place = self._place_of(self.menu.focus)
        super().take(event)
        if isinstance(event, PointerEvent) and self.app.input.held("mouse:left"):
            self._drag(place, self._place_of(self.menu.focus))

    def _add_slot(self) -> None:
        place, slot = len(self._slots), self.add("slot", "Slots")
        self._slots.append(slot)
        self.on(slot.find("Card"), partial(self._pick, place))
        self.on(slot.find("Buy"), self._buy_slot)
        self.on(slot.find("Handles/Sell"), partial(self._sell, place))
        self.on(slot.find("Handles/Level"), partial(self._level_up, place))
        for name, way in (("Handles/Left", -1), ("Handles/Right", 1)):
            self.on(slot.find(name), partial(self._move, place, place + way, name))

    def _show_slots(self) -> None:
        tour, shop, carried = self._tour, self._tour.shop, self._tour.slots
        while len(self._slots) < max(tour.slot_count + (shop.slot_price is not None), len(carried)):
            self._add_slot()
        size = card_size(self["Slots"])
        for place, slot in enumerate(self._slots):
            card, handles = slot.find("Card"), slot.find("Handles")
            slot[Box].size, card.visible = size, place < len(carried)
            slot.find("Buy").visible = place >= max(tour.slot_count, len(carried))
            self.say(slot.find("Buy/Text"), f"ONE MORE\nSLOT\nFOR {shop.slot_price}")
            handles.visible = card.visible and carried[place].id == self._picked
            self.say(slot.find("Acted"), _acted(tour, carried[place].id) if card.visible else "")
            if card.visible:
                each = carried[place]
                foot = "ASLEEP NEXT ROUND" if each.asleep else each.now
                color = ORANGE if each.asleep else MULT if "MULT" in foot else FEET
                show_card(self, card, item_face(each.id, each.item), size, foot, color)
                self.say(handles.find("Sell/Text"), f"SELL +{tour.shop.sale_price(each.id)}")
                price = shop.level_price(each.id)
                self.say(handles.find("Level/Text"), f"LEVEL {each.item.level + 1} FOR {price}")
                handles.find("Level").visible = price is not None
                # The last slot's handles would hang off the page.
                handles[Box].anchor = (1 if place == len(self._slots) - 1 else 0.5 * bool(place), 1)
                handles.find("Left")[Button].enabled = place > 0
                handles.find("Right")[Button].enabled = place < len(carried) - 1

    def _place_of(self, button: Node | None) -> int | None:
        """The slot that a card or a handle belongs to."""
        carried = self._slots[: len(self._tour.owned)]
        return next((place for place, slot in enumerate(carried) if button in [*slot.walk()]), None)

    def buy(self, name: str) -> None:
        super().buy(name)
        self.motion.pop(self._slots[len(self._tour.owned) - 1])

    def _sell(self, place: int) -> None:
        self._tour.sell(self._tour.owned[place])
        self.paid("coin")
        self.menu.focus = next(iter(self.shelf.children.values()), None)

    def _level_up(self, place: int) -> None:
        self._tour.level_up(self._tour.owned[place])
        self.paid("buy")
        self.menu.focus = self._slots[place].find("Card")
        self.motion.pop(self._slots[place])

    def _buy_slot(self) -> None:
        self._tour.add_slot()
        self.paid("buy")
        self.menu.focus = next(iter(self.shelf.children.values()), None)

    def _reroll(self) -> None:
        self._tour.reroll()
        self.stock()
        self.paid("reroll")
        self.menu.focus = self["Buttons/Reroll"]
        for place, card in enumerate(self.shelf.children.values()):
            self.motion.slide(card, (0, 40), 0.25, 0.06 * place)

    def paid(self, sound: str) -> None:
        self._picked = None
        super().paid(sound)

    def _pick(self, place: int) -> None:
        name = self._tour.owned[place]
        self._picked = None if name == self._picked else name

    def _move(self, place: int, to: int, focus: str) -> None:
        """The focus goes with the item, to this part of its new slot."""
        if 0 <= to < len(self._tour.owned):
            self._tour.move(self._tour.owned[place], to)
            self.menu.focus = self._slots[to].find(focus)
            for slot, way in ((to, place - to), (place, to - place)):
                self.motion.slide(self._slots[slot], (math.copysign(50, way), 0))

    def _nudge(self, way: int) -> None:
        if (place := self._place_of(self.menu.focus)) is not None:
            self.attempt(partial(self._move, place, place + way, "Card"), "menu-move")

    def _drag(self, place: int | None, to: int | None) -> None:
        if place is not None and to is not None and to != place:
            self._picked = None
            self.attempt(partial(self._move, place, to, "Card"), "menu-move")

    def _back(self) -> None:
        if self._picked:
            self.menu.focus = self._slots[self._tour.owned.index(self._picked)].find("Card")
            self._picked = None
        else:
            self.flow.leave()


def _acted(tour: Tour, name: str) -> str:
    """In how many of the last round's scores an item had a part, if it is one that changes scores."""
    before, item = tour.rounds[-2:][0], tour.items[name]
    counts = item.copies or any(each.scores or any(changes(each, 1)) for each in item.triggers)
    if name not in before.items or not counts:
        return ""
    scores = [{step.slot for step in award_of(pitch).steps} for pitch in before.pitches if pitch.steps]
    return f"ACTED\n{sum(before.items.index(name) in slots for slots in scores)}/{len(scores)}"


def _pace(tour: Tour) -> str:
    """Sets the next goal against what the last round's hits would score in the next."""
    before, coming = tour.rounds[-2:][0], tour.rounds[-1]
    scores = [uncapped_score(pitch) for pitch in before.pitches if pitch.score > 0]
    if not scores:
        return ""
    usual, stages = max(round(median_low(scores) / before.factor * coming.factor), 1), coming.stages or 1
    needed = stages * -(-(coming.score or 0) // (usual * stages))
    return (
        f"Scoring as you did last round, it would take {written(needed)} {'hit' if needed == 1 else 'hits'}."
    )
