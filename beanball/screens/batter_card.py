"""A batter's card: the way of hitting that suits the batter, and any talent or lock."""

from beanball.modes.unlocks import Unlocks, how_to_earn, talent_of
from beanball.screens.kit.page import Page
from beanball.screens.kit.rich_text import rich_text
from components.palette import GOLD, MIST, ORANGE, SLATE
from engine import Canvas, Node, Point
from rules.maths import ramp
from rules.specs import BatterSpec
from rules.units import Units

_STATS = {
    "POWER": ("power", 0.9, 1.06),
    "CONTACT": ("contact", 0.4, 1.5),
    "TIMING": ("timing_window", 0.05, 0.15),
}
"""Each bar's stat, and the values at which it is empty and full."""


def show_batter(page: Page, card: Node, batter: BatterSpec) -> None:
    """Fills in a `widgets/batter.yaml`."""
    content, talent = page.app.content, talent_of(batter)
    entry = Unlocks(content, page.app.profile).batter(batter.id)
    page.say(card.find("Value"), batter.name.upper())
    if entry.unlocked:
        page.say(card.find("Style"), batter.style(content.tuning.batting), GOLD)
    else:
        page.say(card.find("Style"), f"LOCKED: {how_to_earn(entry)}", ORANGE)
    blurb = Units(page.app.preferences.metric).reworded(
        f"{talent.name}: {talent.blurb}" if talent else batter.blurb
    )
    page.paint(card.find("Blurb"), lambda box: rich_text(blurb, box, 17 * page.painter.text_scale)[0])
    page.paint(card.find("Stats"), lambda size: _stat_bars(batter, size))


def _stat_bars(batter: BatterSpec, size: Point) -> Canvas:
    canvas, each = Canvas(), size[0] / len(_STATS)
    for place, (name, (field, empty, full)) in enumerate(_STATS.items()):
        left, length, y = each * place + 16, each - 32, size[1] - 8
        canvas.text(name, (left + length / 2, 9), 13, MIST)
        canvas.line([(left, y), (left + length, y)], 12, SLATE)
        canvas.line([(left, y), (left + length * ramp(getattr(batter, field), empty, full), y)], 8, GOLD)
    return canvas
