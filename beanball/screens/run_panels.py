"""Panels that tell how a run stands, for any page to put beside its own."""

from collections.abc import Sequence
from dataclasses import replace

from beanball.modes.session import Session
from beanball.screens.faces import item_face, perk_face, rule_face, stake_face
from beanball.screens.kit.cards import Face, add_fact
from beanball.screens.kit.page import Page
from beanball.view.run_hud import carried
from components.palette import WHITE
from engine import Box, Node, Point
from rules.count import written
from systems.hud.rack import rack

_WIDTH, _TALLEST_LIST = 296, 560
_BESIDE_A_FORM = 468
_MOST_PRIZES = 8


def show_run(page: Page, session: Session) -> None:
    """Puts the items to the left of a form, and the score and the rules to its right. Only a run has them."""
    if session.round_count == 1:
        return
    if faces := _item_faces(session):
        items = _panel(page, "YOUR ITEMS", (0.5, 0.46), (-_BESIDE_A_FORM, 0))
        tall = min(_TALLEST_LIST / len(faces), 100)
        items[Box].gap = tall / 10
        for face in faces:
            add_fact(
                page,
                items,
                face if tall >= 62 else replace(face, blurb=""),
                (_WIDTH, tall * 0.9),
                min(tall * 0.9, 52),
            )
    panel = _panel(page, session.caption, (0.5, 0.46), (_BESIDE_A_FORM, 0))
    _sum(page, panel, "RUN SCORE", written(session.score))
    _sum(page, panel, "COINS", written(session.coins))
    if tour := session.tour:
        if goal := session.setup.goal.score:
            _sum(page, panel, "STILL TO SCORE", written(max(goal - tour.tally.score, 0)))
        add_fact(page, panel, rule_face(tour.route, tour.rule is not None), (_WIDTH, 84))
        if len(tour.stakes) > 1:
            add_fact(page, panel, stake_face(tour.stakes), (_WIDTH, 84))
        for prize in tour.prizes[-_MOST_PRIZES:]:
            add_fact(page, panel, replace(perk_face(prize), blurb=""), (_WIDTH, 28), 30)


def show_kit(page: Page, session: Session) -> None:
    """Puts the items' icons in the bottom right corner."""
    if items := carried(session):
        picture = page.add("picture", _panel(page, "YOUR ITEMS", (1, 1), (-24, -22)))
        canvas, height = rack(items, len(items) if session.tour else 0, 330)
        picture[Box].size = 330, height
        page.paint(picture, lambda _: canvas)


def show_payout(page: Page, sums: Sequence[tuple[str, int]]) -> None:
    """Lists what a round paid in the bottom right corner, a line at a time."""
    panel = _panel(page, "COINS FOR THE ROUND", (1, 1), (-24, -22))
    for place, (reason, coins) in enumerate(each for each in sums if each[1]):
        page.motion.pop(_sum(page, panel, reason, f"{coins:+}"), 0.5 + 0.3 * place)
        page.app.sound.mixer.play("coin", 2 ** (place / 6), delay=0.5 + 0.3 * place)


def _item_faces(session: Session) -> list[Face]:
    if tour := session.tour:
        return [
            replace(item_face(each.id, each.item), blurb=each.item.blurb + _state(each.asleep, each.now))
            for each in tour.slots
        ]
    return [
        Face(shown.id, item.color, f"{item.name} {shown.note}", item.blurb, edge=WHITE)
        for shown, (item, _) in zip(carried(session), session.items, strict=True)
    ]


def _state(asleep: bool, now: str) -> str:
    return "\nASLEEP" if asleep else f"\n{now}" if now else ""


def _panel(page: Page, heading: str, anchor: Point, offset: Point) -> Node:
    panel = page.add("panel", page.world.root)
    panel[Box].anchor, panel[Box].offset = anchor, offset
    page.say(panel.find("Heading"), heading)
    return panel


def _sum(page: Page, panel: Node, name: str, value: str) -> Node:
    line = page.add("sum", panel)
    page.say(line.find("Name"), name)
    page.say(line.find("Value"), value)
    return line
