"""A thing with an icon, a name and a blurb: as a card, or as a line of a list."""

from dataclasses import dataclass

from beanball.screens.kit.page import Page
from beanball.screens.kit.rich_text import rich_text
from components.palette import GOLD, MIST
from engine import Box, Label, Node, Panel, Point, Vec3, lay_out
from rules.units import Units

_MARGIN, _NAME = 11, 22


@dataclass(frozen=True)
class Face:
    """What is shown of one thing."""

    icon: str
    color: Vec3
    name: str
    blurb: str
    kind: str = ""
    """Such as its rarity."""
    edge: Vec3 = MIST
    """The colour of the kind and the border."""


def show_card(page: Page, card: Node, face: Face, size: Point, foot: str = "", color: Vec3 = GOLD) -> None:
    """Fills in a `widgets/card.yaml`. `foot` is written along its bottom, in `color`."""
    blurb, foot = map(Units(page.app.preferences.metric).reworded, (face.blurb, foot))
    width, height = size[0] - 2 * _MARGIN, size[1] - 2 * _MARGIN
    side = min(height * 0.3 / page.painter.text_scale**2, width)  # the icon makes room for larger text
    line = min(height * 0.105, 32)
    sizes = {
        "Icon": (side, side),
        "Name": (width, line),
        "Kind": (width, 17),
        "Blurb": (width, height - side - line - 23 - (line + 6) * bool(foot)),
        "Foot": (0, line + 4),
    }
    card[Box].size, card[Panel].border_color = size, face.edge
    for name, room in sizes.items():
        card.find(name)[Box].size = room
    page.set_icon(card.find("Icon"), face.icon, face.color)
    page.say(card.find("Name"), face.name)
    page.say(card.find("Kind"), face.kind, face.edge)
    page.say(card.find("Foot/Text"), foot, color)
    card.find("Name")[Label].size, card.find("Foot").visible = line * 0.86, bool(foot)
    card.find("Foot/Text")[Label].size = min(line * 0.8, (width - 20) / max(lay_out(foot).width, 1))
    page.paint(
        card.find("Blurb"), lambda box: rich_text(blurb, box, line * 0.68 * page.painter.text_scale)[0]
    )


def add_fact(page: Page, where: str | Node, face: Face, size: Point, side: float = 52) -> Node:
    """Appends a line with the icon, `side` units square, to the left of the words. It is at most `size`."""
    fact, width = page.add("fact", where), size[0] - side - 10
    name, blurb = fact.find("Words/Name"), fact.find("Words/Blurb")
    said = Units(page.app.preferences.metric).reworded(face.blurb)
    words, height = rich_text(said, (width, size[1] - _NAME), 17 * page.painter.text_scale, 0)
    fact.find("Icon")[Box].size, name[Box].size = (side, side), (width, _NAME)
    blurb[Box].size, blurb.visible = (width, height), bool(face.blurb)
    page.set_icon(fact.find("Icon"), face.icon, face.color)
    page.say(name, face.name.upper(), face.edge)
    page.paint(blurb, lambda _: words)
    return fact
