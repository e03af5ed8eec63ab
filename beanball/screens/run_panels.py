"""Panels that tell how a run stands, for any page to put beside its own."""

from collections.abc import Sequence
from dataclasses import replace

from beanball.modes.session import Session
from beanball.modes.slots import ItemSlot
from beanball.screens.flow_control import FlowControl
from beanball.screens.kit.cards import Face, add_fact
from beanball.screens.kit.page import Page
from beanball.view.run_hud import RARITY_COLORS, carried
from engine import Box, Node, Point
from rules.count import written
from rules.units import Units
from systems.hud.rack import rack

PANEL_WIDTH, _TALLEST_LIST = 296, 560
_BESIDE_A_FORM = 468


def show_run(page: Page, flow: FlowControl) -> None:
    """Puts the items to the left of a form, and the score and the rules to its right. Only a run has them."""
    if (session := flow.session).round_count == 1:
        return
    if faces := [_face(each) for each in session.kind.slots]:
        items = _panel(page, "YOUR ITEMS", (0.5, 0.46), (-_BESIDE_A_FORM, 0))
        tall = min(_TALLEST_LIST / len(faces), 100)
        items[Box].gap = tall / 10
        for face in faces:
            add_fact(
                page,
                items,
                face if tall >= 62 else replace(face, blurb=""),
                (PANEL_WIDTH, tall * 0.9),
                min(tall * 0.9, 52),
            )
    panel = _panel(page, session.caption, (0.5, 0.46), (_BESIDE_A_FORM, 0))
    page.add("sum", panel, Name="RUN SCORE", Value=written(session.score))
    page.add("sum", panel, Name="COINS", Value=written(session.coins))
    if goal := session.setup.goal.score:
        page.add("sum", panel, Name="STILL TO SCORE", Value=written(max(goal - session.kind.tally.score, 0)))
    flow.pages.add_to_panel(page, panel)


def show_kit(page: Page, session: Session, bare: bool = False) -> None:
    """Puts the items' icons in the bottom right corner. `bare` leaves off how the last round left them."""
    if items := carried(session, Units(page.app.preferences.metric)):
        items = tuple(replace(each, note="", asleep=False) if bare else each for each in items)
        picture = page.add("picture", _panel(page, "YOUR ITEMS", (1, 1), (-24, -22)))
        canvas, height = rack(items, len(items) if session.kind.slot_count else 0, 330)
        picture[Box].size = 330, height
        page.paint(picture, lambda _: canvas)


def show_payout(page: Page, sums: Sequence[tuple[str, int]]) -> None:
    """Lists what a round paid in the bottom right corner, a line at a time."""
    panel = _panel(page, "COINS FOR THE ROUND", (1, 1), (-24, -22))
    for place, (reason, coins) in enumerate(each for each in sums if each[1]):
        page.motion.pop(page.add("sum", panel, Name=reason, Value=f"{coins:+}"), 0.5 + 0.3 * place)
        page.app.sound.mixer.play("coin", 2 ** (place / 6), delay=0.5 + 0.3 * place)


def _face(slot: ItemSlot) -> Face:
    item, state = slot.item, "ASLEEP" if slot.asleep else slot.now
    name, blurb = item.name + f" x{slot.count}" * (slot.count > 1), f"{item.blurb}\n{state}".strip()
    return Face(slot.id, item.color, name, blurb, edge=RARITY_COLORS[item.rarity])


def _panel(page: Page, heading: str, anchor: Point, offset: Point) -> Node:
    panel = page.add("panel", page.world.root, Heading=heading)
    panel[Box].anchor, panel[Box].offset = anchor, offset
    return panel
