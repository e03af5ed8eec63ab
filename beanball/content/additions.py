"""What mods add to the game's own lists, in `scenes/additions.yaml`, with no copy of the game's files."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field, replace
from functools import cached_property
from pathlib import Path
from typing import TypeVar

from beanball.content.catalogue import ParkId
from beanball.content.older_spellings import ShopItem
from beanball.content.rulebook import Rulebook
from beanball.mods.inventory import ADDITIONS
from components.item import Item
from components.park import PitcherId
from components.special_balls import Roll
from engine import Id, SceneLoader
from rules.specs import BallRoll, ParkSpec, PitcherSpec

Thrower = TypeVar("Thrower", ParkSpec, PitcherSpec)


@dataclass(frozen=True, kw_only=True)
class Rolls:
    """Special balls for one park or pitcher, as `SpecialBalls` takes them."""

    rolls: tuple[Roll, ...]


@dataclass(frozen=True, kw_only=True)
class AdditionsFile:
    """The shape of a mod's `scenes/additions.yaml`."""

    parks: Mapping[ParkId, Rolls] = field(default_factory=dict)
    pitchers: Mapping[PitcherId, Rolls] = field(default_factory=dict)
    """Rolls that are tried after their own."""
    shop: Mapping[Id, ShopItem] = field(default_factory=dict)
    """More for Classic's shop to sell."""
    tour_parks: tuple[ParkId, ...] = ()
    """More parks for the Tour's routes to offer."""


class Additions:
    """Gathers what some mods add, in their order. Reading any of it raises SceneError for a wrong file."""

    def __init__(self, loader: SceneLoader, rulebook: Rulebook, mods: tuple[Path, ...]) -> None:
        self._loader, self._rulebook, self._mods = loader, rulebook, mods

    @cached_property
    def files(self) -> list[AdditionsFile]:
        files = (mod / "scenes" / ADDITIONS for mod in self._mods)
        return [self._loader.load_data(file, AdditionsFile) for file in files if file.is_file()]

    @property
    def shop(self) -> dict[Id, Item]:
        return {name: item for file in reversed(self.files) for name, item in file.shop.items()}

    @property
    def tour_parks(self) -> list[Id]:
        return [park for file in self.files for park in file.tour_parks]

    def with_rolls(self, spec: Thrower) -> Thrower:
        """A park or a pitcher, with the balls that the mods give it."""
        added = tuple(self._rolls_for(spec))
        return replace(spec, balls=spec.balls + added) if added else spec

    def _rolls_for(self, spec: ParkSpec | PitcherSpec) -> Iterator[BallRoll]:
        for file in self.files:
            if given := (file.parks if isinstance(spec, ParkSpec) else file.pitchers).get(spec.id):
                yield from map(self._rulebook.roll, given.rolls)
