"""How each of the Tour's things is shown: its icon, its colours and its words."""

from collections.abc import Sequence
from dataclasses import replace

from beanball.content import Content
from beanball.games.tour.route import Route
from beanball.modes.run_file import Perk
from beanball.modes.unlocks import Collectible, how_to_earn
from beanball.replay.file import RoundRecord
from beanball.screens.kit.cards import Face
from beanball.shop.library import boss_rules, tour_items
from beanball.view.run_hud import RARITY_COLORS
from components.item import Item
from components.palette import FEET, GOLD, MIST, ORANGE
from engine import Mesh, UserError, Vec3, rgb, to_id

_STAKE_COLORS = tuple(map(rgb, ("#dfe5ee", "#5fd068", "#4d96ff", "#ff5470", "#ffc400")))


def item_face(name: str, item: Item) -> Face:
    kind = "  -  ".join(filter(None, (item.rarity, item.build.replace("-", " "))))
    kind = f"level {item.level}" if item.level > 1 else kind
    return Face(name, item.color, item.name, item.blurb, kind.upper(), RARITY_COLORS[item.rarity])


def rule_face(route: Route, holds: bool) -> Face:
    """How a boss's rule is shown. `holds` is false in a round before the boss's, which the rule spares."""
    rule = route.rule
    name = rule.name if holds else f"Boss to come: {rule.name}"
    return Face(route.leg.rule, rule.color, name, rule.blurb, edge=ORANGE if holds else MIST)


def terms_face(route: Route, terms: RoundRecord) -> Face | None:
    """How a round's stages and the factor on its scores are shown, if it has either."""
    words = [f"Scores count x{terms.factor:g} here."] * (terms.factor != 1)
    if terms.stages > 1:
        words.insert(0, "A hit wins one stage at most, and what is left over pays coins.")
    name = f"A fight in {terms.stages} stages" if terms.stages > 1 else route.why or route.park.name
    return Face("bars", FEET, name, " ".join(words), edge=FEET) if words else None


def perk_face(prize: Perk, prefix: str = "") -> Face:
    return Face(to_id(prize.name), GOLD, prefix + prize.name, prize.blurb, edge=GOLD)


def stake_face(stakes: Sequence[Perk]) -> Face:
    """How the last of these stakes is shown, with all that holds at it."""
    color = stake_color(len(stakes))
    return Face("stake", color, stakes[-1].name, " ".join(each.blurb for each in stakes[1:]), edge=color)


def stake_color(number: int) -> Vec3:
    return _STAKE_COLORS[(number - 1) % len(_STAKE_COLORS)]


def face_of(content: Content, entry: Collectible) -> Face:
    """How an entry of the collection is shown. One that is locked says how it is earned."""
    match entry.kind:
        case "item":
            face = item_face(entry.id, tour_items(content)[entry.id])
        case "rule":
            face = Face(
                entry.id, boss_rules(content)[entry.id].color, entry.name, entry.blurb, "BOSS RULE", ORANGE
            )
        case "stake":
            color, more = stake_color(int(entry.id)), " The lower stakes hold too." * (int(entry.id) > 2)
            face = Face("stake", color, entry.name, entry.blurb + more, f"STAKE {entry.id}", color)
        case "batter":
            face = Face("batter", _skin(content, entry.id), entry.name, entry.blurb, "BATTER", GOLD)
    if entry.unlocked:
        return face
    return replace(face, icon="lock", color=MIST, blurb=f"{face.blurb}\nTO UNLOCK: {how_to_earn(entry)}")


def _skin(content: Content, batter: str) -> Vec3:
    scene = content.batters.scene_of(content.batters.spec(batter))
    try:
        return scene.component("Torso/Skin", Mesh).color
    except UserError:  # a mod's batter may have no body, or one of its own
        return GOLD
