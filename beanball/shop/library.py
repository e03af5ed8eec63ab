"""The Tour's items, boss rules and snacks: every file in their folders of `tour/`, a mod's too."""

from collections.abc import Mapping
from functools import lru_cache
from pathlib import Path
from typing import Any

from beanball.content import Content
from beanball.mods.yaml_files import files_in
from beanball.shop.retired import WithStandIns, retired_item, retired_rule
from components.item import Item
from components.tour import BossRule, Snack
from engine import Id, to_id
from engine.scene.problems import refusal
from engine.scene.reader import read

ItemsFile = dict[Id, Item]
RulesFile = dict[Id, BossRule]
SnacksFile = dict[Id, Snack]


@lru_cache(maxsize=2)
def tour_items(content: Content) -> Mapping[str, Item]:
    """The Tour's items, by id. Raises UserError, at the line, for a wrong one."""
    return WithStandIns(_gathered(content, "tour/items", ItemsFile), retired_item)


@lru_cache(maxsize=2)
def boss_rules(content: Content) -> Mapping[str, BossRule]:
    """The bosses' rules, by id. Raises UserError, at the line, for a wrong one."""
    return WithStandIns(_gathered(content, "tour/rules", RulesFile), retired_rule)


@lru_cache(maxsize=2)
def tour_snacks(content: Content) -> Mapping[str, Snack]:
    """The Tour's snacks, by id. Raises UserError, at the line, for a wrong one."""
    return _gathered(content, "tour/snacks", SnacksFile)


def _gathered(content: Content, folder: str, kind: Any) -> dict[str, Any]:
    """A mod's entry replaces the game's own of the same id."""
    found: dict[str, Any] = {}
    for scenes in reversed(content.loader.search):
        taken: dict[str, Path] = {}
        for file in files_in(scenes / folder):
            entries = content.loader.load_data(file, kind)
            if twice := next((name for name in entries if name in taken), None):
                place = next(at for key, at in read(file).root.keys.items() if to_id(key) == twice)
                raise refusal(place, f"the id '{twice}' is already taken, in {taken[twice].name}")
            taken |= dict.fromkeys(entries, file)
            found |= entries
    return found
