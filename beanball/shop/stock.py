"""The shape of `scenes/shop.yaml`."""

from collections.abc import Mapping

from components.item import Item
from engine.values import Id
from rules.tuning import Count, Table


class Stock(Table):
    """Everything that the shop can sell."""

    shelf: Count
    """How many items one visit offers."""
    items: Mapping[Id, Item]
