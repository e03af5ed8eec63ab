"""What Classic's shop sells: the shape of `scenes/shop.yaml`."""

from collections.abc import Mapping
from dataclasses import replace
from functools import lru_cache

from beanball.content import Content
from components.item import Item
from engine import Id
from rules.tuning import Count, Table


class Stock(Table):
    """Everything that the shop can sell."""

    shelf: Count
    """How many items one visit offers."""
    items: Mapping[Id, Item]


@lru_cache(maxsize=1)
def catalogue(content: Content) -> Stock:
    """With what the mods add. Raises SceneError."""
    stock = content.loader.load_data("shop.yaml", Stock)
    return replace(stock, items={**stock.items, **content.additions.shop})
