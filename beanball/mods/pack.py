"""An installed pack, and which games it has a part in."""

from __future__ import annotations

from collections.abc import Callable, Collection
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import TYPE_CHECKING

from beanball.mods.inventory import PLAYABLE, Contribution, Inventory
from engine import to_id

if TYPE_CHECKING:
    from beanball.mods.manifest import Manifest

TOURS, SHOPS, PARTIES, EVERY_GAME = map(
    Contribution, ("every Tour", "every Classic run", "every party", "every game")
)
"""What a game uses besides its own parks and characters, such as the Tour's items or Classic's shop."""

_JOINS = {
    "item": TOURS,
    "boss rule": TOURS,
    "snack": TOURS,
    "Tour stop": Contribution("run", "tour"),
    "shop item": SHOPS,
}
_READ_BY = {"shop.yaml": SHOPS, "party.yaml": PARTIES}
_MENUS = ("screens/", "app/", "workshop/", "lineup.yaml")


def pack_id(name: str) -> str:
    """Makes a pack's id from its file's name, or from a mod's name in a replay."""
    return "".join(filter(str.isprintable, to_id(name))).removesuffix(".zip").lstrip(".")[:100] or "pack"


@dataclass(frozen=True)
class Pack:
    """A zip or a folder in the user folder, whether or not it can be used."""

    file: Path
    about: Manifest
    folder: Path | None = None
    """Its unpacked copy, unless it could not be unpacked."""
    things: Inventory = field(default_factory=dict, hash=False)
    on: bool = True
    named_only: str = ""
    """Why it loads only with `--mods`, if that is so."""
    error: str = ""
    """Why it cannot be loaded, if that is so."""
    warnings: tuple[str, ...] = ()
    trial: Callable[[Pack], str] | None = field(default=None, hash=False)
    """Finds its `error`. Only a new pack has one, and nothing may be loaded from it until it is `tried`."""

    @property
    def id(self) -> str:
        return pack_id(self.file.name)

    @property
    def loads(self) -> bool:
        return self.on and not (self.error or self.named_only)

    def tried(self) -> Pack:
        """Gives it its trial, if it has not had one. That takes a fraction of a second."""
        return replace(self, error=self.trial(self), trial=None) if self.trial and self.loads else self

    def ids(self, kind: str) -> list[str]:
        return [thing.id for thing in self.things if thing.kind == kind]

    @property
    def replaced(self) -> list[str]:
        """The game's files that it has its own copies of. Only a named mod's change the menus."""
        return [file for file in self.ids("file") if not file.startswith(_MENUS)]

    @property
    def joins(self) -> set[Contribution]:
        """What it changes of the game's own, so that any game with that in it uses this pack.

        Its copies of the game's files hold in its own games. If it has none, they are meant for all.
        """
        joins = {Contribution(*thing.to) for thing in self.things if thing.to}
        joins |= {_JOINS[thing.kind] for thing in self.things if thing.kind in _JOINS}
        joins |= {_READ_BY[file] for file in self.replaced if file in _READ_BY}
        replaces = set(self.replaced) - set(_READ_BY) or self.ids("surface")
        if replaces and not any(thing.kind in PLAYABLE for thing in self.things):
            joins.add(EVERY_GAME)
        return joins

    def gives(self, things: Collection[Contribution]) -> bool:
        return any(thing in self.things for thing in things)
