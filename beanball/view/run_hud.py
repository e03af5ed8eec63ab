"""What a round's HUD shows of the run that it is part of."""

from beanball.modes.session import Session
from beanball.view.icons import icon
from components import signals
from components.hud import Badge, Hud
from components.item import Rarity
from components.palette import MIST
from engine import World, rgb

RARITY_COLORS = {Rarity.COMMON: MIST, Rarity.UNCOMMON: rgb("#4fe0a0"), Rarity.RARE: rgb("#ffb52e")}


def carried(session: Session) -> tuple[Badge, ...]:
    """The batter's items, in order."""
    return tuple(
        Badge(
            each.id,
            each.item.name,
            icon(session.content.loader, each.id, each.item.color, Badge.SIDE),
            RARITY_COLORS[each.item.rarity],
            f"x{each.count}"
            if each.count > 1
            else ""
            if each.item.copies
            else each.now.split(",")[0].split(" ")[0],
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
    hud.items, hud.slots = carried(session), kind.slot_count
    if session.round_count > 1:
        earlier = session.replay().rounds[: session.round_number - 1]
        hud.run_score = sum(pitch.score for each in earlier for pitch in each.pitches)
    # Not as a play is settled: that would give its result away, and may already be in the next round.
    world.signals.connect(signals.WINDUP, lambda _: setattr(hud, "items", carried(session)))
    if (rule := kind.rule) and (name := kind.rounds[-1].rule or game.rule):
        picture = icon(session.content.loader, name, rule.color, Badge.SIDE)
        hud.rule = Badge(name, rule.name, picture, rule.color, rule.blurb)
