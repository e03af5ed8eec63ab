"""What a round's HUD shows of the run that it is part of."""

from beanball.modes.session import Session
from beanball.modes.slots import ItemSlot
from beanball.shop.library import tour_snacks
from beanball.view.icons import icon
from components import signals
from components.hud import Badge, Hud
from components.item import Rarity
from components.palette import MIST
from components.preferences import Preferences
from engine import World, rgb
from rules.units import Units

RARITY_COLORS = {Rarity.COMMON: MIST, Rarity.UNCOMMON: rgb("#4fe0a0"), Rarity.RARE: rgb("#ffb52e")}


def carried(session: Session, units: Units) -> tuple[Badge, ...]:
    """The batter's items, in order."""
    return tuple(
        Badge(
            each.id,
            each.item.name,
            icon(session.content.loader, each.id, each.item.color, Badge.SIDE),
            RARITY_COLORS[each.item.rarity],
            _note(each, units),
            each.asleep,
            each.item.level,
        )
        for each in session.kind.slots
    )


def follow_run(world: World, session: Session) -> None:
    """Gives a round's HUD the run's items, rule and score. Call it before the first pitch."""
    game = session.game
    if session.round_count == 1 and not (game.items or game.rule):
        return
    hud, kind = world.single(Hud), session.kind

    def show_what_is_carried(*_: object) -> None:
        hud.items = carried(session, _units(world))
        hud.snacks = tuple(
            Badge(name, snack.name, icon(session.content.loader, name, snack.color, Badge.SIDE))
            for name in kind.pocket
            for snack in [tour_snacks(session.content)[name]]
        )

    hud.slots = kind.slot_count
    show_what_is_carried()
    if session.round_count > 1:
        earlier = session.replay().rounds[: session.round_number - 1]
        hud.run_score = sum(pitch.score for each in earlier for pitch in each.pitches)
    # Not as a play is settled: that would give its result away, and may already be in the next round.
    world.signals.connect(signals.WINDUP, show_what_is_carried)
    if (rule := kind.rule) and (name := kind.rounds[-1].rule or game.rule):
        picture = icon(session.content.loader, name, rule.color, Badge.SIDE)
        hud.rule = Badge(name, rule.name, picture, rule.color, rule.blurb)


def _note(slot: ItemSlot, units: Units) -> str:
    """How many there are of an item, or the first figure of what it has grown to."""
    if slot.count > 1:
        return f"x{slot.count}"
    return "" if slot.item.copies else units.reworded(slot.now).partition(" ")[0]


def _units(world: World) -> Units:
    return Units(world.single(Preferences).metric)
