"""A panel of the editor, and the spots on it that can be clicked."""

from collections.abc import Callable
from typing import NamedTuple

from engine import Node, Rect


class Spot(NamedTuple):
    """A part of a panel that does something when it is clicked."""

    name: str
    rect: Rect
    act: Callable[[Rect], object]
    """It is told where the spot is on the whole canvas."""
    hint: str = ""
    takes_text: bool = False


class Pane:
    """A panel that code draws. Points are from its top left. Only the one on top gets keys and text."""

    def __init__(self, node: Node) -> None:
        self.node = node
        self.spots: list[Spot] = []

    def scroll(self, rows: float) -> None:
        """The wheel turned over it."""

    def key(self, name: str, shift: bool) -> None:
        """Such as `enter` or `ctrl+a`."""

    def type(self, text: str) -> None:
        """A character was typed."""

    def leave(self) -> bool:
        """There was a click elsewhere. False if it must stay open."""
        return True
