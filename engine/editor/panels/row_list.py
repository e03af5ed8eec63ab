"""A panel that lists data in a `ScrollList`."""

from collections.abc import Sequence
from typing import Generic, TypeVar

from engine import SCROLLED, Box, Node, ScrollList
from engine.editor.widgets import ROW, widget

R = TypeVar("R")


class RowList(Generic[R]):
    """Fills a panel's `Rows` with widgets for just the rows in view, so any length costs the same."""

    row_height = ROW

    def __init__(self, node: Node) -> None:
        self.node, self._list = node, node.find("Rows")
        self.view = self._list[ScrollList]
        self.width = self._list[Box].size[0] - 2 * self._list[Box].padding[0]
        self.rows: Sequence[R] = ()
        self._looks: dict[Node, object] = {}
        node.connect(SCROLLED, lambda scrolled: self.refill() if scrolled is self._list else None)

    def fit(self, height: float) -> None:
        """Shows as many rows as a height has room for."""
        if (count := max(int(height // (self.row_height + self._list[Box].gap)), 1)) != self.view.rows:
            self.view.rows = count
            self.refill()

    def reveal(self, index: int) -> None:
        """Scrolls to a row, from the next `refill`."""
        self.view.first = max(min(max(self.view.first, index - self.view.rows + 2), index - 1), 0)

    def refill(self) -> None:
        """Brings the widgets up to date, after `rows` has changed. Rows that look the same are kept."""
        self.view.total = len(self.rows)
        self.view.first = self.view.start(len(self.rows))
        spare, self._looks = self._looks, {}
        for row in self.rows[self.view.first :][: self.view.rows]:
            look = self.look_of(row)
            if node := next((each for each in spare if spare[each] == look), None):
                del spare[node]
                node.reparent(self._list, keep_place=False)  # which puts it last
            else:
                self.fill_row(node := widget(self._list, size=(self.width, self.row_height)), row)
            self._looks[node] = look
        for node in spare:
            node.remove()

    def look_of(self, row: R) -> object:
        """Gives all that a row's widgets depend on. By default they are always made again."""
        return object()

    def fill_row(self, node: Node, row: R) -> None:
        """Gives an empty row its widgets."""
        raise NotImplementedError
