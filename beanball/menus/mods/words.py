"""What the MODS page says about a pack."""

import re
import textwrap

from beanball.mods.folders import mods_flag
from beanball.mods.inventory import Contribution
from beanball.mods.pack import EVERY_GAME, TOURS, Pack
from components.palette import GOLD, MIST, TONES, WHITE
from engine import Vec3

Note = tuple[str, Vec3]

_NOUNS = {"roll": "ball", "ball": "special ball", "item": "Tour item", "icon": "", "file": ""}
_THE_TOUR = Contribution("run", "tour")
_LINE = 78
"""About as many letters as fit across the page."""


def state_of(pack: Pack, color_blind_safe: bool) -> Note:
    tones = TONES[color_blind_safe]
    if pack.error:
        return "CANNOT LOAD", tones.bad
    if pack.named_only:
        return "HAS PYTHON", GOLD
    if not pack.on:
        return "OFF", MIST
    if pack.trial:
        return "CHECKING", GOLD
    return ("ON, WITH A CLASH", GOLD) if pack.warnings else ("ON", tones.green)


def byline(pack: Pack) -> str:
    about = pack.about
    lines = about.author and f"by {about.author}", about.version and f"version {about.version}"
    return "\n".join(filter(None, lines)) or pack.file.name


def notes_on(pack: Pack, color_blind_safe: bool) -> list[Note]:
    if pack.error:
        error = re.sub(rf"{re.escape(pack.file.name)}[\\/]", "", pack.error)
        first, *others = [line for line in error.splitlines() if not line.startswith(" ")] or [error]
        more = [(_cut(others[0], 2), MIST)] if others else []
        rest = [(f"And {len(others) - 1} more.", MIST)] if len(others) > 1 else []
        return [(_cut(first, 4), TONES[color_blind_safe].bad), *more, *rest]
    notes = [(_cut(_adds(pack), 3), WHITE)]
    if pack.named_only:
        return [*notes, (pack.named_only, GOLD), (_cut(f"beanball {mods_flag(pack.file)}", 2), WHITE)]
    clashes = [(_cut(" ".join(pack.warnings), 2), GOLD)] if pack.warnings else []
    return [*notes, (_cut(_ranking(pack), 2), MIST), *clashes]


def _adds(pack: Pack) -> str:
    kinds: dict[str, list[str]] = {}
    for thing in pack.things:
        if noun := _NOUNS.get(thing.kind, thing.kind):
            kinds.setdefault(noun, []).append(
                _titled(thing.id) + (f" for {_titled(thing.to[1])}" if thing.to else "")
            )
    added = [
        f"{len(names)} {noun}s" if names[1:] else f"the {noun} {names[0]}" for noun, names in kinds.items()
    ]
    sentences = [
        added and f"Adds {_listed(added)}.",
        pack.replaced and f"Replaces the game's {_listed(pack.replaced)}.",
        pack.replaced != pack.ids("file") and "It changes the menus only when it is named with --mods.",
    ]
    return (
        " ".join(each for each in sentences if isinstance(each, str))
        or "It adds nothing that the game looks for."
    )


def _ranking(pack: Pack) -> str:
    if EVERY_GAME in (joins := pack.joins):
        return "It changes every game but the daily, so those are not ranked while it is on."
    games = sorted(
        f"every game with {_titled(each.id)}" if each.id else each.kind for each in joins - {_THE_TOUR}
    )
    games += [TOURS.kind] * (_THE_TOUR in joins and TOURS not in joins)
    also = f": {_listed(games)}, except the daily" if games else ""
    return f"Games that use it are not ranked{also}. The rest still are."


def _titled(name: str) -> str:
    return name.replace("-", " ").title()


def _listed(words: list[str]) -> str:
    return " and ".join(filter(None, [", ".join(words[:-1]), words[-1]]))


def _cut(text: str, lines: int) -> str:
    return "\n".join(textwrap.wrap(text, _LINE, max_lines=lines, placeholder="...", break_on_hyphens=False))
