"""What Classic's shop sells: the shape of `scenes/shop.yaml`."""

from collections.abc import Mapping
from dataclasses import replace
from functools import lru_cache

from beanball.content import Content
from beanball.content.older_spellings import ShopItem
from engine import Id
from rules.tuning import Count, Table


class Stock(Table):
    """Everything that the shop can sell."""

    shelf: Count
    """How many items one visit offers."""
    items: Mapping[Id, ShopItem]


@lru_cache(maxsize=1)
def catalogue(content: Content) -> Stock:
    """Classic's stock, with what the mods add. Raises SceneError."""
    stock = content.loader.load_data("shop.yaml", Stock)
    return replace(stock, items={**stock.items, **content.additions.shop})
